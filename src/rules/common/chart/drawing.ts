import type { Context } from '../../core/context';
import { MINUTE } from '../../core/time';
import { type Text, content } from '../../core/words';
import type { StarSystem } from '../model/chart-records';
import { centreOf, type Hex } from '../model/hexes';
import { placesOf } from '../model/lookup';
import type { Point } from '../model/outline';
import type { Place } from '../model/records';
import { isKnown, isOwn } from '../model/secrecy';
import { arrivalTime, boundFor, legsOf, positionOf, systemsOf } from '../model/voyage';
import { carriesPlayers } from './systems';

// The chart as a picture, with no ids. The players' copy is built from what they know, field by field.

export interface DrawnSystem extends Hex {
  name: Text;
  /** Its place in `factions`. */
  faction: number | null;
  visited: boolean;
  known: boolean;
  /** A place that is no vessel of the crew's is there. */
  settled: boolean;
}

export interface DrawnShip {
  name: Text;
  ours: boolean;
  at: Point;
  /** The systems that it has yet to pass. */
  course: Point[];
  /** `null` unless it is under way. */
  voyage: { to: Text; arrives: number | null } | null;
}

export interface ChartDrawing {
  systems: DrawnSystem[];
  lanes: { from: Point; to: Point; known: boolean }[];
  factions: Text[];
  ships: DrawnShip[];
}

function drawnShip(ctx: Context, place: Place, forPlayers: boolean): DrawnShip | [] {
  const { name, ours } = place;
  const [system, voyage] = [
    ctx.store.find('system', place.systemId),
    ctx.store.find('voyage', place.voyageId),
  ];
  if (!voyage)
    return system && (system.known || !forPlayers)
      ? { name, ours, at: centreOf(system), course: [], voyage: null }
      : [];

  // To the minute, as the players' clock is.
  const at = positionOf(ctx, voyage, forPlayers ? ctx.now - (ctx.now % MINUTE) : ctx.now);
  if (!at) return [];
  const ahead = legsOf(ctx, voyage).flatMap(({ toId }) => ctx.store.find('system', toId) ?? []);
  const firstSecret = forPlayers ? ahead.findIndex(({ known }) => !known) : -1;
  const to = boundFor(ctx, voyage);
  return {
    name,
    ours,
    at,
    course: (firstSecret < 0 ? ahead : ahead.slice(0, firstSecret)).map(centreOf),
    voyage: {
      to:
        !forPlayers || isKnown(ctx, to.id)
          ? to.name
          : content(`players.unknown.${'row' in to ? 'system' : 'place'}`),
      arrives: voyage.hold ? null : arrivalTime(ctx, voyage),
    },
  };
}

/** `systems` are in the order of the drawing's. */
export function drawChart(
  ctx: Context,
  forPlayers: boolean,
): { drawing: ChartDrawing; systems: StarSystem[] } {
  const isSeen = (id: number): boolean => !forPlayers || isKnown(ctx, id);
  const systems = (forPlayers ? systemsOf(ctx).filter(({ known }) => known) : systemsOf(ctx)).toSorted(
    (a, b) => a.column - b.column || a.row - b.row,
  );
  const centres = new Map(systems.map((system) => [system.id, centreOf(system)]));
  const factions = [...new Set(systems.map(({ factionId }) => factionId))]
    .flatMap((id) => ctx.store.find('faction', id) ?? [])
    .filter(({ id, archived }) => !archived && isSeen(id));
  const factionIndex = new Map<number | null, number>(factions.map(({ id }, index) => [id, index]));
  const places = placesOf(ctx).filter(
    (place) => (place.systemId ?? place.voyageId) !== null && isSeen(place.id),
  );
  const isMarked = (place: Place): boolean =>
    place.voyageId === null
      ? isOwn(ctx, place.id) && place.type === 'ship'
      : ctx.store.get('voyage', place.voyageId).placeId === place.id &&
        (!forPlayers || carriesPlayers(ctx, place));
  const settled = new Set(places.flatMap((place) => (isMarked(place) ? [] : place.systemId)));

  const drawing: ChartDrawing = {
    systems: systems.map(({ id, name, column, row, factionId, visited, known }) => ({
      name,
      column,
      row,
      faction: factionIndex.get(factionId) ?? null,
      visited,
      known,
      settled: settled.has(id),
    })),
    lanes: ctx.store.all('lane').flatMap(({ fromId, toId, known }) => {
      const [from, to] = [centres.get(fromId), centres.get(toId)];
      return from && to && (known || !forPlayers) ? { from, to, known } : [];
    }),
    factions: factions.map(({ name }) => name),
    ships: places.filter(isMarked).flatMap((place) => drawnShip(ctx, place, forPlayers)),
  };
  return { drawing, systems };
}
