import { useId, useState, type ReactNode, type SVGProps } from 'react';
import { boxOf, type Box } from '#rules/common/model/outline';
import { send } from '../../api/commands';
import { useStatus } from '../../api/queries';
import { padded, pointsOf } from '../../parts/decks/art';
import { atLeast } from '../../parts/viewport/PanZoom';
import { useShortcuts } from '../../ui/use-shortcuts';
import { useWords } from '../../ui/words';
import { Doors, Floors, Labels } from './PlanLayers';
import { BackdropImage, useDeck, Viewport } from './Viewport';
import type { DeckDesk, Tool } from './selection';
import { handlesOf } from './sketch';
import { useGesture } from './use-gesture';

const NOBODY: number[] = [];
const GRID_REACH = 400;

function Grid({ around: { left, top } }: { around: Box }): ReactNode {
  const id = useId().replace(/\W/g, '');
  return (
    <>
      <pattern id={id} width="1" height="1" patternUnits="userSpaceOnUse">
        <path className="plan-grid" d="M1 0H0V1" />
      </pattern>
      <rect
        x={left - GRID_REACH}
        y={top - GRID_REACH}
        width={2 * GRID_REACH}
        height={2 * GRID_REACH}
        fill={`url(#${id})`}
      />
    </>
  );
}

export function DrawCanvas({ desk, tool }: { desk: DeckDesk; tool: Tool }): ReactNode {
  const { t, say } = useWords();
  const { now } = useStatus();
  const { plan, deck, room, door } = desk;
  const { rooms, marks, backdrop, extent } = useDeck(desk);
  const framed = (): Box => atLeast(padded(extent, 4), 36, 22);
  // The grid holds still while rooms are added.
  const [frame, setFrame] = useState(framed);
  const sketch = useGesture(desk, rooms, tool);
  const { ghost, cursor } = sketch;
  useShortcuts([
    ...(ghost
      ? [
          { strokes: ['enter'], run: () => sketch.finish() },
          { strokes: ['escape'], run: () => void sketch.cancel() },
        ]
      : []),
    {
      strokes: ['delete', 'backspace'],
      run: () => (door ? send('door.remove', { id: door.id }) : room && send('room.remove', { id: room.id })),
    },
  ]);
  const box = ghost?.closed && boxOf(ghost.points);
  const handlers: SVGProps<SVGSVGElement> = {
    ...sketch.handlers,
    // A name that is being typed is saved by the next stroke.
    onPointerDownCapture: () => document.querySelector<HTMLElement>('main')?.focus(),
  };
  const hint = (
    <p className="plan-hint small dim">
      {box
        ? t('deck.size', { width: say(box.right - box.left), depth: say(box.bottom - box.top) })
        : t(`deck.tool.${tool}.about`)}
    </p>
  );

  return (
    <Viewport
      drawing
      label={t('deck.of', { place: plan.place })}
      frame={frame}
      handlers={handlers}
      onFit={() => setFrame(framed())}
      overlay={hint}
    >
      {(size) => (
        <g className={backdrop ? 'traced' : ''}>
          <BackdropImage backdrop={backdrop} />
          <Grid around={frame} />
          <Floors rooms={rooms} foreseen={undefined} />
          {room?.deck === deck && <polygon className="plan-selected" points={pointsOf(room.outline)} />}
          <Doors doors={plan.doors} deck={deck} />
          {door?.drawn.map(
            ({ at: [x, y], deck: on }, index) =>
              on === deck && <circle key={index} className="plan-selected" cx={x} cy={y} r={1} />,
          )}
          <Labels rooms={rooms} marks={marks} size={size} now={now} pickedIds={NOBODY} foreseen={undefined} />
          {tool === 'move' &&
            room?.deck === deck &&
            handlesOf(room.outline).map(({ at: [x, y] }, index) => (
              <circle key={index} className="plan-handle" cx={x} cy={y} r={0.24} />
            ))}
          {ghost && (
            <path className="plan-ghost" d={`M${ghost.points.join('L')}${ghost.closed ? 'Z' : ''}`} />
          )}
          {cursor && <circle className="plan-handle" cx={cursor[0]} cy={cursor[1]} r={0.18} />}
        </g>
      )}
    </Viewport>
  );
}
