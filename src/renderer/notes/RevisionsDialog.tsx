import { UnstyledButton } from '@mantine/core';
import { useDeferredValue, useState, type ReactNode } from 'react';
import type { Audience } from '#rules/core/store';
import { attempt } from '../api/commands';
import { useView } from '../api/queries';
import { useWords } from '../api/words';
import { Dialog, FormDialog } from '../controls/Dialog';
import { StoredNote } from './StoredNote';

export function RevisionsDialog(address: { id: number; audience: Audience }): ReactNode {
  const { t, language } = useWords();
  const revisions = useView('note.revisions', address);
  const [index, setIndex] = useState(0);
  const chosen = revisions[useDeferredValue(index)];
  const when = new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeStyle: 'short' });
  if (!chosen) {
    return (
      <Dialog title={t('notes.revisions')}>
        <p className="hint">{t('notes.revisions.none')}</p>
      </Dialog>
    );
  }
  return (
    <FormDialog
      title={t('notes.revisions')}
      width={820}
      submitLabel={t('notes.revisions.restore')}
      aside={<span className="small dim">{t('notes.revisions.about')}</span>}
      onSubmit={() => attempt('note.write', { ...address, body: chosen.body })}
    >
      <div className="revisions">
        <ul>
          {revisions.map(({ replacedAt }, position) => (
            <li key={position}>
              <UnstyledButton aria-current={position === index} onClick={() => setIndex(position)}>
                {t('notes.revisions.until', { time: when.format(replacedAt) })}
              </UnstyledButton>
            </li>
          ))}
        </ul>
        <article tabIndex={0}>
          <StoredNote body={chosen.body} />
        </article>
      </div>
    </FormDialog>
  );
}
