import { IconPlayerPlayFilled } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Scene } from '#rules/common/features';
import { useWords } from '../ui/words';
import { Card } from './controls';

export function TurnOrder({ fight: { round, order } }: { fight: NonNullable<Scene['fight']> }): ReactNode {
  const { t, say } = useWords();
  return (
    <Card
      title={t('players.order')}
      aside={round > 0 && <span className="dim small">{t('event.fight.round', { round })}</span>}
    >
      <ul className="order">
        {order.map(({ name, enemy, current, able, shape }, index) => (
          <li key={index} className="row" aria-current={current}>
            {current && <IconPlayerPlayFilled />}
            <span className="grow">{able ? say(name) : <s>{say(name)}</s>}</span>
            {(enemy || !able) && <span className={able ? 'warn' : 'dim'}>{say(shape)}</span>}
          </li>
        ))}
      </ul>
    </Card>
  );
}
