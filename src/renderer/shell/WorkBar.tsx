import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { actAtDesk } from '../api/commands';
import { useDesk } from '../api/queries';
import { Bar } from '../ui/Pips';
import { useWords } from '../ui/words';

/** Long work, with a way out of it. It floats, since a dialog may be waiting for it. */
export function WorkBar(): ReactNode {
  const { t } = useWords();
  const { work } = useDesk();
  return (
    work && (
      <section className="panel work row" aria-label={t('work.title')}>
        <span className="grow">{t(`work.${work.stage}`)}</span>
        <Bar label={t('work.title')} value={work.percent} max={100} />
        <Button size="compact-sm" onClick={() => void actAtDesk('cancelWork', {})}>
          {t('action.cancel')}
        </Button>
      </section>
    )
  );
}
