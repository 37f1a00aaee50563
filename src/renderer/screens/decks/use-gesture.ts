import { type PointerEvent, type SVGProps, useState } from 'react';
import type { RoomView } from '#rules/common/decks/views';
import {
  along,
  areaOf,
  boxOf,
  distance,
  rectangle,
  shifted,
  type Outline,
  type Point,
} from '#rules/common/model/outline';
import { act, send } from '../../api/commands';
import { pointOf } from '../../parts/viewport/PanZoom';
import { idAt } from './Viewport';
import type { DeckDesk, Tool } from './selection';
import { handleAt, handlesOf, roomAt, snapped, wallAt } from './sketch';

/** A drag or a polygon that is under way. */
type Gesture =
  | { kind: 'box' | 'cut'; from: Point }
  | { kind: 'polygon'; corners: Point[] }
  | { kind: 'reshape'; id: number; drag(to: Point): Outline }
  | { kind: 'door'; id: number };

export interface Sketching {
  handlers: SVGProps<SVGSVGElement>;
  /** The shape that letting go, or the next click, would give. */
  ghost: { points: Point[]; closed: boolean } | undefined;
  /** Where a click would land. */
  cursor: Point | undefined;
  /** Closes the polygon, if one is begun. */
  finish(): void;
  cancel(): boolean;
}

export function useGesture(desk: DeckDesk, rooms: RoomView[], tool: Tool): Sketching {
  const [gesture, setGesture] = useState<Gesture>();
  const [pointer, setPointer] = useState<Point>();
  const others = gesture?.kind === 'reshape' ? rooms.filter(({ id }) => id !== gesture.id) : rooms;
  const snap = (point: Point): Point => snapped(point, others);

  async function create(outline: Outline): Promise<void> {
    setGesture(undefined);
    const outcome = await act('room.create', { placeId: desk.plan.place.id, deck: desk.deck, outline });
    if (outcome.status !== 'done') return;
    desk.select({ kind: 'room', id: outcome.result.id, isNew: true });
  }

  function finish(): void {
    if (gesture?.kind === 'polygon' && gesture.corners.length > 2) void create(gesture.corners);
  }

  function addCorner(corners: Point[], corner: Point): void {
    const isRepeat = [corners[0], corners.at(-1)].some((each) => each && distance(each, corner) === 0);
    if (!isRepeat) setGesture({ kind: 'polygon', corners: [...corners, corner] });
    else if (corners.length > 2) finish();
    else setGesture(undefined);
  }

  async function addDoor(point: Point): Promise<void> {
    const wall = wallAt(rooms, point);
    if (!wall) return;
    const type = wall.beyond || desk.plan.place.airOutside ? 'door' : 'airlock';
    const outcome = await act('door.create', {
      roomId: wall.room.id,
      toRoomId: wall.beyond?.id ?? null,
      type,
      at: wall.at,
    });
    if (outcome.status === 'done') desk.select({ kind: 'door', id: outcome.result.id });
  }

  function grab(point: Point, doorId: number | undefined): void {
    const { room: selected } = desk;
    const handle =
      selected?.deck === desk.deck && doorId === undefined
        ? handleAt(handlesOf(selected.outline), point, 0)
        : undefined;
    const room = roomAt(rooms, point);
    if (selected && handle)
      return setGesture({ kind: 'reshape', id: selected.id, drag: (to) => handle.drag(to) });
    desk.select(
      doorId ? { kind: 'door', id: doorId } : room ? { kind: 'room', id: room.id } : { kind: 'place' },
    );
    const [x, y] = snapped(point, []);
    if (doorId) setGesture({ kind: 'door', id: doorId });
    else if (room)
      setGesture({
        kind: 'reshape',
        id: room.id,
        drag: (to) => shifted(room.outline, [snapped(to, [])[0] - x, snapped(to, [])[1] - y]),
      });
  }

  function press(event: PointerEvent<SVGSVGElement>): void {
    if (event.button !== 0) return;
    const [point, doorId] = [pointOf(event), idAt(event, 'door')];
    event.currentTarget.setPointerCapture(event.pointerId);
    setPointer(point);
    const room = roomAt(rooms, point);
    if (gesture?.kind === 'polygon') addCorner(gesture.corners, snap(point));
    else if (tool === 'room' || tool === 'split')
      setGesture({ kind: tool === 'room' ? 'box' : 'cut', from: snap(point) });
    else if (tool === 'move' || (tool === 'door' && doorId)) grab(point, doorId);
    else if (tool === 'door') void addDoor(point);
    else {
      // A click on the wall between two rooms merges them, as does a click on each.
      const wall = wallAt(rooms, point);
      const [one, other] = wall?.beyond
        ? [wall.room, wall.beyond].toSorted((a, b) => b.volume - a.volume)
        : [desk.room, room];
      if (one && other && one.id !== other.id) send('room.merge', { id: one.id, otherId: other.id });
      desk.select({ kind: 'room', id: (one ?? other)?.id ?? 0 });
    }
  }

  async function release(event: PointerEvent<SVGSVGElement>): Promise<void> {
    if (!gesture || gesture.kind === 'polygon' || event.button !== 0) return;
    const point = pointOf(event);
    const to = snap(point);
    if (gesture.kind === 'box') {
      const outline = rectangle(boxOf([gesture.from, to]));
      if (areaOf(outline) > 0) return create(outline);
      return setGesture({
        kind: 'polygon',
        corners: distance(gesture.from, to) > 0 ? [gesture.from, to] : [to],
      });
    }
    if (gesture.kind === 'cut') {
      const room = roomAt(rooms, along([gesture.from, to], 0.5));
      if (room && distance(gesture.from, to) > 0)
        await act('room.split', { id: room.id, line: [gesture.from, to] });
    } else if (gesture.kind === 'reshape')
      await act('room.edit', { id: gesture.id, outline: gesture.drag(to) });
    else if (gesture.kind === 'door' && desk.door?.drawn.every(({ at }) => distance(at, point) > 0.75))
      await act('door.edit', { id: gesture.id, at: to });
    setGesture(undefined);
  }

  function ghostAt(to: Point): Sketching['ghost'] {
    if (gesture?.kind === 'box') return { points: rectangle(boxOf([gesture.from, to])), closed: true };
    if (gesture?.kind === 'cut') return { points: [gesture.from, to], closed: false };
    if (gesture?.kind === 'polygon') return { points: [...gesture.corners, to], closed: false };
    return gesture?.kind === 'reshape' ? { points: gesture.drag(to), closed: true } : undefined;
  }

  const isOnWalls = tool === 'door' || tool === 'merge' || gesture?.kind === 'door';
  return {
    handlers: {
      onPointerDown: press,
      onPointerMove: (event) => setPointer(pointOf(event)),
      onPointerUp: (event) => void release(event),
      onPointerLeave: () => setPointer(undefined),
    },
    ghost: pointer && ghostAt(snap(pointer)),
    cursor: pointer && (isOnWalls ? wallAt(rooms, pointer)?.at : tool === 'move' ? undefined : snap(pointer)),
    finish,
    cancel() {
      setGesture(undefined);
      return gesture !== undefined;
    },
  };
}
