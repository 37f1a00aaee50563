import { Context } from '../../core/context';
import { reject } from '../../core/rejection';
import { getWearable, type Wearable } from '../model/condition';
import { crewOf, inPlay, itemsOf, nameOf, placesOf } from '../model/lookup';
import type { Job, Place } from '../model/records';
import { modulesOf, ownVessels } from '../model/ship';
import type { Task, Worn } from './model';

const VITAL_ROLES = [
  'lifeSupport',
  'vessel',
  'suit',
  'power',
  'workshop',
  'tools',
  'other',
  'weapon',
  'armor',
  'gear',
];

function roleOf(thing: Wearable): string {
  if ('atmosphere' in thing) return 'vessel';
  return 'powerOutput' in thing && thing.powerOutput > 0 ? 'power' : thing.role;
}

/** The crew's worn things: what keeps them alive first, and among the like, the worst. A vessel goes by its `hull`. */
export function wornThings(ctx: Context, hull: (place: Place) => Worn['level']): Worn[] {
  const places = placesOf(ctx).filter(({ ours, destroyed }) => ours && !destroyed);
  const owners = [...places, ...crewOf(ctx).filter(({ type }) => type === 'player')];
  return [
    ...ownVessels(ctx).map((thing) => ({ thing, holder: null, level: hull(thing) })),
    ...owners.flatMap((owner) =>
      [...modulesOf(ctx, owner.id), ...itemsOf(ctx, owner.id)].map((thing) => ({
        thing,
        holder: nameOf(owner),
        level: levelOf(thing),
      })),
    ),
  ]
    .flatMap(({ thing, holder, level }) =>
      level && level.value < level.max
        ? { thing, holder, level, rank: VITAL_ROLES.indexOf(roleOf(thing)) }
        : [],
    )
    .toSorted((a, b) => a.rank - b.rank || a.level.value / a.level.max - b.level.value / b.level.max)
    .map(({ thing, holder, level }) => ({ id: thing.id, code: null, what: nameOf(thing), holder, level }));
}

export function levelOf({ condition, conditionMax }: Wearable): Worn['level'] {
  return condition === null || conditionMax === null ? null : { value: condition, max: conditionMax };
}

export function getRepairable(ctx: Context, id: number): Wearable {
  const what = inPlay(getWearable(ctx, id));
  return 'destroyed' in what && what.destroyed ? reject('error.destroyed', { what }) : what;
}

/** How many points a target is to gain, never more than it has lost, or why it is left out. */
export function pointsFor(
  ctx: Context,
  what: Wearable,
  level: Worn['level'],
  { effect, wanted = Infinity }: { effect: Job['effect']; wanted: number | undefined },
): Pick<Task, 'points' | 'bar'> {
  if (!level) reject('error.noCondition', { what });
  const points = Math.max(0, Math.min(wanted, level.max - level.value));
  const isTaken = ctx.store
    .where('job', 'targetId', what.id)
    .some((job) => job.state === 'live' && (job.effect === effect || job.destroysTarget));
  return { points, bar: isTaken ? 'underWay' : points === 0 ? 'whole' : undefined };
}
