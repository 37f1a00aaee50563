import { Context } from '../../core/context';
import type { TimerType } from '../../core/game';
import { relocate } from '../air/suit';
import { fightOf } from '../model/combatants';
import type { Walk } from '../model/deck-records';
import { noteEntry } from '../model/first-entry';
import { campaignOf, isConscious } from '../model/lookup';
import type { Character } from '../model/records';
import { describeSpot, isBreathableSpot, isSameSpot, located, spotOf, type Spot } from '../model/spots';
import { evenOut } from '../rooms/compartments';
import type { Passage } from '../ways/passages';
import { paceOf, routeOf, whyNoWay } from '../ways/route';
import { describeStep, endangeredBy } from './hazard';
import { endWalk, lacksAirOn, presentStep, readyAt, STEP_TIMER, walkersOf, withBodies } from './walk';

/** It is handled by the feature that searches, which knows the Library's tables. */
export const FINDS_TIMER = 'walk.finds';

/** Takes the walkers through the door of their present step. */
export function pass(ctx: Context, walk: Walk, step: Passage): void {
  const people = walkersOf(ctx, walk);
  const goal = located(ctx, walk);
  if (step.door) evenOut(ctx, step.door);
  const arrived = isSameSpot(step.to, goal);
  const isNew = noteEntry(ctx, withBodies(ctx, people), step.to.roomId);
  if (arrived && !isNew) ctx.log('event.crew.walk.arrived', { people, spot: describeSpot(ctx, goal) });
  // A helmet stays shut while more vacuum lies ahead.
  const sealedInAir = people.some(({ seal }) => seal === 'sealed') && isBreathableSpot(ctx, step.to);
  const rest = sealedInAir && !arrived ? routeOf(ctx, people, step.to, goal) : undefined;
  for (const who of people) relocate(ctx, who, step.to, { unseal: !rest || !lacksAirOn(ctx, rest) });
  ctx.store.update('walk', walk.id, { stage: 'waiting', doorId: null });
  ctx.timers.set(STEP_TIMER, walk.id, null);
}

function endStep(ctx: Context, id: number): void {
  const walk = ctx.store.get('walk', id);
  const people = walkersOf(ctx, walk);
  if (walk.stage === 'searching') {
    endWalk(ctx, walk);
    if (walk.roomId !== null) ctx.timers.set(FINDS_TIMER, walk.roomId, ctx.now);
    return;
  }
  const step = presentStep(ctx, walk, people);
  if (!step) return void ctx.store.update('walk', id, { stage: 'waiting', doorId: null });
  const endangered = endangeredBy(ctx, people, step);
  if (endangered.length === 0) return pass(ctx, walk, step);
  ctx.store.update('walk', id, { stage: 'halted' });
  ctx.stop('event.crew.walk.halted', { people, door: describeStep(ctx, step), endangered });
}

function beginStep(ctx: Context, walk: Walk, people: Character[], here: Spot): void {
  const goal = located(ctx, walk);
  if (isSameSpot(here, goal)) {
    if (!walk.search || goal.roomId === null) return endWalk(ctx, walk);
    ctx.store.update('walk', walk.id, { stage: 'searching', roomId: goal.roomId });
    return ctx.timers.set(STEP_TIMER, walk.id, ctx.now + campaignOf(ctx).searchSeconds);
  }
  const [step] = routeOf(ctx, people, here, goal)?.steps ?? [];
  if (!step) {
    endWalk(ctx, walk);
    return ctx.stop('event.crew.walk.blocked', { reason: whyNoWay(ctx, people, here, goal) });
  }
  const { door, to } = step;
  ctx.store.update('walk', walk.id, {
    stage: 'stepping',
    doorId: door?.id ?? null,
    toPlaceId: to.placeId,
    toRoomId: to.roomId,
    toZone: to.zone,
  });
  ctx.timers.set(STEP_TIMER, walk.id, ctx.now + paceOf(ctx, people)(step));
}

function canWalk(who: Character): boolean {
  return isConscious(who) && who.resting === null;
}

export function settleWalk(ctx: Context, id: number): void {
  const walk = ctx.store.find('walk', id);
  if (!walk) return;
  const all = walkersOf(ctx, walk);
  const here = all.find(canWalk);
  const people = all.filter((who) => canWalk(who) && here && isSameSpot(who, here));
  for (const who of all) if (!people.includes(who)) ctx.store.update('character', who.id, { walkId: null });
  if (!here || ctx.store.find('room', walk.roomId)?.archived) return endWalk(ctx, walk);

  const ready = readyAt(ctx, withBodies(ctx, people));
  const due = ctx.timers.dueOf(STEP_TIMER, id);
  if (
    walk.stage === 'waiting' &&
    ready === ctx.now &&
    !people.some(({ seal, refilling }) => seal === 'donning' || refilling)
  )
    beginStep(ctx, walk, people, spotOf(here));
  if (due === undefined) return;
  // A fight, or the loss of air, hurries the step that is under way.
  const isHurried =
    walk.stage === 'stepping' && people.some((who) => who.suffocation || fightOf(ctx, who.id));
  const step = isHurried ? presentStep(ctx, walk, people) : undefined;
  ctx.timers.set(
    STEP_TIMER,
    id,
    Math.max(ready, step ? Math.min(due, ctx.now + paceOf(ctx, people)(step)) : due),
  );
}

export const stepTimers: Record<string, TimerType> = {
  // After a suit is sealed, and before it runs dry or anyone blacks out.
  [STEP_TIMER]: { priority: 25, fire: endStep },
};
