import { z } from 'zod';
import { Context } from '../../core/context';
import { command } from '../../core/operation';
import { idSchema } from '../../core/records';
import { reject } from '../../core/rejection';
import { spanSchema } from '../../core/time';
import { message } from '../../core/words';
import { editRecord } from '../model/edit';
import { campaignOf, getCharacter } from '../model/lookup';
import type { Character, Item } from '../model/records';
import { isSameSpot } from '../model/spots';
import { airLeft, setAir } from './tank';

function wornSuit(ctx: Context, who: Character): Item {
  return ctx.store.find('item', who.suitId) ?? reject('error.air.notSuited', { who });
}

const person = z.strictObject({ characterId: idSchema });

export const leakOperations = {
  'eva.leak': command({
    about: 'Makes a worn suit leak, so that it drains many times faster, or with `leaking: false` mends it.',
    input: person.extend({ leaking: z.boolean().default(true) }),
    run(ctx, { characterId, leaking }) {
      const who = getCharacter(ctx, characterId);
      const suit = wornSuit(ctx, who);
      if (suit.leaking === leaking) return;
      if (!leaking) return void editRecord(ctx, 'event.item.edited', 'item', suit.id, { leaking });
      ctx.store.update('item', suit.id, { leaking });
      const span = Math.ceil(airLeft(suit, ctx.now) / campaignOf(ctx).leakFactor);
      ctx.warn('event.air.leaks', { who, span: { span } });
    },
  }),

  'eva.foam': command({
    about: "Stops a leak with the suit's one can of foam. A refill brings a new can.",
    input: person,
    run(ctx, { characterId }) {
      const who = getCharacter(ctx, characterId);
      const suit = wornSuit(ctx, who);
      if (!suit.leaking) reject('error.air.noLeak', { who });
      if (suit.foamUsed) ctx.forbid('noFoam', message('forbid.noFoam', { who }));
      ctx.store.update('item', suit.id, { leaking: false, foamUsed: true });
      ctx.log('event.air.foamed', { who, air: { span: airLeft(suit, ctx.now) } });
    },
  }),

  'eva.share': command({
    about:
      "Passes air from one person's suit to that of `toId`, in the same spot: `seconds` of it, or enough to even them out.",
    input: person.extend({ toId: idSchema, seconds: spanSchema.min(1).optional() }),
    run(ctx, { characterId, toId, seconds }) {
      const [who, other] = [getCharacter(ctx, characterId), getCharacter(ctx, toId)];
      const [giver, taker] = [wornSuit(ctx, who), wornSuit(ctx, other)];
      const [has, needs] = [airLeft(giver, ctx.now), airLeft(taker, ctx.now)];
      const passed = Math.min(seconds ?? Math.floor((has - needs) / 2), has, (taker.airMax ?? 0) - needs);
      if (passed <= 0 || who === other) reject('error.air.nothingToShare', { who, other });
      if (!isSameSpot(who, other)) ctx.forbid('apart', message('forbid.apart', { who, other }));
      setAir(ctx, giver.id, (air) => air - passed);
      setAir(ctx, taker.id, (air) => air + passed);
      ctx.log('event.air.shared', {
        who,
        other,
        span: { span: passed },
        left: { span: has - passed },
        air: { span: needs + passed },
      });
    },
  }),
};
