import type { ReactNode } from 'react';
import { Fact } from './Panel';
import { Bar, lowTone } from './Pips';

/** A line of a `dl.facts` with a bar and its figures. */
export function Level({
  label,
  value,
  max,
  text,
}: {
  label: string;
  value: number;
  max: number | null;
  text?: string;
}): ReactNode {
  return (
    <Fact label={<div className="clip">{label}</div>}>
      {max !== null && <Bar label={label} value={value} max={max} tone={lowTone(value, max)} />}
      <span className="figure">{text ?? (max === null ? value : `${value}/${max}`)}</span>
    </Fact>
  );
}
