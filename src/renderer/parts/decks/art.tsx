import { useId, type ReactNode, type SVGProps } from 'react';
import type { DoorMark } from '#rules/common/decks/drawing';
import type { AirState, Breach } from '#rules/common/model/deck-records';
import {
  along,
  areaOf,
  beside,
  distance,
  encloses,
  wallsOf,
  type Box,
  type Outline,
  type Point,
  type Wall,
} from '#rules/common/model/outline';
import { sum } from '#rules/core/prompts';
import { clipped, fitted, LINE, spaceIn, widthOf, type Space } from './label-fit';

import './plan.css';

// The marks of a deck plan, in metres. They are the same on the GM's screen, the players' and paper.

export function pointsOf(outline: Outline): string {
  return outline.join(' ');
}

export function padded({ left, top, right, bottom }: Box, margin: number): Box {
  return { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
}

export function viewBoxOf({ left, top, right, bottom }: Box): string {
  return `${left} ${top} ${right - left} ${bottom - top}`;
}

/** So that a room inside another is drawn over it. */
export function largestFirst<Each extends { outline: Outline }>(rooms: Each[]): Each[] {
  return rooms
    .map((room) => ({ room, area: areaOf(room.outline) }))
    .toSorted((a, b) => b.area - a.area)
    .map(({ room }) => room);
}

/** Thin air is hatched and vacuum is dotted, so that neither goes by colour alone. */
export function Patterns({ children }: { children: ReactNode }): ReactNode {
  const id = useId().replace(/\W/g, '');
  return (
    <g style={{ '--thin': `url(#${id}thin)`, '--vacuum': `url(#${id}vacuum)` }}>
      <defs>
        <pattern
          id={`${id}thin`}
          width="0.5"
          height="0.5"
          patternUnits="userSpaceOnUse"
          patternTransform="rotate(45)"
        >
          <path className="plan-hatch" d="M0.25 0v0.5" />
        </pattern>
        <pattern id={`${id}vacuum`} width="0.8" height="0.8" patternUnits="userSpaceOnUse">
          <path className="plan-dots" d="M0.2 0.2h0M0.6 0.6h0" />
        </pattern>
      </defs>
      {children}
    </g>
  );
}

/** The rooms' walls again, thicker and underneath, which leaves a skin around the whole. */
export function HullSkin({ rooms }: { rooms: { outline: Outline }[] }): ReactNode {
  return <path className="plan-skin" d={rooms.map(({ outline }) => `M${outline.join('L')}Z`).join('')} />;
}

export function Floor({
  outline,
  air,
  percent = 100,
  className = '',
  ...rest
}: { outline: Outline; air: AirState | null; percent?: number } & SVGProps<SVGPolygonElement>): ReactNode {
  const points = pointsOf(outline);
  return (
    <>
      <polygon
        {...rest}
        className={`plan-floor ${air ?? ''} ${className}`}
        points={points}
        style={{ '--air': `${percent}%` }}
      />
      {air && air !== 'breathable' && <polygon className={`plan-wash ${air}`} points={points} />}
    </>
  );
}

export interface Token {
  name: string;
  look: string;
}

export function initialsOf(name: string): string {
  const [first = '?', second] = name.match(/[\p{L}\p{N}]\S*/gu) ?? [];
  const [initial = '', next = ''] = Array.from(first);
  return initial.toUpperCase() + (second ? (Array.from(second)[0] ?? '').toUpperCase() : next);
}

function Tokens({
  people,
  x,
  y,
  width,
  size,
}: { people: Token[]; size: number } & Omit<Space, 'height'>): ReactNode {
  const gap = Math.min(size * 1.8, (width - size * 1.8) / Math.max(1, people.length - 1));
  return people.map(({ name, look }, index) => (
    <g
      key={index}
      className={`plan-token ${look}`}
      transform={`translate(${x + gap * (index - (people.length - 1) / 2)} ${y})`}
    >
      <title>{name}</title>
      <circle r={size * 0.85} strokeWidth={size * 0.12} />
      <text dy="0.35em" fontSize={size * 0.8}>
        {initialsOf(name)}
      </text>
    </g>
  ));
}

interface LabelProps {
  outline: Outline;
  name: string;
  /** The largest type, in metres. */
  size: number;
  /** Lines under the name, the first of which is kept even where the others do not fit. */
  lines?: { text: string; look: string }[];
  people?: Token[];
  className?: string;
}

export function RoomLabel({
  outline,
  name,
  size: largest,
  lines = [],
  people = [],
  className = '',
}: LabelProps): ReactNode {
  const space = spaceIn(outline);
  const { x, y } = space;
  const [width, height] = [space.width - 0.4, space.height - 0.3];
  const size = Math.min(largest, height / 1.8, width / 3.5);
  const tokenRow = people.length > 0 ? size * 2 : 0;

  // A corridor has room for one line.
  if (height < size * LINE + (tokenRow || size * Math.min(1, lines.length) * LINE)) {
    const crowd = Math.min(width / 2, people.length * size * 1.8);
    const whole = [name, lines[0]?.text].filter(Boolean).join(' · ');
    const text = clipped(
      widthOf(whole, size * 0.9) > width - crowd ? name : whole,
      width - crowd,
      size * 0.9,
    );
    const left = x - (widthOf(text, size * 0.9) + crowd) / 2;
    return (
      <g className={`plan-label ${className}`}>
        <text
          dy="0.35em"
          className={lines[0]?.look.includes('warn') ? 'warn' : ''}
          x={left + widthOf(text, size * 0.9) / 2}
          y={y}
          fontSize={size * 0.9}
        >
          {text}
        </text>
        <Tokens
          people={people}
          x={left + widthOf(text, size * 0.9) + crowd / 2 + 0.1}
          y={y}
          width={crowd}
          size={size}
        />
      </g>
    );
  }

  const title = fitted(name, width, size, height >= size * (2 + Math.min(1, lines.length)) * LINE + tokenRow);
  const small = size * 0.86;
  const spare = height - tokenRow - title.lines.length * title.size * LINE;
  const rows = [
    ...title.lines.map((text) => ({ text, look: 'name', size: title.size })),
    ...lines
      .slice(0, Math.max(tokenRow ? 0 : 1, Math.floor(spare / (small * LINE))))
      .flatMap(({ text, look }, index) => {
        const fit = Math.max(small * 0.8, Math.min(small, width / widthOf(text, 1.05)));
        const shown = clipped(text, width, fit);
        // A time with its end cut off tells nothing.
        return index > 0 && shown !== text && /\d$/.test(text) ? [] : { text: shown, look, size: fit };
      }),
  ];
  const heights = rows.map((row) => row.size * LINE);
  const top = y - (sum(heights) + tokenRow) / 2;
  return (
    <g className={`plan-label ${className}`}>
      {rows.map((row, index) => (
        <text
          dy="0.35em"
          key={index}
          className={row.look}
          x={x}
          y={top + sum(heights.slice(0, index)) + (row.size * LINE) / 2}
          fontSize={row.size}
        >
          {row.text}
        </text>
      ))}
      <Tokens people={people} x={x} y={top + sum(heights) + size * 1.1} width={width} size={size} />
    </g>
  );
}

/** An open door is a gap, a closed one a leaf across it, and a locked one a solid leaf with a bolt. An airlock has two. */
export function DoorGlyph({
  mark: { at, angle, kind, state, secret },
  children,
  ...rest
}: { mark: DoorMark } & SVGProps<SVGGElement>): ReactNode {
  const isDouble = kind === 'airlock' || kind === 'dock';
  const leaves = isDouble ? 'M-.6-.42h1.2v.3h-1.2zM-.6.12h1.2v.3h-1.2z' : 'M-.6-.17h1.2v.34h-1.2z';
  return (
    <g
      {...rest}
      className={`plan-door ${state} ${secret ? 'secret' : ''}`}
      transform={`translate(${at.join(' ')}) rotate(${angle})`}
    >
      {kind === 'ladder' ? (
        <path className="leaf" d="M-.45-.55h.9v1.1h-.9zM-.45-.2h.9M-.45.2h.9" />
      ) : (
        <>
          <path className="gap" d="M-.6-.3h1.2v.6h-1.2z" />
          {kind !== 'opening' && (
            <path
              className="leaf"
              d={state === 'open' && !isDouble ? 'M-.72-.22h.2v.44h-.2zM.52-.22h.2v.44h-.2z' : leaves}
            />
          )}
        </>
      )}
      {state === 'locked' && <path className="bolt" d="M0-.5v1" />}
      {kind === 'dock' && <path className="collar" d="M-.8-.6v1.2M.8-.6v1.2" />}
      {children}
    </g>
  );
}

const BURST = Array.from({ length: 14 }, (_, index): Point => {
  const [angle, radius] = [(index * Math.PI) / 7, index % 2 === 0 ? 1 : 0.42];
  return [radius * Math.cos(angle), radius * Math.sin(angle)];
}).join(' ');
const BURST_METRES = { pinhole: 0.38, hole: 0.6, gash: 0.95 };

/** On a wall with no room behind it, and clear of the doors. */
export function Breaches({
  outline,
  sizes,
  rooms,
  marks,
}: {
  outline: Outline;
  sizes: Breach['size'][];
  rooms: { outline: Outline }[];
  marks: DoorMark[];
}): ReactNode {
  if (sizes.length === 0) return null;
  const isOuter = (wall: Wall): boolean =>
    ![0.3, -0.3].every((gap) => rooms.some((room) => encloses(room.outline, beside(wall, gap))));
  const walls = wallsOf(outline).toSorted(
    (a, b) => Number(isOuter(b)) - Number(isOuter(a)) || distance(...b) - distance(...a),
  );
  const spots = walls
    .flatMap((wall) => [0.35, 0.7].map((share) => along(wall, share)))
    .filter((spot) => marks.every(({ at }) => distance(at, spot) > 1.2));
  return sizes.map((size, index) => (
    <polygon
      key={index}
      className="plan-breach"
      points={BURST}
      transform={`translate(${(spots[index % spots.length] ?? outline[0])?.join(' ')}) scale(${BURST_METRES[size]})`}
    />
  ));
}
