import { useEffect, useEffectEvent, useRef, useState, type ReactNode, type SVGProps } from 'react';
import type { Result } from '#preload/bridge';
import { centreOf, hexAt, hexLabel, isOnGrid, type Hex } from '#rules/common/model/hexes';
import type { Box, Point } from '#rules/common/model/outline';
import { act, send } from '../../api/commands';
import { queryClient, viewQuery } from '../../api/queries';
import { ChartArt, Factions } from '../../parts/chart/ChartArt';
import { frameAround, hexPath, isWithin, linePath } from '../../parts/chart/geometry';
import { go } from '../../parts/routes/route';
import { PanZoom, pointOf } from '../../parts/viewport/PanZoom';
import { whenDone } from '../../ui/sequel';
import { useWords } from '../../ui/words';

export const CHART_TOOLS = ['system', 'lane', 'move'] as const;
export type ChartTool = (typeof CHART_TOOLS)[number];
export type ChartView = Result<'view.chart'>;

/** The least and the most that a chart opens on, in sides of a hex. */
const LEAST = [14, 9] as const;
const MOST = [30, 19] as const;
/** A press that moves further than this many pixels is a pan. */
const SLIP = 5;

/** All of a small chart; of a large one, the part around a point. */
function openingFrame(points: Point[], focus: Point | undefined): Box {
  const whole = frameAround(points, ...LEAST);
  const fits = whole.right - whole.left <= MOST[0] && whole.bottom - whole.top <= MOST[1];
  return fits ? whole : frameAround([focus ?? points[0] ?? [0, 0]], ...MOST);
}

interface CanvasProps {
  chart: ChartView;
  selected: Hex | undefined;
  /** The route that is being quoted. */
  path: Point[];
  tool: ChartTool | null;
}

export function ChartCanvas({ chart, selected, path, tool }: CanvasProps): ReactNode {
  const { t } = useWords();
  const centres = chart.systems.map(centreOf);
  const focus = selected ? centreOf(selected) : chart.ships[0]?.at;
  const [view, setView] = useState(() => ({ frame: openingFrame(centres, focus), serial: 0 }));
  const [heldId, hold] = useState<number>();
  const press = useRef<Point>([0, 0]);
  const seen = useRef<Box>(view.frame);
  const pointer = useRef<SVGPathElement>(null);

  // A system that was picked elsewhere, as in the list or a link, is brought into view.
  const label = selected && hexLabel(selected);
  const bringIntoView = useEffectEvent(() => {
    if (focus && !isWithin(seen.current, focus))
      setView(({ serial }) => ({ frame: openingFrame(centres, focus), serial: serial + 1 }));
  });
  useEffect(() => {
    if (label) bringIntoView();
  }, [label]);

  async function pick(hex: Hex): Promise<void> {
    const id = chart.ids[chart.systems.findIndex((system) => hexLabel(system) === hexLabel(hex))];
    const fromId = chart.ids.find((each) => each === heldId);
    hold(undefined);
    if (tool === 'lane' && id !== undefined && fromId !== undefined && id !== fromId)
      await act('lane.create', { fromId, toId: id });
    else if (tool === 'lane' || tool === 'move') hold(id);

    if (id !== undefined || tool === null || !isOnGrid(hex)) return go('chart', id);
    if (tool === 'move' && fromId !== undefined) send('system.edit', { id: fromId, ...hex });
    if (tool !== 'system') return;
    const name = await queryClient.fetchQuery(viewQuery('view.systemName', {}));
    whenDone(await act('system.create', { name, ...hex }), (made) => go('chart', made.id));
  }

  const handlers: SVGProps<SVGSVGElement> = {
    onPointerDown: ({ clientX, clientY }) => (press.current = [clientX, clientY]),
    onClick(event) {
      if (Math.hypot(event.clientX - press.current[0], event.clientY - press.current[1]) <= SLIP)
        void pick(hexAt(pointOf(event)));
    },
    // Set directly, so that moving the mouse draws nothing else again.
    onPointerMove(event) {
      const hex = hexAt(pointOf(event));
      pointer.current?.setAttribute('d', isOnGrid(hex) ? hexPath(hex) : '');
    },
    onPointerLeave: () => pointer.current?.setAttribute('d', ''),
  };

  return (
    <PanZoom
      key={view.serial}
      className={`chart ${tool ? 'drawing' : ''}`}
      label={t('screen.chart')}
      fitLabel={t('chart.fit')}
      frame={view.frame}
      handlers={handlers}
      onFit={() => setView(({ serial }) => ({ frame: frameAround(centres, ...LEAST), serial }))}
      onSight={({ box }) => (seen.current = box)}
      overlay={
        <div className="chart-foot small dim">
          <span className="grow" title={`${t('chart.legend')} ${t('chart.legend.secret')}`}>
            {tool
              ? t(`chart.hint.${tool}`)
              : selected
                ? `${t('chart.legend')} ${t('chart.legend.secret')}`
                : t('chart.hint')}
          </span>
          <Factions factions={chart.factions} />
        </div>
      }
    >
      {(sight) => (
        <ChartArt drawing={chart} {...sight}>
          <path ref={pointer} className="chart-pointer" />
          {selected && (
            <path
              className={`chart-selected ${tool && heldId !== undefined ? 'held' : ''}`}
              d={hexPath(selected, 0.96)}
            />
          )}
          <path className="chart-route wide" d={linePath(path)} />
          <path className="chart-route" d={linePath(path)} />
        </ChartArt>
      )}
    </PanZoom>
  );
}
