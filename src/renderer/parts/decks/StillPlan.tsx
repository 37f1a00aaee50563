import { Fragment, type ReactNode } from 'react';
import type { DoorMark, DrawnRoom } from '#rules/common/decks/drawing';
import { boxOf } from '#rules/common/model/outline';
import { useWords } from '../../ui/words';
import {
  Breaches,
  DoorGlyph,
  Floor,
  HullSkin,
  largestFirst,
  padded,
  Patterns,
  RoomLabel,
  viewBoxOf,
} from './art';

interface StillPlanProps {
  label: string;
  rooms: (DrawnRoom & { lines?: string[] })[];
  marks: DoorMark[];
  /** The type size, as a share of the plan's width. */
  type: number;
}

export function decksOf(rooms: { deck: number }[]): number[] {
  return [...new Set(rooms.map(({ deck }) => deck))].toSorted((a, b) => a - b);
}

/** A plan to look at, for the players' screen and for paper: one picture a deck. */
export function StillPlan({ label, rooms: all, marks: allMarks, type }: StillPlanProps): ReactNode {
  const { t, say } = useWords();
  const decks = decksOf(all);
  return decks.map((deck) => {
    const rooms = largestFirst(all.filter((room) => room.deck === deck));
    const marks = allMarks.filter((mark) => mark.deck === deck);
    const box = boxOf(rooms.flatMap(({ outline }) => outline));
    // A first room does not fill the screen.
    const spare = Math.max(0, (18 - (box.right - box.left)) / 2);
    const frame = padded({ ...box, left: box.left - spare, right: box.right + spare }, 1.2);
    const size = type * Math.max(frame.right - frame.left, 1.4 * (frame.bottom - frame.top));
    const title = decks.length > 1 ? t('deck.number', { deck }) : '';
    return (
      <figure key={deck} className="plan-still">
        {title && <figcaption>{title}</figcaption>}
        <svg
          className="plan"
          viewBox={viewBoxOf(frame)}
          role="img"
          aria-label={[label, title, ...rooms.map(({ name }) => say(name))].filter(Boolean).join(', ')}
        >
          <Patterns>
            <HullSkin rooms={rooms} />
            {rooms.map(({ outline, air }, index) => (
              <Floor key={index} outline={outline} air={air} />
            ))}
            {marks.map((mark, index) => (
              <DoorGlyph key={index} mark={mark} />
            ))}
            {rooms.map(({ outline, name, air, breaches, people, lines = [] }, index) => (
              <Fragment key={index}>
                <Breaches outline={outline} sizes={breaches} rooms={rooms} marks={marks} />
                <RoomLabel
                  outline={outline}
                  name={say(name)}
                  size={size}
                  lines={[
                    ...lines.map((text) => ({ text, look: 'dim' })),
                    ...(air && air !== 'breathable' ? [{ text: t(`air.${air}`), look: 'dim' }] : []),
                  ]}
                  people={people.map((who) => ({ name: say(who), look: 'player' }))}
                />
              </Fragment>
            ))}
          </Patterns>
        </svg>
      </figure>
    );
  });
}
