import { Kbd } from '@mantine/core';
import type { ReactNode } from 'react';

/** The key of a button. It is drawn by CSS rather than written, so that the button's text stays its name. */
export function KeyCap({ stroke }: { stroke: string | number | undefined }): ReactNode {
  if (stroke === undefined) return null;
  return (
    <Kbd size="xs" className="key-cap" data-key={stroke} aria-hidden>
      {null}
    </Kbd>
  );
}

/** The digit of the thing at this place in a list, if it has one. */
export function digitAt(index: number): number | undefined {
  return index < 9 ? index + 1 : undefined;
}
