import { Button } from '@mantine/core';
import { useDeferredValue, type ReactNode } from 'react';
import type { Outcome } from '#preload/bridge';
import type { FighterView } from '#rules/common/encounters/views';
import type { Plan } from '#rules/starlight/attack';
import { MOVEMENTS } from '#rules/starlight/stats';
import { PLAIN_EFFORT } from '#rules/starlight/task';
import { act, send } from '../../api/commands';
import { useKept } from '../../api/kept';
import { useView } from '../../api/queries';
import { EndDialog } from '../../parts/fight/EndDialog';
import { Fighters, type OwnColumns } from '../../parts/fight/Fighters';
import { useFightKeys } from '../../parts/fight/fight-keys';
import { GiveTurnButton } from '../../parts/fight/turn-buttons';
import type { EncounterView } from '../../parts/slots/game-ui';
import { openDialog } from '../../ui/Dialog';
import { whenDone } from '../../ui/sequel';
import { useShortcuts, type Shortcut } from '../../ui/use-shortcuts';
import { useWords } from '../../ui/words';
import { FleeCalls } from './FleeCalls';
import { RangeBoard, RangeTrack } from './RangeBoard';
import { USUAL_SHAPE } from './ShapeToggles';
import { TurnBar, type TurnActions } from './TurnBar';
import { MOVEMENT_KEYS, type BattleView } from './battle';
import { Attack, Difficulty, ownActions, Tags } from './fighter-columns';
import { RangeStage, Stages, SurpriseStage } from './stages';
import './starlight.css';

const NO_PLAN: Plan = { ...PLAIN_EFFORT, ...USUAL_SHAPE, movement: null };

function BetweenTurns({
  encounter,
  victor,
}: { encounter: EncounterView } & Pick<BattleView, 'victor'>): ReactNode {
  const { t } = useWords();
  return (
    <div className="row">
      <span className="grow">
        {t(victor ? `event.fight.starlight.won.${victor}` : 'starlight.battle.nobody')}
      </span>
      <Button variant={victor ? 'default' : 'filled'} onClick={() => send('starlight.endTurn', {})}>
        {t('starlight.battle.nextTurn')}
      </Button>
      {victor && (
        <Button variant="filled" onClick={() => openDialog(<EndDialog encounter={encounter} />)}>
          {t(`starlight.battle.aftermath.${victor}`)}
        </Button>
      )}
    </div>
  );
}

export function Fight({ encounter }: { encounter: EncounterView }): ReactNode {
  const { t, say } = useWords();
  const { id, turnId, round, fighters } = encounter;
  // A plan lasts until its turn is over, so cancelling a prompt keeps it.
  const [plan, setPlan] = useKept(`starlight.plan ${id} ${round} ${turnId}`, NO_PLAN);
  const battle = useView('view.starlight.battle', { id, ...useDeferredValue(plan) });
  const running = encounter.state === 'running';
  const holder = fighters.find(({ who }) => who.id === battle.actor?.id);
  const inTurns = battle.stage === 'hiding' || battle.stage === 'turns';
  const { weaponId: _weaponId, movement, ...effort } = plan;

  async function carryOut(request: Promise<Outcome>): Promise<void> {
    whenDone(await request, () => setPlan(NO_PLAN));
  }
  const attack = (targetId: number): void => void carryOut(act('starlight.attack', { ...plan, targetId }));
  const actions: TurnActions = {
    endTurn: () => void carryOut(act('starlight.endTurn', { ...effort, movement })),
    flee: () => void carryOut(act('starlight.flee', effort)),
    slipAway: () => void carryOut(act('starlight.slipAway', effort)),
  };

  const aimedId = useFightKeys({
    ids: running ? fighters.map(({ who }) => who.id) : [],
    turnId,
    pass: (toId) => send('starlight.pass', { toId }),
    attack,
  });
  const shortcuts: Shortcut[] = [
    ...MOVEMENTS.map((each) => ({
      strokes: [MOVEMENT_KEYS[each]],
      run: () => setPlan({ ...plan, movement: each === movement ? null : each }),
    })),
    { strokes: ['e'], run: actions.endTurn },
    { strokes: ['f'], run: holder?.fighter.hidden ? actions.slipAway : actions.flee },
    { strokes: ['g'], run: () => send('starlight.defaultTurn', { penalty: plan.penalty }) },
  ];
  useShortcuts(running && inTurns ? shortcuts : []);

  function own(each: FighterView): OwnColumns {
    const { who, fighter, canAct } = each;
    const figures = battle.fighters.find((other) => other.id === who.id);
    if (!figures) return { cells: [], tags: null, actions: [] };
    const { armour, range, attack: odds } = figures;
    const inPlay = running && !fighter.left && who.status !== 'dead';
    const likely = canAct && fighter.side !== holder?.fighter.side;
    const due = battle.waiting.includes(who.id) && who.id !== turnId;
    const aiming = [
      inPlay && likely && holder && range && (
        <RangeTrack
          key="range"
          fromId={holder.who.id}
          to={who}
          range={range}
          planned={odds?.range ?? range}
        />
      ),
      inPlay && likely && odds && <Difficulty key="difficulty" attack={odds} />,
      inPlay && odds && (
        <Attack key="attack" each={each} attack={odds} likely={likely} run={() => attack(who.id)} />
      ),
    ];
    const giveTurn = inPlay && who.id !== turnId && (
      <GiveTurnButton
        key="turn"
        who={who}
        likely={due && inTurns}
        run={() => send('starlight.pass', { toId: who.id })}
      />
    );
    return {
      tags: <Tags each={each} hasTurn={who.id === turnId} />,
      actions: ownActions(each, battle.order, running),
      cells: [
        <span key="armour" className="figure strong" title={say(armour.name)}>
          {armour.protection}
        </span>,
        ...(holder ? aiming : []),
        ...(running ? [giveTurn] : []),
      ],
    };
  }

  const shared = { battle, fighters };
  const board = running && battle.stage !== 'surprise' && <RangeBoard {...shared} />;
  return (
    <>
      {running && (
        <section className="panel turn-bar" aria-label={t('starlight.battle.turn')}>
          <div className="column tight">
            <Stages {...shared} />
            {battle.stage === 'surprise' && <SurpriseStage key={battle.order.join()} {...shared} />}
            {battle.stage === 'range' && <RangeStage {...shared} />}
            {inTurns && holder && (
              <TurnBar battle={battle} holder={holder} actions={actions} value={plan} onChange={setPlan} />
            )}
            {inTurns && !holder && <BetweenTurns encounter={encounter} victor={battle.victor} />}
          </div>
        </section>
      )}
      {!inTurns && board}
      <Fighters
        encounter={encounter}
        headings={[
          t('field.protection'),
          ...(holder
            ? [t('starlight.stage.range'), t('field.difficulty'), t('starlight.battle.target')]
            : []),
          ...(running ? [t('starlight.battle.turn')] : []),
        ]}
        aimedId={aimedId}
        own={own}
      />
      {running && inTurns && (
        <div className="column tight flee-calls">
          <FleeCalls {...shared} />
        </div>
      )}
      {inTurns && board}
    </>
  );
}
