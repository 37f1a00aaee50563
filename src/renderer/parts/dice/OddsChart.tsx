import { useState, type ReactNode } from 'react';
import type { WordKey } from '#rules/core/words';
import { useLiveQuery } from '../../api/queries';
import { Odds } from '../../ui/Odds';
import { useWords } from '../../ui/words';
import './dice.css';

const MOST_SPACED_BARS = 60;
const UNCHARTED = new Set<WordKey>(['error.dice.tooManyToChart', 'error.dice.endless']);
const KEY_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** The exact chance of each total. Pointing at a bar, or the arrow keys, read out its figures. */
export function OddsChart({ text }: { text: string }): ReactNode {
  const { t, say } = useWords();
  const [pointed, setPointed] = useState<number | null>(null);
  const outcome = useLiveQuery('dice.odds', { text });
  if (outcome?.status !== 'done') {
    const tooMany = outcome?.status === 'rejected' && UNCHARTED.has(outcome.reason.code);
    return <p className="hint">{tooMany ? say(outcome.reason) : t('dice.hint')}</p>;
  }
  const bars = outcome.result;
  const shown =
    bars.find(({ total }) => total === pointed) ?? bars.findLast(({ atLeast }) => atLeast.value >= 0.5);
  const tallest = Math.max(...bars.map(({ exactly }) => exactly.value));
  const [least, most] = [bars[0]?.total ?? 0, bars.at(-1)?.total ?? 0];
  if (!shown) return null;
  return (
    <div className="column tight">
      <div
        className={`odds-chart ${bars.length <= MOST_SPACED_BARS ? 'sparse' : ''}`}
        role="slider"
        tabIndex={0}
        aria-label={t('dice.odds')}
        aria-valuemin={least}
        aria-valuemax={most}
        aria-valuenow={shown.total}
        onKeyDown={({ key }) =>
          setPointed((bars[bars.indexOf(shown) + (KEY_STEPS[key] ?? 0)] ?? shown).total)
        }
      >
        {bars.map(({ total, exactly }) => (
          <span
            key={total}
            className={total >= shown.total ? 'reached' : ''}
            style={{ '--share': `${(100 * exactly.value) / tallest}%` }}
            onMouseEnter={() => setPointed(total)}
          />
        ))}
      </div>
      <div className="row figure dim small" style={{ justifyContent: 'space-between' }}>
        <span>{say(least)}</span>
        <span>{say(most)}</span>
      </div>
      <div className="row small wrap" style={{ justifyContent: 'space-between' }}>
        <span>
          {t('dice.exactly', { total: shown.total })} <Odds chance={shown.exactly} />
        </span>
        <span>
          {t('dice.atLeast', { total: shown.total })} <Odds chance={shown.atLeast} />
        </span>
      </div>
    </div>
  );
}
