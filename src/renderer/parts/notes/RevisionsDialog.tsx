import { UnstyledButton } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { linksOf } from '#rules/core/document';
import type { Audience } from '#rules/core/store';
import { attempt } from '../../api/commands';
import { useLiveResult } from '../../api/queries';
import { Dialog, FormDialog } from '../../ui/Dialog';
import { useWords } from '../../ui/words';
import { NamedNote } from './StoredNote';

export function RevisionsDialog(address: { id: number; audience: Audience }): ReactNode {
  const { t, language } = useWords();
  const revisions = useLiveResult('note.revisions', address);
  const names = useLiveResult(
    'view.links',
    revisions ? { ids: [...new Set(revisions.flatMap(({ body }) => linksOf(body)))] } : null,
  );
  const [index, setIndex] = useState(0);
  if (!revisions || !names) return null;
  const chosen = revisions[index];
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
          <NamedNote body={chosen.body} names={names} />
        </article>
      </div>
    </FormDialog>
  );
}
