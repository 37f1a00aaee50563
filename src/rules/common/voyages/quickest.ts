import { PARTS_A_UNIT, type StarLane, type StarSystem, type VoyageLeg } from '../model/chart-records';
import { centreOf, hexesBetween, LAST_HEX, type Hex } from '../model/hexes';
import { rounded, type Point } from '../model/outline';
import type { Place } from '../model/records';

export type Hop = Omit<VoyageLeg, 'id' | 'voyageId'>;
export type Drive = Pick<Place, 'secondsPerHex' | 'fuelPerHex' | 'secondsPerLeg' | 'longestLeg'>;

/** Where a route begins: in a system, or between two with the `exits` to either end of the leg. */
export interface Standpoint extends Hex {
  systemId: number | null;
  origin: Point;
  exits: Hop[];
}

export interface Space {
  systems: StarSystem[];
  lanes: StarLane[];
}

interface Reached {
  at: Hex & { id: number | null };
  seconds: number;
  fuel: number;
  legs: number;
  by?: { from: Reached; byLane: boolean };
}

function isBetter(seconds: number, fuel: number, legs: number, than: Reached | undefined): boolean {
  return !than || (seconds - than.seconds || fuel - than.fuel || legs - than.legs) < 0;
}

function hopsTo(end: Reached, start: Standpoint): Hop[] {
  const hops: Hop[] = [];
  for (let here = end; here.by; here = here.by.from) {
    const { from, byLane } = here.by;
    hops.push({
      fromId: from.at.id,
      toId: here.at.id,
      origin: from.by ? rounded(centreOf(from.at)) : start.origin,
      hexes: hexesBetween(from.at, here.at),
      seconds: here.seconds - from.seconds,
      fuel: here.fuel - from.fuel,
      byLane,
    });
  }
  return hops.toReversed();
}

/** The quickest way over systems within reach and lanes; among equals, the thriftiest and then the one of fewest legs. */
export function quickestHops(
  { systems, lanes }: Space,
  drive: Drive,
  start: Standpoint,
  goalId: number,
): Hop[] | undefined {
  const reach = drive.longestLeg ?? 2 * LAST_HEX;
  const byId = new Map<number | null, StarSystem>(systems.map((system) => [system.id, system]));
  const lanesFrom = Map.groupBy(
    lanes.flatMap((lane) => [lane, { ...lane, fromId: lane.toId, toId: lane.fromId }]),
    ({ fromId }): number | null => fromId,
  );
  // With no longest leg, a call at a system is of use only for its lanes.
  const calls =
    drive.longestLeg === null ? systems.filter(({ id }) => id === goalId || lanesFrom.has(id)) : systems;
  const columns = Map.groupBy(calls, ({ column }) => column);

  const first: Reached = { at: { ...start, id: start.systemId }, seconds: 0, fuel: 0, legs: 0 };
  const best = new Map([[first.at.id, first]]);
  const frontier = new Map(best);

  function offer(
    from: Reached,
    at: StarSystem | undefined,
    time: number,
    cost: number,
    byLane: boolean,
  ): void {
    const [seconds, fuel, legs] = [from.seconds + Math.max(1, time), from.fuel + cost, from.legs + 1];
    if (!at || !isBetter(seconds, fuel, legs, best.get(at.id))) return;
    const reached = { at, seconds, fuel, legs, by: { from, byLane } };
    best.set(at.id, reached);
    frontier.set(at.id, reached);
  }

  for (const { toId, seconds, fuel, byLane } of start.exits)
    offer(first, byId.get(toId), seconds, fuel, byLane);
  for (;;) {
    let here: Reached | undefined;
    for (const each of frontier.values()) if (isBetter(each.seconds, each.fuel, each.legs, here)) here = each;
    if (!here || here.at.id === goalId) return here && hopsTo(here, start);
    frontier.delete(here.at.id);

    for (const { toId, seconds, fuel } of lanesFrom.get(here.at.id) ?? [])
      offer(here, byId.get(toId), seconds, fuel * PARTS_A_UNIT, true);
    const last = Math.min(LAST_HEX, here.at.column + reach);
    for (let column = Math.max(1, here.at.column - reach); column <= last; column++)
      for (const system of columns.get(column) ?? []) {
        const hexes = Math.max(1, hexesBetween(here.at, system));
        if (hexes <= reach)
          offer(
            here,
            system,
            drive.secondsPerLeg + hexes * drive.secondsPerHex,
            hexes * drive.fuelPerHex * PARTS_A_UNIT,
            false,
          );
      }
  }
}

/** The shortest longest leg with which there would be a way. */
export function reachNeeded(space: Space, drive: Drive, start: Standpoint, goal: StarSystem): number {
  let [low, high] = [(drive.longestLeg ?? 0) + 1, hexesBetween(start, goal)];
  while (low < high) {
    const longestLeg = (low + high) >> 1;
    if (quickestHops(space, { ...drive, longestLeg }, start, goal.id)) high = longestLeg;
    else low = longestLeg + 1;
  }
  return low;
}
