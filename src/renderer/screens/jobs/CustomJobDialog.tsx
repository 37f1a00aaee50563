import { IconClipboardList } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Input } from '#preload/bridge';
import { parseSpan, readSpan } from '#rules/core/typed-time';
import { attempt } from '../../api/commands';
import { useLiveQuery, useLiveResult, useView } from '../../api/queries';
import { QuotePanel } from '../../parts/jobs/QuotePanel';
import {
  DeadlineField,
  StaffingFields,
  useDeadline,
  useFirstDeadline,
  useFirstStaffing,
  type Staffing,
} from '../../parts/jobs/worker-fields';
import { useNearness } from '../../parts/places/nearness';
import { FormDialog, openDialog } from '../../ui/Dialog';
import type { Action } from '../../ui/actions';
import {
  CheckField,
  ChoiceField,
  NumberField,
  recordOptions,
  SpanField,
  TextField,
  useDraft,
  type Binding,
} from '../../ui/fields';
import { useWords } from '../../ui/words';

type Order = Input<'job.create'>;
type Amounts = Record<string, number | null>;
type Effect = Omit<NonNullable<Order['effect']>, 'amount'>;

interface Values {
  name: string;
  length: string;
  hired: boolean;
  staffing: Staffing;
  storeId: number;
  takes: Amounts;
  yields: Amounts;
  effect: string;
  amount: number | null;
  within: string;
}

function useEffects(): { value: string; label: string; effect?: Effect }[] {
  const { t, say } = useWords();
  const places = useView('view.places', {}).filter((place) => !place.archived && !place.destroyed);
  const wearables = useView('view.wearables', {});
  const option = (
    type: Effect['type'],
    targetId: number,
    label: string,
  ): ReturnType<typeof useEffects>[number] => ({
    value: `${type} ${targetId}`,
    label,
    effect: { type, targetId },
  });
  return [
    { value: '', label: t('jobs.noEffect') },
    ...places.flatMap((place) => [
      ...(place.hull === null
        ? []
        : [option('integrity', place.id, `${t('field.integrity')} — ${say(place.name)}`)]),
      ...place.gauges.map((gauge) => option('gauge', gauge.id, `${say(gauge.name)} — ${say(place.name)}`)),
    ]),
    ...wearables.map(({ id, name }) => option('condition', id, `${t('field.condition')} — ${say(name)}`)),
  ];
}

function AmountFields({ label, value, onChange }: Binding<Amounts> & { label: string }): ReactNode {
  const { t } = useWords();
  const { goods } = useView('view.catalogue', {});
  return (
    <div
      className="fields"
      role="group"
      aria-label={label}
      style={{ gridTemplateColumns: '64px', alignItems: 'end' }}
    >
      <span className="dim" style={{ lineHeight: '30px' }}>
        {label}
      </span>
      {goods.map(({ id, name }) => (
        <NumberField
          key={id}
          label={t(name)}
          placeholder="0"
          value={value[id] ?? null}
          onChange={(amount) => onChange({ ...value, [id]: amount })}
        />
      ))}
    </div>
  );
}

/** Only where the worker's place has a plan. */
function JobRoomField({ value, onChange }: Binding<Staffing>): ReactNode {
  const { t, say } = useWords();
  const placeId = useView('view.roster', {}).find(({ id }) => id === value.workerId)?.placeId;
  const rooms = useLiveResult('view.rooms', placeId === undefined ? null : { placeId }) ?? [];
  return (
    rooms.length > 0 && (
      <ChoiceField
        label={t('field.roomId')}
        options={[{ value: null, label: t('jobs.whereWorkerIs') }, ...recordOptions(rooms, say)]}
        value={value.roomId ?? null}
        onChange={(roomId) => onChange({ ...value, roomId: roomId ?? undefined })}
      />
    )
  );
}

function lots(amounts: Amounts): NonNullable<Order['takes']> {
  return Object.entries(amounts).flatMap(([good, quantity]) => (quantity ? [{ good, quantity }] : []));
}

function CustomJobDialog(): ReactNode {
  const { t, say } = useWords();
  const holders = useView('view.holders', {});
  const firstStaffing = useFirstStaffing();
  const near = useNearness(firstStaffing.workerId);
  const effects = useEffects();
  const { values, bind } = useDraft<Values>({
    name: '',
    length: '',
    hired: false,
    staffing: firstStaffing,
    storeId: holders.find(({ id }) => near(id))?.id ?? 0,
    takes: {},
    yields: {},
    effect: '',
    amount: 1,
    within: useFirstDeadline(),
  });
  const { name, hired, storeId, staffing } = values;
  const effect = effects.find(({ value }) => value === values.effect)?.effect;
  const order = {
    hired,
    storeId,
    ...staffing,
    goThere: false,
    takes: lots(values.takes),
    yields: lots(values.yields),
    effect: effect && { ...effect, amount: values.amount ?? 0 },
  };
  const [seconds, deadline] = [parseSpan(values.length), useDeadline(values.within)];
  const quote = useLiveQuery(
    'job.quote',
    seconds ? { ...order, name: t('jobs.custom'), seconds, deadline } : null,
  );

  return (
    <FormDialog
      title={t('jobs.custom')}
      width={980}
      submitLabel={t('action.start')}
      onSubmit={() => attempt('job.create', { ...order, name, seconds: readSpan(values.length) })}
    >
      <div className="ordering" style={{ gridTemplateColumns: '1.25fr 1fr' }}>
        <div className="column">
          <div className="fields" style={{ gridTemplateColumns: '2fr 1fr 1fr' }}>
            <TextField
              first
              label={t('field.name')}
              placeholder={t('jobs.custom.example')}
              {...bind('name')}
            />
            <SpanField label={t('jobs.length')} {...bind('length')} />
            <DeadlineField {...bind('within')} />
          </div>
          <CheckField label={t('jobs.hired.about')} {...bind('hired')} />
          {!hired && (
            <StaffingFields
              value={staffing}
              onChange={(next) =>
                bind('staffing').onChange(
                  next.workerId === staffing.workerId ? next : { ...next, roomId: undefined },
                )
              }
            />
          )}
          {!hired && <JobRoomField {...bind('staffing')} />}
          <AmountFields label={t('quote.needs')} {...bind('takes')} />
          <AmountFields label={t('quote.yields')} {...bind('yields')} />
          <div className="fields" style={{ gridTemplateColumns: effect ? '2fr 3fr 1.2fr' : '2fr 3fr' }}>
            <ChoiceField label={t('jobs.store')} options={recordOptions(holders, say)} {...bind('storeId')} />
            <ChoiceField label={t('jobs.effect')} options={effects} {...bind('effect')} />
            {effect && <NumberField label={t('field.change')} {...bind('amount')} />}
          </div>
        </div>
        <QuotePanel outcome={quote} autoRefill={staffing.autoRefill} />
      </div>
    </FormDialog>
  );
}

export const NEW_CUSTOM_JOB: Action = {
  label: 'jobs.custom',
  icon: IconClipboardList,
  run: () => openDialog(<CustomJobDialog />),
};
