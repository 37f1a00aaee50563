import type { ReactNode } from 'react';
import type { Owed } from '#rules/common/players/seat-sheet';
import { useWords } from '../ui/words';
import { Card } from './controls';

export function Debts({ debts }: { debts: Owed[] }): ReactNode {
  const { t, say } = useWords();
  if (debts.length === 0) return null;
  return (
    <Card title={t('debt.title')}>
      <ul className="ruled">
        {debts.map(({ name, amount, terms }, index) => (
          <li key={index} className="entry">
            <span className="grow">
              {say(name)}
              <small className="dim">{say(terms)}</small>
            </span>
            <span className="figure strong">{say(amount)}</span>
          </li>
        ))}
      </ul>
    </Card>
  );
}
