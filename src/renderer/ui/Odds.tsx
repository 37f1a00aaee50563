import type { ReactNode } from 'react';
import type { Chance } from '#rules/core/odds';
import { useWords } from './words';

/** A longer fraction is exact but tells the eye nothing. */
const LONGEST_FRACTION = 8;

export function Odds({ chance }: { chance: Chance }): ReactNode {
  const { percent } = useWords();
  const telling = chance.fraction.length <= LONGEST_FRACTION && !chance.fraction.endsWith('/1');
  return (
    <span className="figure" title={chance.fraction}>
      <span className="strong">{percent(chance)}</span>
      {telling && <span className="dim">{` (${chance.fraction})`}</span>}
    </span>
  );
}
