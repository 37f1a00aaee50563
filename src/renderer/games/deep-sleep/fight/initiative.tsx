// The parts of the order of turns that fights between people and between ships share.
import { Button } from '@mantine/core';
import { IconDice5, IconSparkles } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Named } from '#rules/core/words';
import { attempt, send } from '../../../api/commands';
import { RuleLink } from '../../../parts/reference/RuleLink';
import { InlineNumber } from '../../../ui/Inline';
import type { Actions } from '../../../ui/actions';
import { useWords } from '../../../ui/words';

export function pass(toId?: number): void {
  send('deep-sleep.pass', { toId });
}

export function Opening({ round }: { round: number }): ReactNode {
  const { t } = useWords();
  return (
    <section className="panel turn-bar" aria-label={t('sleep.fight.turn')}>
      <div className="row wrap" style={{ paddingTop: 4 }}>
        <span className="grow">
          {t(round === 0 ? 'sleep.fight.opening' : 'sleep.fight.nobodysTurn')}{' '}
          <RuleLink rule="sleep.rule.combat" />
        </span>
        <Button variant="filled" onClick={() => pass()}>
          {t(round === 0 ? 'sleep.fight.rollInitiative' : 'sleep.fight.endTurn')}
        </Button>
      </div>
    </section>
  );
}

export function Initiative({ who, value }: { who: Named; value: number | null }): ReactNode {
  const { t, say } = useWords();
  return (
    <InlineNumber
      label={`${say(who.name)}: ${t('field.initiative')}`}
      value={value}
      onSave={(initiative) => attempt('deep-sleep.initiative', { id: who.id, value: initiative })}
    />
  );
}

export function initiativeActions(id: number, payerId: number | undefined): Actions {
  return [
    { label: 'sleep.fight.reroll', icon: IconDice5, run: () => send('deep-sleep.initiative', { id }) },
    payerId !== undefined && {
      label: 'sleep.fight.rerollForFate',
      icon: IconSparkles,
      run: () => send('deep-sleep.initiative', { id, payerId }),
    },
  ];
}
