import type { ReactNode } from 'react';
import type { SheetShip } from '#rules/common/players/sheets';
import { CREW_ROLES, moduleStatsOf, SHIP_CHARACTERISTICS, shipStatsOf } from '#rules/deep-sleep/stats';
import { signed } from '#words/translator';
import { useView } from '../../api/queries';
import { PlanSheet } from '../../parts/sheets/KeyedPlans';
import { Owed } from '../../parts/sheets/Owed';
import {
  BlankRows,
  Boxes,
  Head,
  headingOf,
  ItemTable,
  Line,
  NotesBox,
  RulesStrip,
  StatCell,
} from '../../parts/sheets/parts';
import { useWords } from '../../ui/words';
import { ActionTables, OverloadTable } from './ShipSheetRules';
import { describeItem, describeModule } from './describe';
import type { ShipView } from './ship/ModuleSlots';

const HIT_POINTS_A_BOX = 5;

/** How many boxes of hit points, and rows of modules, a blank has. */
const BLANK = { boxes: 16, slots: 4 };

/** A ship with its dashboard. A blank has neither. */
type Filled = { place: SheetShip; view: ShipView } | { place?: undefined; view?: undefined };

function ModuleTable({ place, view }: Filled): ReactNode {
  const modules = view?.modules ?? [];
  const words = useWords();
  const { t, say } = words;
  return (
    <table>
      <thead>
        <tr className="s-label">
          <th>{headingOf(t('modules.title'), place, words)}</th>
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
          rows={
            (place ? shipStatsOf(place).slots : BLANK.slots) -
            modules.filter(({ installed }) => installed).length
          }
          columns={4}
        />
      </tbody>
    </table>
  );
}

function Crew({ stations }: { stations: ShipView['stations'] }): ReactNode {
  const { t, say } = useWords();
  return (
    <table>
      <thead>
        <tr className="s-label">
          <th colSpan={3}>{t('sleep.ship.stations')}</th>
        </tr>
      </thead>
      <tbody>
        {CREW_ROLES.map((role) => {
          const { officer, manned, adds = 0 } = stations.find((each) => each.role === role) ?? {};
          return (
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
          );
        })}
      </tbody>
    </table>
  );
}

function Page(filled: Filled): ReactNode {
  const { place, view } = filled;
  const words = useWords();
  const { t, say } = words;
  const { goods } = useView('view.catalogue', {});
  const stats = place && shipStatsOf(place);
  const { ai = null, aiName = '', jumpAccuracy = null } = stats ?? {};
  const supplies = place
    ? [
        ...place.gauges.map(
          ({ name, value, max }) => `${say(name)} ${value}${max === null ? '' : `/${max}`}`,
        ),
        ...goods.map(({ id, counted }) =>
          t(counted, { count: place.holdings.find(({ good }) => good === id)?.quantity ?? 0 }),
        ),
      ]
    : [];
  const byline = [
    t(`ship.type.${place?.type ?? 'ship'}`),
    ...(view?.emergency ? [t('sleep.fleet.emergency')] : []),
    ...(jumpAccuracy === null ? [] : [t('sleep.ship.lastJump', { accuracy: signed(jumpAccuracy) })]),
  ];
  return (
    <article className="sheet">
      <Head name={place?.name} byline={byline.join(' · ')}>
        <p>{say(place?.description ?? '')}</p>
      </Head>
      <div className="s-strip">
        {SHIP_CHARACTERISTICS.map((field) => (
          <StatCell
            key={field}
            look="s-bold"
            label={t(`field.${field}`)}
            value={stats && say(stats[field])}
            note={`3d6 ≤ ${say(view?.targets.find((each) => each.field === field)?.target ?? '____')}`}
          />
        ))}
      </div>
      <div className="s-strip" style={{ gridTemplateColumns: '3.4fr' }}>
        <div className="s-cell">
          <div className="s-cell-head">
            <span className="s-label">{t('sleep.sheet.hitPoints', { each: HIT_POINTS_A_BOX })}</span>
            <span className="s-figure">{stats && `${stats.hitPoints}/${stats.hitPointsMax}`}</span>
          </div>
          <Boxes
            value={stats && Math.ceil(stats.hitPoints / HIT_POINTS_A_BOX)}
            max={stats ? Math.ceil(stats.hitPointsMax / HIT_POINTS_A_BOX) : BLANK.boxes}
          />
        </div>
        <StatCell look="s-minor" label={t('field.shield')} value={view && say(view.shield)} />
        <StatCell
          look="s-minor"
          label={t('sleep.energy')}
          value={view && say(view.energy)}
          note={`${t('field.cores')}: ${stats?.cores ?? '____'}`}
        />
        <StatCell look="s-minor" label={t('sleep.ship.guns')} value={view?.damage} />
      </div>
      <div className="s-lines" style={{ gridTemplateColumns: '1fr 2fr' }}>
        <Line
          label={t('field.ai')}
          value={ai === null ? '' : [say(aiName), `${t(`field.${ai}`)} +1`].filter(Boolean).join(' · ')}
        />
        <Line
          label={t('sleep.ship.faults')}
          value={view?.faults.map(({ label }) => say(label)).join(' · ')}
        />
      </div>
      <div className="s-halves">
        <Crew stations={view?.stations ?? []} />
        <OverloadTable />
      </div>
      <ActionTables />
      <ModuleTable {...filled} />
      <ItemTable
        title={[t('stock.cargo'), ...supplies].join(' · ')}
        items={place?.items ?? []}
        describe={(item) => describeItem(item, words)}
        leastRows={2}
      />
      <Owed debts={place?.debts ?? []} />
      <NotesBox note={place?.note} />
      <RulesStrip rules={['sleep.strip.overload', 'sleep.strip.shield', 'sleep.strip.repair']} />
    </article>
  );
}

function FilledSheet({ place }: { place: SheetShip }): ReactNode {
  return (
    <>
      <Page place={place} view={useView('view.deep-sleep.ship', { id: place.id, forPlayers: true })} />
      <PlanSheet plan={place.plan} />
    </>
  );
}

export function SleepShipSheet({ place }: { place?: SheetShip }): ReactNode {
  return place ? <FilledSheet place={place} /> : <Page />;
}
