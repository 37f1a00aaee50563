import { useDebouncedCallback, useWindowEvent } from '@mantine/hooks';
import type { Node } from '@tiptap/pm/model';
import type { Editor } from '@tiptap/react';
import { useEffect, useRef, useState } from 'react';
import { documentOf, paragraph, spellOut, type NoteBody, type NoteDocument } from '#rules/core/document';
import type { Audience } from '#rules/core/store';
import type { Translator } from '#words/translator';
import { refresh, useDesk } from '../../api/queries';
import { useWords } from '../../ui/words';

const SAVING = { delay: 400, maxWait: 3000, flushOnUnmount: true };

/** The editor would add a last paragraph by itself, and that would count as the GM's edit. */
export function editable(body: NoteBody, say: Translator['say']): NoteDocument {
  const { content } = spellOut(body, say);
  return documentOf(...content, ...(content.at(-1)?.type === 'paragraph' ? [] : [paragraph()]));
}

/** Saves what is typed, and whenever main has all of it, has the editor follow `stored`. What it returns saves at once. */
export function useSaving(
  editor: Editor,
  address: { id: number; audience: Audience },
  stored: NoteBody,
): () => Promise<void> {
  const { say } = useWords();
  const unsaved = useRef<Node | null>(null);

  // Taken once: by the time of the last save, another campaign may be open.
  const [home] = useState(useDesk().home);

  async function write(document: Node): Promise<void> {
    if (!home) return;
    const body: unknown = document.toJSON();
    const { status } = await window.hullwatch.desk('saveNote', { ...address, home, body });
    await refresh();
    if (status === 'done' && unsaved.current === document) unsaved.current = null;
  }
  const save = useDebouncedCallback((document: Node) => void write(document), SAVING);
  useWindowEvent('beforeunload', () => save.flush());

  useEffect(() => {
    const onUpdate = (): void => save((unsaved.current = editor.state.doc));
    const onBlur = (): void => save.flush();
    editor.on('update', onUpdate).on('blur', onBlur);
    return () => void editor.off('update', onUpdate).off('blur', onBlur);
  }, [editor, save]);

  useEffect(() => {
    if (unsaved.current || editor.isDestroyed) return;
    const content = editable(stored, say);
    if (editor.schema.nodeFromJSON(content).eq(editor.state.doc)) return;
    // Links are React components, which cannot be drawn in the middle of an effect.
    queueMicrotask(() =>
      editor.chain().setMeta('addToHistory', false).setContent(content, { emitUpdate: false }).run(),
    );
  }, [editor, stored, say]);

  return async () => {
    save.cancel();
    if (unsaved.current) await write(unsaved.current);
  };
}

export interface NoteFieldProps {
  id: number;
  audience: Audience;
  label: string;
  /** It takes the focus as it appears. */
  first?: boolean;
}
