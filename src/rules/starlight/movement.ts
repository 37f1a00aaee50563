import { z } from 'zod';
import { encounterOfTurn } from '../common/encounters/encounter';
import { getCombatant, type Combatant } from '../common/model/combatants';
import type { Context } from '../core/context';
import { command } from '../core/operation';
import { idSchema } from '../core/records';
import { reject } from '../core/rejection';
import { message, type Message } from '../core/words';
import { opponentsOf, rangeBetween, rangeName, shiftRanges } from './ranges';
import { fighterStatsOf, MOVEMENTS, setFighter, type Movement } from './stats';
import { actorOf, type Actor } from './turns';

/** The movement that a turn's command makes first. */
export const movementField = { movement: z.enum(MOVEMENTS).nullable().default(null) };

/** How many bands farther each movement leaves the mover. */
export const BANDS_MOVED: Record<Movement, number> = { evade: 0, approach: -1, withdraw: 1, position: 0 };

/** An approach is to the target, if there is one; a withdrawal is from everyone. */
function changeRanges(ctx: Context, actor: Combatant, movement: Movement, target?: Combatant): Message[] {
  const opponents = opponentsOf(ctx, actor);
  const besides = opponents.filter((each) => each.who.id !== target?.who.id);
  const others = !target ? opponents : movement === 'approach' ? [target] : [target, ...besides];
  shiftRanges(ctx, actor, others, BANDS_MOVED[movement]);
  return [...Map.groupBy(others, (other) => rangeBetween(ctx, actor, other))].map(([range, people]) =>
    message('starlight.range.to', { range: rangeName(range), people: people.map((each) => each.who) }),
  );
}

export function makeMovement(ctx: Context, actor: Actor, movement: Movement, target?: Combatant): Actor {
  const { who, fighter } = actor;
  const { movementMade, lostMovement, lostByHand } = fighterStatsOf(fighter);
  if (movementMade) ctx.forbid('movedAlready', message('starlight.forbid.movedAlready', { who }));
  else if (lostMovement && lostByHand && !ctx.dialogue.isAnswered('lostMovement'))
    ctx.warn('event.fight.starlight.movedThoughHit', { who });
  else if (lostMovement) ctx.forbid('lostMovement', message('starlight.forbid.lostMovement', { who }));

  const ranges = BANDS_MOVED[movement] === 0 ? [] : changeRanges(ctx, actor, movement, target);
  ctx.log(`event.fight.starlight.move.${movement}`, { who, ranges });
  const moved = {
    movementMade: movement,
    evading: movement === 'evade',
    lostMovement: false,
    lostByHand: false,
  };
  if (!actor.turn.late) return { ...actor, fighter: setFighter(ctx, fighter.id, moved) };
  // Only evasion outlasts the turn, which is over.
  setFighter(ctx, fighter.id, { evading: moved.evading });
  return { ...actor, fighter: { ...fighter, stats: { ...fighter.stats, ...moved } } };
}

export const movementOperations = {
  'starlight.move': command({
    about:
      'The movement of a turn, which then goes on. `approach` is to `targetId`, or without one to every opponent. Prompts to overrule: `lostMovement`, `movedAlready`.',
    input: z.strictObject({
      characterId: idSchema.optional(),
      movement: z.enum(MOVEMENTS),
      targetId: idSchema.optional(),
    }),
    run(ctx, { characterId, movement, targetId }) {
      const encounter = encounterOfTurn(ctx);
      const actor = actorOf(ctx, encounter, characterId);
      if (targetId === actor.who.id) reject('error.starlight.self', { who: actor.who });
      makeMovement(
        ctx,
        actor,
        movement,
        targetId === undefined ? undefined : getCombatant(ctx, encounter, targetId),
      );
      ctx.title = ctx.events.at(-1)?.message;
    },
  }),
};
