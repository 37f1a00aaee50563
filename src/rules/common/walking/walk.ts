import { Context } from '../../core/context';
import { needsAir } from '../air/need';
import { DONNING_TIMER, REFILL_TIMER, suitFor, suitUp, suitUpTogether } from '../air/suit';
import type { Walk } from '../model/deck-records';
import { campaignOf } from '../model/lookup';
import type { Character } from '../model/records';
import { isBreathableSpot, isSameSpot, keyOfSpot, located, spotOf, type Spot } from '../model/spots';
import { passageFinder, type Passage } from '../ways/passages';
import { isBarred, routeOf, type Route } from '../ways/route';

export const STEP_TIMER = 'walk.step';

export function walkersOf(ctx: Context, { id }: Walk): Character[] {
  return ctx.store.where('character', 'walkId', id);
}

export function walkOf(ctx: Context, { walkId }: Character): Walk | undefined {
  return ctx.store.find('walk', walkId);
}

export function stepEndOf({ toPlaceId, toRoomId, toZone }: Walk): Spot {
  return { placeId: toPlaceId, roomId: toRoomId, zone: toZone };
}

/** With those whom they carry. */
export function withBodies(ctx: Context, people: Character[]): Character[] {
  return people.flatMap((who) => [who, ctx.store.find('character', who.carryingId) ?? []].flat());
}

/** When the slowest is sealed, or back from a refill. */
export function readyAt(ctx: Context, people: Character[]): number {
  return Math.max(
    ctx.now,
    ...people.flatMap(({ id }) =>
      [DONNING_TIMER, REFILL_TIMER].map((type) => ctx.timers.dueOf(type, id) ?? 0),
    ),
  );
}

export function endWalk(ctx: Context, walk: Walk): void {
  for (const { id } of walkersOf(ctx, walk)) ctx.store.update('character', id, { walkId: null });
  ctx.timers.set(STEP_TIMER, walk.id, null);
  ctx.store.remove('walk', walk.id);
}

/** The step under way, if its door is still there to be passed. */
export function presentStep(ctx: Context, walk: Walk, people: Character[]): Passage | undefined {
  const [first] = people;
  const end = stepEndOf(walk);
  const steps = first
    ? passageFinder(ctx, () => (ctx.store.get('place', end.placeId).archived ? [] : [end.placeId]))(
        spotOf(first),
      )
    : [];
  return steps.find(
    ({ door, to }) => (door?.id ?? null) === walk.doorId && isSameSpot(to, end) && !isBarred(door, people),
  );
}

/** What is left of a walk, and when it ends. It has no end while it is halted, or has no way. */
export function courseOf(ctx: Context, walk: Walk): { steps: Passage[]; ends: number | null } {
  const people = walkersOf(ctx, walk);
  const [first] = people;
  const due = ctx.timers.dueOf(STEP_TIMER, walk.id);
  if (walk.stage === 'searching' || !first) return { steps: [], ends: due ?? null };
  const step = walk.stage === 'waiting' ? undefined : presentStep(ctx, walk, people);
  const rest = routeOf(ctx, people, step?.to ?? spotOf(first), located(ctx, walk));
  const steps = [...(step ? [step] : []), ...(rest?.steps ?? [])];
  if (!rest || walk.stage === 'halted') return { steps, ends: null };
  return {
    steps,
    ends: (due ?? readyAt(ctx, people)) + rest.seconds + (walk.search ? campaignOf(ctx).searchSeconds : 0),
  };
}

export function lacksAirOn(ctx: Context, { steps }: Route): boolean {
  return steps.some(({ to }) => !isBreathableSpot(ctx, to));
}

/** Those who have a suit put it on, and are sealed together. */
export function dress(ctx: Context, people: Character[]): void {
  const dressing = people.flatMap(({ id }) => {
    // One at a time, since there may be fewer spare suits than people.
    const who = ctx.store.get('character', id);
    if (who.status === 'dead' || !needsAir(ctx, who) || !suitFor(ctx, who)) return [];
    if (who.suitId === null) suitUp(ctx, who);
    return id;
  });
  if (dressing.some((id) => ctx.store.get('character', id).seal === 'donning')) suitUpTogether(ctx, dressing);
}

export interface WalkOrder {
  /** If there is no air somewhere on the way, they suit up first. */
  suitUp?: boolean;
  search?: boolean;
}

/** Those who set out from one spot go together. Gives each group with its quickest way, if it has one. */
export function partiesOf(
  ctx: Context,
  people: Character[],
  goal: Spot,
): { start: Spot; people: Character[]; route: Route | undefined }[] {
  return [...Map.groupBy(people, keyOfSpot).values()].flatMap((group) => {
    const [first] = group;
    return first
      ? { start: spotOf(first), people: group, route: routeOf(ctx, group, spotOf(first), goal) }
      : [];
  });
}

/** It begins when the rules next settle. Each walker gives up whatever walk they were on. */
export function startWalk(
  ctx: Context,
  people: Character[],
  route: Route,
  goal: Spot,
  order: WalkOrder,
): Walk {
  const walk = ctx.store.create('walk', {
    ...spotOf(goal),
    stage: 'waiting',
    doorId: null,
    toPlaceId: goal.placeId,
    toRoomId: goal.roomId,
    toZone: goal.zone,
    search: order.search ?? false,
  });
  for (const { id } of people) {
    ctx.store.update('character', id, {
      walkId: walk.id,
      byRoom: true,
      nextPlaceId: null,
      nextRoomId: null,
      nextZone: null,
    });
    for (const carrier of ctx.store.where('character', 'carryingId', id))
      ctx.store.update('character', carrier.id, { carryingId: null });
  }
  if (order.suitUp && lacksAirOn(ctx, route)) dress(ctx, withBodies(ctx, walkersOf(ctx, walk)));
  return walk;
}
