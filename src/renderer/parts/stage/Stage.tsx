import { useLayoutEffect, useRef, type ReactNode } from 'react';
import type { Drawing } from '#rules/common/decks/drawing';
import type { Scene } from '#rules/common/features';
import type { PublicPrices } from '#rules/common/trade/views';
import { isBlank } from '#rules/core/document';
import { pictureUrl } from '../../ui/Portrait';
import { useWords } from '../../ui/words';
import { Factions, StillChart } from '../chart/ChartArt';
import { decksOf, StillPlan } from '../decks/StillPlan';
import { NoteView } from '../notes/NoteView';
import './stage.css';

/** Nobody can scroll the players' screen, so its type is the largest of these sizes at which all of it fits. */
const SCALE = { most: 1.24, step: 0.06, least: 0.4 };

function fit(stage: HTMLElement): void {
  const overflows = (): boolean =>
    [...stage.querySelectorAll('.stage-column')].some(
      (column) => column.scrollHeight > column.clientHeight + 1,
    );
  for (let scale = SCALE.most; scale >= SCALE.least; scale -= SCALE.step) {
    stage.style.setProperty('--fit', String(scale));
    if (!overflows()) return;
  }
}

function Gauge({
  label,
  text,
  share,
  warns,
}: {
  label: string;
  text: string;
  share: number | null;
  warns?: boolean;
}): ReactNode {
  return (
    <div className={warns && share !== null && share <= 1 / 4 ? 'stage-low' : ''}>
      <div className="stage-row">
        <span className="stage-dim">{label}</span>
        <span className="stage-figure">{text}</span>
      </div>
      {share !== null && (
        <div className="stage-bar">
          <i style={{ width: `${Math.min(100, 100 * share)}%` }} />
        </div>
      )}
    </div>
  );
}

function Meters({ meters, air }: Pick<Scene['crew'][number], 'meters' | 'air'>): ReactNode {
  const { t, say, span } = useWords();
  return (
    <div className="stage-meters">
      {meters.map(({ label, value, max, grows }, index) => (
        <Gauge
          key={index}
          warns={!grows}
          label={say(label)}
          text={max === null ? say(value) : `${value}/${max}`}
          share={max === null ? null : value / max}
        />
      ))}
      {air && <Gauge warns label={t('field.air')} text={span(air.left)} share={air.left / (air.max || 1)} />}
    </div>
  );
}

function Part({
  title,
  className = '',
  children,
}: {
  title: string;
  className?: string;
  children: ReactNode[];
}): ReactNode {
  return (
    children.length > 0 && (
      <section aria-label={title}>
        <h2>{title}</h2>
        <ul className={`stage-list ${className}`}>{children}</ul>
      </section>
    )
  );
}

function Crew({ crew }: Pick<Scene, 'crew'>): ReactNode {
  const { t, say } = useWords();
  const spots = [...new Set(crew.map(({ where }) => say(where)))];
  const together = spots.length === 1;
  return (
    <Part title={[t('screen.party'), ...(together ? spots : [])].join(' · ')}>
      {crew.map(({ name, portrait, state, wounds, where, ...figures }, index) => (
        <li key={index} className="stage-row">
          {portrait && <img src={pictureUrl(portrait)} alt="" />}
          <div>
            <b>{say(name)}</b>{' '}
            <span className="stage-low">{(state ? t(state) : say(wounds)).toLowerCase()}</span>
            {!together && <span className="stage-where"> {say(where)}</span>}
            <Meters {...figures} />
          </div>
        </li>
      ))}
    </Part>
  );
}

function Aboard({ scene: { ships, jobs, countdowns } }: { scene: Scene }): ReactNode {
  const { t, say, span } = useWords();
  return (
    <>
      <Part title={t('countdown.title')}>
        {countdowns.map(({ name, left }, index) => (
          <li key={index} className="stage-row">
            <b>{say(name)}</b>
            <span className="stage-figure stage-low">{span(left)}</span>
          </li>
        ))}
      </Part>
      <Part title={t('screen.ship')}>
        {ships.map(({ name, meters }, index) => (
          <li key={index}>
            <b>{say(name)}</b>
            <Meters meters={meters} air={null} />
          </li>
        ))}
      </Part>
      <Part title={t('screen.jobs')}>
        {jobs.map(({ name, target, worker, percent }, index) => (
          <li key={index}>
            {target ? t('job.titleWithTarget', { job: name, target }) : say(name)}
            <div className="stage-meters">
              <Gauge label={say(worker ?? '')} text={`${percent}%`} share={percent / 100} />
            </div>
          </li>
        ))}
      </Part>
    </>
  );
}

