import type { ReactNode } from 'react';
import type { SheetShip } from '#rules/common/players/sheets';
import { ACTION_GROUPS, ENERGY_COSTS, isOwnAction, type OwnAction } from '#rules/deep-sleep/fight/draft';
import { OVERLOAD_ROWS } from '#rules/deep-sleep/reference';
import { moduleStatsOf, readHouseRules, shipStatsOf, type HouseRules } from '#rules/deep-sleep/stats';
import { signed } from '#words/translator';
import { useStatus, useView } from '../../api/queries';
import { PlanSheet } from '../../parts/sheets/KeyedPlans';
import { Owed } from '../../parts/sheets/Owed';
import {
  BlankRows,
  Boxes,
  Head,
  ItemTable,
  Line,
  NotesBox,
  RulesStrip,
  StatCell,
} from '../../parts/sheets/parts';
import { useWords } from '../../ui/words';
import { describeItem, describeModule } from './describe';
import type { ShipView } from './ship/ModuleSlots';

const HIT_POINTS_A_BOX = 5;
/** For rows that are only read: nothing is pencilled into them. */
const TIGHT = { height: 'auto', fontSize: '8pt', lineHeight: 1.1 };
const ACTIONS = Object.values(ACTION_GROUPS).flat().filter(isOwnAction);
const FIRST_COLUMN = Math.ceil(ACTIONS.length / 2);

function ModuleTable({ place, modules }: { place: SheetShip; modules: ShipView['modules'] }): ReactNode {
  const words = useWords();
  const { t, say } = words;
  return (
    <table>
      <thead>
        <tr className="s-label">
          <th>{`${t('modules.title')} · ${say(place.name)}`}</th>
          <th className="s-snug">{t('sleep.energy')}</th>
          <th className="s-snug">{t('field.crewRole')}</th>
          <th className="s-snug">{t('field.status')}</th>
        </tr>
      </thead>
      <tbody>
        {modules.map((module) => {
          const { energyCost, crewRole } = moduleStatsOf(module);
          return (
            <tr key={module.id}>
              <td>
                <b style={{ fontWeight: 600 }}>{say(module.name)}</b>
                {describeModule(module, words).map((part) => ` · ${part}`)}{' '}
                <span className="s-faint">{say(module.description)}</span>
              </td>
              <td className="s-snug s-figure">{energyCost}</td>
              <td className="s-snug">{crewRole && t(`sleep.role.${crewRole}`)}</td>
              <td className="s-snug">
                {t(module.state === 'stowed' ? 'modules.state.stowed' : `sleep.modules.${module.state}`)}
              </td>
            </tr>
          );
        })}
        <BlankRows
          rows={shipStatsOf(place).slots - modules.filter(({ installed }) => installed).length}
          columns={4}
        />
      </tbody>
    </table>
  );
}

