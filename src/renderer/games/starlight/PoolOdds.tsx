import type { ReactNode } from 'react';
import type { Chance } from '#rules/core/odds';
import type { PoolFigures } from '#rules/starlight/pool';
import type { Task } from '#rules/starlight/task';
import { Odds } from '../../ui/Odds';
import { useWords } from '../../ui/words';

interface PoolOddsProps extends PoolFigures, Partial<Pick<Task, 'difficulty' | 'verdict' | 'working'>> {
  chance: Chance;
}

/** What will be formula, against what, and how likely it is to be enough. */
export function PoolOdds({
  formula,
  negative,
  chance,
  difficulty,
  verdict = 'roll',
  working,
}: PoolOddsProps): ReactNode {
  const { t, say } = useWords();
  return (
    <>
      <div>
        {verdict === 'roll' ? (
          <Odds chance={chance} />
        ) : (
          <span className={`strong ${verdict === 'impossible' ? 'warn' : ''}`}>
            {t(`starlight.verdict.${verdict}`)}
          </span>
        )}
      </div>
      <div className="dim small" title={working && say(working)}>
        {difficulty === undefined ? formula : t('starlight.against', { count: formula, difficulty })}
      </div>
      {negative && <div className="warn small">{t('starlight.rule.negative')}</div>}
    </>
  );
}