/** The decks that someone is on, or all of them while everyone is outside. */
function Decks({ plan: { name, rooms, marks, outside } }: { plan: Drawing }): ReactNode {
  const { t, say } = useWords();
  const manned = decksOf(rooms.filter(({ people }) => people.length > 0));
  return (
    <section aria-label={t('deck.of', { place: name })}>
      <h2>
        {[say(name), outside.length > 0 && `${t('deck.outside')}: ${say(outside)}`]
          .filter(Boolean)
          .join(' · ')}
      </h2>
      <StillPlan
        label={say(name)}
        rooms={rooms.filter(({ deck }) => manned.length === 0 || manned.includes(deck))}
        marks={marks}
        type={0.026}
      />
    </section>
  );
}

function Prices({ prices: { name, money, wares } }: { prices: PublicPrices }): ReactNode {
  const { t, say } = useWords();
  return (
    <Part
      title={`${say(name)} · ${say(money)}: ${t('port.costs')} / ${t('port.fetches')}`}
      className="stage-prices"
    >
      {wares.map((ware, index) => (
        <li key={index} className="stage-row">
          <span>{say(ware.name)}</span>
          <span className="stage-figure">
            {say(ware.buy)}
            <span className="stage-dim">{` / ${say(ware.sell)}`}</span>
          </span>
        </li>
      ))}
    </Part>
  );
}

function Voyages({ chart }: Pick<Scene, 'chart'>): ReactNode {
  const { t, say, moment } = useWords();
  return (
    <section aria-label={t('screen.chart')}>
      <h2>{t('screen.chart')}</h2>
      {chart.ships.map(
        ({ name, voyage }, index) =>
          voyage && (
            <p key={index} className="stage-row">
              <span>
                <b>{say(name)}</b> → {say(voyage.to)}
              </span>
              <span className="stage-figure">
                {voyage.arrives === null ? t('voyage.hold.halted') : moment(voyage.arrives)}
              </span>
            </p>
          ),
      )}
      <StillChart drawing={chart} label={t('screen.chart')} />
      <Factions factions={chart.factions} />
    </section>
  );
}

function Order({ fight: { round, order } }: { fight: NonNullable<Scene['fight']> }): ReactNode {
  const { t, say } = useWords();
  return (
    <Part title={round > 0 ? t('event.fight.round', { round }) : t('players.order')} className="stage-order">
      {order.map(({ name, enemy, current, able, shape }, index) => (
        <li key={index} className="stage-row" aria-current={current}>
          {able ? <b>{say(name)}</b> : <s>{say(name)}</s>}
          {(enemy || !able) && <span className={able ? 'stage-low' : 'stage-dim'}>{say(shape)}</span>}
        </li>
      ))}
    </Part>
  );
}

/** The players' screen, in their window and in the GM's preview alike. Without a scene it is blank. */
export function Stage({ scene }: { scene: Scene | null }): ReactNode {
  const { say, moment } = useWords();
  const stage = useRef<HTMLDivElement>(null);
  const refit = (): void => {
    if (stage.current) fit(stage.current);
  };
  useLayoutEffect(() => {
    refit();
    void document.fonts.ready.then(refit);
    addEventListener('resize', refit);
    return () => removeEventListener('resize', refit);
  });
  if (!scene) return <div className="stage-frame" />;

  const { handout, fight } = scene;
  const prices = handout || fight ? null : scene.prices;
  const decks = handout || prices ? [] : scene.decks.filter(({ upFront }) => upFront);
  const hasChart = scene.chart.upFront && !handout && !fight && !prices && decks.length === 0;
  return (
    <div className="stage-frame">
      <div className="stage" ref={stage} onLoad={refit}>
        <header>
          <h1>{moment(scene.now)}</h1>
          <p>{say(scene.campaign)}</p>
        </header>
        <div className="stage-columns">
          {handout && (
            <div className="stage-column stage-handout">
              <section aria-label={say(handout.name)}>
                <h2>{say(handout.name)}</h2>
                {handout.portrait && <img src={pictureUrl(handout.portrait)} alt="" />}
                {!isBlank(handout.body) && <NoteView body={handout.body} link={() => null} />}
              </section>
            </div>
          )}
          {prices && (
            <div className="stage-column stage-handout">
              <Prices prices={prices} />
            </div>
          )}{' '}
          {decks.length > 0 && (
            <div className="stage-column stage-decks">
              {decks.map((plan, index) => (
                <Decks key={index} plan={plan} />
              ))}
            </div>
          )}
          {hasChart && (
            <div className="stage-column stage-decks">
              <Voyages chart={scene.chart} />
            </div>
          )}
          {fight && (
            <div className="stage-column">
              <Order fight={fight} />
            </div>
          )}
          <div className="stage-column">
            <Crew crew={scene.crew} />
            {decks.length > 0 && <Aboard scene={{ ...scene, ships: [] }} />}
            {hasChart && <Aboard scene={scene} />}
          </div>{' '}
          {!handout && !prices && !hasChart && decks.length === 0 && (
            <div className="stage-column">
              <Aboard scene={scene} />
            </div>
          )}
        </div>
      </div>
    </div>
  );
}
