import type { ComponentProps, ReactNode } from 'react';

/** A checkbox with no words beside it. Long tables have one in each row, so it is a bare element. */
export function Tick({
  indeterminate = false,
  ...input
}: ComponentProps<'input'> & { 'aria-label': string; indeterminate?: boolean }): ReactNode {
  return (
    <input
      {...input}
      type="checkbox"
      className="tick-box"
      ref={(box) => {
        if (box) box.indeterminate = indeterminate;
      }}
    />
  );
}