function Crew({ stations }: Pick<ShipView, 'stations'>): ReactNode {
  const { t, say } = useWords();
  return (
    <table>
      <thead>
        <tr className="s-label">
          <th colSpan={3}>{t('sleep.ship.stations')}</th>
        </tr>
      </thead>
      <tbody>
        {stations.map(({ role, officer, manned, adds }) => (
          <tr key={role}>
            <td className="s-snug" style={{ lineHeight: 1.05 }}>
              <b style={{ fontWeight: 600 }}>{t(`sleep.role.${role}`)}</b>
              <div className="s-faint">{t(`sleep.station.${role}`)}</div>
            </td>
            <td>{officer && say(officer)}</td>
            <td className="s-snug s-figure">
              {manned && role !== 'captain' ? signed(adds) : '\u00a0\u00a0'}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function OverloadTable(): ReactNode {
  const { t, say } = useWords();
  return (
    <table>
      <thead>
        <tr className="s-label">
          <th colSpan={2}>
            {`${t('sleep.draft.overload')} · `}
            <span style={{ textTransform: 'none' }}>d{OVERLOAD_ROWS}</span>
          </th>
        </tr>
      </thead>
      <tbody>
        {useView('table.rows', { table: 'sleep.overload' }).map((text, index) => (
          <tr key={index}>
            <td className="s-snug s-figure" style={TIGHT}>
              {index + 1}
            </td>
            <td style={TIGHT}>{say(text)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The house rule that says by how much an action changes a roll. */
const EFFECTS: Partial<Record<OwnAction, Extract<keyof HouseRules, `${string}Effect`>>> = {
  evade: 'evasionEffect',
  position: 'positionEffect',
  cover: 'coverEffect',

  suppress: 'suppressionEffect',
  scan: 'scanEffect',
  redistribute: 'redistributionEffect',
};

function ActionTable({ types }: { types: OwnAction[] }): ReactNode {
  const { t } = useWords();
  const rules = readHouseRules(useStatus().campaign);
  return (
    <table>
      <thead>
        <tr className="s-label">
          <th>{t('sleep.sheet.actions')}</th>
          <th className="s-snug">{t('sleep.energy')}</th>
        </tr>
      </thead>
      <tbody>
        {types.map((type) => (
          <tr key={type}>
            <td style={TIGHT}>
              <b style={{ fontWeight: 600 }}>{t(`sleep.action.${type}`)}</b>{' '}
              <span className="s-faint">
                {type === 'aimed'
                  ? t('sleep.sheet.aimed', { effect: { signed: rules.aimedEffect } })
                  : t(`sleep.action.${type}.about`)}
                {EFFECTS[type] && ` (${signed(rules[EFFECTS[type]])})`}
              </span>
            </td>
            <td className="s-snug s-figure" style={TIGHT}>
              {ENERGY_COSTS[type]}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function SleepShipSheet({ place }: { place: SheetShip }): ReactNode {
  const words = useWords();
  const { t, say } = words;
  const { goods } = useView('view.catalogue', {});
  const view = useView('view.deep-sleep.ship', { id: place.id, forPlayers: true });
  const stats = shipStatsOf(place);
  const { hitPoints, hitPointsMax, ai, aiName, jumpAccuracy } = stats;
  const supplies = [
    ...place.gauges.map(({ name, value, max }) => `${say(name)} ${value}${max === null ? '' : `/${max}`}`),
    ...goods.map(({ id, counted }) =>
      t(counted, { count: place.holdings.find(({ good }) => good === id)?.quantity ?? 0 }),
    ),
  ];
  const byline = [
    t(`ship.type.${place.type}`),
    ...(view.emergency ? [t('sleep.fleet.emergency')] : []),
    ...(jumpAccuracy === null ? [] : [t('sleep.ship.lastJump', { accuracy: signed(jumpAccuracy) })]),
  ];
  return (
    <>
      <article className="sheet">
        {' '}
        <Head name={place.name} byline={byline.join(' · ')}>
          <p>{say(place.description)}</p>
        </Head>
        <div className="s-strip">
          {view.targets.map(({ field, target }) => (
            <StatCell
              key={field}
              look="s-bold"
              label={t(`field.${field}`)}
              value={say(stats[field])}
              note={`3d6 ≤ ${say(target)}`}
            />
          ))}
        </div>
        <div className="s-strip" style={{ gridTemplateColumns: '3.4fr' }}>
          <div className="s-cell">
            <div className="s-cell-head">
              <span className="s-label">{t('sleep.sheet.hitPoints', { each: HIT_POINTS_A_BOX })}</span>
              <span className="s-figure">{`${hitPoints}/${hitPointsMax}`}</span>
            </div>
            <Boxes
              value={Math.ceil(hitPoints / HIT_POINTS_A_BOX)}
              max={Math.ceil(hitPointsMax / HIT_POINTS_A_BOX)}
            />
          </div>
          <StatCell look="s-minor" label={t('field.shield')} value={say(view.shield)} />
          <StatCell
            look="s-minor"
            label={t('sleep.energy')}
            value={say(view.energy)}
            note={`${t('field.cores')}: ${stats.cores}`}
          />
          <StatCell look="s-minor" label={t('sleep.ship.guns')} value={view.damage} />
        </div>
        <div className="s-lines" style={{ gridTemplateColumns: '1fr 2fr' }}>
          <Line
            label={t('field.ai')}
            value={ai === null ? '' : [say(aiName), `${t(`field.${ai}`)} +1`].filter(Boolean).join(' · ')}
          />
          <Line
            label={t('sleep.ship.faults')}
            value={view.faults.map(({ label }) => say(label)).join(' · ')}
          />
        </div>
        <div className="s-halves">
          <Crew stations={view.stations} />
          <OverloadTable />
        </div>
        <div className="s-halves">
          <ActionTable types={ACTIONS.slice(0, FIRST_COLUMN)} />
          <ActionTable types={ACTIONS.slice(FIRST_COLUMN)} />
        </div>
        <ModuleTable place={place} modules={view.modules} />
        <ItemTable
          title={[t('stock.cargo'), ...supplies].join(' · ')}
          items={place.items}
          describe={(item) => describeItem(item, words)}
          leastRows={2}
        />
        <Owed debts={place.debts} />
        <NotesBox note={place.note} />
        <RulesStrip rules={['sleep.strip.overload', 'sleep.strip.shield', 'sleep.strip.repair']} />
      </article>
      <PlanSheet plan={place.plan} />
    </>
  );
}
