import { useElementSize } from '@mantine/hooks';

import { IconFocusCentered, IconMinus, IconPlus } from '@tabler/icons-react';
import { useMemo, type ReactNode, type PointerEvent, type SVGProps } from 'react';
import { TransformComponent, TransformWrapper } from 'react-zoom-pan-pinch';
import type { DoorMark } from '#rules/common/decks/drawing';
import type { RoomView } from '#rules/common/decks/views';
import type { Backdrop } from '#rules/common/model/deck-records';
import { boxOf, type Box, type Point } from '#rules/common/model/outline';
import { largestFirst, Patterns, viewBoxOf } from '../../parts/decks/art';
import { pictureUrl } from '../../ui/Portrait';
import { IconButton } from '../../ui/actions';
import { useWords } from '../../ui/words';
import type { DeckDesk } from './selection';

/** The size of a room's name before any zoom. */
const TYPE_PIXELS = 13;

export function pointOf({
  currentTarget,
  clientX,
  clientY,
}: Pick<PointerEvent<SVGSVGElement>, 'currentTarget' | 'clientX' | 'clientY'>): Point {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse());
  return [x, y];
}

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

export function Viewport({
  label,
  frame,
  drawing,
  handlers,
  onFit,
  overlay,
  children,
}: ViewportProps): ReactNode {
  const { t } = useWords();
  const { ref, width, height } = useElementSize<HTMLDivElement>();
  const metresAPixel = Math.max((frame.right - frame.left) / width, (frame.bottom - frame.top) / height);
  // In steps, so that a bar that comes and goes above the plan does not redraw every label.
  const size = Math.ceil(TYPE_PIXELS * metresAPixel * 20) / 20;
  return (
    <div className="plan-viewport" ref={ref} onContextMenu={(event) => event.preventDefault()}>
      <TransformWrapper
        minScale={0.25}
        maxScale={40}
        limitToBounds={false}
        doubleClick={{ disabled: true }}
        panning={{ allowLeftClickPan: !drawing, velocityDisabled: true }}
      >
        {({ zoomIn, zoomOut, resetTransform }) => (
          <>
            <TransformComponent wrapperClass="plan-frame" contentClass="plan-frame">
              <svg
                className={`plan ${drawing ? 'drawing' : ''}`}
                viewBox={viewBoxOf(frame)}
                role="group"
                aria-label={label}
                {...handlers}
              >
                {/* Drawn once, when its size is known. */}
                {width > 0 && height > 0 && <Patterns>{children(size)}</Patterns>}
              </svg>
            </TransformComponent>
            <div className="plan-zoom">
              <IconButton label={t('deck.zoomIn')} icon={IconPlus} run={() => void zoomIn(0.5, 0)} />
              <IconButton label={t('deck.zoomOut')} icon={IconMinus} run={() => void zoomOut(0.5, 0)} />
              <IconButton
                label={t('deck.fit')}
                icon={IconFocusCentered}
                run={() => {
                  onFit?.();
                  void resetTransform(0);
                }}
              />
            </div>
          </>
        )}
      </TransformWrapper>
      {overlay}
    </div>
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

/** At least so wide and high, about the same middle. */
export function atLeast(box: Box, width: number, height: number): Box {
  const [dx, dy] = [
    Math.max(0, (width - (box.right - box.left)) / 2),
    Math.max(0, (height - (box.bottom - box.top)) / 2),
  ];
  return { left: box.left - dx, top: box.top - dy, right: box.right + dx, bottom: box.bottom + dy };
}
