import { useDeferredValue, useEffect, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { tablesIn } from '#rules/common/library/note-tables';
import { linksOf, type NoteBody } from '#rules/core/document';
import { onDemand } from '../../api/on-demand';
import { prefetch, useDesk, useLiveResult, useView } from '../../api/queries';
import { Warning } from '../../ui/Dialog';
import { Panel } from '../../ui/Panel';
import { useWords } from '../../ui/words';
import { ShowToggles } from '../players/showing';
import { NoteView } from './NoteView';
import { Tags } from './Tags';
import { Backlinks, FoundLink } from './links';
import type { NoteFieldProps } from './use-saving';
import './notes.css';

// Tiptap is half as large as the rest of the window, so it loads once a note has been shown.
const editorCode = onDemand(() => import('./NoteEditor'));

function Editor(props: NoteFieldProps & { body: NoteBody }): ReactNode {
  const { NoteEditor } = editorCode.use();
  return <NoteEditor {...props} />;
}

interface AtRestProps {
  label: string;
  body: NoteBody;
  onApproach: (byFocus: boolean) => void;
}

const AS_A_FIELD = {
  role: 'textbox',
  'aria-multiline': true,
  contentEditable: true,
  suppressContentEditableWarning: true,
};

/** It looks like the editor, which takes as long to make as a whole screen. It takes the focus only once the editor can take its place at once. */
function NoteAtRest({ label, body, onApproach }: AtRestProps): ReactNode {
  const ids = linksOf(body);
  const links = useLiveResult('view.links', ids.length > 0 ? { ids } : null);
  const [isReady, setReady] = useState(editorCode.isLoaded);
  useEffect(() => void requestIdleCallback(() => void editorCode.load().then(() => setReady(true))), []);
  return (
    <div className="note-field" onPointerMove={() => onApproach(false)} onDragEnter={() => onApproach(false)}>
      <div className="note-tools small dim clip">{label}</div>
      <div
        className="note-content"
        {...(isReady && { ...AS_A_FIELD, 'aria-label': label, onFocus: () => onApproach(true) })}
      >
        <NoteView
          body={body}
          link={(id, alias) => (
            <span contentEditable={false}>
              <FoundLink id={id} alias={alias} among={links} />
            </span>
          )}
        />
      </div>
    </div>
  );
}

function Field({ first, ...props }: NoteFieldProps & { body: NoteBody }): ReactNode {
  const { label, body } = props;
  const [approach, setApproach] = useState(first ? { byFocus: true } : undefined);
  // Only the editor can roll a table.
  const [hasTable] = useState(tablesIn(body).length > 0);
  const rolls = useDeferredValue(hasTable, false);
  function wake(byFocus: boolean): void {
    if (byFocus || !approach) void editorCode.load().then(() => flushSync(() => setApproach({ byFocus })));
  }
  return approach || rolls ? (
    <Editor {...props} first={approach?.byFocus} />
  ) : (
    <NoteAtRest label={label} body={body} onApproach={wake} />
  );
}

/** The players' copy drops these without a trace, which the GM would not otherwise notice. */
function SecretLinks({ ids }: { ids: number[] }): ReactNode {
  const { t } = useWords();
  const names = useLiveResult('view.secretLinks', { ids }) ?? [];
  return names.length > 0 && <Warning>{t('notes.secretLinks', { names })}</Warning>;
}

/** One note. It is saved as it is typed, and undoing play leaves it alone. */
export function NoteField(props: NoteFieldProps): ReactNode {
  const { id, audience } = props;
  const { t } = useWords();
  const stored = useView('note.read', { id, audience });
  const unsaved = useDesk().unsaved.find((note) => note.id === id && note.audience === audience);
  const { body } = unsaved ?? stored;
  return (
    <>
      <Field key={`${id} ${audience}`} {...props} body={body} />
      {audience === 'sheet' && linksOf(body).length > 0 && <SecretLinks ids={linksOf(body)} />}
      {unsaved && <Warning boxed>{t('notes.unsaved.field', { reason: unsaved.reason })}</Warning>}
    </>
  );
}

/** For a page that ends with `Notes`. */
export function prefetchNotes(id: number): void {
  for (const audience of ['sheet', 'gm'] as const) prefetch('note.read', { id, audience });
  for (const name of ['view.entry', 'note.backlinks'] as const) prefetch(name, { id });
  for (const name of ['view.tags', 'view.disclosures'] as const) prefetch(name, {});
}

/** `own` is given for what can be shown to the players, and says whether they know it as theirs anyway. */
export function Notes({ id, own }: { id: number; own?: boolean }): ReactNode {
  const { t } = useWords();
  return (
    <Panel title={t('notes.title')} actions={own !== undefined && <ShowToggles id={id} own={own} />}>
      <div className="column">
        <Tags id={id} />
        <NoteField id={id} audience="sheet" label={t('notes.sheet')} />
        <NoteField id={id} audience="gm" label={t('notes.gm')} />
        <Backlinks id={id} />
      </div>
    </Panel>
  );
}
