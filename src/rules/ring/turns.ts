import { z } from 'zod';
import { beginNextRound, getEncounter } from '../common/encounters/encounter';
import { canAct, combatantsOf, getCombatant, type Combatant } from '../common/model/combatants';
import type { Encounter } from '../common/model/records';
import type { Context } from '../core/context';
import { command } from '../core/operation';
import { idSchema } from '../core/records';
import { reject } from '../core/rejection';
import { message } from '../core/words';
import { fighterStatsOf, setFighter } from './stats';

/** Those who have yet to take a turn this round, not counting whoever has it now. Nobody waits for the hidden. */
export function stillToAct(ctx: Context, encounter: Encounter): Combatant[] {
  return combatantsOf(ctx, encounter).filter(
    (each) => canAct(each) && !each.fighter.acted && !each.fighter.hidden && each.who.id !== encounter.turnId,
  );
}

/** Ends the present turn. After the last of a round, anyone may start the next, the same fighter too. */
export function giveTurn(ctx: Context, encounter: Encounter, next: Combatant): Encounter {
  const { who } = next;
  const springsOut = next.fighter.hidden && !next.fighter.acted && who.id !== encounter.turnId;
  const roundIsOver = encounter.round === 0 || (!springsOut && stillToAct(ctx, encounter).length === 0);
  if (!canAct(next)) ctx.forbid('unable', message('forbid.unable', { who }));
  if (!roundIsOver && (next.fighter.acted || who.id === encounter.turnId))
    ctx.forbid('secondTurn', message('forbid.secondTurn', { who }));

  for (const { fighter } of combatantsOf(ctx, encounter)) {
    if (fighterStatsOf(fighter).picksNext) setFighter(ctx, fighter.id, { picksNext: false });
    if (fighter.characterId === encounter.turnId) ctx.store.update('fighter', fighter.id, { acted: true });
  }
  if (roundIsOver) beginNextRound(ctx, encounter);
  ctx.store.update('fighter', next.fighter.id, { acted: false });
  const what = ctx.store.update('encounter', encounter.id, { turnId: who.id });
  ctx.log('event.fight.turn', { what, who });
  return what;
}

export const turnOperations = {
  'ring.pass': command({
    about:
      'Gives the turn to `toId` in the running encounter, or with no `toId` to someone at random. When all have acted, 10 seconds pass and a new round begins. Result: `round`, `turnId`.',
    input: z.strictObject({ toId: idSchema.optional() }),
    run(ctx, { toId }) {
      const encounter = getEncounter(ctx);
      const waiting = stillToAct(ctx, encounter);
      const able = waiting.length > 0 ? waiting : combatantsOf(ctx, encounter).filter(canAct);
      if (toId === undefined && able.length === 0) reject('error.fight.nobodyAble');
      const next = toId === undefined ? ctx.dialogue.pick('who', able) : getCombatant(ctx, encounter, toId);
      const { round, turnId } = giveTurn(ctx, encounter, next);
      ctx.title = message('event.fight.turn', { who: next.who });
      return { round, turnId };
    },
  }),
};
