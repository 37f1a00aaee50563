import { lazy, startTransition, Suspense, useEffect, useState, type ReactNode } from 'react';
import { linksOf } from '#rules/core/document';
import { useDesk, useLiveResult, useView } from '../../api/queries';
import { Warning } from '../../ui/Dialog';
import { Panel } from '../../ui/Panel';
import { useWords } from '../../ui/words';
import { ShowToggles } from '../players/showing';
import { Tags } from './Tags';
import { Backlinks } from './links';
import type { NoteFieldProps } from './use-saving';
import './notes.css';

// Tiptap is half as large as the rest of the window, so it loads with the first note that is shown.
const NoteEditor = lazy(() => import('./NoteEditor'));

/** The players' copy drops these without a trace, which the GM would not otherwise notice. */
function SecretLinks({ ids }: { ids: number[] }): ReactNode {
  const { t } = useWords();
  const names = useLiveResult('view.secretLinks', { ids }) ?? [];
  return names.length > 0 && <Warning>{t('notes.secretLinks', { names })}</Warning>;
}

/** One note. It is saved as it is typed, and undoing play leaves it alone. */
export function NoteField(props: NoteFieldProps): ReactNode {
  const { id, audience, label } = props;
  const { t } = useWords();
  const stored = useView('note.read', { id, audience });
  const unsaved = useDesk().unsaved.find((note) => note.id === id && note.audience === audience);
  const { body } = unsaved ?? stored;
  // An editor takes as long to make as the rest of the screen, which is painted first.
  const [ready, setReady] = useState(false);
  useEffect(() => startTransition(() => setReady(true)), []);
  const waiting = <div className="note-waiting small dim">{label}</div>;
  return (
    <Suspense fallback={waiting}>
      {ready ? <NoteEditor key={`${id} ${audience}`} {...props} body={body} /> : waiting}
      {audience === 'sheet' && linksOf(body).length > 0 && <SecretLinks ids={linksOf(body)} />}
      {unsaved && <Warning boxed>{t('notes.unsaved.field', { reason: unsaved.reason })}</Warning>}
    </Suspense>
  );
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
