import { Context } from '../../core/context';
import type { Door } from '../model/deck-records';
import { campaignOf } from '../model/lookup';
import { doorsOf } from '../model/rooms';
import { inZone, keyOfSpot, outsideOf, type Spot } from '../model/spots';

/** One step from a spot to the next. */
export interface Passage {
  from: Spot;
  to: Spot;
  /** A place with no plan has an airlock that is no record, and crossing to another place takes none. */
  door: Door | null;
  seconds: number;
  /** It can be run through. */
  plain: boolean;
}

export function endsOf({ placeId, roomId, toPlaceId, toRoomId }: Door): [Spot, Spot] {
  return [
    { placeId, roomId, zone: 'inside' },
    toPlaceId === null && toRoomId === null
      ? outsideOf(placeId)
      : { placeId: toPlaceId ?? placeId, roomId: toRoomId, zone: 'inside' },
  ];
}

function passagesOf(ctx: Context, placeId: number): Passage[] {
  const { doorSeconds, airlockSeconds } = campaignOf(ctx);
  const inside = inZone(ctx, placeId, 'inside');
  const nook: Spot = { placeId, roomId: null, zone: 'airless' };
  const joints = doorsOf(ctx, placeId).map((door): Passage => {
    const [from, to] = endsOf(door);
    const isAirlock = door.type === 'airlock';
    return {
      from,
      to,
      door,
      seconds: door.seconds ?? (isAirlock ? airlockSeconds : doorSeconds),
      plain: !isAirlock && door.seconds === null,
    };
  });
  joints.push({ from: inside, to: nook, door: null, seconds: doorSeconds, plain: true });
  if (inside.roomId === null)
    joints.push({ from: inside, to: outsideOf(placeId), door: null, seconds: airlockSeconds, plain: false });
  return joints.flatMap((joint) => [joint, { ...joint, from: joint.to, to: joint.from }]);
}

/** The steps that can be taken from a spot. It reads a place's plan when it first gets there, and crosses only to `neighbours`. */
export function passageFinder(ctx: Context, neighbours: () => number[]): (from: Spot) => Passage[] {
  const plans = new Map<number, Map<string, Passage[]>>();
  let others: number[] | undefined;
  return (from) => {
    const { placeId, zone } = from;
    const plan = plans.get(placeId) ?? Map.groupBy(passagesOf(ctx, placeId), (each) => keyOfSpot(each.from));
    plans.set(placeId, plan);
    const own = plan.get(keyOfSpot(from)) ?? [];
    if (zone !== 'outside') return own;
    const seconds = campaignOf(ctx).crossingSeconds;
    const crossings = (others ??= neighbours())
      .filter((id) => id !== placeId)
      .map((id): Passage => ({ from, to: outsideOf(id), door: null, seconds, plain: false }));
    return [...own, ...crossings];
  };
}
