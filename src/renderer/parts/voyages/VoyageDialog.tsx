import { IconRoute } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { hexLabel } from '#rules/common/model/hexes';
import { areNear } from '#rules/common/model/nearness';
import type { Place } from '#rules/common/model/records';
import { parseWait, readWait } from '#rules/core/typed-time';
import { attempt } from '../../api/commands';
import { useLiveQuery, useStatus, useView } from '../../api/queries';
import { FormDialog, openDialog } from '../../ui/Dialog';
import type { Action } from '../../ui/actions';
import { ChoiceField, NumberField, recordOptions, SpanField, useDraft } from '../../ui/fields';
import { useWords } from '../../ui/words';
import { PeopleField } from '../people/PeopleField';
import { QuoteFacts } from './QuoteFacts';

interface Values {
  toId: number;
  time: string;
  fuel: number | null;
  withIds: number[];
}

/** Any voyage, with the GM's own time and fuel. Within one system it is the only way. */
function VoyageDialog({ ship, toId }: { ship: Place; toId: number | undefined }): ReactNode {
  const { t, say } = useWords();
  const { campaign, now } = useStatus();
  const others = useView('view.places', {}).filter(
    ({ id, archived }) => id !== ship.id && id !== campaign.storeId && !archived,
  );
  const systems = useView('view.systems', {});
  const near = others.filter((place) => areNear(place, ship));
  const goals = [
    ...recordOptions([...near, ...others.filter((place) => !near.includes(place))], say),
    ...systems.map((system) => ({ value: system.id, label: `${hexLabel(system)} ${say(system.name)}` })),
  ];
  const { values, bind } = useDraft<Values>({
    toId: toId ?? goals[0]?.value ?? campaign.storeId,
    time: '',
    fuel: null,
    withIds: others.flatMap(({ id, voyageId }) =>
      voyageId !== null && voyageId === ship.voyageId ? id : [],
    ),
  });
  const order = {
    placeId: ship.id,
    toId: values.toId,
    fuel: values.fuel ?? undefined,
    withIds: values.withIds,
  };
  const secondsOf = (): number | undefined =>
    values.time.trim() === '' ? undefined : readWait(values.time, now, campaign);
  const quote = useLiveQuery('voyage.quote', { ...order, seconds: parseWait(values.time, now, campaign) });
  const tows = near.filter(({ type, id }) => (type === 'ship' || type === 'vehicle') && id !== values.toId);

  return (
    <FormDialog
      title={`${say(ship.name)}: ${t('voyage.title')}`}
      width={560}
      submitLabel={t(ship.voyageId === null ? 'voyage.start' : 'voyage.divert')}
      onSubmit={() => attempt('voyage.start', { ...order, seconds: secondsOf() })}
    >
      <div className="fields" style={{ gridTemplateColumns: '2fr 1fr 1fr' }}>
        <ChoiceField label={t('voyage.to')} options={goals} {...bind('toId')} />
        <SpanField first from={now} label={t('voyage.time')} {...bind('time')} />
        <NumberField label={t('field.fuel')} placeholder={t('voyage.byRoute')} {...bind('fuel')} />
      </div>
      {tows.length > 0 && <PeopleField label={t('voyage.with')} people={tows} {...bind('withIds')} />}
      {quote?.status === 'rejected' ? (
        <p className="dim">{say(quote.reason)}</p>
      ) : (
        <QuoteFacts outcome={quote} />
      )}
    </FormDialog>
  );
}

export function voyageAction(ship: Place, toId?: number): Action {
  return {
    label: 'voyage.new',
    icon: IconRoute,
    run: () => openDialog(<VoyageDialog ship={ship} toId={toId} />),
  };
}
