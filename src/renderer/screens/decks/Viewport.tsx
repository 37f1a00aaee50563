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
  /** Given the largest type, in metres. */
  children: (size: number) => ReactNode;
}

export function Viewport({ children, ...props }: ViewportProps): ReactNode {
  const { t } = useWords();
  return (
    <PanZoom {...props} className={`plan ${props.drawing ? 'drawing' : ''}`} fitLabel={t('deck.fit')}>
      {/* In steps, so that a bar that comes and goes above the plan does not redraw every label. */}
      {({ pixel }) => <Patterns>{children(Math.ceil(TYPE_PIXELS * pixel * 20) / 20)}</Patterns>}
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
