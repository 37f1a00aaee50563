import { z } from 'zod';
import { advance, type Advanced } from '../../core/clock';
import type { Context } from '../../core/context';
import { command, query } from '../../core/operation';
import { idSchema } from '../../core/records';
import { reject, Rejection } from '../../core/rejection';
import { message } from '../../core/words';
import { arrive } from '../air/suit';
import { interruptRest } from '../crew/rest';
import type { Walk } from '../model/deck-records';
import { given } from '../model/edit';
import { getCharacter, isConscious } from '../model/lookup';
import { checkNear } from '../model/nearness';
import type { Character } from '../model/records';
import {
  askedSpot,
  describeSpot,
  isSameSpot,
  keyOfSpot,
  spotFields,
  spotOf,
  type Spot,
} from '../model/spots';
import { whyNoWay } from '../ways/route';
import { wayBackOf } from '../ways/way-back';
import { describeStep, endangeredBy } from './hazard';
import { pass } from './steps';
import { turnBackAt } from './turn-back';
import {
  courseOf,
  dress,
  partiesOf,
  presentStep,
  readyAt,
  startWalk,
  STEP_TIMER,
  walkersOf,
  walkOf,
  type WalkOrder,
} from './walk';

export const walkersField = { characterIds: z.array(idSchema).min(1).max(1000) };

export const walkSchema = z.strictObject({
  ...walkersField,
  ...spotFields,
  suitUp: z.boolean().default(false),
});

export function getPeople(ctx: Context, ids: number[]): Character[] {
  return [...new Set(ids)].map((id) => getCharacter(ctx, id));
}

/** A place with no plan counts as one room, so its id will do for `roomId`. */
export function goalOf(
  ctx: Context,
  { roomId, ...asked }: Omit<z.output<typeof walkSchema>, 'characterIds' | 'suitUp'>,
  from: Spot,
): Spot {
  if (roomId !== undefined && ctx.store.kindOf(roomId) === 'place')
    return askedSpot(ctx, { placeId: roomId, zone: 'inside' }, from);
  if ((roomId ?? asked.placeId ?? asked.zone) === undefined)
    reject('error.input.missing', { field: { field: 'roomId' } });
  return askedSpot(
    ctx,
    roomId === undefined ? { zone: 'inside', ...given(asked) } : { ...asked, roomId },
    from,
  );
}

/** When the last of these people is done. `null` if one of them never will be, as things stand. */
export function arrivalOf(ctx: Context, people: Character[]): number | null {
  ctx.settle();
  const ends = [
    ...new Set(people.flatMap(({ id }) => walkOf(ctx, ctx.store.get('character', id)) ?? [])),
  ].map((each) => courseOf(ctx, each).ends);
  return ends.includes(null) ? null : Math.max(ctx.now, ...ends.map(Number));
}

/** Orders walks, or rejects them all. Someone who is carried by one of the others needs no order. */
export function send(
  ctx: Context,
  asked: Character[],
  goalFor: (who: Character) => Spot,
  order: WalkOrder,
): void {
  const people = asked.filter(
    (who) => isConscious(who) || !asked.some(({ carryingId }) => carryingId === who.id),
  );
  for (const who of people) {
    if (!isConscious(who)) reject('error.walk.unable', { who });
    checkNear(ctx, who.id, goalFor(who).placeId);
    interruptRest(ctx, who);
  }
  for (const alike of Map.groupBy(people, (who) => keyOfSpot(goalFor(who))).values()) {
    const [first] = alike;
    if (!first) continue;
    const goal = goalFor(first);
    for (const { start, people: party, route } of partiesOf(ctx, alike, goal)) {
      if (!route) throw new Rejection(whyNoWay(ctx, party, start, goal));
      startWalk(ctx, party, route, goal, order);
      if (route.steps.length === 0) continue;
      ctx.log('event.crew.walk.began', {
        people: party,
        spot: describeSpot(ctx, goal),
        span: { span: route.seconds },
      });
      ctx.title ??= ctx.events.at(-1)?.message;
    }
  }
}

export type Walked = { arrives: number | null } & Partial<Advanced>;

/** With `go`, the clock runs until they are done, or stops for the GM. */
export function seeThrough(ctx: Context, people: Character[], go: boolean): Walked {
  const arrives = arrivalOf(ctx, people);
  if (!go) return { arrives };
  const { title } = ctx;
  const advanced = advance(ctx, (arrives ?? ctx.now) - ctx.now);
  ctx.title = title ?? ctx.title;
  return { arrives, ...advanced };
}

export const goField = { go: z.boolean().default(false) };

function walk(
  ctx: Context,
  { characterIds, suitUp: dressed, ...asked }: z.output<typeof walkSchema>,
  go: boolean,
): Walked {
  const people = getPeople(ctx, characterIds);
  const [first] = people;
  const goal = first && goalOf(ctx, asked, first);
  if (goal) send(ctx, people, () => goal, { suitUp: dressed });
  return seeThrough(ctx, people, go);
}

function walksOf(ctx: Context, people: Character[]): Walk[] {
  return [...new Set(people.flatMap((who) => walkOf(ctx, who) ?? []))];
}

