import type { ReactNode } from 'react';
import type { SheetShip } from '#rules/common/players/sheets';
import type { WordKey } from '#rules/core/words';
import { signed } from '#words/translator';
import { useView } from '../../api/queries';
import { useWords } from '../../ui/words';
import type { GameUi } from '../slots/game-ui';
import { PlanBox } from './KeyedPlans';
import { Owed } from './Owed';
import {
  BlankRows,
  Fraction,
  Head,
  headingOf,
  ItemTable,
  NotesBox,
  RulesStrip,
  StatCell,
  TrackCell,
} from './parts';

const LEAST_MODULE_ROWS = 9;
/** On a blank. */
const BLANK_BOXES = 10;
const UNNAMED_GAUGES = 3;

function ModuleTable({ place, wears }: { place?: SheetShip; wears: boolean }): ReactNode {
  const words = useWords();
  const { t, say } = words;
  const modules = place?.modules ?? [];
  return (
    <table>
      <thead>
        <tr className="s-label">
          <th>{headingOf(t('modules.title'), place, words)}</th>
          <th className="s-snug">{t('field.status')}</th>
          {wears && <th className="s-snug">{t('field.condition')}</th>}
          <th className="s-snug">{t('ship.power')}</th>
        </tr>
      </thead>
      <tbody>
        {modules.map((module) => (
          <tr key={module.id}>
            <td>
              <b style={{ fontWeight: 600 }}>{say(module.name)}</b>{' '}
              <span className="s-faint">{say(module.description)}</span>
            </td>
            <td className="s-snug">{t(`modules.state.${module.state}`)}</td>
            {wears && (
              <td className="s-snug">
                <Fraction value={module.condition} max={module.conditionMax} />
              </td>
            )}
            <td className="s-snug s-figure">{signed(module.powerOutput - module.powerDraw)}</td>
          </tr>
        ))}
        <BlankRows
          rows={(place?.plan.rooms.length ? 0 : LEAST_MODULE_ROWS) - modules.length}
          columns={wears ? 4 : 3}
        />
      </tbody>
    </table>
  );
}

interface CommonShipSheetProps extends Pick<GameUi, 'describeItem'> {
  place?: SheetShip;
  rules: WordKey[];
  /** The game's own cells, beside the hull and power. */
  children?: ReactNode;
}

/** For a game whose ships have the common hull, power and modules. */
export function CommonShipSheet({ place, describeItem, rules, children }: CommonShipSheetProps): ReactNode {
  const words = useWords();
  const { t, say } = words;
  const { goods, shipFigures } = useView('view.catalogue', {});
  const wears = shipFigures.includes('condition');
  const byline = place
    ? [
        t(`ship.type.${place.type}`),
        t(`atmosphere.${place.atmosphere}`),
        `${t('field.gravity')}: ${t(`gravity.${place.gravity}`)}`,
        ...(place.emergency ? [t('ship.emergency')] : []),
      ]
    : [t('ship.type.ship')];
  return (
    <article className="sheet">
      <Head name={place?.name} byline={byline.join(' · ')}>
        <p>{say(place?.description ?? '')}</p>
      </Head>
      <div className="s-strip" style={wears ? { gridTemplateColumns: '2.1fr' } : undefined}>
        {wears && (
          <TrackCell
            label={t('field.condition')}
            value={place?.condition ?? undefined}
            max={place ? (place.conditionMax ?? 0) : BLANK_BOXES}
          />
        )}
        <StatCell
          label={t('ship.hull')}
          value={typeof place?.integrity === 'number' ? `${place.integrity}%` : undefined}
        />
        <StatCell label={t('ship.power')} value={place && `${place.power.drawn}/${place.power.output}`} />
        {children}
      </div>
      <div className="s-strip s-flowing">
        {place?.gauges.map(({ id, name, value, max }) =>
          max === null ? (
            <StatCell key={id} look="s-minor" label={say(name)} value={say(value)} />
          ) : (
            <TrackCell key={id} label={say(name)} value={value} max={max} />
          ),
        ) ??
          Array.from({ length: UNNAMED_GAUGES }, (_, index) => (
            <TrackCell
              key={index}
              label={index === 0 ? t('field.fuel') : ''}
              value={undefined}
              max={BLANK_BOXES}
            />
          ))}
        {goods.map(({ id, name }) => {
          const { free = 0, reserved = 0 } = place?.holdings.find(({ good }) => good === id) ?? {};
          return (
            <StatCell
              key={id}
              look="s-minor"
              label={t(name)}
              value={place && say(free)}
              note={reserved > 0 ? t('stock.reserved', { reserved }) : undefined}
            />
          );
        })}
      </div>
      {place && <PlanBox plan={place.plan} />}
      <ModuleTable
        place={place}
        wears={wears || Boolean(place?.modules.some((module) => module.condition !== null))}
      />
      <ItemTable
        title={headingOf(t('stock.cargo'), place, words)}
        items={place?.items ?? []}
        describe={(item) => describeItem(item, words)}
        leastRows={place?.plan.rooms.length ? 4 : 8}
      />
      <Owed debts={place?.debts ?? []} />
      <NotesBox note={place?.note} />
      <RulesStrip rules={rules} />
    </article>
  );
}
