// The GM's hand on the stages and the order of turns.
import { z } from 'zod';
import { getEncounter } from '../common/encounters/encounter';
import { combatantsOf, getCombatant } from '../common/model/combatants';
import { SIDES, type Encounter } from '../common/model/records';
import type { Context } from '../core/context';
import { command } from '../core/operation';
import { idSchema } from '../core/records';
import { content, message } from '../core/words';
import { fighterStatsOf, setBattle, setFighter, STAGES } from './stats';
import {
  closeTurn,
  handTo,
  holderOf,
  nextTurn,
  requireAble,
  stillToAct,
  takeTurn,
  turnOrder,
  turnState,
} from './turns';

/** A turn that has not been begun goes to whoever the new order puts first. */
function followOrder(ctx: Context, encounter: Encounter): void {
  const [holder, [next]] = [holderOf(ctx, encounter), stillToAct(ctx, encounter)];
  if (holder && next && !fighterStatsOf(holder.fighter).movementMade) handTo(ctx, encounter, next);
}

export const orderOperations = {
  'starlight.setStage': command({
    about:
      'Moves the running encounter to one of its four stages. Turns are taken from `hiding` on, so that stage or the next opens round 1. Result: `round`, `turnId`.',
    input: z.strictObject({ stage: z.enum(STAGES) }),
    run(ctx, { stage }) {
      const encounter = getEncounter(ctx);
      setBattle(ctx, encounter.id, { battleStage: stage });
      ctx.log('event.fight.starlight.stage', { stage: content(`starlight.stage.${stage}`) });
      if ((stage === 'hiding' || stage === 'turns') && !holderOf(ctx, encounter)) {
        requireAble(ctx, encounter);
        nextTurn(ctx, encounter);
      }
      return turnState(ctx, encounter);
    },
  }),
  'starlight.pass': command({
    about:
      'Gives the turn to `toId`, ahead of the order. Whoever had it keeps their place, unless they have moved or were the last of the round. Prompts to overrule: `unable`, `secondTurn`. Result: `round`, `turnId`.',
    input: z.strictObject({ toId: idSchema }),
    run(ctx, { toId }) {
      const encounter = getEncounter(ctx);
      const holder = holderOf(ctx, encounter);
      const isLast = stillToAct(ctx, encounter).every(({ who }) => who.id === encounter.turnId);
      if (holder && isLast && holder.who.id !== toId && getCombatant(ctx, encounter, toId).fighter.acted)
        closeTurn(ctx, holder);
      ctx.title = message('event.fight.turn', { who: takeTurn(ctx, encounter, toId).who });
      return turnState(ctx, encounter);
    },
  }),
  'starlight.reorder': command({
    about:
      'Changes the order of turns for the rest of the running encounter: `firstSide` goes first as a whole, or `characterIds` go first in that order.',
    input: z.strictObject({
      firstSide: z.enum(SIDES).optional(),
      characterIds: z.array(idSchema).max(1000).default([]),
    }),
    run(ctx, { firstSide, characterIds }) {
      const encounter = getEncounter(ctx);
      for (const id of characterIds) getCombatant(ctx, encounter, id);
      if (firstSide) setBattle(ctx, encounter.id, { firstSide });
      for (const { who, fighter } of combatantsOf(ctx, encounter)) {
        const place = characterIds.indexOf(who.id);
        setFighter(ctx, fighter.id, { placeInOrder: place < 0 ? null : place });
      }
      ctx.log('event.fight.starlight.order', { people: turnOrder(ctx, encounter).map(({ who }) => who) });
      followOrder(ctx, encounter);
    },
  }),
};
