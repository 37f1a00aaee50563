import { SegmentedControl } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Result } from '#preload/bridge';
import type { JobView } from '#rules/common/views/jobs';
import { reject } from '#rules/core/rejection';
import { HOLOS } from '#rules/ring/stats';
import { attempt } from '../api/commands';
import { useLiveQuery, useView } from '../api/queries';
import { useWords } from '../api/words';
import { FormDialog } from '../controls/Dialog';
import { CheckField, ChoiceField, NumberField, optionsOf, useDraft, type Option } from '../controls/fields';
import { QuotePanel } from '../jobs/QuotePanel';
import {
  DeadlineField,
  StaffingFields,
  useDeadline,
  useFirstDeadline,
  useFirstStaffing,
  type Staffing,
} from '../jobs/worker-fields';
import { useHolderOptions } from '../stock/TradeDialog';

type Wearable = Result<'view.wearables'>[number];

const DIALOG_WIDTH = 900;

function useLabel(): (thing: Wearable) => string {
  const { say } = useWords();
  return ({ name, condition, conditionMax, holder }) =>
    `${say(name)} ${condition}/${conditionMax}${holder ? ` — ${say(holder)}` : ''}`;
}

function useTargetOptions(things: Wearable[]): Option<number | null>[] {
  const label = useLabel();
  return things.map((thing) => ({ value: thing.id, label: label(thing) }));
}

function chosen(targetId: number | null): number {
  return targetId ?? reject('error.ring.nothingWears');
}

interface RepairValues {
  targetId: number | null;
  paid: boolean;
  staffing: Staffing;
  within: string;
  /** Until the GM sets these three, the quote picks them. */
  points?: number | null;
  pricePerPoint?: number | null;
  storeId?: number;
}

/** `replaces` is a job whose object broke, and which this one takes over from. */
export function RepairDialog({ id, replaces }: { id?: number; replaces?: JobView }): ReactNode {
  const { t } = useWords();
  const things = useView('view.wearables', {}).filter(
    (thing) => thing.condition < thing.conditionMax || thing.id === id,
  );
  const first = things.find((thing) => thing.id === id) ?? things[0];
  const likeliest = useFirstStaffing(first?.holder?.id ?? first?.id);
  const { values, bind, set } = useDraft<RepairValues>({
    targetId: first?.id ?? null,
    paid: replaces?.hired ?? false,
    staffing: replaces
      ? { ...likeliest, workerId: replaces.workerId, autoRefill: replaces.autoRefill }
      : likeliest,
    within: useFirstDeadline(),
  });
  const { targetId, paid, staffing, storeId } = values;
  const order = {
    paid,
    storeId,
    ...staffing,
    points: values.points ?? undefined,
    pricePerPoint: values.pricePerPoint ?? undefined,
    replacesJobId: replaces?.id,
  };
  const deadline = useDeadline(values.within);
  const outcome = useLiveQuery(
    'ring.quoteRepair',
    targetId === null ? null : { ...order, targetId, deadline },
  );
  const quote = outcome?.status === 'done' ? outcome.result : undefined;
  const stores = useHolderOptions(paid ? HOLOS : quote?.needs[0]?.good);
  const afresh = { points: undefined, pricePerPoint: undefined, storeId: undefined };

  return (
    <FormDialog
      focusSubmit
      title={t('ring.repair')}
      width={DIALOG_WIDTH}
      submitLabel={t('action.start')}
      onSubmit={() => attempt('ring.repair', { ...order, targetId: chosen(targetId) })}
    >
      <div className="ordering">
        <div className="column">
          <ChoiceField
            label={t('field.targetId')}
            options={useTargetOptions(things)}
            value={targetId}
            onChange={(value) => set({ targetId: value, ...afresh })}
          />
          <SegmentedControl
            aria-label={t('ring.repair.by')}
            data={optionsOf(['own', 'paid'] as const, (mode) => t(`ring.repair.${mode}`))}
            value={paid ? 'paid' : 'own'}
            onChange={(mode) => set({ paid: mode === 'paid', storeId: undefined })}
          />
          <div className="fields">
            <NumberField
              label={t('ring.repair.points')}
              value={values.points === undefined ? (quote?.points ?? null) : values.points}
              onChange={(points) => set({ points })}
            />
            {paid && (
              <NumberField
                label={t('ring.repair.price')}
                value={
                  values.pricePerPoint === undefined ? (quote?.pricePerPoint ?? null) : values.pricePerPoint
                }
                onChange={(pricePerPoint) => set({ pricePerPoint })}
              />
            )}
            <DeadlineField {...bind('within')} />
          </div>
          <ChoiceField
            label={t(paid ? 'stock.payer' : 'ring.repair.store')}
            options={stores}
            value={storeId ?? quote?.store.id ?? 0}
            onChange={(value) => set({ storeId: value })}
          />
          {!paid && <StaffingFields {...bind('staffing')} targetId={targetId} exceptJobId={replaces?.id} />}
        </div>
        <QuotePanel outcome={outcome} autoRefill={staffing.autoRefill} />
      </div>
    </FormDialog>
  );
}