export const walkOperations = {
  'deck.walk': command({
    about:
      'Send: orders people to walk to `roomId`, or to a `zone` of `placeId`, and moves no clock. With `suitUp` they first don suits if the way lacks air. Result: when the last `arrives`.',
    input: walkSchema,
    run: (ctx, input) => walk(ctx, input, false),
  }),

  'deck.go': command({
    about:
      'Go: `deck.walk` and the advance to its end, as one undo step. Result: `arrives`, and as for `clock.advance`.',
    input: walkSchema,
    run: (ctx, input) => walk(ctx, input, true),
  }),

  'deck.return': command({
    about:
      'Orders people to take their way back to air. With `go` the clock runs too. Result as for `deck.go`.',
    input: z.strictObject({ ...walkersField, ...goField }),
    run(ctx, { characterIds, go }) {
      const people = getPeople(ctx, characterIds);
      const havens = new Map(
        people.map((who) => [
          who.id,
          (wayBackOf(ctx, who) ?? reject('error.walk.noWayBack', { who })).steps.at(-1)?.to,
        ]),
      );
      send(ctx, people, (who) => havens.get(who.id) ?? spotOf(who), {});
      return seeThrough(ctx, people, go);
    },
  }),

  'deck.walkOn': command({
    about:
      'Lets a walk that halted for want of air go through its door: at once, or with `suitUp` when all whom it endangers are sealed. With `go` the clock runs too. Result as for `deck.go`.',
    input: z.strictObject({ ...walkersField, ...goField, suitUp: z.boolean().default(false) }),
    run(ctx, { characterIds, suitUp: dressed, go }) {
      const people = getPeople(ctx, characterIds);
      const halted = walksOf(ctx, people).filter(({ stage }) => stage === 'halted');
      if (halted.length === 0) reject('error.walk.notHalted', { people });
      for (const each of halted) {
        const walkers = walkersOf(ctx, each);
        const step = presentStep(ctx, each, walkers);
        const endangered = step ? endangeredBy(ctx, walkers, step) : [];
        ctx.title ??= message('step.walkOn', { people: walkers });
        if (!step) ctx.store.update('walk', each.id, { stage: 'waiting', doorId: null });
        else if (dressed && endangered.length > 0) {
          dress(ctx, endangered);
          const bare = endangered.filter(({ id }) => ctx.store.get('character', id).seal === null);
          if (bare[0]) reject('error.air.noSuit', { who: bare[0] });
          ctx.store.update('walk', each.id, { stage: 'stepping' });
          ctx.timers.set(STEP_TIMER, each.id, readyAt(ctx, endangered));
        } else {
          if (endangered.length > 0)
            ctx.warn('event.campaign.overruled', {
              reason: message('forbid.doorCostsAir', { door: describeStep(ctx, step), people: endangered }),
            });
          pass(ctx, each, step);
        }
      }
      return seeThrough(ctx, people, go);
    },
  }),

  'deck.halt': command({
    about: 'Ends the walk or search of these people, where they are.',
    input: z.strictObject(walkersField),
    run(ctx, { characterIds }) {
      const people = getPeople(ctx, characterIds).filter(({ walkId }) => walkId !== null);
      for (const { id } of people) ctx.store.update('character', id, { walkId: null });
      if (people.length > 0) ctx.log('event.crew.walk.stopped', { people });
    },
  }),

  'deck.carry': command({
    about: 'Has someone carry a body in the same spot, at half pace, or with `bodyId: null` put it down.',
    input: z.strictObject({ characterId: idSchema, bodyId: idSchema.nullable() }),
    run(ctx, { characterId, bodyId }) {
      const who = getCharacter(ctx, characterId);
      if (who.carryingId === bodyId) return;
      if (bodyId === null) {
        ctx.log('event.crew.walk.putDown', { who, body: ctx.store.get('character', who.carryingId ?? 0) });
        return void ctx.store.update('character', who.id, { carryingId: null });
      }
      const body = getCharacter(ctx, bodyId);
      if (body.id === who.id) reject('error.walk.carriesSelf', { who });
      if (!isConscious(who)) reject('error.walk.unable', { who });
      if (!isSameSpot(who, body)) {
        ctx.forbid('apart', message('forbid.apart', { who, other: body }));
        arrive(ctx, body, spotOf(who));
      }
      for (const { id } of [
        body,
        ...[body, who].flatMap((each) => ctx.store.where('character', 'carryingId', each.id)),
      ])
        ctx.store.update('character', id, { carryingId: null });
      ctx.store.update('character', body.id, { walkId: null, byRoom: body.byRoom || who.byRoom });
      ctx.store.update('character', who.id, { carryingId: body.id });
      ctx.log('event.crew.walk.carries', { who, body });
    },
  }),

  'deck.wayBack': query({
    about:
      'The quickest walk to air through doors that the players know: its `seconds`, or `null` if there is none, and `turnBackAt`, or `null` unless a suit is draining.',
    input: z.strictObject({ characterId: idSchema }),
    run(ctx, { characterId }) {
      const who = getCharacter(ctx, characterId);
      return { seconds: wayBackOf(ctx, who)?.seconds ?? null, turnBackAt: turnBackAt(ctx, who) ?? null };
    },
  }),
};
