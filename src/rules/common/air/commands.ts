import { z } from 'zod';
import type { Context } from '../../core/context';
import { command } from '../../core/operation';
import { idSchema } from '../../core/records';
import { reject } from '../../core/rejection';
import { homeOf } from '../crew/character';
import { getCharacter, getItem, getPlace, inPlay } from '../lookup';
import { ZONES, type Character } from '../records';
import { needsAir } from './need';
import { canRefill, isBreathableSpot, move, startRefill, suitFor, suitUp, takeOffSuit } from './suit';
import { cableFeeds } from './tank';

const group = z.strictObject({ characterIds: z.array(idSchema).min(1).max(1000) });

/** Reads each person only when their turn comes, since an earlier one may have taken a suit from them. */
function forEach(ctx: Context, ids: number[], act: (who: Character) => void): void {
  for (const id of new Set(ids)) act(getCharacter(ctx, id));
}

function suited(who: Character): Character {
  return who.suitId === null ? reject('error.air.notSuited', { who }) : who;
}

export const airOperations = {
  'eva.suitUp': command({
    about:
      'Each person starts donning their own suit, a spare where they are, or `suitId`; an open helmet is closed at once. With `goOutside` they leave when it is sealed.',
    input: group.extend({ suitId: idSchema.optional(), goOutside: z.boolean().default(false) }),
    run(ctx, { characterIds, suitId, goOutside }) {
      forEach(ctx, characterIds, (who) => {
        suitUp(ctx, who, suitId === undefined ? undefined : getItem(ctx, suitId));
        if (goOutside) move(ctx, getCharacter(ctx, who.id), who.placeId, 'outside');
      });
    },
  }),
  'eva.takeOff': command({
    about: 'Takes suits off, wherever their wearers are.',
    input: group,
    run: (ctx, { characterIds }) => forEach(ctx, characterIds, (who) => takeOffSuit(ctx, suited(who))),
  }),
  'eva.move': command({
    about:
      'Moves people inside, into an airless room or outside, where they are or at `placeId`. Helmets close on leaving air and open on reaching it, which is also how someone is rescued. With `suitUp`, those who would lack air there and have a suit don it first.',
    input: group.extend({
      zone: z.enum(ZONES),
      placeId: idSchema.optional(),
      suitUp: z.boolean().default(false),
    }),
    run(ctx, { characterIds, zone, placeId, suitUp: dress }) {
      forEach(ctx, characterIds, (who) => {
        const { id } = getPlace(ctx, placeId ?? who.placeId);
        if (dress && needsAir(ctx, who) && !isBreathableSpot(ctx, id, zone) && suitFor(ctx, who))
          suitUp(ctx, who);
        move(ctx, getCharacter(ctx, who.id), id, zone);
      });
    },
  }),
  'eva.comeIn': command({
    about:
      "Brings people into the air: inside the place where they are or, if that has none, aboard the crew's own ship.",
    input: group,
    run(ctx, { characterIds }) {
      forEach(ctx, characterIds, (who) => {
        const home = homeOf(ctx);
        const hasAirHere = isBreathableSpot(ctx, who.placeId, 'inside');
        if (!hasAirHere && home.type === 'site') reject('error.air.nowhere', { who });
        move(ctx, who, hasAirHere ? who.placeId : home.id, 'inside');
      });
    },
  }),
  'eva.openHelmet': command({
    about: 'Unseals suits where there is air, so that they stop draining.',
    input: group,
    run(ctx, { characterIds }) {
      forEach(ctx, characterIds, (who) => {
        if (suited(who).seal !== 'sealed') return;
        if (!isBreathableSpot(ctx, who.placeId, who.zone)) reject('error.air.noAirHere', { who });
        ctx.store.update('character', who.id, { seal: 'open' });
        ctx.log('event.air.opened', { who });
      });
    },
  }),
  'eva.cable': command({
    about:
      "Connects suits' cables to a place or a portable life support unit, or with `sourceId: null` unplugs them.",
    input: group.extend({ sourceId: idSchema.nullable() }),
    run(ctx, { characterIds, sourceId }) {
      const source = sourceId === null ? null : inPlay(ctx.store.getAny(['place', 'item'], sourceId));
      if (source && 'role' in source && source.role !== 'lifeSupport')
        reject('error.air.notASource', { what: source });
      forEach(ctx, characterIds, (person) => {
        if (suited(person).cableId === sourceId) return;
        const who = ctx.store.update('character', person.id, { cableId: sourceId });
        ctx.log(source ? 'event.air.cabled' : 'event.air.uncabled', { who, source });
        if (source && !cableFeeds(ctx, who)) ctx.warn('event.air.deadCable', { who, source });
      });
    },
  }),
  'eva.refill': command({
    about:
      'Sends people aboard to refill their suits. They breathe at once, and are back where they were when it is done.',
    input: group,
    run(ctx, { characterIds }) {
      forEach(ctx, characterIds, (who) => {
        if (suited(who).refilling) return;
        if (who.status === 'dead') reject('error.crew.dead', { who });
        startRefill(ctx, who);
        if (!canRefill(ctx, who)) ctx.warn('event.air.nowhereToRefill', { who });
      });
    },
  }),
};
