import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import type { DeskResult } from '#preload/bridge';
import { plainText } from '#rules/core/document';
import { actAtDesk } from '../../api/commands';
import { refresh, useDesk, useView } from '../../api/queries';
import { Dialog, openDialog, Warning } from '../../ui/Dialog';
import { useWords } from '../../ui/words';
import { StoredNote } from './StoredNote';

type UnsavedNote = DeskResult<'state'>['unsaved'][number];

function Waiting({ note: { home, id, audience, body, reason } }: { note: UnsavedNote }): ReactNode {
  const { t, say } = useWords();
  const [link] = useView('view.links', { ids: [id] });
  async function discard(): Promise<void> {
    await actAtDesk('discardNote', { home, id, audience });
    await refresh();
  }
  return (
    <section className="column tight">
      <div className="row">
        <b className="grow clip">{link ? say(link) : t('notes.linkGone')}</b>
        <Button
          size="compact-sm"
          onClick={() => void actAtDesk('copyText', { text: plainText(body, () => '') })}
        >
          {t('menu.copy')}
        </Button>
        <Button size="compact-sm" onClick={() => void discard()}>
          {t('notes.unsaved.discard')}
        </Button>
      </div>
      <Warning>{say(reason)}</Warning>
      <article className="unsaved-text" tabIndex={0}>
        <StoredNote body={body} />
      </article>
    </section>
  );
}

function UnsavedDialog(): ReactNode {
  const { t } = useWords();
  const { unsaved } = useDesk();
  return (
    <Dialog title={t('notes.unsaved.title')} width={640}>
      <div className="column">
        {unsaved.map((note) => (
          <Waiting key={`${note.id} ${note.audience}`} note={note} />
        ))}
        <p className="hint">{t(unsaved.length > 0 ? 'notes.unsaved.about' : 'notes.unsaved.none')}</p>
      </div>
    </Dialog>
  );
}

/** It shows on every screen for as long as a note is not in the campaign's file. */
export function UnsavedBar(): ReactNode {
  const { t } = useWords();
  const { unsaved } = useDesk();
  return (
    unsaved.length > 0 && (
      <section className="unsaved row" aria-label={t('notes.unsaved.title')}>
        <div className="grow">
          <Warning>{t('notes.unsaved.count', { count: unsaved.length })}</Warning>
        </div>
        <Button size="compact-sm" onClick={() => void actAtDesk('retryNotes', {})}>
          {t('notes.unsaved.retry')}
        </Button>
        <Button size="compact-sm" onClick={() => openDialog(<UnsavedDialog />)}>
          {t('notes.unsaved.show')}
        </Button>
      </section>
    )
  );
}
