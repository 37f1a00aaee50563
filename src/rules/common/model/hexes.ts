import type { Point } from './outline';

// Flat-topped hexes, numbered as in Traveller: even columns sit half a hex lower. A side is 1 long.

export const LAST_HEX = 99;
export const HEX_WIDTH = 1.5;
export const HEX_HEIGHT = Math.sqrt(3);

export interface Hex {
  column: number;
  row: number;
}

/** `0101`. */
export function hexLabel({ column, row }: Hex): string {
  return String(column * 100 + row).padStart(4, '0');
}

export function hexesBetween(from: Hex, to: Hex): number {
  const across = to.column - from.column;
  const down = to.row - ((to.column + 1) >> 1) - from.row + ((from.column + 1) >> 1);
  return Math.max(Math.abs(across), Math.abs(down), Math.abs(across + down));
}

export function centreOf({ column, row }: Hex): Point {
  return [column * HEX_WIDTH, (row + (column % 2 === 0 ? 0.5 : 0)) * HEX_HEIGHT];
}

export function hexAt([x, y]: Point): Hex {
  const inColumn = (column: number): Hex => ({
    column,
    row: Math.round(y / HEX_HEIGHT - (column % 2 === 0 ? 0.5 : 0)),
  });
  const gap = (hex: Hex): number => Math.hypot(centreOf(hex)[0] - x, centreOf(hex)[1] - y);
  const [left, right] = [inColumn(Math.floor(x / HEX_WIDTH)), inColumn(Math.ceil(x / HEX_WIDTH))];
  return gap(left) <= gap(right) ? left : right;
}

export function isOnGrid({ column, row }: Hex): boolean {
  return Math.min(column, row) >= 1 && Math.max(column, row) <= LAST_HEX;
}
