// The shapes of rooms, in metres, with y pointing down.

import polylabel from 'polylabel';
import { z } from 'zod';

export const FARTHEST_METRES = 10_000;
export const MOST_CORNERS = 2000;

const metres = z.number().min(-FARTHEST_METRES).max(FARTHEST_METRES);
export const pointSchema = z.tuple([metres, metres]);
export const outlineSchema = z.array(pointSchema).max(MOST_CORNERS);

export type Point = z.output<typeof pointSchema>;
export type Outline = Point[];
export type Wall = [Point, Point];

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** To the centimetre. Adding 0 turns −0 into what JSON would give back. */
export function rounded([x, y]: Point): Point {
  return [Math.round(x * 100) / 100 + 0, Math.round(y * 100) / 100 + 0];
}

export function distance([ax, ay]: Point, [bx, by]: Point): number {
  return Math.hypot(bx - ax, by - ay);
}

export function along([[ax, ay], [bx, by]]: Wall, share: number): Point {
  return [ax + (bx - ax) * share, ay + (by - ay) * share];
}

/** A point some way off the middle of a wall, to one side or, if negative, to the other. */
export function beside(wall: Wall, gap: number, [x, y] = along(wall, 0.5)): Point {
  const [[ax, ay], [bx, by]] = wall;
  const scale = gap / (distance(...wall) || 1);
  return [x + (by - ay) * scale, y - (bx - ax) * scale];
}

export function wallsOf(outline: Outline): Wall[] {
  return outline.map((corner, index) => [corner, outline[index + 1] ?? outline[0] ?? corner]);
}

export function rectangle({ left, top, right, bottom }: Box): Outline {
  return [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
}

export function shifted(outline: Outline, [dx, dy]: Point): Outline {
  return outline.map(([x, y]) => rounded([x + dx, y + dy]));
}

export function boxOf(points: Point[]): Box {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const [x, y] of points) {
    [box.left, box.right] = [Math.min(box.left, x), Math.max(box.right, x)];
    [box.top, box.bottom] = [Math.min(box.top, y), Math.max(box.bottom, y)];
  }
  return box;
}

export function areaOf(outline: Outline): number {
  return Math.abs(wallsOf(outline).reduce((area, [[ax, ay], [bx, by]]) => area + ax * by - bx * ay, 0)) / 2;
}

export function encloses(outline: Outline, [x, y]: Point): boolean {
  const crossed = wallsOf(outline).filter(
    ([[ax, ay], [bx, by]]) => ay > y !== by > y && x < ax + ((bx - ax) * (y - ay)) / (by - ay),
  );
  return crossed.length % 2 === 1;
}

/** How far along a wall a point lies, from 0 to 1 if it is alongside. */
export function shareAlong([[ax, ay], [bx, by]]: Wall, [x, y]: Point): number {
  return ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2 || 1);
}

export interface OnWall {
  wall: Wall;
  point: Point;
  gap: number;
}

export function nearestOn(walls: Wall[], to: Point): OnWall {
  let nearest: OnWall = { wall: [to, to], point: to, gap: Infinity };
  for (const wall of walls) {
    const point = along(wall, Math.max(0, Math.min(1, shareAlong(wall, to))));
    const gap = distance(point, to);
    if (gap < nearest.gap) nearest = { wall, point, gap };
  }
  return nearest;
}

function sideOf([[ax, ay], [bx, by]]: Wall, [x, y]: Point): number {
  return Math.sign((bx - ax) * (y - ay) - (by - ay) * (x - ax));
}

export function crossesItself(outline: Outline): boolean {
  const walls = wallsOf(outline);
  const straddles = (wall: Wall, [from, to]: Wall): boolean => sideOf(wall, from) * sideOf(wall, to) < 0;
  return walls.some((wall, index) =>
    walls.some((other, later) => later > index && straddles(wall, other) && straddles(other, wall)),
  );
}

/** The point with the most room around it, and how much that is. */
export function heartOf(outline: Outline): { point: Point; radius: number } {
  const found = polylabel([outline], 0.1);
  return { point: [found[0], found[1]], radius: found.distance };
}
