import type { ReactNode } from 'react';
import { linksOf, type NoteBody } from '#rules/core/document';
import { useView } from '../api/queries';
import { useWords } from '../api/words';
import { NoteView } from './NoteView';

/** A note to read or print, with its links as the records' present names. */
export function StoredNote({ body }: { body: NoteBody }): ReactNode {
  const { t, say } = useWords();
  const links = useView('view.links', { ids: linksOf(body) });
  const nameOf = (id: number): string => say(links.find((link) => link.id === id) ?? t('notes.linkGone'));
  return <NoteView body={body} link={(id) => <span className="note-link">{nameOf(id)}</span>} />;
}
