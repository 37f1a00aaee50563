// SVG does not wrap text, so a room's label is fitted by counting letters.
import {
  areaOf,
  boxOf,
  encloses,
  heartOf,
  wallsOf,
  type Outline,
  type Point,
} from '#rules/common/model/outline';

/** The width of an average letter, in font sizes. */
const LETTER = 0.56;
export const LINE = 1.2;

/** The largest box around a room's heart that its walls leave. */
export interface Space {
  x: number;
  y: number;
  width: number;
  height: number;
}

function reach(outline: Outline, from: Point, axis: 0 | 1): [number, number] {
  const other = axis === 0 ? 1 : 0;
  const hits = wallsOf(outline)
    .filter(([a, b]) => a[other] > from[other] !== b[other] > from[other])
    .map(([a, b]) => a[axis] + ((b[axis] - a[axis]) * (from[other] - a[other])) / (b[other] - a[other]));
  return [
    Math.max(...hits.filter((hit) => hit <= from[axis])),
    Math.min(...hits.filter((hit) => hit > from[axis])),
  ];
}

const spaces = new WeakMap<Outline, Space>();

export function spaceIn(outline: Outline): Space {
  let space = spaces.get(outline);
  if (space) return space;
  const { left, top, right, bottom } = boxOf(outline);
  const middle: Point = [(left + right) / 2, (top + bottom) / 2];
  const isCompact = areaOf(outline) > 0.7 * (right - left) * (bottom - top) && encloses(outline, middle);
  const heart = isCompact ? middle : heartOf(outline).point;
  const [[from, to], [up, down]] = [reach(outline, heart, 0), reach(outline, heart, 1)];
  space = Number.isFinite(to - from + down - up)
    ? { x: (from + to) / 2, y: (up + down) / 2, width: to - from, height: down - up }
    : { x: middle[0], y: middle[1], width: 1, height: 1 };
  spaces.set(outline, space);
  return space;
}

export function widthOf(text: string, size: number): number {
  return text.length * LETTER * size;
}

/** On one line, or else on the two that are the most even, in as large a type as fits. */
export function fitted(
  text: string,
  width: number,
  largest: number,
  mayWrap: boolean,
): { lines: string[]; size: number } {
  const sizeFor = (lines: string[]): number =>
    Math.min(largest, ...lines.map((line) => width / widthOf(line, 1)));
  const words = text.split(' ');
  const breaks = mayWrap
    ? words
        .slice(1)
        .map((_word, index) => [words.slice(0, index + 1).join(' '), words.slice(index + 1).join(' ')])
    : [];
  const lines = breaks.reduce((best, each) => (sizeFor(each) > sizeFor(best) * 1.05 ? each : best), [text]);
  const size = Math.max(sizeFor(lines), largest * 0.55);
  return { lines: lines.map((line) => clipped(line, width, size)), size };
}

export function clipped(text: string, width: number, size: number): string {
  const most = Math.floor(width / widthOf(' ', size) + 0.01);
  return text.length <= most ? text : `${text.slice(0, Math.max(1, most - 1))}…`;
}
