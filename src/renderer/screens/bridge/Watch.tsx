import { SegmentedControl } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { Result } from '#preload/bridge';
import type { CrewView } from '#rules/common/crew/views';
import { DAY, HOUR } from '#rules/core/time';
import { useStatus } from '../../api/queries';
import { REST, restActions } from '../../parts/people/RestDialog';
import { AirPips, StateTag } from '../../parts/people/badges';
import { awayAction, harmActions } from '../../parts/people/character-actions';
import { airActions, groupActions } from '../../parts/people/eva-actions';
import { href } from '../../parts/routes/route';
import { useGameUi } from '../../parts/slots/game-ui';
import { underWayActions } from '../../parts/voyages/ship-dialogs';
import { Panel } from '../../ui/Panel';
import { lowTone, Track } from '../../ui/Pips';
import { Portrait } from '../../ui/Portrait';
import { ActionButtons, ActionMenu } from '../../ui/actions';
import { Tick } from '../../ui/Tick';
import { useWords } from '../../ui/words';
import { Axis, CountdownLane, firings, VoyageLane, WorkLane } from './Lanes';

const SPANS = [12 * HOUR, DAY, 3 * DAY, 6 * DAY];

function Member({ who }: { who: CrewView }): ReactNode {
  const { t, say } = useWords();
  const whereabouts = [say(who.roomId === null ? who.place : who.spot), who.task && say(who.task.title)]
    .filter(Boolean)
    .join(' · ');
  return (
    <>
      <a className="row" href={href('party', who.id)}>
        <Portrait of={who} size={30} />
        <span className="grow">
          <span className="row">
            <span className="strong clip">{say(who.name)}</span>
            {who.zone !== 'inside' && <span className="tag on">{t(`zone.${who.zone}.short`)}</span>}
            <StateTag who={who} />
          </span>
          <div className="dim small clip" title={whereabouts}>
            {whereabouts}
          </div>
        </span>
      </a>
      <Track
        label={t('field.health')}
        value={who.health}
        max={who.healthMax}
        tone={lowTone(who.health, who.healthMax)}
      />
    </>
  );
}

function Air({ who }: { who: CrewView }): ReactNode {
  const { t, span } = useWords();
  if (!who.suit || who.seal === null)
    return <span className="dim small">{t(who.inAir ? 'eva.unsuited' : 'eva.noSuit')}</span>;
  return (
    <span className="row">
      <AirPips who={who} />
      <span className="figure small">{span(who.suit.air)}</span>
    </span>
  );
}

/** The crew and the coming hours in one table: a row a person, and in it their lane of the timeline. */
export function Watch({
  view,
  span,
  onSpan,
  children,
}: {
  view: BridgeView;
  span: number;
  onSpan: (span: number) => void;
  children: ReactNode;
}): ReactNode {
  const words = useWords();
  const { t, say } = words;
  const game = useGameUi();
  const { suitAir } = useStatus().campaign;
  const [pickedIds, setPickedIds] = useState<number[]>([]);
  const { crew, jobs, lanes } = view;
  const countdowns = [...view.countdowns, ...view.debts.map((debt) => ({ ...debt, times: null }))];
  const picked = crew.filter(({ id }) => pickedIds.includes(id));
  const frame = { now: view.now, span };
  const laneOf = (id: number): ReactNode => (
    <WorkLane frame={frame} lane={lanes.find((lane) => lane.id === id)} jobs={jobs} />
  );

  if (crew.length === 0 && jobs.length === 0 && view.voyages.length === 0 && view.folded === 0) {
    return (
      <Panel title={t('bridge.watch')} actions={<ActionButtons actions={game.newCharacterActions} />}>
        <p className="hint">{t('party.empty')}</p>
      </Panel>
    );
  }
  return (
    <Panel
      title={t('bridge.watch')}
      actions={
        <>
          {picked.length === 0 && !game.bridgeActions && (
            <span className="dim small">{t('bridge.pickHint')}</span>
          )}
          <ActionButtons
            actions={[
              ...groupActions(picked, suitAir),
              ...(picked.length > 0 ? restActions(picked) : [...(game.bridgeActions ?? []), REST]),
            ]}
          />
          <SegmentedControl
            aria-label={t('bridge.span')}
            data={SPANS.map((value) => ({ value, label: words.span(value) }))}
            value={span}
            onChange={onSpan}
          />
        </>
      }
    >
      <ul className="watch">
        <li className="heading">
          <Tick
            aria-label={t('bridge.pickAll')}
            checked={picked.length > 0 && picked.length === crew.length}
            indeterminate={picked.length > 0 && picked.length < crew.length}
            onChange={({ currentTarget }) =>
              setPickedIds(currentTarget.checked ? crew.map(({ id }) => id) : [])
            }
          />
          <span>{t('bridge.who')}</span>
          <span>{t('field.health')}</span>
          <span>
            {say([
              ...(game.standing ? [t(game.standing.heading)] : []),
              ...(suitAir ? [t('field.air')] : []),
            ])}
          </span>
          <Axis frame={frame} />
        </li>
        {crew.map((who) => (
          <li key={who.id} aria-label={say(who.name)}>
            <Tick
              aria-label={t('bridge.pick', { who })}
              checked={pickedIds.includes(who.id)}
              onChange={({ currentTarget }) =>
                setPickedIds(
                  currentTarget.checked ? [...pickedIds, who.id] : pickedIds.filter((id) => id !== who.id),
                )
              }
            />
            <Member who={who} />
            <span className="row" style={{ gap: 14 }}>
              {game.standing && <game.standing.Cell who={who} />}
              {suitAir && <Air who={who} />}
            </span>
            {laneOf(who.id)}
            <ActionMenu
              of={say(who.name)}
              actions={[
                ...airActions(who, suitAir),
                ...game.personActions(who),
                ...harmActions(who),
                ...restActions([who]),
                awayAction(who),
              ]}
            />
          </li>
        ))}
        {jobs
          .filter((job) => job.hired)
          .map((job) => (
            <li key={job.id} className="slim">
              <a className="label dim clip" href={href('jobs')}>
                {t('jobs.hired')}
              </a>
              {laneOf(job.id)}
            </li>
          ))}
        {view.voyages.map((voyage) => (
          <li key={voyage.id} className="slim" aria-label={t('voyage.title')}>
            <a
              className="label dim clip"
              href={href(voyage.charted ? 'chart' : 'ship', voyage.ship.id)}
            >{`${say(voyage.ship)} → ${say(voyage.to)}`}</a>
            <VoyageLane frame={frame} voyage={voyage} />
            <ActionMenu of={t('voyage.title')} actions={underWayActions(voyage, view.now)} />
          </li>
        ))}
        {firings(frame, countdowns).length > 0 && (
          <li className="slim">
            <span className="label dim">{t('countdown.title')}</span>
            <CountdownLane frame={frame} countdowns={countdowns} />
          </li>
        )}
      </ul>
      {children}
    </Panel>
  );
}

export type BridgeView = Result<'view.bridge'>;
