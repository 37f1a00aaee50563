import {
  centreOf,
  HEX_HEIGHT,
  HEX_WIDTH,
  hexAt,
  hexLabel,
  LAST_HEX,
  type Hex,
} from '#rules/common/model/hexes';
import { along, boxOf, wallsOf, type Box, type Point } from '#rules/common/model/outline';
import { atLeast } from '../viewport/PanZoom';

const CORNERS = Array.from({ length: 6 }, (_, index): Point => [
  Math.cos((index * Math.PI) / 3),
  Math.sin((index * Math.PI) / 3),
]);

function written([x, y]: Point): string {
  return `${x.toFixed(2)} ${y.toFixed(2)}`;
}

export function linePath(points: Point[]): string {
  return points.length > 1 ? `M${points.map(written).join('L')}` : '';
}

function cornersOf(hex: Hex, size = 1): Point[] {
  const [x, y] = centreOf(hex);
  return CORNERS.map(([dx, dy]) => [x + dx * size, y + dy * size]);
}

export function hexPath(hex: Hex, size = 1): string {
  return `${linePath(cornersOf(hex, size))}Z`;
}

export function circlePath([x, y]: Point, radius: number): string {
  return `M${written([x - radius, y])}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
}

/** The sides of these hexes that no other of them shares. */
export function borderPath(hexes: Hex[]): string {
  const labels = new Set(hexes.map(hexLabel));
  return hexes
    .flatMap((hex) => {
      const [x, y] = centreOf(hex);
      return wallsOf(cornersOf(hex)).flatMap((side) => {
        const [middleX, middleY] = along(side, 0.5);
        return labels.has(hexLabel(hexAt([2 * middleX - x, 2 * middleY - y]))) ? [] : linePath(side);
      });
    })
    .join('');
}

export function hexesIn({ left, top, right, bottom }: Box): Hex[] {
  const range = (from: number, to: number): number[] =>
    Array.from({ length: LAST_HEX }, (_, index) => index + 1).filter((each) => from <= each && each <= to);
  const rows = range(top / HEX_HEIGHT - 1, bottom / HEX_HEIGHT + 0.5);
  return range((left - 1) / HEX_WIDTH, (right + 1) / HEX_WIDTH).flatMap((column) =>
    rows.map((row) => ({ column, row })),
  );
}

export function isWithin({ left, top, right, bottom }: Box, [x, y]: Point, margin = 0): boolean {
  return left - margin <= x && x <= right + margin && top - margin <= y && y <= bottom + margin;
}

/** Holds these points with a hex's room around them. A small chart keeps to the grid's corner, rather than be blown up. */
export function frameAround(points: Point[], width: number, height: number): Box {
  const { left, top, right, bottom } = boxOf(points.length > 0 ? points : [centreOf({ column: 1, row: 1 })]);
  const box = atLeast(
    { left: left - 1.4, top: top - 1.3, right: right + 1.4, bottom: bottom + 1.3 },
    width,
    height,
  );
  const [dx, dy] = [Math.max(0, 0.1 - box.left), Math.max(0, 0.4 - box.top)];
  return { left: box.left + dx, top: box.top + dy, right: box.right + dx, bottom: box.bottom + dy };
}
