import { IconZoomIn, IconZoomOut } from '@tabler/icons-react';
import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import type { SeatView } from '#channels/phones';
import type { Scene } from '#rules/common/features';
import { Factions, StillChart } from '../parts/chart/ChartArt';
import { StillPlan } from '../parts/decks/StillPlan';
import { useWords } from '../ui/words';
import { Debts } from './Debts';
import { TurnOrder } from './TurnOrder';
import { Card, Lines, Reading, Readings } from './controls';

/** A drawing that fits the screen, or is enlarged and moved about with the thumb. */
function DrawingCard({
  title,
  below,
  children,
}: {
  title: string;
  below?: ReactNode;
  children: (isLarge: boolean) => ReactNode;
}): ReactNode {
  const { t } = useWords();
  const [isLarge, setLarge] = useState(false);
  const frame = useRef<HTMLDivElement>(null);
  // It grows from its middle, not from its corner.
  useLayoutEffect(() => {
    const box = frame.current;
    box?.scrollTo((box.scrollWidth - box.clientWidth) / 2, (box.scrollHeight - box.clientHeight) / 2);
  }, [isLarge]);
  return (
    <Card
      title={title}
      aside={
        <button
          className="quiet"
          aria-label={t('phone.zoom')}
          aria-pressed={isLarge}
          onClick={() => setLarge(!isLarge)}
        >
          {isLarge ? <IconZoomOut /> : <IconZoomIn />}
        </button>
      }
    >
      <div ref={frame} className={`drawing ${isLarge ? 'large' : ''}`} tabIndex={isLarge ? 0 : undefined}>
        <div>{children(isLarge)}</div>
      </div>
      {below}
    </Card>
  );
}

function Chart({ chart }: Pick<Scene, 'chart'>): ReactNode {
  const { t, say, moment } = useWords();
  if (chart.systems.length === 0) return null;
  return (
    <DrawingCard
      title={t('screen.chart')}
      below={
        <>
          {chart.ships.map(
            ({ name, voyage }, index) =>
              voyage && (
                <p key={index} className="row">
                  <span className="grow">
                    {say(name)} → {say(voyage.to)}
                  </span>
                  <span className="figure">
                    {voyage.arrives === null ? t('voyage.hold.halted') : moment(voyage.arrives)}
                  </span>
                </p>
              ),
          )}
          {chart.factions.length > 0 && <Factions factions={chart.factions} />}
        </>
      }
    >
      {(isLarge) => <StillChart drawing={chart} label={t('screen.chart')} pixels={isLarge ? 1000 : 400} />}
    </DrawingCard>
  );
}

function Crew({ crew }: Pick<Scene, 'crew'>): ReactNode {
  const { t, say, span } = useWords();
  return (
    <Card title={t('screen.party')}>
      <ul className="ruled">
        {crew.map(({ name, state, where, meters: [health], air }, index) => (
          <li key={index} className="entry">
            <span className="grow">
              {say(name)} {state && <span className="tag warn">{t(state)}</span>}
              <small className="dim">
                {[say(where), ...(air ? [`${t('field.air')} ${span(air.left)}`] : [])].join(' · ')}
              </small>
            </span>
            {health && <span className="figure">{`${health.value}/${health.max}`}</span>}
          </li>
        ))}
      </ul>
    </Card>
  );
}

export function ShipTab({ seat: { scene, vessels } }: { seat: SeatView }): ReactNode {
  const { t, say, span } = useWords();
  const { fight, countdowns, decks, jobs, crew, chart } = scene;
  const plans = (areUpFront: boolean): ReactNode =>
    decks.map(
      ({ name, rooms, marks, upFront }, index) =>
        upFront === areUpFront && (
          <DrawingCard key={index} title={t('deck.of', { place: name })}>
            {(isLarge) => (
              <StillPlan label={say(name)} rooms={rooms} marks={marks} type={isLarge ? 0.016 : 0.03} />
            )}
          </DrawingCard>
        ),
    );
  return (
    <>
      {fight && <TurnOrder fight={fight} />}
      {countdowns.length > 0 && (
        <Card title={t('countdown.title')}>
          {countdowns.map(({ name, left }, index) => (
            <Reading key={index} label={say(name)} text={span(left)} share={null} />
          ))}
        </Card>
      )}
      {plans(true)}
      {chart.upFront && <Chart chart={chart} />}
      {vessels.map(({ name, meters, faults, lines, money }, index) => (
        <Card key={index} title={say(name)} aside={<span className="dim small">{say(money)}</span>}>
          <Readings meters={meters} />
          {faults.length > 0 && <p className="warn">{say(faults)}</p>}
          <div className="column tight dim">
            <Lines lines={lines} />
          </div>
        </Card>
      ))}
      <Debts debts={vessels.flatMap(({ debts }) => debts)} />
      {plans(false)}
      {!chart.upFront && <Chart chart={chart} />}
      <Crew crew={crew} />
      {jobs.length > 0 && (
        <Card title={t('screen.jobs')}>
          {jobs.map(({ name, target, worker, percent }, index) => (
            <Reading
              key={index}
              label={say([name, ...[target, worker].filter(Boolean)])}
              text={`${percent}%`}
              share={percent / 100}
            />
          ))}
        </Card>
      )}
    </>
  );
}
