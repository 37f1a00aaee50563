// Notes on what has no page of its own: items, modules and jobs.
import { Button } from '@mantine/core';
import { IconNote } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { isBlank } from '#rules/core/document';
import type { Param } from '#rules/core/words';
import { useView } from '../../api/queries';
import { closeDialog, Dialog, openDialog } from '../../ui/Dialog';
import { IconButton, type Action } from '../../ui/actions';
import { useWords } from '../../ui/words';
import { NoteField } from './Notes';
import { Backlinks } from './links';

function NoteDialog({ id, name }: { id: number; name: Param }): ReactNode {
  const { t, say } = useWords();
  // Nothing prints it, so it is shown only if a script or an import wrote one.
  const [hasOpenNote] = useState(!isBlank(useView('note.read', { id, audience: 'sheet' }).body));
  return (
    <Dialog title={say(name)} width={640}>
      <div className="column" style={{ '--note-height': '180px' }}>
        <NoteField first id={id} audience="gm" label={t('notes.gm')} />
        {hasOpenNote && <NoteField id={id} audience="sheet" label={t('notes.title')} />}
        <Backlinks id={id} />
        <div className="row">
          <span className="grow" />
          <Button onClick={closeDialog}>{t('action.close')}</Button>
        </div>
      </div>
    </Dialog>
  );
}

export function noteAction(id: number, name: Param): Action {
  return { label: 'notes.open', icon: IconNote, run: () => openDialog(<NoteDialog id={id} name={name} />) };
}

/** Shows nothing until there is a note. */
export function NoteMark({ id, name }: { id: number; name: Param }): ReactNode {
  const { t } = useWords();
  const text = useView('view.sideNotes', {})[id];
  return text && <IconButton {...noteAction(id, name)} label={t('notes.on', { what: name })} tip={text} />;
}
