import { Context } from '../../core/context';
import { message, type Message } from '../../core/words';
import { fightOf } from '../model/combatants';
import type { Door } from '../model/deck-records';
import type { Character } from '../model/records';
import { describeDoor, dockedWith } from '../model/rooms';
import { describeSpot, isBreathableSpot, isSameSpot, keyOfSpot, type Spot } from '../model/spots';
import { passageFinder, type Passage } from './passages';

/** Through a plain door, in a fight or with no air. */
const RUNNING_SECONDS = 10;

export interface Route {
  steps: Passage[];
  seconds: number;
}

interface Quest {
  start: Spot;
  /** The places that may be crossed to. */
  neighbours(): number[];
  /** `Infinity` for a step that cannot be taken. */
  cost(step: Passage): number;
  isGoal(spot: Spot, seconds: number): boolean;
}

interface Reached {
  spot: Spot;
  seconds: number;
  by?: { step: Passage; from: Reached };
}

export function quickest(ctx: Context, quest: Quest): Route | undefined {
  const passagesFrom = passageFinder(ctx, () => quest.neighbours());
  const done = new Set<string>();
  /** The farthest first, so that the nearest pops off the end. */
  const frontier: Reached[] = [{ spot: quest.start, seconds: 0 }];
  for (let here = frontier.pop(); here; here = frontier.pop()) {
    const key = keyOfSpot(here.spot);
    if (done.has(key)) continue;
    done.add(key);
    if (quest.isGoal(here.spot, here.seconds)) {
      const steps: Passage[] = [];
      for (let { by } = here; by; { by } = by.from) steps.push(by.step);
      return { steps: steps.toReversed(), seconds: here.seconds };
    }
    for (const step of passagesFrom(here.spot)) {
      const seconds = done.has(keyOfSpot(step.to)) ? Infinity : here.seconds + quest.cost(step);
      if (seconds === Infinity) continue;
      const nearer = frontier.findIndex((each) => each.seconds <= seconds);
      frontier.splice(nearer < 0 ? frontier.length : nearer, 0, {
        spot: step.to,
        seconds,
        by: { step, from: here },
      });
    }
  }
  return undefined;
}

/** How long each step takes these people together. Whoever has no air runs until they reach some. */
export function paceOf(ctx: Context, people: Character[], { calm = false } = {}): (step: Passage) => number {
  const fighting = !calm && people.some(({ id }) => fightOf(ctx, id)?.state === 'running');
  const gasping = people.some(({ suffocation }) => suffocation !== null);
  const burden = people.some(({ carryingId }) => carryingId !== null) ? 2 : 1;
  return ({ from, seconds, plain }) => {
    const runs = plain && (fighting || (gasping && !isBreathableSpot(ctx, from)));
    return burden * (runs ? Math.min(seconds, RUNNING_SECONDS) : seconds);
  };
}

/** The players' characters cannot use a door that is a secret from them. */
export function isBarred(door: Door | null, people: Character[]): boolean {
  return (
    door !== null &&
    (door.state === 'locked' || (door.secret && people.some(({ type }) => type === 'player')))
  );
}

/** Dearer than any walk, so that a route which has to pass barred doors passes the fewest. */
const FORCING = 1e9;

export function routeOf(
  ctx: Context,
  people: Character[],
  start: Spot,
  goal: Spot,
  { forcing = false } = {},
): Route | undefined {
  const pace = paceOf(ctx, people);
  return quickest(ctx, {
    start,
    neighbours: () =>
      [start, goal]
        .flatMap(({ placeId }) => dockedWith(ctx, placeId))
        .filter((id) => !ctx.store.get('place', id).archived),
    cost: (step) => (isBarred(step.door, people) ? (forcing ? FORCING : Infinity) : pace(step)),
    isGoal: (spot) => isSameSpot(spot, goal),
  });
}

/** The first door that stands between these people and a goal that they cannot reach. */
export function obstacleOf(ctx: Context, people: Character[], start: Spot, goal: Spot): Door | undefined {
  return (
    routeOf(ctx, people, start, goal, { forcing: true })?.steps.find(({ door }) => isBarred(door, people))
      ?.door ?? undefined
  );
}

export function whyNoWay(ctx: Context, people: Character[], start: Spot, goal: Spot): Message {
  const door = obstacleOf(ctx, people, start, goal);
  const params = { people, spot: describeSpot(ctx, goal) };
  return door
    ? message(door.state === 'locked' ? 'error.walk.locked' : 'error.walk.secret', {
        ...params,
        door: describeDoor(ctx, door),
      })
    : message('error.walk.noDoor', params);
}
