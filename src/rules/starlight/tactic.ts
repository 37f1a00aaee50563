// A plain way to play a turn, for a crowd of enemies and for playing a battle out from code.
import { z } from 'zod';
import { canAct, getEncounter, type Combatant } from '../common/encounters/encounter';
import type { Encounter } from '../common/records';
import type { Context } from '../core/context';
import { command } from '../core/operation';
import { reject } from '../core/rejection';
import { attack } from './attack';
import { endTurn, escapeTask, flee, type Effort } from './escape';
import { makeMovement } from './movement';
import { turnState } from './order';
import { PLAIN } from './pool';
import { opponentsOf, rangeBetween } from './ranges';
import { fighterStatsOf, RANGES } from './stats';
import { planStrike } from './strike';
import { chanceOf } from './task';
import { holderOf, nextTurn, takeTurn, turnOrder, victorOf } from './turns';
import { wantsToFlee } from './wounds';

export const PLAIN_EFFORT: Effort = { ...PLAIN, modifier: 0 };

/** The nearest opponent, and of those the weakest. One who is hidden comes last. */
function targetFor(ctx: Context, actor: Combatant): Combatant | undefined {
  const distance = (other: Combatant): number => RANGES.indexOf(rangeBetween(ctx, actor, other));
  return opponentsOf(ctx, actor).toSorted(
    (a, b) =>
      Number(a.fighter.hidden) - Number(b.fighter.hidden) ||
      distance(a) - distance(b) ||
      a.who.health - b.who.health,
  )[0];
}

/** Takes position if that gives a shot, and otherwise closes in. A wounded NPC runs, if there is any chance. */
function playTurn(ctx: Context, encounter: Encounter, actor: Combatant): void {
  if (
    !fighterStatsOf(actor.fighter).movementMade &&
    wantsToFlee(actor) &&
    chanceOf(escapeTask(ctx, actor, 'flee', PLAIN_EFFORT)).value > 0
  ) {
    flee(ctx, encounter, actor, PLAIN_EFFORT);
    return;
  }
  const target = targetFor(ctx, actor);
  const { movementMade, lostMovement } = fighterStatsOf(actor.fighter);
  const mayMove = !movementMade && !lostMovement;
  for (const movement of mayMove ? (['position', 'approach'] as const) : [null]) {
    const aim = { ...PLAIN_EFFORT, movement };
    const strike = target && planStrike(ctx, actor, target, aim);
    if (strike?.objections.length !== 0 || strike.task.verdict !== 'roll') continue;
    attack(ctx, encounter, actor, strike.target, aim);
    return;
  }
  if (mayMove && target && !target.fighter.hidden) makeMovement(ctx, actor, 'approach', target);
  endTurn(ctx, encounter, actor, PLAIN_EFFORT);
}

export const tacticOperations = {
  'starlight.defaultTurn': command({
    about:
      'Plays the present turn of the running encounter, or the next if nobody has it, in a plain way that needs no decision: a wounded NPC flees; anyone else attacks the nearest and weakest opponent from position, or closes in. Result: `round`, `turnId`, and the `victor` once only one side can fight.',
    input: z.strictObject({}),
    run(ctx) {
      const encounter = getEncounter(ctx);
      if (turnOrder(ctx, encounter).length === 0) reject('error.fight.nobodyAble');
      const holder = holderOf(ctx, encounter);
      if (!holder || !canAct(holder) || holder.fighter.acted) nextTurn(ctx, encounter);
      if (holderOf(ctx, encounter)) playTurn(ctx, encounter, takeTurn(ctx, encounter, undefined));
      return { ...turnState(ctx, encounter), victor: victorOf(ctx, encounter) };
    },
  }),
};