export function DismantleDialog({ id }: { id?: number }): ReactNode {
  const { t } = useWords();
  const foreign = new Set(useView('view.places', {}).flatMap((place) => (place.ours ? [] : place.id)));
  // Wrecks first, and the crew's own ship last: one careless Enter should not scrap it.
  const rank = (thing: Wearable): number => (foreign.has(thing.id) ? 0 : thing.holder ? 1 : 2);
  const things = useView('view.wearables', {}).toSorted((a, b) => rank(a) - rank(b));
  const first = things.find((thing) => thing.id === id) ?? things[0];
  const { values, bind, set } = useDraft<{
    targetId: number | null;
    staffing: Staffing;
    within: string;
    storeId?: number;
  }>({
    targetId: first?.id ?? null,
    staffing: useFirstStaffing(first?.holder?.id ?? first?.id),
    within: useFirstDeadline(),
  });
  const { targetId, staffing, storeId } = values;
  const deadline = useDeadline(values.within);
  const outcome = useLiveQuery(
    'ring.quoteDismantle',
    targetId === null ? null : { targetId, storeId, ...staffing, deadline },
  );
  const quote = outcome?.status === 'done' ? outcome.result : undefined;
  const stores = useHolderOptions(quote?.yields[0]?.good);

  return (
    <FormDialog
      focusSubmit
      title={t('ring.dismantle')}
      width={DIALOG_WIDTH}
      submitLabel={t('action.start')}
      onSubmit={() => attempt('ring.dismantle', { targetId: chosen(targetId), storeId, ...staffing })}
    >
      <div className="ordering">
        <div className="column">
          <ChoiceField label={t('field.targetId')} options={useTargetOptions(things)} {...bind('targetId')} />
          <div className="fields" style={{ gridTemplateColumns: '2fr 1fr' }}>
            <ChoiceField
              label={t('ring.dismantle.store')}
              options={stores}
              value={storeId ?? quote?.store.id ?? 0}
              onChange={(value) => set({ storeId: value })}
            />
            <DeadlineField {...bind('within')} />
          </div>
          <StaffingFields {...bind('staffing')} targetId={targetId} />
          <p className="dim">{t('ring.dismantle.about')}</p>
        </div>
        <QuotePanel outcome={outcome} autoRefill={staffing.autoRefill} />
      </div>
    </FormDialog>
  );
}

export function WearDialog(): ReactNode {
  const { t } = useWords();
  const label = useLabel();
  const things = useView('view.wearables', {}).filter(({ condition }) => condition > 0);
  const { values, set } = useDraft<{ ids: number[] }>({ ids: [] });
  const { ids } = values;
  return (
    <FormDialog
      title={t('ring.wear')}
      width={520}
      submitLabel={t('dice.roll')}
      onSubmit={() => attempt('ring.wear', ids.length > 0 ? { ids } : reject('error.ring.pickSomething'))}
    >
      <p className="dim">{t('ring.wear.about')}</p>
      <div className="column tight" style={{ maxHeight: 380, overflowY: 'auto' }}>
        {things.map((thing) => (
          <CheckField
            key={thing.id}
            label={label(thing)}
            value={ids.includes(thing.id)}
            onChange={(on) => set({ ids: on ? [...ids, thing.id] : ids.filter((id) => id !== thing.id) })}
          />
        ))}
      </div>
    </FormDialog>
  );
}
