import { z } from 'zod';
import { onePiece } from '../common/items/item';
import { getWearable, shiftCondition, type Wearable } from '../common/model/condition';
import { inPlay } from '../common/model/lookup';
import { reportEmergency } from '../common/ships/places';
import type { Context } from '../core/context';
import { chance } from '../core/odds';
import { command } from '../core/operation';
import { dice } from '../core/prompts';
import { idSchema } from '../core/records';
import { reject } from '../core/rejection';
import { message } from '../core/words';

/** A module without Condition of its own passes the wear on to its ship. */
export function bearerOfWear(ctx: Context, id: number): Wearable {
  const used = inPlay(getWearable(ctx, id));
  const bearer = used.condition === null && 'placeId' in used ? ctx.store.get('place', used.placeId) : used;
  return bearer.condition === null ? reject('error.noCondition', { what: used }) : bearer;
}

export function loseCondition(ctx: Context, id: number): void {
  const place = ctx.store.find('place', id);
  const what = shiftCondition(ctx, onePiece(ctx, id), -1);
  ctx.warn(what.condition === 0 ? 'event.job.ring.broke' : 'event.job.ring.worn', {
    what,
    condition: what.condition,
    max: what.conditionMax,
  });
  if (place) reportEmergency(ctx, place);
}

export function rollWear(ctx: Context, ids: number[]): void {
  const bearers = ids.map((id) => bearerOfWear(ctx, id));
  const roll = ctx.judge({
    key: 'wear',
    reason: message('ring.prompt.wear', { what: bearers }),
    dice: dice(bearers.length, 6),
    odds: () => ({ of: message('ring.odds.wear'), chance: chance(1, 6) }),
    outcomes: [
      { id: 'holds', label: message('ring.outcome.holds') },
      { id: 'wears', label: message('ring.outcome.wears') },
    ],
  });
  bearers.forEach((what, index) => {
    const [face] = ctx.report(roll, index, index + 1);
    if (face === 1 || roll.outcome === 'wears') loseCondition(ctx, what.id);
    else ctx.log('event.job.ring.held', { what });
  });
}

export const wearOperations = {
  'ring.wear': command({
    about: 'Rolls a d6 for each item, module or vessel; a 1 costs a point of Condition. Prompt: `wear`.',
    input: z.strictObject({ ids: z.array(idSchema).min(1).max(1000) }),
    run: (ctx, { ids }) => rollWear(ctx, ids),
  }),
};
