import { IconPencil, IconUsers } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Outcome, Input } from '#preload/bridge';
import type { Place } from '#rules/common/model/records';
import type { PlaceView } from '#rules/common/ships/views';
import type { VoyageView } from '#rules/common/voyages/views';
import { act, attempt } from '../../api/commands';
import { useLiveResult, useStatus, useView } from '../../api/queries';
import { InlineNumber, InlineSpan } from '../../ui/Inline';
import { InlineChoice } from '../../ui/InlineChoice';
import { Fact, Panel } from '../../ui/Panel';
import { ActionButtons, IconButton } from '../../ui/actions';
import { recordOptions } from '../../ui/fields';
import { useWords } from '../../ui/words';
import { RuleLink } from '../reference/RuleLink';
import { href } from '../routes/route';
import { voyageAction } from './VoyageDialog';
import { eatersAction, larderAction, positionAction, underWayActions } from './ship-dialogs';

export function VoyageStatus({ voyage }: { voyage: VoyageView }): ReactNode {
  const { t, moment } = useWords();
  const { now } = useStatus();
  const { to, hold, arrives } = voyage;
  return (
    <div className="column tight">
      <p>
        <span className="strong">{t('voyage.boundFor', { to })}</span>{' '}
        {hold ? (
          <span className="tag warn">{t(`voyage.hold.${hold}`)}</span>
        ) : (
          <span className="figure dim">{moment(arrives)}</span>
        )}
      </p>
      <div className="row wrap">
        <ActionButtons primary actions={underWayActions(voyage, now)} />
      </div>
    </div>
  );
}

/** How long the food and the fuel will last, as lines of a `dl.facts`. */
export function EnduranceFacts({ place: { foodDays, fuelHexes } }: { place: PlaceView }): ReactNode {
  const { t } = useWords();
  return (
    <>
      {fuelHexes !== null && (
        <Fact label={t('voyage.range')}>
          <span className={fuelHexes === 0 ? 'warn' : ''}>{t('chart.hexes', { count: fuelHexes })}</span>
        </Fact>
      )}
      {foodDays !== null && (
        <Fact label={t('larder.lasts')}>
          <span className={foodDays === 0 ? 'warn' : ''}>{t('larder.days', { count: foodDays })}</span>
        </Fact>
      )}
    </>
  );
}

export function TravelTableFacts({
  place: { id, travelTableId, travelSeconds },
}: {
  place: Place;
}): ReactNode {
  const { t, say } = useWords();
  const tables = useView('view.rollTables', {});
  return (
    tables.length > 0 && (
      <>
        <Fact label={t('field.travelTableId')}>
          <InlineChoice<number | null>
            label={t('field.travelTableId')}
            options={[{ value: null, label: t('value.none') }, ...recordOptions(tables, say)]}
            value={travelTableId}
            onSave={(chosen) => act('place.edit', { id, travelTableId: chosen })}
          />
        </Fact>
        {travelTableId !== null && (
          <Fact label={t('field.travelSeconds')}>
            <InlineSpan
              label={t('field.travelSeconds')}
              value={travelSeconds}
              onSave={(seconds) => attempt('place.edit', { id, travelSeconds: seconds })}
            />
          </Fact>
        )}
      </>
    )
  );
}

export function SupplyFacts({ place }: { place: PlaceView }): ReactNode {
  const { t, say } = useWords();
  const system = useLiveResult('view.entry', place.systemId === null ? null : { id: place.systemId });
  const larder = useLiveResult('view.entry', place.larderId === null ? null : { id: place.larderId });
  return (
    <dl className="facts">
      <Fact label={t('voyage.position')}>
        {place.systemId === null ? (
          t(place.voyageId === null ? 'chart.offChart' : 'chart.underWay')
        ) : (
          <a className="strong" href={href('chart', place.systemId)}>
            {say(system?.name ?? '…')}
          </a>
        )}
        <IconButton label={t('chart.setSystem')} icon={IconPencil} run={positionAction(place).run} />
      </Fact>
      <Fact label={t('field.larderId')}>
        {place.larderId === null ? t('value.none') : say(larder?.name ?? '…')}
        <IconButton label={t('larder.name')} icon={IconPencil} run={larderAction(place).run} />
        {place.larderId !== null && (
          <IconButton label={t('larder.whoEats')} icon={IconUsers} run={eatersAction(place).run} />
        )}
      </Fact>
      <EnduranceFacts place={place} />
      {place.hungryDays > 0 && (
        <Fact label={t('field.hungryDays')}>
          <InlineNumber
            label={t('field.hungryDays')}
            value={place.hungryDays}
            onSave={(hungryDays) => attempt('place.edit', { id: place.id, hungryDays })}
          />
        </Fact>
      )}
    </dl>
  );
}

export function DriveFacts({ place }: { place: PlaceView }): ReactNode {
  const { t } = useWords();
  const edit = (patch: Omit<Input<'place.edit'>, 'id'>): Promise<Outcome> =>
    attempt('place.edit', { id: place.id, ...patch });
  return (
    <dl className="facts">
      {(['secondsPerHex', 'secondsPerLeg'] as const).map((field) => (
        <Fact key={field} label={t(`field.${field}`)}>
          <InlineSpan
            label={t(`field.${field}`)}
            value={place[field]}
            onSave={(value) => edit({ [field]: value })}
          />
          {field === 'secondsPerHex' && <RuleLink rule="rule.voyages" />}
        </Fact>
      ))}
      <Fact label={t('field.fuelPerHex')}>
        <InlineNumber
          label={t('field.fuelPerHex')}
          value={place.fuelPerHex}
          onSave={(fuelPerHex) => edit({ fuelPerHex })}
        />
        {!place.gauges.some(({ role }) => role === 'fuel') && (
          <span className="dim small">{t('voyage.noTank')}</span>
        )}
      </Fact>
      <Fact label={t('field.longestLeg')}>
        <InlineNumber
          label={t('field.longestLeg')}
          value={place.longestLeg}
          onSave={(longestLeg) => edit({ longestLeg })}
          onClear={() => edit({ longestLeg: null })}
        />
        {place.longestLeg === null && <span className="dim small">{t('voyage.anyLeg')}</span>}
      </Fact>
      <TravelTableFacts place={place} />
    </dl>
  );
}

/** It shows once the place is on the chart, under way, or has a larder. */
export function TravelPanel({ place }: { place: PlaceView }): ReactNode {
  const { t } = useWords();
  const voyage = useLiveResult('view.voyages', place.voyageId === null ? null : {})?.find(
    ({ id }) => id === place.voyageId,
  );
  const isCharted = (place.systemId ?? place.voyageId) !== null;
  if (!isCharted && place.larderId === null) return null;
  return (
    <Panel
      title={t('voyage.panel')}
      actions={<ActionButtons actions={[place.type !== 'site' && voyageAction(place)]} />}
    >
      <div className="columns" style={{ '--least': '280px', alignItems: 'start' }}>
        <div className="column">
          {voyage && <VoyageStatus voyage={voyage} />}
          <SupplyFacts place={place} />
        </div>
        {isCharted && place.type !== 'site' && <DriveFacts place={place} />}
      </div>
    </Panel>
  );
}
