import type { ReactNode } from 'react';
import { linksOf, type NoteBody } from '#rules/core/document';
import type { Named } from '#rules/core/words';
import { useView } from '../../api/queries';
import { useWords } from '../../ui/words';
import { NoteView } from './NoteView';

/** A note whose links show as the names that are given. */
export function NamedNote({ body, names }: { body: NoteBody; names: Named[] }): ReactNode {
  const { t, say } = useWords();
  const nameOf = (id: number): string => say(names.find((each) => each.id === id) ?? t('notes.linkGone'));
  return (
    <NoteView body={body} link={(id, alias) => <span className="note-link">{alias ?? nameOf(id)}</span>} />
  );
}

/** A note to read or print, with its links as the records' present names. */
export function StoredNote({ body }: { body: NoteBody }): ReactNode {
  return <NamedNote body={body} names={useView('view.links', { ids: linksOf(body) })} />;
}
