import { useId, type CSSProperties, type ReactNode } from 'react';
import type { ChartDrawing, DrawnShip, DrawnSystem } from '#rules/common/chart/drawing';
import {
  centreOf,
  HEX_HEIGHT,
  HEX_WIDTH,
  hexAt,
  hexLabel,
  LAST_HEX,
  type Hex,
} from '#rules/common/model/hexes';
import type { Box, Point } from '#rules/common/model/outline';
import { useWords } from '../../ui/words';
import { viewBoxOf } from '../decks/art';
import { atLeast } from '../viewport/PanZoom';
import { borderPath, circlePath, frameAround, hexesIn, hexPath, isWithin, linePath } from './geometry';
import './chart.css';

// Every mark of one kind is one path, so that a sector costs little more than a cluster.

const FACTION_HUES = [265, 25, 210, 330, 95, 50, 180, 300];
const STAR_TINTS = ['white', 'gold', 'blue', 'red'];
/** As shares of a hex's side for each pixel: names are written below the first, and every hex's number below the second. */
const NAMES_BELOW = 1 / 17;
const NUMBERS_BELOW = 1 / 30;
const MOST_NUMBERED = 260;
const LETTERS_A_HEX = 11;

export function hueOf(faction: number): CSSProperties {
  return { '--hue': String(FACTION_HUES[faction % FACTION_HUES.length]) };
}

function tintOf({ column, row }: Hex): string | undefined {
  return STAR_TINTS[(column * column + row * 7 + column * row) % STAR_TINTS.length];
}

function Grid(): ReactNode {
  const id = useId();
  const tile = [0, 1, 2].flatMap((column) => [0, 1].map((row) => hexPath({ column, row }))).join('');
  const [width, height] = [LAST_HEX * HEX_WIDTH + 0.5, (LAST_HEX + 0.5) * HEX_HEIGHT];
  const dust = Array.from({ length: 34 }, (_, index) =>
    circlePath(
      [((index * index * 37) % 127) / 10 + 0.1, ((index * 53) % 109) / 10 + 0.1],
      index % 5 === 0 ? 0.024 : 0.013,
    ),
  );
  return (
    <>
      <pattern id={`${id}grid`} width={2 * HEX_WIDTH} height={HEX_HEIGHT} patternUnits="userSpaceOnUse">
        <path className="chart-grid" d={tile} />
      </pattern>
      <pattern id={`${id}dust`} width={13} height={11} patternUnits="userSpaceOnUse">
        <path className="chart-dust" d={dust.join('')} />
      </pattern>
      <rect x={-60} y={-60} width={width + 120} height={height + 120} fill={`url(#${id}dust)`} />
      <rect x={0.5} y={HEX_HEIGHT / 2 - 0.02} width={width} height={height} fill={`url(#${id}grid)`} />
    </>
  );
}

function ShipMark({ ship, rank, pixel }: { ship: DrawnShip; rank: number; pixel: number }): ReactNode {
  const { say } = useWords();
  const { name, ours, at, course, voyage } = ship;
  const [x, y] = at;
  const [aheadX, aheadY] = course[0] ?? [x, y - 1];
  const heading = (Math.atan2(aheadY - y, aheadX - x) * 180) / Math.PI;
  // It stays large enough to find in a whole sector.
  const scale = Math.max(1, pixel * 36);
  const [dx, dy] = voyage ? [0, 0] : [-0.52 * scale, (-0.02 - rank * 0.2) * scale];
  return (
    <g
      className={`chart-ship ${ours ? '' : 'other'}`}
      role="img"
      aria-label={say(name)}
      style={{ translate: `${x + dx}px ${y + dy}px`, scale }}
    >
      {voyage && <circle r={0.36} />}
      <path d="M.26 0L-.18 .17L-.08 0L-.18 -.17Z" transform={`rotate(${heading})`} />
      {voyage && <text y={-0.46}>{say(name)}</text>}
    </g>
  );
}

interface ArtProps {
  drawing: ChartDrawing;
  /** Nothing is drawn far outside it. */
  box: Box;
  pixel: number;
  /** It is for paper, where a pattern would be blurred and colour is lost. */
  inked?: boolean;
  /** The hexes to number, if not all that are in view. */
  hexes?: Hex[];
  /** Lies over the lanes and under the systems. */
  children?: ReactNode;
}

