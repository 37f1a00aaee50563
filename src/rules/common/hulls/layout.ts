// Lays out a ship, bow to the right and the same on either side of its keel.
import { sum } from '../../core/prompts';
import type { Die } from '../../core/rehearsal';
import { rectangle, type Outline, type Point, type Wall } from '../model/outline';

/** What a room's place in the hull suits it for. */
export type Berth = 'bridge' | 'engine' | 'corridor' | 'hall' | 'pod' | 'side' | 'wing';

export interface Cell {
  berth: Berth;
  outline: Outline;
  /** The earlier cell that its door leads to. */
  parent: number | null;
  /** It has a wall on the outside of the hull. */
  outer: Wall | null;
}

export const FEWEST_ROOMS = 5;
export const MOST_GENERATED_ROOMS = 30;

/** Half the width of the corridor along the keel. */
const KEEL = 1;
/** With more rooms than this a ship would be too long to read, so it grows wings. */
const LONGEST_PLAIN = 12;

/** A corridor with so many pairs of rooms along it, some of them with a pair of wings, or a hall across the ship. */
type Section = { pairs: number; wings: number } | 'hall';

function sectionsFor(rooms: number, die: Die): Section[] {
  const sections: Section[] = [];
  for (let left = rooms; left > 0;) {
    const wantsHall = sections.length > 0 && sections.at(-1) !== 'hall' && (left === 4 || die(2) === 1);
    if (left < 3 || wantsHall) {
      sections.push('hall');
      left--;
      continue;
    }
    const most = Math.floor((left - 1) / 2);
    const pairs = Math.min(most, 1 + die(2));
    const wings =
      rooms > LONGEST_PLAIN
        ? Math.min(most - pairs, sections.length === 0 || rooms > 20 ? pairs - 1 : die(2) - 1)
        : 0;
    sections.push({ pairs, wings });
    left -= 1 + 2 * (pairs + wings);
  }
  // A hold lies aft more often than just behind the bridge.
  return sections.at(-1) === 'hall' ? ['hall', ...sections.slice(0, -1)] : sections;
}

function mirrored(points: Point[]): Point[] {
  return points.map(([x, y]) => [x, -y]);
}

/** A shape across the keel, from its starboard half. */
function across(half: Point[]): Outline {
  return [...half, ...mirrored(half).toReversed()];
}

export function layOut(rooms: number, die: Die): Cell[] {
  const cells: Cell[] = [];
  const add = (berth: Berth, outline: Outline, parent: number | null, outer: Wall | null = null): number =>
    cells.push({ berth, outline, parent, outer }) - 1;
  const addPair = (
    berth: Berth,
    outline: Outline,
    parents: number[],
    [from, to]: Wall,
    isOuter: boolean,
  ): number[] =>
    [1, -1].map((side, index) => {
      const turned = (points: Point[]): Point[] => (side > 0 ? points : mirrored(points));
      const [a = from, b = to] = turned([from, to]);
      return add(berth, turned(outline), parents[index] ?? parents[0] ?? null, isOuter ? [a, b] : null);
    });

  const hasPods = rooms >= 9 && die(3) > 1;
  const sections = sectionsFor(rooms - 2 - (hasPods ? 2 : 0), die);
  const bays = sum(sections.map((section) => (section === 'hall' ? 1 : section.pairs)));
  const widest = 4.5 + die(4) / 2 + (rooms > LONGEST_PLAIN ? 0.5 : 0);
  const waist = (die(5) - 1) / 8;
  /** Half the beam after so many bays: widest at the waist, and narrower towards the bow. */
  const beamAt = (bay: number): number => {
    const share = bay / bays;
    const narrowing =
      share < waist ? (waist - share) * 2.5 : ((share - waist) / (1 - waist)) ** 2 * (widest - 4);
    return Math.max(4, Math.round((widest - narrowing) * 2) / 2);
  };

  let x = 4 + die(2);
  const stern = Math.min(beamAt(0) - 1, 4);
  let spine = add(
    'engine',
    across([
      [0, stern - 1],
      [1, stern],
      [x, stern],
    ]),
    null,
    [
      [1, stern],
      [x, stern],
    ],
  );
  if (hasPods) {
    const [tail, reach] = [-1 - die(2), stern + 3];
    addPair(
      'pod',
      [
        [tail, stern],
        [x, stern],
        [x, reach - 1],
        [x - 1, reach],
        [tail, reach],
      ],
      [spine],
      [
        [tail, reach],
        [x - 1, reach],
      ],
      true,
    );
    const engine = cells[spine];
    if (engine)
      engine.outer = [
        [0, 1 - stern],
        [0, stern - 1],
      ];
  }

  let bay = 0;
  for (const section of sections) {
    if (section === 'hall') {
      const [end, aft, fore] = [x + 5 + die(3), beamAt(bay), beamAt(++bay)];
      spine = add(
        'hall',
        across([
          [x, aft],
          [end, fore],
        ]),
        spine,
        [
          [x, aft],
          [end, fore],
        ],
      );
      x = end;
      continue;
    }
    const lengths = Array.from({ length: section.pairs }, () => 3.5 + die(4) / 2);
    spine = add('corridor', rectangle({ left: x, top: -KEEL, right: x + sum(lengths), bottom: KEEL }), spine);
    lengths.forEach((length, index) => {
      const [end, aft, fore] = [x + length, beamAt(bay), beamAt(++bay)];
      const skin: Wall = [
        [x, aft],
        [end, fore],
      ];
      const isWinged = index < section.wings;
      const sides = addPair(
        'side',
        [
          [x, KEEL],
          [end, KEEL],
          [end, fore],
          [x, aft],
        ],
        [spine],
        skin,
        !isWinged,
      );
      // The foremost of a row of wings is swept back.
      const tip: Wall = [
        [x, aft + 3.5],
        index === section.wings - 1 ? [x + length / 2, (aft + fore) / 2 + 3.5] : [end, fore + 3.5],
      ];
      if (isWinged) addPair('wing', [...skin, ...tip.toReversed()], sides, tip, true);
      x = end;
    });
  }

  const [neck, nose] = [beamAt(bays) - 1, 4 + die(3)];
  add(
    'bridge',
    across([
      [x, neck],
      [x + nose / 2, neck - 0.5],
      [x + nose, 1],
    ]),
    spine,
    [
      [x, neck],
      [x + nose / 2, neck - 0.5],
    ],
  );
  return cells;
}
