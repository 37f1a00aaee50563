// The two buttons of a fighter's row, alike in every game. Each one's name holds its text, for voice control.
import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Named } from '#rules/core/words';
import { useWords } from '../../ui/words';

interface RowButtonProps {
  who: Named;
  /** It is the probable choice, and stands out. */
  likely: boolean;
  run: () => void;
}

interface AttackButtonProps extends RowButtonProps {
  /** The chance to hit, or null if the rules speak against the attack. */
  odds: string | null;
  about?: string;
}

export function AttackButton({ who, likely, run, odds, about }: AttackButtonProps): ReactNode {
  const { t, say } = useWords();
  const figure = odds ?? '⚠';
  return (
    <Button
      size="compact-sm"
      fullWidth
      variant={likely ? 'default' : 'subtle'}
      color="gray"
      aria-label={`${say(who.name)}: ${t('field.attack')} ${figure}`}
      title={about}
      onClick={run}
    >
      <span className={likely ? (odds === null ? 'warn' : '') : 'dim'}>
        {t('field.attack')} <span className="figure">{figure}</span>
      </span>
    </Button>
  );
}

export function GiveTurnButton({ who, likely, run }: RowButtonProps): ReactNode {
  const { t } = useWords();
  return (
    <Button
      size="compact-sm"
      variant={likely ? 'outline' : 'subtle'}
      color={likely ? undefined : 'gray'}
      aria-label={t('encounter.giveTurnTo', { who })}
      onClick={run}
    >
      {t('encounter.giveTurn')}
    </Button>
  );
}
