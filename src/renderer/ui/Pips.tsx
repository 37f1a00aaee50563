import type { KeyboardEvent, ReactNode } from 'react';

/** More than this cannot be counted at a glance, so it is drawn as a bar. */
const MOST_PIPS = 12;

export const KEY_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };

interface QuantityProps {
  label: string;
  value: number;
  max: number;
  tone?: 'warn' | 'idle';
}

export function Bar({ label, value, max, tone }: QuantityProps): ReactNode {
  return (
    <span
      className={`bar ${tone ?? ''}`}
      role="meter"
      aria-label={label}
      aria-valuenow={value}
      aria-valuemax={Math.max(max, value)}
    >
      <i style={{ width: `${Math.min(100, (100 * value) / (max || 1))}%` }} />
    </span>
  );
}

interface PipsProps extends QuantityProps {
  large?: boolean;
  /** For a place with room for more. */
  most?: number;
  /** Tab passes it by, because the list that it is in is walked with the arrows. */
  skipped?: boolean;
  /** Makes the pips clickable. Clicking the last full one empties it. */
  onChange?: (value: number) => void;
}

export function Pips({ large, most = MOST_PIPS, skipped, onChange, ...quantity }: PipsProps): ReactNode {
  const { label, value, max, tone } = quantity;
  const length = Math.max(max, value);
  if (length > most) return <Bar {...quantity} />;

  function step(event: KeyboardEvent): void {
    const next = value + (KEY_STEPS[event.key] ?? 0);
    if (next === value || next < 0 || next > length) return;
    event.preventDefault();
    onChange?.(next);
  }

  return (
    <span
      className={`pips ${tone ?? ''} ${large ? 'large' : ''}`}
      role={onChange ? 'slider' : 'meter'}
      tabIndex={onChange && (skipped ? -1 : 0)}
      aria-label={label}
      aria-valuenow={value}
      aria-valuemin={0}
      aria-valuemax={length}
      onKeyDown={step}
    >
      {Array.from({ length }, (_, index) => (
        <i
          key={index}
          className={index < value ? 'full' : ''}
          onClick={() => onChange?.(index + 1 === value ? index : index + 1)}
        />
      ))}
    </span>
  );
}

/** Pips with the figures beside them. */
export function Track(props: PipsProps): ReactNode {
  return (
    <span className="row">
      <Pips {...props} />
      <span className={`figure ${props.tone === 'warn' ? 'warn' : ''}`}>
        {props.value}/{props.max}
      </span>
    </span>
  );
}

export function lowTone(value: number, max: number): 'warn' | undefined {
  return value * 4 <= max ? 'warn' : undefined;
}
