import { useMemo, type ReactNode, type SVGProps } from 'react';
import type { DoorMark } from '#rules/common/decks/drawing';
import type { RoomView } from '#rules/common/decks/views';
import type { Backdrop } from '#rules/common/model/deck-records';
import { boxOf, type Box } from '#rules/common/model/outline';
import { largestFirst, Patterns } from '../../parts/decks/art';
import { PanZoom } from '../../parts/viewport/PanZoom';
import { pictureUrl } from '../../ui/Portrait';
import { useWords } from '../../ui/words';
import type { DeckDesk } from './selection';

/** The size of a room's name before any zoom. */
const TYPE_PIXELS = 13;
/** From this zoom on, a crowded plan shows all its details. */
const NEAR_SCALE = 1.3;

/** The id in the nearest `data-` attribute of this name. */
export function idAt({ target }: { target: EventTarget }, name: 'room' | 'door'): number | undefined {
  const found = target instanceof Element && target.closest(`[data-${name}]`)?.getAttribute(`data-${name}`);
  return found ? Number(found) : undefined;
}

interface ViewportProps {
  label: string;
  /** What is in view before any zoom. */
  frame: Box;
  /** The left button draws, and leaves panning to the others. */
  drawing: boolean;
  handlers: SVGProps<SVGSVGElement>;
  onFit?: () => void;
  /** Lies over the plan, and does not move with it. */
  overlay: ReactNode;
  /** It has too many rooms for their names to be read until it is zoomed in. */
  isCrowded?: boolean;
  /** Given the largest type, in metres, and whether it is a crowded plan seen from afar. */
  children: (size: number, isFar: boolean) => ReactNode;
}

export function Viewport({ children, isCrowded = false, ...props }: ViewportProps): ReactNode {
  const { t } = useWords();
  return (
    <PanZoom
      {...props}
      followsZoom={isCrowded}
      className={`plan ${props.drawing ? 'drawing' : ''}`}
      fitLabel={t('deck.fit')}
    >
      {/* In steps, so that a bar that comes and goes above the plan does not redraw every label. */}
      {({ pixel, scale }) => (
        <Patterns>
          {children(Math.ceil(TYPE_PIXELS * pixel * scale * 20) / 20, isCrowded && scale < NEAR_SCALE)}
        </Patterns>
      )}
    </PanZoom>
  );
}

export function BackdropImage({ backdrop }: { backdrop: Backdrop | undefined }): ReactNode {
  if (!backdrop) return null;
  const { left, top, right, bottom } = boxOf(backdrop.corners);
  return (
    <image
      className="plan-backdrop"
      href={pictureUrl(backdrop.portrait)}
      x={left}
      y={top}
      width={right - left}
      height={bottom - top}
      preserveAspectRatio="none"
    />
  );
}

/** The rooms, marks and picture of one deck, which change only with the plan. */
export function useDeck({ plan, deck }: Pick<DeckDesk, 'plan' | 'deck'>): {
  rooms: RoomView[];
  marks: DoorMark[];
  backdrop: Backdrop | undefined;
  extent: Box;
} {
  return useMemo(() => {
    const rooms = largestFirst(plan.rooms.filter((room) => room.deck === deck));
    const backdrop = plan.backdrops.find((each) => each.deck === deck);
    // A picture may show only part of a room that runs far beyond it.
    const points = backdrop?.corners ?? rooms.flatMap(({ outline }) => outline);
    return {
      rooms,
      backdrop,
      marks: plan.doors.flatMap(({ drawn }) => drawn.filter((mark) => mark.deck === deck)),
      extent: boxOf(
        points.length > 0
          ? points
          : [
              [0, 0],
              [30, 18],
            ],
      ),
    };
  }, [plan, deck]);
}
