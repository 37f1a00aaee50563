import { Fragment, memo, type ReactNode } from 'react';
import type { DoorMark } from '#rules/common/decks/drawing';
import type { Trail } from '#rules/common/decks/previews';
import type { DoorView, PlanView, RoomView } from '#rules/common/decks/views';
import { beside, encloses, nearestOn, wallsOf, type Outline, type Point } from '#rules/common/model/outline';
import type { RoomAir } from '#rules/common/model/room-air';
import { Breaches, DoorGlyph, Floor, HullSkin, pointsOf, RoomLabel } from '../../parts/decks/art';
import { spaceIn } from '../../parts/decks/label-fit';
import { useWords } from '../../ui/words';
import { percentOf, prospectsOf } from './air-words';

interface RoomsProps {
  rooms: RoomView[];
  marks: DoorMark[];
  size: number;
  now: number;
  pickedIds: number[];
  /** Only the rooms where something is going on are labelled. */
  isFar?: boolean;
  /** The air that a door would bring about, by room. */
  foreseen: ReadonlyMap<number, RoomAir> | undefined;
}

/** It takes no handlers: the canvas finds what was clicked by `data-room`, so that pointing redraws no room. */
export const Floors = memo(function Floors({
  rooms,
  foreseen,
}: Pick<RoomsProps, 'rooms' | 'foreseen'>): ReactNode {
  const { say } = useWords();
  return (
    <>
      <HullSkin rooms={rooms} />
      {rooms.map(({ id, name, outline, air: present, known }) => {
        const air = foreseen?.get(id) ?? present;
        return (
          <Floor
            key={id}
            data-room={id}
            role="button"
            tabIndex={-1}
            aria-label={say(name)}
            className={known ? '' : 'unknown'}
            outline={outline}
            air={air?.state ?? null}
            percent={air?.percent}
          />
        );
      })}
    </>
  );
});

function isAstir({ people, breaches, air }: RoomView): boolean {
  return people.length + breaches.length > 0 || air?.state === 'thin';
}

export const Labels = memo(function Labels({
  rooms,
  marks,
  size,
  now,
  pickedIds,
  foreseen,
  isFar,
}: RoomsProps): ReactNode {
  const words = useWords();
  const { say } = words;
  const labelled = isFar ? rooms.filter(isAstir) : rooms;
  const labels = labelled.map(
    ({ id, name, outline, air: present, breaches, people, modules, items, known }) => {
      const next = foreseen?.get(id);
      const air = next ?? present;
      const figure =
        air &&
        [...new Set([present, air].flatMap((each) => (each ? `${percentOf(each)}%` : [])))].join(' → ');
      const isFalling = Boolean(air?.thinAt ?? air?.vacuumAt);
      const fittings = modules.filter((module) => say(module.name) !== say(name));
      const lines = [
        ...(figure
          ? [{ text: figure, look: `figure ${isFalling || air?.state === 'thin' ? 'warn' : 'dim'}` }]
          : []),
        ...(air ? prospectsOf(words, now, air).slice(0, 1) : []).map((text) => ({
          text,
          look: isFalling ? 'warn' : 'dim',
        })),
        ...fittings.map((module) => ({
          text: `▪ ${say(module.name)}`,
          look: module.state === 'broken' ? 'warn' : 'dim',
        })),
        ...(items.length > 0 ? [{ text: `◆ ${items.length}`, look: 'dim' }] : []),
      ];
      const tokens = people.map((who) => ({
        name: say(who.name),
        look: [who.type, pickedIds.includes(who.id) && 'picked', who.status !== 'active' && 'out']
          .filter(Boolean)
          .join(' '),
      }));
      return (
        <Fragment key={id}>
          <Breaches
            outline={outline}
            sizes={breaches.map((breach) => breach.size)}
            rooms={rooms}
            marks={marks}
          />
          <RoomLabel
            outline={outline}
            name={say(name)}
            size={size}
            lines={lines}
            people={tokens}
            className={`${known ? '' : 'unknown'} ${air?.state ?? ''}`}
          />
        </Fragment>
      );
    },
  );
  return <g aria-hidden>{labels}</g>;
});

export const Doors = memo(function Doors({
  doors,
  deck,
  isFar,
}: {
  doors: DoorView[];
  deck: number;
  isFar?: boolean;
}): ReactNode {
  const { t, say } = useWords();
  return doors.map(({ id, title, state, kind, drawn }) => {
    const marks = drawn.filter((mark) => mark.deck === deck);
    const handle = {
      'data-door': id,
      role: 'button',
      tabIndex: -1,
      'aria-label': `${say(title)}: ${t(`door.state.${state}`)}`,
    };
    if (isFar)
      return marks.map(({ at: [x, y] }, index) => (
        <circle key={`${id} ${index}`} {...handle} className={`plan-dot ${state}`} cx={x} cy={y} r={0.45} />
      ));
    return (
      <Fragment key={id}>
        {marks.length > 1 && kind !== 'ladder' && (
          <polyline className="plan-tube" points={pointsOf(marks.map(({ at }) => at))} />
        )}
        {marks.map((mark, index) => (
          <DoorGlyph key={index} mark={mark} {...handle}>
            <circle className="plan-target" r={0.75} />
          </DoorGlyph>
        ))}
      </Fragment>
    );
  });
});

/** The parts of a way that lie on this deck: from door to door, and a little way out of an outer one. */
export function TrailLine({
  trail,
  plan,
  deck,
  look,
}: {
  trail: Trail;
  plan: PlanView;
  deck: number;
  look: string;
}): ReactNode {
  const outlineOf = (id: number | null): Outline | undefined =>
    plan.rooms.find((room) => room.id === id && room.deck === deck)?.outline;
  const middleOf = (outline: Outline): Point => [spaceIn(outline).x, spaceIn(outline).y];
  const runs = trail.flatMap(({ fromRoomId, roomId, doorId }, index) => {
    const door = plan.doors.find(({ id }) => id === doorId);
    const [from, to] = [fromRoomId, roomId].map((id) => {
      const [outline, mark] = [outlineOf(id), door?.marks[door.roomId === id ? 0 : 1]];
      if (!outline || !mark) return undefined;
      const { wall } = nearestOn(wallsOf(outline), mark);
      const inward = encloses(outline, beside(wall, 0.3, mark)) ? 1 : -1;
      return {
        outline,
        mark,
        within: door?.kind === 'ladder' ? mark : beside(wall, inward, mark),
        without: beside(wall, -1.6 * inward, mark),
      };
    });
    const start = from
      ? [...(index === 0 ? [middleOf(from.outline)] : []), from.within, from.mark]
      : to && door?.kind !== 'ladder'
        ? [to.without]
        : [];
    const end = to
      ? [to.mark, to.within, ...(index === trail.length - 1 ? [middleOf(to.outline)] : [])]
      : from && door?.kind !== 'ladder'
        ? [from.without]
        : [];
    return start.length + end.length > 0
      ? `${from && index > 0 ? 'L' : 'M'}${[...start, ...end].join('L')}`
      : [];
  });
  return <path className={`plan-trail ${look}`} d={runs.join('').replace(/^L/, 'M')} />;
}
