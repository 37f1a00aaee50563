import type { ReactNode } from 'react';
import { HEX_HEIGHT, HEX_WIDTH, hexLabel, type Hex } from '#rules/common/model/hexes';
import { boxOf, type Box } from '#rules/common/model/outline';
import { useView } from '../../api/queries';
import { useWords } from '../../ui/words';
import { ChartArt } from '../chart/ChartArt';
import { hexesIn, isWithin } from '../chart/geometry';
import { viewBoxOf } from '../decks/art';
import { StoredNote } from '../notes/StoredNote';
import { Boxes, Head } from './parts';

/** What fits on a page. A larger chart is printed by Traveller's subsectors. */
const PAGE = { columns: 16, rows: 13 };
const SUBSECTOR = { columns: 8, rows: 10 };

function blockFrame(first: Hex, last: Hex): Box {
  return {
    left: first.column * HEX_WIDTH - 1.05,
    right: last.column * HEX_WIDTH + 1.05,
    top: (first.row - 0.53) * HEX_HEIGHT,
    bottom: (last.row + 1.03) * HEX_HEIGHT,
  };
}

function pagesOf(systems: Hex[]): [first: Hex, last: Hex][] {
  const { left, top, right, bottom } = boxOf(systems.map(({ column, row }) => [column, row]));
  if (systems.length === 0)
    return [
      [
        { column: 1, row: 1 },
        { column: SUBSECTOR.columns, row: SUBSECTOR.rows },
      ],
    ];
  if (right - left < PAGE.columns && bottom - top < PAGE.rows)
    return [
      [
        { column: left, row: top },
        { column: Math.max(right, left + SUBSECTOR.columns - 1), row: Math.max(bottom, top + 3) },
      ],
    ];
  const corners = systems.map(({ column, row }) => ({
    column: column - ((column - 1) % SUBSECTOR.columns),
    row: row - ((row - 1) % SUBSECTOR.rows),
  }));
  return [...new Map(corners.map((corner) => [hexLabel(corner), corner])).values()]
    .toSorted((a, b) => a.row - b.row || a.column - b.column)
    .map((first) => [
      first,
      { column: first.column + SUBSECTOR.columns - 1, row: first.row + SUBSECTOR.rows - 1 },
    ]);
}

export function ChartSheet({ forPlayers }: { forPlayers: boolean }): ReactNode {
  const { t, say, span } = useWords();
  const { drawing, key } = useView('view.sheet.chart', { forPlayers });
  const pages = pagesOf(drawing.systems);
  return pages.map(([first, last]) => {
    const isOnPage = ({ column, row }: Hex): boolean =>
      isWithin({ left: first.column, top: first.row, right: last.column, bottom: last.row }, [column, row]);
    const [frame, title] = [
      blockFrame(first, last),
      [t('screen.chart'), ...(pages.length > 1 ? [`${hexLabel(first)}–${hexLabel(last)}`] : [])].join(' '),
    ];
    const hasNotes = drawing.systems.some((system, index) => isOnPage(system) && key[index]?.notes.length);
    const part = { ...drawing, systems: drawing.systems.filter(isOnPage) };
    return (
      <article key={hexLabel(first)} className="sheet s-pack">
        <Head name={title} byline={forPlayers ? '' : t('chart.gmCopy')}>
          <p className="s-faint">
            {[t('chart.legend'), ...(forPlayers ? [] : [t('chart.legend.secret')])].join(' ')}
          </p>
        </Head>
        <section className="s-part">
          <svg
            className="chart"
            viewBox={viewBoxOf(frame)}
            role="img"
            aria-label={title}
            style={{ aspectRatio: (frame.right - frame.left) / (frame.bottom - frame.top) }}
          >
            <ChartArt inked drawing={part} box={frame} pixel={0.02} hexes={hexesIn(frame).filter(isOnPage)} />
          </svg>
        </section>
        <div className="s-part s-key" style={{ columns: hasNotes ? 2 : 4 }}>
          {drawing.systems.map((system, index) => {
            if (!isOnPage(system)) return null;
            const { places = [], lanes = [], tags = [], notes = [] } = key[index] ?? {};
            const facts = [
              say(drawing.factions[system.faction ?? -1] ?? ''),
              say(tags),
              say(places),
              ...lanes.map(
                ({ to, seconds, fuel }) => `→ ${t('chart.laneKey', { to, time: span(seconds), fuel })}`,
              ),
            ];
            return (
              <div key={index} className="s-task" style={{ breakInside: 'avoid' }}>
                <Boxes value={Number(system.visited)} max={1} />
                <div>
                  <b style={{ fontWeight: 600 }}>{`${hexLabel(system)} ${say(system.name)}`}</b>{' '}
                  <span className="s-faint">{facts.filter(Boolean).join(' · ')}</span>
                  {notes.map((body, order) => (
                    <StoredNote key={order} body={body} />
                  ))}
                </div>
              </div>
            );
          })}
        </div>
      </article>
    );
  });
}
