// Where things stand, for a GM who comes back after a while.
import { Context } from '../../core/context';
import { DAY } from '../../core/time';
import { message, type Message, type Param } from '../../core/words';

import { outlook } from '../jobs/outlook';
import { liveJobs, titleOf } from '../model/job';
import { crewOf } from '../model/lookup';
import type { Character } from '../model/records';
import { airOfRoom } from '../model/room-air';
import { describeSpot } from '../model/spots';
import { turnBackAt } from '../walking/turn-back';
import { courseOf, walkersOf } from '../walking/walk';

const MOST_DUE = 5;

/** The players' characters, by where they are. */
export function whereabouts(ctx: Context): Message[] {
  const people = crewOf(ctx).filter(({ type, status }) => type === 'player' && status !== 'dead');
  const spotOf = (who: Character): Message => describeSpot(ctx, who);
  return [...Map.groupBy(people, (who) => JSON.stringify(spotOf(who))).values()].flatMap((together) =>
    together.slice(0, 1).map((who) => message('previously.at', { spot: spotOf(who), people: together })),
  );
}

function dueOnThePlan(ctx: Context): { at: number; what: Param }[] {
  const people = crewOf(ctx).filter(({ status }) => status !== 'dead');
  const rooms = new Set(people.flatMap(({ roomId }) => ctx.store.find('room', roomId) ?? []));
  const turning = Map.groupBy(
    people.filter(({ byRoom }) => byRoom),
    (who) => turnBackAt(ctx, who),
  );
  return [
    ...ctx.store.all('walk').map((walk) => ({
      at: courseOf(ctx, walk).ends,
      what: message('previously.walkEnds', { people: walkersOf(ctx, walk), spot: describeSpot(ctx, walk) }),
    })),
    ...[...rooms].map((room) => ({
      at: airOfRoom(ctx, room).thinAt,
      what: message('previously.airThins', { room }),
    })),
    ...[...turning].map(([at, group]) => ({ at, what: message('attention.turnBackNow', { people: group }) })),
  ].flatMap(({ at, what }) => (typeof at === 'number' ? { at: Math.max(ctx.now, at), what } : []));
}

/** Countdowns, the ends of jobs, of walks and of air, soonest first. */
export function comingDue(ctx: Context): { at: number; what: Param }[] {
  const { jobs, lanes } = outlook(ctx, ctx.now + DAY);
  return [
    ...ctx.store.all('countdown').map((what) => ({ at: what.due, what: what.name })),
    ...liveJobs(ctx).flatMap((job) => {
      const at = jobs.get(job.id)?.finish ?? null;
      return at === null ? [] : { at, what: message('previously.jobEnds', { job: titleOf(ctx, job) }) };
    }),
    ...lanes.flatMap(({ id, dryAt: at }) =>
      at === null ? [] : { at, what: message('previously.airEnds', { who: ctx.store.get('character', id) }) },
    ),
    ...dueOnThePlan(ctx),
  ]
    .toSorted((a, b) => a.at - b.at)
    .slice(0, MOST_DUE);
}
