// Turns a layout into a plan: what each room is for, its doors, and what became of it in a wreck.
import type { Die } from '../../core/rehearsal';
import { numbered, type Text } from '../../core/words';
import type { PackedPlan } from '../model/blueprints';
import { BREACH_SIZES } from '../model/deck-records';
import { along, rounded } from '../model/outline';
import { layOut, type Berth, type Cell } from './layout';

/** Each has its name under `room.USE`, and lines of description under `room.USE.1` and on. */
const USES: Record<Berth, string[]> = {
  bridge: ['bridge'],
  engine: ['engine'],
  corridor: ['corridor'],
  hall: ['hold', 'mess', 'hangar'],
  pod: ['drive'],
  side: [
    'cabins',
    'lifeSupport',
    'galley',
    'workshop',
    'medbay',
    'store',
    'cabins',
    'washroom',
    'lab',
    'comms',
    'armoury',
    'cryo',
    'garden',
    'reactor',
  ],
  wing: ['tanks', 'turret', 'lifeboat', 'store', 'sensors'],
};
export const LINES_A_USE = 3;
export const ROOM_USES = [...new Set([...Object.values(USES).flat(), 'airlock'])];

/** The uses that a ship has whatever its size, as far as it has the rooms. */
const ESSENTIALS = 5;

const KEPT_SHUT = ['airlock', 'engine', 'armoury', 'reactor', 'lifeboat', 'tanks'];

export interface Hull {
  plan: PackedPlan;
  /** Of each room, in the plan's order. */
  uses: string[];
}

function shuffled<Each>(list: Each[], die: Die): Each[] {
  return list
    .map((each) => ({ each, rank: die(1000) }))
    .toSorted((a, b) => a.rank - b.rank)
    .map(({ each }) => each);
}

function usesOf(cells: Cell[], airlock: number, die: Die): string[] {
  const sides = cells.filter(({ berth }, index) => berth === 'side' && index !== airlock).length;
  const wanted = [...USES.side.slice(0, ESSENTIALS), ...shuffled(USES.side.slice(ESSENTIALS), die)];
  const stock = { ...USES, side: shuffled(wanted.slice(0, sides), die), wing: shuffled(USES.wing, die) };
  const taken = new Map<Berth, number>();
  return cells.map(({ berth }, index) => {
    if (index === airlock) return 'airlock';
    const turn = taken.get(berth) ?? 0;
    taken.set(berth, turn + 1);
    return stock[berth][turn % stock[berth].length] ?? 'store';
  });
}

function namesOf(uses: string[]): Text[] {
  return uses.map((use, index) => {
    const name = { key: `room.${use}` };
    const alike = (list: string[]): number => list.filter((each) => each === use).length;
    return alike(uses) > 1 ? numbered(name, alike(uses.slice(0, index + 1))) : name;
  });
}

export function soundHull(rooms: number, die: Die): Hull & { cells: Cell[] } {
  const cells = layOut(rooms, die);
  const candidates = cells.flatMap(({ berth, outer }, index) => (berth === 'side' && outer ? index : []));
  const airlock = candidates[die(candidates.length) - 1] ?? 0;
  const uses = usesOf(cells, airlock, die);
  const names = namesOf(uses);
  const hatch = rounded(
    along(
      cells[airlock]?.outer ?? [
        [0, 0],
        [0, 0],
      ],
      0.5,
    ),
  );
  const doors: PackedPlan['doors'] = cells.flatMap(({ parent }, index) =>
    parent === null
      ? []
      : {
          from: parent,
          to: index,
          state: [parent, index].some((end) => KEPT_SHUT.includes(uses[end] ?? '')) ? 'closed' : 'open',
        },
  );
  return {
    cells,
    uses,
    plan: {
      rooms: cells.map(({ outline }, index) => ({ name: names[index] ?? '', deck: 1, outline })),
      doors: [{ from: airlock, to: null, type: 'airlock', marks: [hatch, hatch] }, ...doors],
    },
  };
}

/** Holed and locked up, with air left in a dead end or two. Its airlock is sound, and every room has a line for the GM. */
export function wreckedHull(rooms: number, die: Die): Hull {
  const { cells, uses, plan } = soundHull(rooms, die);
  const others = shuffled(
    [...cells.keys()].filter((index) => uses[index] !== 'airlock'),
    die,
  );
  const isDeadEnd = (index: number): boolean =>
    plan.doors.filter(({ from, to }) => from === index || to === index).length === 1;
  const trapped = others.filter(isDeadEnd).slice(0, rooms < 12 ? 1 : 2);
  const holed = others
    .filter((index) => cells[index]?.outer && !trapped.includes(index))
    .slice(0, 1 + Math.floor(rooms / 9));
  const inner = plan.doors.filter(
    ({ from, to }) => to !== null && uses[from] !== 'airlock' && uses[to] !== 'airlock',
  );
  const locked = shuffled(inner, die).slice(0, 1 + Math.floor(rooms / 10));
  const firstLine = die(LINES_A_USE);
  return {
    uses,
    plan: {
      rooms: plan.rooms.map((room, index) => {
        const line =
          1 + ((firstLine + uses.slice(0, index).filter((use) => use === uses[index]).length) % LINES_A_USE);
        return {
          ...room,
          notes: { gm: { key: `room.${uses[index]}.${line}` } },
          ...(trapped.includes(index) && { air: 55 + 5 * die(9) }),
          breaches: holed.includes(index)
            ? [BREACH_SIZES[holed[0] === index ? 2 : die(2) - 1] ?? 'hole']
            : [],
        };
      }),
      doors: plan.doors.map((door) => {
        // The way in stays shut off, so that its air is that of the place.
        const keepsAir =
          !inner.includes(door) || [door.from, door.to].some((index) => trapped.includes(index ?? -1));
        return {
          ...door,
          state: locked.includes(door) ? 'locked' : keepsAir || die(3) > 1 ? 'closed' : 'open',
        };
      }),
    },
  };
}
