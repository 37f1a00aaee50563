import { useThrottledState } from '@mantine/hooks';
import { IconFocusCentered, IconMinus, IconPlus } from '@tabler/icons-react';
import { useCallback, useEffect, useState, type PointerEvent, type ReactNode, type SVGProps } from 'react';
import { flushSync } from 'react-dom';
import { TransformComponent, TransformWrapper } from 'react-zoom-pan-pinch';
import type { Box, Point } from '#rules/common/model/outline';
import { IconButton } from '../../ui/actions';
import { useWords } from '../../ui/words';
import { viewBoxOf } from '../decks/art';
import './viewport.css';

export function pointOf({
  currentTarget,
  clientX,
  clientY,
}: Pick<PointerEvent<SVGSVGElement>, 'currentTarget' | 'clientX' | 'clientY'>): Point {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse());
  return [x, y];
}

/** At least so wide and high, about the same middle. */
export function atLeast(box: Box, width: number, height: number): Box {
  const [dx, dy] = [
    Math.max(0, (width - (box.right - box.left)) / 2),
    Math.max(0, (height - (box.bottom - box.top)) / 2),
  ];
  return { left: box.left - dx, top: box.top - dy, right: box.right + dx, bottom: box.bottom + dy };
}

/** What is in view, and how much of the drawing a pixel covers. */
export interface Sight {
  box: Box;
  pixel: number;
  /** How far it is zoomed in. */
  scale: number;
}

const UNMOVED = { scale: 1, positionX: 0, positionY: 0 };
const SETTLING_MS = 80;
/** The size that each drawing last had, so that on a return to it the first frame can show it. */
const lastSizes = new Map<string, { width: number; height: number }>();

interface PanZoomProps {
  label: string;
  fitLabel: string;
  className: string;
  /** What is in view before any zoom. */
  frame: Box;
  /** The left button draws, and leaves panning to the others. */
  drawing?: boolean;
  /** With it, the drawing follows each pan and zoom, and so can leave out what would not be seen. */
  onSight?: (sight: Sight) => void;
  /** Likewise, for a drawing that only goes by its `scale`. */
  followsZoom?: boolean;
  handlers: SVGProps<SVGSVGElement>;
  onFit?: () => void;
  /** Lies over the drawing, and does not move with it. */
  overlay: ReactNode;
  children: (sight: Sight) => ReactNode;
}

export function PanZoom({
  label,
  fitLabel,
  className,
  frame,
  drawing,
  onSight,
  followsZoom,
  handlers,
  onFit,
  overlay,
  children,
}: PanZoomProps): ReactNode {
  const { t } = useWords();
  const [size, setSize] = useState(lastSizes.get(fitLabel) ?? { width: 0, height: 0 });
  // Mantine's hook reports a frame later, after an empty drawing has been painted.
  const ref = useCallback(
    (element: HTMLDivElement) => {
      const observer = new ResizeObserver(() => {
        const now = { width: element.clientWidth, height: element.clientHeight };
        lastSizes.set(fitLabel, now);
        flushSync(() =>
          setSize((before) => (before.width === now.width && before.height === now.height ? before : now)),
        );
      });
      observer.observe(element);
      return () => observer.disconnect();
    },
    [fitLabel],
  );
  const [{ scale, positionX, positionY }, setMoved] = useThrottledState(UNMOVED, SETTLING_MS);
  const [width, height] = [size.width || 800, size.height || 480];
  const fitted = Math.max((frame.right - frame.left) / width, (frame.bottom - frame.top) / height);
  const pixel = fitted / scale;
  const left = (frame.left + frame.right - width * fitted) / 2 - positionX * pixel;
  const top = (frame.top + frame.bottom - height * fitted) / 2 - positionY * pixel;
  const box = { left, top, right: left + width * pixel, bottom: top + height * pixel };
  useEffect(() => {
    onSight?.({ box, pixel, scale });
  });

  return (
    <div className="viewport" ref={ref} onContextMenu={(event) => event.preventDefault()}>
      <TransformWrapper
        minScale={0.25}
        maxScale={40}
        limitToBounds={false}
        doubleClick={{ disabled: true }}
        panning={{ allowLeftClickPan: !drawing, velocityDisabled: true }}
        onTransform={onSight || followsZoom ? (_ref, moved) => setMoved({ ...moved }) : undefined}
      >
        {({ zoomIn, zoomOut, resetTransform }) => (
          <>
            <TransformComponent wrapperClass="viewport-frame" contentClass="viewport-frame">
              <svg
                className={className}
                viewBox={viewBoxOf(frame)}
                role="group"
                aria-label={label}
                {...handlers}
              >
                {/* Drawn once, when its size is known. */}
                {size.width > 0 && size.height > 0 && children({ box, pixel, scale })}
              </svg>
            </TransformComponent>
            <div className="viewport-zoom">
              <IconButton label={t('deck.zoomIn')} icon={IconPlus} run={() => void zoomIn(0.5, 0)} />
              <IconButton label={t('deck.zoomOut')} icon={IconMinus} run={() => void zoomOut(0.5, 0)} />
              <IconButton
                label={fitLabel}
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
