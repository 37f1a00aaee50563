// A plain way to play a turn, for a crowd of enemies and for playing a battle out from code.
import { asInTurn, encounterOfTurn, pinTurn } from '../common/encounters/encounter';
import { peopleOf } from '../common/forecast/tactic';
import { canAct, combatantsOf, getCombatant, type Combatant } from '../common/model/combatants';
import type { Encounter } from '../common/model/records';
import type { Tactic } from '../common/model/tactic';
import type { Context } from '../core/context';
import { command } from '../core/operation';
import { attack } from './attack';
import { endTurn, escapeTask, flee } from './escape';
import { makeMovement } from './movement';
import { shapeSchema } from './pool';
import { opponentsOf, rangeBetween } from './ranges';
import { battleOf, fighterStatsOf, RANGES, type Movement } from './stats';
import { planStrike, type Strike } from './strike';
import { surpriseOperations } from './surprise';
import { chanceOf, PLAIN_EFFORT, type Effort } from './task';
import { actorOf, holderOf, nextTurn, requireAble, turnState, victorOf, type Actor } from './turns';
import { wantsToFlee } from './wounds';

/** The nearest opponent, and of those the weakest. One who is hidden comes last. */
function targetFor(ctx: Context, actor: Combatant): Combatant | undefined {
  const distance = (other: Combatant): number => RANGES.indexOf(rangeBetween(ctx, actor, other));
  const inSight = (other: Combatant): number => Number(!other.fighter.hidden);
  return opponentsOf(ctx, actor)
    .map((other) => ({ other, bands: distance(other) }))
    .toSorted(
      (a, b) =>
        inSight(b.other) - inSight(a.other) || a.bands - b.bands || a.other.who.health - b.other.who.health,
    )[0]?.other;
}

type Move =
  { deed: 'flee' } | { deed: 'attack' | 'wait'; targetId: number | null; movement: Movement | null };

/** Takes position if that gives a shot, and otherwise closes in. A wounded NPC runs, if there is any chance. */
function chooseMove(ctx: Context, actor: Combatant, effort: Effort): Move & { strike?: Strike } {
  const { movementMade, lostMovement, lostByHand } = fighterStatsOf(actor.fighter);
  if (!movementMade && wantsToFlee(actor) && chanceOf(escapeTask(ctx, actor, 'flee', effort)).value > 0)
    return { deed: 'flee' };
  const target = targetFor(ctx, actor);
  const targetId = target?.who.id ?? null;
  const mayMove = !movementMade && (!lostMovement || (lostByHand && !ctx.corrected));
  for (const movement of mayMove ? (['position', 'approach'] as const) : [null]) {
    const strike = target && planStrike(ctx, actor, target, { movement, ...effort });
    if (strike?.objections.length === 0 && strike.task.verdict === 'roll')
      return { deed: 'attack', targetId, movement, strike };
  }
  return {
    deed: 'wait',
    targetId,
    movement: mayMove && target && !target.fighter.hidden ? 'approach' : null,
  };
}

function playTurn(ctx: Context, encounter: Encounter, actor: Actor, effort: Effort): void {
  let planned: Strike | undefined;
  const move = asInTurn(ctx, actor.turn, 'move', (): Move => {
    const { strike, ...chosen } = chooseMove(ctx, actor, effort);
    planned = strike;
    return chosen;
  });
  if (move.deed === 'flee') return void flee(ctx, encounter, actor, effort);
  const { movement, targetId } = move;
  const target = targetId === null ? undefined : getCombatant(ctx, encounter, targetId);
  if (move.deed === 'attack' && target)
    return void attack(ctx, encounter, actor, target, { movement, ...effort }, planned);
  endTurn(ctx, encounter, movement ? makeMovement(ctx, actor, movement, target) : actor, effort);
}

function playNextTurn(ctx: Context, encounter: Encounter, effort: Effort): void {
  const turn = pinTurn(ctx, encounter);
  const actorId = asInTurn(ctx, turn, 'actorId', () => {
    const holder = holderOf(ctx, encounter);
    if (turn.late) return null;
    if (!holder || !canAct(holder) || holder.fighter.acted) nextTurn(ctx, encounter);
    return holderOf(ctx, encounter)?.who.id ?? null;
  });
  if (actorId !== null) playTurn(ctx, encounter, actorOf(ctx, encounter, actorId, turn), effort);
}

/** Those whom the GM has hidden have the surprise already. */
function needsSurprise(ctx: Context, encounter: Encounter): boolean {
  return (
    battleOf(encounter).battleStage === 'surprise' &&
    encounter.round === 0 &&
    !combatantsOf(ctx, encounter).some(({ fighter }) => fighter.hidden)
  );
}

export const tactic: Tactic = {
  statement: [
    'forecast.starlight.surprise',
    'forecast.starlight.attacks',
    'forecast.starlight.wounds',
    'forecast.starlight.perks',
    'forecast.noAir',
  ],
  parties: peopleOf,
  step(ctx, encounter) {
    if (needsSurprise(ctx, encounter)) surpriseOperations['starlight.surprise'].run(ctx, {});
    else playNextTurn(ctx, encounter, { ...PLAIN_EFFORT, penalty: true });
  },
};

export const tacticOperations = {
  'starlight.defaultTurn': command({
    about:
      'Plays the present turn of the running encounter, or the next if nobody has it, in a plain way that needs no decision: a wounded NPC flees; anyone else attacks the nearest and weakest opponent from position, or closes in. Result: `round`, `turnId`, and the `victor` once only one side can fight.',
    input: shapeSchema.pick({ penalty: true }),
    run(ctx, { penalty }) {
      const encounter = encounterOfTurn(ctx);
      requireAble(ctx, encounter);
      playNextTurn(ctx, encounter, { ...PLAIN_EFFORT, penalty });
      return { ...turnState(ctx, encounter), victor: victorOf(ctx, encounter) };
    },
  }),
};
