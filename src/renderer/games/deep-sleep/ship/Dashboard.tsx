import { IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Outcome } from '#preload/bridge';
import type { Place } from '#rules/common/model/records';
import { SHIP_CHARACTERISTICS, shipStatsOf, type Patch, type ShipStats } from '#rules/deep-sleep/stats';
import { signed } from '#words/translator';
import { act, attempt, send } from '../../../api/commands';
import { useView } from '../../../api/queries';
import { Warning } from '../../../ui/Dialog';
import { InlineNumber, InlineText } from '../../../ui/Inline';
import { InlineChoice } from '../../../ui/InlineChoice';
import { Fact, Panel } from '../../../ui/Panel';
import { Bar, lowTone, Pips } from '../../../ui/Pips';
import { StatTile } from '../../../ui/StatTile';
import { ActionButtons, IconButton, type Action } from '../../../ui/actions';
import { optionsOf } from '../../../ui/fields';
import { useWords } from '../../../ui/words';
import { Objections } from '../rolls';
import { hitAction } from './HitDialog';
import { ModuleSlots, type ShipView } from './ModuleSlots';
import { serviceAction } from './ServiceDialog';
import { Stations } from './Stations';
import { fieldRepairAction, jumpAction, shipCheckAction } from './roll-dialogs';

function editStats({ id }: Place, stats: Partial<ShipStats>): Promise<Outcome> {
  return attempt('place.edit', { id, stats });
}

export function shipActions(ship: Place): Action[] {
  return ship.type === 'site'
    ? []
    : [hitAction(ship), fieldRepairAction(ship), serviceAction(ship.id), jumpAction(ship)];
}

function Vitals({ ship, view }: { ship: Place; view: ShipView }): ReactNode {
  const { t, say } = useWords();
  const stats = shipStatsOf(ship);
  const { hitPoints, hitPointsMax, shield, ai, jumpAccuracy } = stats;
  const figure = (field: 'hitPointsMax' | 'shield' | 'cores'): ReactNode => (
    <InlineNumber
      label={t(`field.${field}`)}
      value={stats[field]}
      onSave={(value) => editStats(ship, { [field]: value })}
    />
  );
  // As with a person's health, `-5` is a hit with all that follows. It is what got past the shield.
  const shiftHitPoints = (change: number): Promise<Outcome> =>
    change < 0
      ? attempt('deep-sleep.hitShip', { placeId: ship.id, amount: -change, ignoresShields: true })
      : editStats(ship, { hitPoints: Math.min(hitPoints + change, Math.max(hitPoints, hitPointsMax)) });
  return (
    <Panel
      title={t('sleep.ship.vitals')}
      actions={
        jumpAccuracy !== null && (
          <span className="dim small">{t('sleep.ship.lastJump', { accuracy: signed(jumpAccuracy) })}</span>
        )
      }
    >
      <dl className="facts">
        <Fact label={t('field.hitPoints')}>
          <Bar
            label={t('field.hitPoints')}
            value={hitPoints}
            max={hitPointsMax}
            tone={lowTone(hitPoints, hitPointsMax)}
          />
          <span className="figure">
            <InlineNumber
              label={t('field.hitPoints')}
              value={hitPoints}
              onSave={(value) => editStats(ship, { hitPoints: value })}
              onShift={shiftHitPoints}
            />
            /{figure('hitPointsMax')}
          </span>
        </Fact>
        <Fact label={t('field.shield')}>
          {figure('shield')}
          {view.shield !== shield && (
            <span className="dim">{t('sleep.ship.withModules', { value: view.shield })}</span>
          )}
        </Fact>
        <Fact label={t('field.cores')}>
          {figure('cores')}
          <Pips label={t('sleep.energy')} value={view.energy} max={view.energy} />
          <span className="dim">{t('sleep.ship.energyEachTurn', { energy: view.energy })}</span>
        </Fact>
        <Fact label={t('sleep.ship.guns')}>
          <span className="figure">
            <InlineText
              label={t('sleep.ship.guns')}
              placeholder={view.damage}
              value={stats.damage ?? ''}
              onSave={(text) => editStats(ship, { damage: text.trim() || null })}
            />
          </span>
          {stats.damage !== null && view.damage !== stats.damage && (
            <span className="dim">{t('sleep.ship.withModules', { value: view.damage })}</span>
          )}
        </Fact>
        <Fact label={t('sleep.ai')}>
          <InlineChoice
            label={t('field.ai')}
            options={[
              { value: null, label: t('value.none') },
              ...optionsOf(SHIP_CHARACTERISTICS, (field) => `${t(`field.${field}`)} +1`),
            ]}
            value={ai}
            onSave={(field) =>
              act('place.edit', { id: ship.id, stats: { ai: field } satisfies Patch['place'] })
            }
          />
          {ai !== null && (
            <InlineText
              label={t('field.aiName')}
              placeholder={t('field.aiName')}
              value={stats.aiName}
              onSave={(aiName) => editStats(ship, { aiName })}
            />
          )}
        </Fact>
        {view.faults.length > 0 && (
          <Fact label={t('sleep.ship.faults')}>
            {view.faults.map(({ code, label }) => (
              <span key={code} className="row warn" style={{ gap: 0 }}>
                <span className="flow">{say(label)}</span>
                <IconButton
                  label={t('sleep.ship.clear', { fault: label })}
                  icon={IconX}
                  run={() => send('deep-sleep.clearFault', { placeId: ship.id, code })}
                />
              </span>
            ))}
          </Fact>
        )}
      </dl>
    </Panel>
  );
}

export function Dashboard({ place: ship }: { place: Place }): ReactNode {
  const { t, say } = useWords();
  const view = useView('view.deep-sleep.ship', { id: ship.id });
  const stats = shipStatsOf(ship);
  return (
    <>
      {view.emergency && (
        <Warning boxed>
          {t(stats.wrecked ? 'sleep.forbid.wrecked' : 'event.ship.sleep.emergency', { ship })}
        </Warning>
      )}
      <Objections objections={view.remarks} />
      <div className="tiles">
        {view.targets.map(({ field, target, working }) => (
          <StatTile
            key={field}
            label={t(`field.${field}`)}
            about={t(`sleep.uses.${field}`)}
            value={stats[field]}
            onSave={(value) => editStats(ship, { [field]: value })}
            onRoll={shipCheckAction(ship, field).run}
          >
            <span className="dim small" title={say(working)}>
              3d6 ≤ {say(target)}
            </span>
          </StatTile>
        ))}
      </div>
      <div className="row wrap">{!ship.archived && <ActionButtons actions={shipActions(ship)} />}</div>
      <div className="columns">
        <Vitals ship={ship} view={view} />
        <Stations ship={ship} stations={view.stations} />
      </div>
      <ModuleSlots ship={ship} view={view} />
    </>
  );
}
