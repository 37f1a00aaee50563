import { Button } from '@mantine/core';
import { IconHistory } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { send } from '../api/commands';
import type { Status } from '../api/queries';
import { openReplay } from '../parts/journal/open-correction';
import { useWords } from '../ui/words';

/** Says that the campaign has been rewound, until the rest is replayed or discarded. */
export function AsideBar({ count, until }: NonNullable<Status['aside']>): ReactNode {
  const { t } = useWords();
  return (
    <section className="aside row" aria-label={t('rewind.bar')}>
      <IconHistory />
      <p className="grow">
        <span className="strong">{t('rewind.bar')}.</span>{' '}
        {t('rewind.aside', { count, until: { moment: until } })}
      </p>
      <Button variant="filled" onClick={openReplay}>
        {t('correct.replayTitle')}
      </Button>
      <Button onClick={() => send('history.discard', {})}>{t('rewind.discard')}</Button>
    </section>
  );
}
