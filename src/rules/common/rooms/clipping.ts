import { Clipper, EndType, FillRule, JoinType, type Path64 } from 'clipper2-ts';
import { sum } from '../../core/prompts';
import { areaOf, crossesItself, rounded, type Outline, type Point } from '../model/outline';

// Clipper works in whole numbers, so outlines go in as millimetres.

const SCALE = 1000;
/** Corners that stray less than this from a straight line are dropped. */
const STRAIGHT = 8;

function pathOf(points: Point[]): Path64 {
  return points.map(([x, y]) => ({ x: Math.round(x * SCALE), y: Math.round(y * SCALE) }));
}

function outlineOf(path: Path64): Outline {
  return Clipper.simplifyPath(path, STRAIGHT).map(({ x, y }) => rounded([x / SCALE, y / SCALE]));
}

function isSolid(path: Path64): boolean {
  return Clipper.area(path) > 0;
}

function solidOf(outline: Outline): Path64 {
  const path = pathOf(outline);
  return isSolid(path) ? path : path.toReversed();
}

function grown(paths: Path64[], metres: number, ends = EndType.Polygon): Path64[] {
  return Clipper.inflatePaths(paths, metres * SCALE, JoinType.Miter, ends, 10);
}

function largestFirst(paths: Path64[]): Outline[] {
  return paths
    .filter(isSolid)
    .map(outlineOf)
    .toSorted((a, b) => areaOf(b) - areaOf(a));
}

/** The pieces that a cut along a line leaves. */
export function cutAlong(outline: Outline, line: Point[]): Outline[] {
  return largestFirst(
    Clipper.difference([solidOf(outline)], grown([pathOf(line)], 0.002, EndType.Square), FillRule.NonZero),
  );
}

/** One outline if they lie within `gap` of each other, and otherwise several. */
export function joined(outlines: Outline[], gap: number): Outline[] {
  return largestFirst(grown(grown(outlines.map(solidOf), gap / 2), -gap / 2));
}

/** Rounding can make the two sides of a sliver cross. Drawing the walls in a little takes the sliver off. */
export function untangled(outline: Outline): Outline {
  let kept = outline;
  for (let inset = 0.02; crossesItself(kept); inset *= 2)
    kept = largestFirst(grown([solidOf(outline)], -inset))[0] ?? [];
  return kept;
}

export function overlapOf(one: Outline, other: Outline): number {
  return (
    sum(
      Clipper.intersect([solidOf(one)], [solidOf(other)], FillRule.NonZero).map((path) => Clipper.area(path)),
    ) /
    SCALE ** 2
  );
}

/** The areas that some lines enclose, once gaps of up to `gap` are closed, and the outlines of the clumps that the lines form. */
export function facesOf(lines: Point[][], gap: number): { faces: Outline[]; clumps: Outline[] } {
  const walls = grown(lines.map(pathOf), gap / 2, EndType.Square);
  return {
    faces: walls.flatMap((path) =>
      isSolid(path) ? [] : largestFirst(grown([path.toReversed()], gap / 2)).slice(0, 1),
    ),
    clumps: walls.flatMap((path) => (isSolid(path) ? largestFirst(grown([path], -gap / 2)) : [])),
  };
}
