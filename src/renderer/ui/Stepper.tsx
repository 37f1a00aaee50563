import { IconMinus, IconPlus } from '@tabler/icons-react';
import type { KeyboardEvent, ReactNode } from 'react';
import { KEY_STEPS } from './Pips';
import type { Binding } from './fields';
import { useWords } from './words';

const MOST = 99;

/** A small number that is mostly changed by one, with its buttons or the arrows. `bare` keeps the label for screen readers only. */
export function Stepper({
  label,
  value,
  onChange,
  most = MOST,
  least = -most,
  bare,
  about,
}: Binding<number> & {
  label: string;
  least?: number;
  most?: number;
  bare?: boolean;
  about?: string;
}): ReactNode {
  const { t, say } = useWords();
  const shift = (step: number): void => onChange(Math.min(most, Math.max(least, value + step)));
  function onKeyDown(event: KeyboardEvent): void {
    const step = KEY_STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    shift(step);
  }
  return (
    <span className="row" role="group" aria-label={label} title={about} style={{ gap: 0, flex: 'none' }}>
      {!bare && (
        <span className="dim" style={{ marginRight: 2 }}>
          {label}
        </span>
      )}
      <button
        type="button"
        className="icon-button"
        aria-label={t('action.less', { of: label })}
        tabIndex={-1}
        onClick={() => shift(-1)}
      >
        <IconMinus />
      </button>
      <span
        role="spinbutton"
        tabIndex={0}
        aria-label={label}
        aria-valuenow={value}
        aria-valuemin={least}
        aria-valuemax={most}
        onKeyDown={onKeyDown}
        className="figure strong"
        style={{ minWidth: '2ch', textAlign: 'center' }}
      >
        {say(value)}
      </span>
      <button
        type="button"
        className="icon-button"
        aria-label={t('action.moreOf', { of: label })}
        tabIndex={-1}
        onClick={() => shift(1)}
      >
        <IconPlus />
      </button>
    </span>
  );
}
