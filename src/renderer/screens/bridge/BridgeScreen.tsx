import { IconAlertTriangle, IconPoint } from '@tabler/icons-react';
import { useDeferredValue, useState, type ReactNode } from 'react';
import type { Concern } from '#rules/common/model/concerns';
import type { PlaceView } from '#rules/common/ships/views';
import { DAY } from '#rules/core/time';
import { useStatus, useView } from '../../api/queries';
import { Recent } from '../../parts/events/Recent';
import { Inbox } from '../../parts/inbox/Inbox';
import { ParkedQuestions } from '../../parts/questions/ParkedQuestions';
import { href, type Screen } from '../../parts/routes/route';
import { NEW_PLACE } from '../../parts/ships/NewPlaceDialog';
import { useGameUi } from '../../parts/slots/game-ui';
import { EnduranceFacts } from '../../parts/voyages/ShipTravel';
import { Level } from '../../ui/Level';
import { Fact, Panel } from '../../ui/Panel';
import { Bar, lowTone, Track } from '../../ui/Pips';
import { Toggle } from '../../ui/Toggle';
import { ActionButtons } from '../../ui/actions';
import { useWords } from '../../ui/words';
import { Countdowns } from './Countdowns';
import { Previously } from './Previously';
import { Watch, type BridgeView } from './Watch';
import './bridge.css';

const HOME_SCREENS: Record<Concern['subject']['kind'], Screen> = {
  character: 'party',
  place: 'ship',
  job: 'jobs',
  countdown: 'bridge',
  debt: 'stock',
  encounter: 'encounter',
  room: 'decks',
  voyage: 'chart',
};
export const RECENT_EVENTS = 5;

function Attention({ concerns }: { concerns: Concern[] }): ReactNode {
  const { parked, inbox } = useStatus();
  const { t, say } = useWords();
  return (
    <Panel title={t('bridge.attention')}>
      {concerns.length === 0 && (
        <p className="hint">{t(parked + inbox > 0 ? 'bridge.otherwiseCalm' : 'bridge.calm')}</p>
      )}
      <ul className="column tight">
        {concerns.map(({ urgent, message, subject }, index) => (
          <li key={index}>
            <a
              className={`row top ${urgent ? 'warn' : ''}`}
              href={href(HOME_SCREENS[subject.kind], subject.id)}
            >
              {urgent ? <IconAlertTriangle /> : <IconPoint />}
              <span className="grow">{say(message)}</span>
            </a>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

function Vessel({ place }: { place: PlaceView }): ReactNode {
  const { t, say } = useWords();
  const { vessels } = useGameUi();
  const { condition, conditionMax, integrity, power } = place;
  return (
    <li className="vessel">
      <div className="row">
        <a className="strong clip grow" href={href('ship', place.id)}>
          {say(place.name)}
        </a>
        {place.emergency && <span className="tag warn">{t('ship.emergency')}</span>}
        {condition !== null && conditionMax !== null && (
          <>
            <span className="dim">{t('field.condition')}</span>
            <Track
              label={t('field.condition')}
              value={condition}
              max={conditionMax}
              tone={lowTone(condition, conditionMax)}
            />
          </>
        )}
      </div>
      <dl className="facts">
        {integrity !== null && (
          <Level label={t('ship.hull')} value={integrity} max={100} text={`${integrity}%`} />
        )}
        {vessels ? (
          <vessels.Facts place={place} />
        ) : (
          <Fact label={t('ship.power')}>
            <Bar
              label={t('ship.power')}
              value={power.drawn}
              max={power.output}
              tone={power.drawn > power.output ? 'warn' : undefined}
            />
            <span className="figure">{`${power.drawn}/${power.output}`}</span>
          </Fact>
        )}
        {place.gauges.map(({ id, name, value, max }) => (
          <Level key={id} label={say(name)} value={value} max={max} />
        ))}
        <EnduranceFacts place={place} />
      </dl>
    </li>
  );
}

function Totals({ totals, owed }: Pick<BridgeView, 'totals' | 'owed'>): ReactNode {
  const { t, say } = useWords();
  const { goods } = useView('view.catalogue', {});
  return (
    <Panel title={t('screen.stock')}>
      <ul className="column tight">
        {goods.map(({ id, name }) => {
          const { free = 0, reserved = 0 } = totals.find(({ good }) => good === id) ?? {};
          return (
            <li key={id}>
              <a className="row" href={href('stock')}>
                <span className="dim grow">{t(name)}</span>
                <span className="figure strong">{say(free)}</span>
              </a>
              {reserved > 0 && (
                <div className="dim small" style={{ textAlign: 'right' }}>
                  {t('stock.reserved', { reserved })}
                </div>
              )}
            </li>
          );
        })}
        {owed > 0 && (
          <li>
            <a className="row" href={href('stock')}>
              <span className="dim grow">{t('debt.title')}</span>
              <span className="figure strong">{say(-owed)}</span>
            </a>
          </li>
        )}
      </ul>
    </Panel>
  );
}

export function BridgeScreen(): ReactNode {
  const { t } = useWords();
  const { vessels } = useGameUi();
  const { parked, inbox } = useStatus();
  const [chosenSpan, setSpan] = useState(DAY);
  const span = useDeferredValue(chosenSpan);
  const [unfolded, setUnfolded] = useState(false);
  const view = useView('view.bridge', { seconds: span, everyone: useDeferredValue(unfolded) });
  return (
    <div className="column bridge">
      <Previously />
      {parked > 0 && <ParkedQuestions />}
      {inbox > 0 && <Inbox />}
      <div className="upper">
        <Attention concerns={view.attention} />
        <Panel
          title={t('screen.ship')}
          actions={
            view.vessels.length === 0 && <ActionButtons actions={[vessels?.newActions[0] ?? NEW_PLACE]} />
          }
        >
          {view.vessels.length === 0 && <p className="hint">{t('bridge.noShip')}</p>}
          <ul>
            {view.vessels.map((place) => (
              <Vessel key={place.id} place={place} />
            ))}
          </ul>
        </Panel>
        <Totals totals={view.totals} owed={view.owed} />
      </div>
      <Watch view={view} span={span} onSpan={setSpan}>
        {view.folded > 0 && (
          <Toggle label={t('bridge.idle', { idle: view.folded })} value={unfolded} onChange={setUnfolded} />
        )}
      </Watch>
      <div className="columns lower">
        <Countdowns countdowns={view.countdowns} now={view.now} />
        <Recent limit={RECENT_EVENTS} />
      </div>
    </div>
  );
}
