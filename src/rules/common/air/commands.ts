import { z } from 'zod';
import type { Context } from '../../core/context';
import { command } from '../../core/operation';
import { idSchema } from '../../core/records';
import { reject } from '../../core/rejection';
import { message } from '../../core/words';
import { anyHolder, campaignOf, getCharacter, getItem, inPlay, isConscious } from '../model/lookup';
import { checkNear } from '../model/nearness';
import type { Character, Item, Place } from '../model/records';
import { roomsOf } from '../model/rooms';
import { homeOf } from '../model/ship';
import {
  askedSpot,
  inRoom,
  inZone,
  isBreathableSpot,
  outsideOf,
  spotFields,
  type Spot,
} from '../model/spots';
import { needsAir } from './need';
import { canRefill, move, startRefill, suitFor, suitUp, suitUpTogether, takeOffSuit } from './suit';
import { cableFeeds } from './tank';

const group = z.strictObject({ characterIds: z.array(idSchema).min(1).max(1000) });

/** Reads each person only when their turn comes, since an earlier one may have taken a suit from them. */
function forEach(ctx: Context, ids: number[], act: (who: Character) => void): void {
  for (const id of new Set(ids)) act(getCharacter(ctx, id));
}

function idsOf(ctx: Context, ids: number[]): number[] {
  return [...new Set(ids)].map((id) => getCharacter(ctx, id).id);
}

/** Where a place or a portable unit is. */
function whereIs(ctx: Context, source: Place | Item): number {
  const holder = 'holderId' in source ? anyHolder(ctx, source.holderId) : source;
  return 'placeId' in holder ? holder.placeId : holder.id;
}

/** The entry room if it has air, or else a room with air that the players know. */
function airInside(ctx: Context, placeId: number): Spot | undefined {
  const known = roomsOf(ctx, placeId).flatMap((room) => (room.known ? inRoom(ctx, room) : []));
  return [inZone(ctx, placeId, 'inside'), ...known].find((spot) => isBreathableSpot(ctx, spot));
}

function suited(who: Character): Character {
  return who.suitId === null ? reject('error.air.notSuited', { who }) : who;
}

export const airOperations = {
  'eva.suitUp': command({
    about:
      'Each person starts donning their own suit, a spare where they are, or `suitId`; an open helmet is closed at once. With `goOutside` they leave together, when the slowest is sealed.',
    input: group.extend({ suitId: idSchema.optional(), goOutside: z.boolean().default(false) }),
    run(ctx, { characterIds, suitId, goOutside }) {
      const chosen = (): Item | undefined => (suitId === undefined ? undefined : getItem(ctx, suitId));
      if (suitId !== undefined) forEach(ctx, characterIds, ({ id }) => checkNear(ctx, id, suitId));
      if (!goOutside) return forEach(ctx, characterIds, (who) => suitUp(ctx, who, chosen()));
      suitUpTogether(ctx, idsOf(ctx, characterIds), chosen());
      forEach(ctx, characterIds, (who) => move(ctx, who, outsideOf(who.placeId)));
    },
  }),
  'eva.takeOff': command({
    about: 'Takes suits off, wherever their wearers are.',
    input: group,
    run: (ctx, { characterIds }) => forEach(ctx, characterIds, (who) => takeOffSuit(ctx, suited(who))),
  }),
  'eva.move': command({
    about:
      'Moves people inside, into an airless room or outside, where they are or at `placeId`; or into the room `roomId`. It takes no time. Helmets close on leaving air and open on reaching it, which is also how someone is rescued. With `suitUp`, those who would lack air there and have a suit don it first.',
    input: group.extend({ ...spotFields, suitUp: z.boolean().default(false) }),
    run(ctx, { characterIds, suitUp: dress, ...asked }) {
      if ((asked.zone ?? asked.roomId) === undefined)
        reject('error.input.missing', { field: { field: 'zone' } });
      const goal = (who: Character): Spot => askedSpot(ctx, asked, who);
      forEach(ctx, characterIds, (who) => checkNear(ctx, who.id, goal(who).placeId));
      if (asked.roomId !== undefined)
        forEach(ctx, characterIds, ({ id }) => void ctx.store.update('character', id, { byRoom: true }));
      const dressing: number[] = [];
      forEach(ctx, characterIds, (who) => {
        if (!dress || !needsAir(ctx, who) || isBreathableSpot(ctx, goal(who)) || !suitFor(ctx, who)) return;
        // One at a time, since there may be fewer spare suits than people.
        if (who.suitId === null) suitUp(ctx, who);
        dressing.push(who.id);
      });
      suitUpTogether(ctx, dressing);
      forEach(ctx, characterIds, (who) => move(ctx, who, goal(who)));
    },
  }),
  'eva.comeIn': command({
    about:
      "Brings people into the air: inside the place where they are or, if that has none, aboard the crew's own ship.",
    input: group,
    run(ctx, { characterIds }) {
      forEach(ctx, characterIds, (who) => {
        const home = homeOf(ctx, who.id);
        const spot =
          airInside(ctx, who.placeId) ?? (home.type === 'site' ? undefined : airInside(ctx, home.id));
        move(ctx, who, spot ?? reject('error.air.nowhere', { who }));
      });
    },
  }),
  'eva.openHelmet': command({
    about: 'Unseals suits where there is air, so that they stop draining.',
    input: group,
    run(ctx, { characterIds }) {
      forEach(ctx, characterIds, (who) => {
        if (suited(who).seal !== 'sealed') return;
        if (!isBreathableSpot(ctx, who)) reject('error.air.noAirHere', { who });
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
        checkNear(ctx, person.id, sourceId);
        const who = ctx.store.update('character', person.id, { cableId: sourceId });
        ctx.log(source ? 'event.air.cabled' : 'event.air.uncabled', { who, source });
        if (source && ![who.placeId, campaignOf(ctx).storeId].includes(whereIs(ctx, source)))
          ctx.warn('event.air.cableTooFar', { who, source });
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
        if (who.byRoom && !canRefill(ctx, who))
          ctx.forbid(`noWayBack:${who.id}`, message('forbid.noWayBack', { who }));
        if (!who.byRoom && !canRefill(ctx, who)) checkNear(ctx, who.id, homeOf(ctx).id);
        startRefill(ctx, who);
        if (!isConscious(who)) ctx.warn('event.air.refilledByOthers', { who });
        if (!who.byRoom && !canRefill(ctx, who)) ctx.warn('event.air.nowhereToRefill', { who });
      });
    },
  }),
};
