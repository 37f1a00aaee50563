import { z } from 'zod';
import type { Context } from '../../core/context';
import { view } from '../../core/operation';
import { idSchema } from '../../core/records';
import type { Message, Named } from '../../core/words';
import { DONNING_TIMER, REFILL_TIMER, suitFor } from '../air/suit';
import { airLeft, cableFeeds, stagesOf } from '../air/tank';
import { itemViews, type ItemView } from '../items/views';
import { foesInPlay } from '../model/combatants';
import type { Walk } from '../model/deck-records';
import { currentJobOf, titleOf } from '../model/job';
import { crewOf, nameOf, partyOf, placesOf } from '../model/lookup';
import type { Character, Item, Wait } from '../model/records';
import { isBreathable } from '../model/ship';
import { describeSpot, destinationOf, isBreathableSpot, isSameSpot, spotOf } from '../model/spots';
import { loadOf, type Load } from '../stock/load';
import { holdings, type Holding } from '../stock/stock';
import { restEnd } from './rest';

export interface SuitView extends Named {
  air: number;
  airMax: number;
  stages: number;
  stagesMax: number;
  draining: boolean;
  leaking: boolean;
}

/** What can be told of a person without reading what they carry. */
export interface RosterView extends Character {
  place: Named;
  spot: Message;
  nextSpot: Message | null;
  walking: Walk['stage'] | null;
  inAir: boolean;
  task: { id: number; title: Message; waiting: Wait | null } | null;
}

export interface CrewView extends RosterView {
  /** The suit that they wear, or would put on. */
  suit: SuitView | null;
  cable: (Named & { feeds: boolean }) | null;
  /** When donning, refilling or rest ends. */
  readyAt: number | null;
  load: Load;
}

export interface CharacterView extends CrewView {
  items: ItemView[];
  holdings: Holding[];
}

function suitView(ctx: Context, suit: Item): SuitView {
  const [air, airMax] = [airLeft(suit, ctx.now), suit.airMax ?? 0];
  return {
    ...nameOf(suit),
    air,
    airMax,
    stages: stagesOf(air),
    stagesMax: stagesOf(airMax),
    draining: suit.drainRate > 0,
    leaking: suit.leaking,
  };
}

function rosterView(ctx: Context, person: Character): RosterView {
  const place = ctx.store.get('place', person.placeId);
  const walk = ctx.store.find('walk', person.walkId);
  const next = walk ? spotOf(walk) : destinationOf(person);
  const job = currentJobOf(ctx, person.id);
  return {
    ...person,
    place: nameOf(place),
    spot: describeSpot(ctx, person),
    nextSpot: isSameSpot(next, person) ? null : describeSpot(ctx, next),
    walking: walk?.stage ?? null,
    inAir: isBreathableSpot(ctx, person),
    task: job ? { id: job.id, title: titleOf(ctx, job), waiting: job.waiting } : null,
  };
}

export function crewView(ctx: Context, person: Character): CrewView {
  const { store, timers } = ctx;
  const suit = suitFor(ctx, person);
  const cable = store.find('place', person.cableId) ?? store.find('item', person.cableId);
  return {
    ...rosterView(ctx, person),
    suit: suit ? suitView(ctx, suit) : null,
    cable: cable ? { ...nameOf(cable), feeds: cableFeeds(ctx, person) } : null,
    readyAt:
      timers.dueOf(DONNING_TIMER, person.id) ??
      timers.dueOf(REFILL_TIMER, person.id) ??
      restEnd(ctx, person) ??
      null,
    load: loadOf(ctx, person),
  };
}

function characterView(ctx: Context, person: Character): CharacterView {
  return {
    ...crewView(ctx, person),
    items: itemViews(ctx, person.id),
    holdings: holdings(ctx, person.id),
  };
}

function peopleOf(ctx: Context, alsoId: number | null): Character[] {
  return [
    ...new Set([...partyOf(ctx), ...foesInPlay(ctx), ctx.store.find('character', alsoId) ?? []].flat()),
  ];
}

export const crewViews = {
  'view.people': view({
    about: 'The party, retired or not, and the foes of unfinished fights and `alsoId`.',
    input: z.strictObject({ alsoId: idSchema.optional() }),
    run: (ctx, { alsoId = null }) => peopleOf(ctx, alsoId),
  }),
  'view.crew': view({
    about: 'Those people, or only the `ids` among them, with their air, place and task.',
    input: z.strictObject({ ids: z.array(idSchema).optional() }),
    run: (ctx, { ids }) =>
      peopleOf(ctx, null)
        .filter(({ id }) => ids?.includes(id) ?? true)
        .map((who) => crewView(ctx, who)),
  }),
  'view.roster': view({
    about: 'The living members of the party, with their place and task.',
    input: z.strictObject({}),
    run: (ctx) =>
      crewOf(ctx)
        .filter(({ status }) => status !== 'dead')
        .map((who) => rosterView(ctx, who)),
  }),
  'view.character': view({
    about: 'One character with all that they carry.',
    input: z.strictObject({ id: idSchema }),
    run: (ctx, { id }) => characterView(ctx, ctx.store.get('character', id)),
  }),
  'view.airSources': view({
    about: "What a suit's cable can be connected to.",
    input: z.strictObject({}),
    run: (ctx): Named[] =>
      [
        ...placesOf(ctx).filter((place) => place.type !== 'site' && isBreathable(ctx, place)),
        ...ctx.store.where('item', 'role', 'lifeSupport').filter((item) => !item.archived),
      ].map(nameOf),
  }),
};
