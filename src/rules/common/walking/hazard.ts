import { Context } from '../../core/context';
import { message, type Message } from '../../core/words';
import { hasAir } from '../air/breathing';
import type { Character } from '../model/records';
import { describeDoor } from '../model/rooms';
import { describeSpot, isBreathableSpot } from '../model/spots';
import { evenOut } from '../rooms/compartments';
import { dependants, isProtected } from '../rooms/danger';
import type { Passage } from '../ways/passages';
import { withBodies } from './walk';

/** Who would be left with nothing to breathe if these people took this step now: they themselves, or others near the door. */
export function endangeredBy(ctx: Context, walkers: Character[], { door, to }: Passage): Character[] {
  const moving = withBodies(ctx, walkers);
  const isMoving = (who: Character): boolean => moving.some(({ id }) => id === who.id);
  const atRisk =
    door?.state === 'closed' && door.type !== 'airlock'
      ? dependants(ctx, door.placeId).filter((who) => !isMoving(who))
      : [];
  // Whoever has no air already has nothing to lose by going on.
  atRisk.unshift(...moving.filter((who) => !isProtected(ctx, who) && hasAir(ctx, who)));
  if (atRisk.length === 0) return [];
  const after = ctx.fork();
  if (door) evenOut(after, door);
  return atRisk.filter((who) => !isBreathableSpot(after, isMoving(who) ? to : who));
}

export function describeStep(ctx: Context, { door, from, to }: Passage): Message {
  if (door) return describeDoor(ctx, door);
  return from.placeId === to.placeId
    ? message('door.ofPlace', { place: ctx.store.get('place', from.placeId) })
    : describeSpot(ctx, to);
}
