import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import type { WordKey } from '#rules/core/words';
import type { TaskView } from '#rules/starlight/views';
import { useWords } from '../../ui/words';
import { briefOdds, explain } from './battle';

interface OddsButtonProps {
  label: WordKey;
  /** What pressing it would roll, if anything. */
  task?: TaskView;
  run: () => void;
  filled?: boolean;
}

export function OddsButton({ label, task, run, filled }: OddsButtonProps): ReactNode {
  const words = useWords();
  return (
    <Button
      size="compact-sm"
      variant={filled ? 'filled' : 'default'}
      title={task && explain(task, words)}
      onClick={run}
    >
      <span>
        {words.t(label)} {task && <span className="figure">{briefOdds(task, words)}</span>}
      </span>
    </Button>
  );
}