export function ChartArt({
  drawing,
  box,
  pixel,
  inked,
  hexes = pixel < NUMBERS_BELOW ? hexesIn(box) : [],
  children,
}: ArtProps): ReactNode {
  const { say } = useWords();
  const { lanes, ships, factions } = drawing;
  const margin = inked ? 0 : (box.right - box.left) / 4;
  const systems = drawing.systems.filter((system) => isWithin(box, centreOf(system), margin));
  const named = pixel < NAMES_BELOW;

  const radius = named ? 0.15 : Math.min(0.45, pixel * 3);
  const marks = (those: DrawnSystem[], size: number): string =>
    those.map((each) => circlePath(centreOf(each), size)).join('');
  const lanesOf = (known: boolean): string =>
    lanes.flatMap((lane) => (lane.known === known ? linePath([lane.from, lane.to]) : [])).join('');
  const taken = new Set(systems.map(hexLabel));
  // A ship's name takes the place of the number.
  const crossed = new Set(ships.flatMap(({ at, voyage }) => (voyage ? hexLabel(hexAt(at)) : [])));
  const shown = systems.filter(({ known }) => known);

  return (
    <g style={{ '--pixel': `${Math.max(pixel, 0.02)}px` }}>
      {inked ? <path className="chart-grid" d={hexes.map((hex) => hexPath(hex)).join('')} /> : <Grid />}
      {factions.map((_, index) => {
        const own = systems.filter(({ faction }) => faction === index);
        return (
          <g key={index} style={hueOf(index)}>
            <path className="chart-realm" d={own.map((hex) => hexPath(hex)).join('')} />
            {named && <path className="chart-border" d={borderPath(own)} />}
          </g>
        );
      })}
      {(hexes.length <= MOST_NUMBERED || inked) &&
        hexes
          .filter((hex) => !crossed.has(hexLabel(hex)))
          .map((hex) => (
            <text
              key={hexLabel(hex)}
              className={`chart-number ${taken.has(hexLabel(hex)) ? 'taken' : ''}`}
              x={centreOf(hex)[0]}
              y={centreOf(hex)[1] - 0.58}
            >
              {hexLabel(hex)}
            </text>
          ))}
      <path className="chart-lane" d={lanesOf(true)} />
      <path className="chart-lane secret" d={lanesOf(false)} />
      {ships.map(({ at, course }, index) => (
        <path key={index} className="chart-course" d={linePath([at, ...course])} />
      ))}
      {children}
      {STAR_TINTS.map((tint) => {
        const own = systems.filter((system) => tintOf(system) === tint);
        const lit = own.filter(({ known }) => known);
        return (
          <g key={tint} className={tint}>
            {named &&
              [0.4, 0.3, 0.22].map((size) => <path key={size} className="chart-glow" d={marks(lit, size)} />)}
            <path className="chart-star" d={marks(lit, radius)} />
            <path
              className="chart-star secret"
              d={marks(
                own.filter(({ known }) => !known),
                radius * 0.85,
              )}
            />
          </g>
        );
      })}
      <path
        className="chart-visited"
        d={marks(
          shown.filter(({ visited }) => visited),
          radius * 1.9,
        )}
      />
      {named &&
        systems.map((system) => {
          const [[x, y], name] = [centreOf(system), say(system.name)];
          const short = name.length > 2 * LETTERS_A_HEX ? `${name.slice(0, 2 * LETTERS_A_HEX - 1)}…` : name;
          return (
            <g key={hexLabel(system)}>
              {system.settled && (
                <rect className="chart-place" x={x + 0.42} y={y - 0.08} width={0.16} height={0.16} />
              )}
              <text
                className={`chart-name ${system.known ? '' : 'secret'}`}
                x={x}
                y={y + 0.64}
                fontSize={
                  Math.min(0.42, Math.max(0.28, pixel * 11)) *
                  Math.min(1, (LETTERS_A_HEX / short.length) ** 0.6)
                }
              >
                {short}
              </text>
            </g>
          );
        })}
      {ships.map((ship, index) => (
        <ShipMark
          key={index}
          ship={ship}
          pixel={pixel}
          rank={ships.slice(0, index).filter(({ at }) => at.join() === ship.at.join()).length}
        />
      ))}
    </g>
  );
}

export function Factions({ factions }: Pick<ChartDrawing, 'factions'>): ReactNode {
  const { say } = useWords();
  return (
    factions.length > 0 && (
      <ul className="chart-factions">
        {factions.slice(0, FACTION_HUES.length).map((name, index) => (
          <li key={index} style={hueOf(index)}>
            {say(name)}
          </li>
        ))}
      </ul>
    )
  );
}

/** More of the chart than this, on a screen that nobody can zoom, would leave no name legible. */
const WIDEST_STILL = 30;

/** The players' chart: all of it, or of a large one the part around their ship and its course. */
export function StillChart({
  drawing,
  label,
  pixels = 800,
}: {
  drawing: ChartDrawing;
  label: string;
  /** About how wide it is shown, which sets the size of its type. */
  pixels?: number;
}): ReactNode {
  const route = drawing.ships.flatMap(({ at, course }): Point[] => [at, ...course]);
  const whole = frameAround([...drawing.systems.map(centreOf), ...route], 12, 9);
  const sizeOf = (box: Box): number => Math.max(box.right - box.left, (box.bottom - box.top) * 1.3);
  const frame = sizeOf(whole) > WIDEST_STILL && route.length > 0 ? frameAround(route, 22, 16) : whole;
  const seen = atLeast(frame, sizeOf(frame) * 1.2, sizeOf(frame));
  return (
    <svg className="chart" viewBox={viewBoxOf(frame)} role="group" aria-label={label}>
      <ChartArt drawing={drawing} box={seen} pixel={sizeOf(frame) / pixels} />
    </svg>
  );
}
