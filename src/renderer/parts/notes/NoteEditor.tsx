import { FileButton } from '@mantine/core';
import { RichTextEditor } from '@mantine/tiptap';
import { IconAt, IconHistory, IconPhoto, type Icon } from '@tabler/icons-react';
import type { EditorView } from '@tiptap/pm/view';
import { useEditor, type Editor } from '@tiptap/react';
import { useEffect, useEffectEvent, useMemo, useRef, useState, type ReactNode } from 'react';
import type { NoteBody } from '#rules/core/document';
import { send } from '../../api/commands';
import { useDesk } from '../../api/queries';
import { openDialog } from '../../ui/Dialog';
import { strokeOf } from '../../ui/keys';
import { useWords } from '../../ui/words';
import { PICTURE_SIZES, storePicture } from '../pictures/store-picture';
import { LinkPicker, newPicking } from './LinkPicker';
import { RevisionsDialog } from './RevisionsDialog';
import { TableTools } from './TableTools';
import { noteExtensions } from './extensions';
import { ROLL_BUTTONS, rollButtons, withoutSpans } from './tables';
import { editable, useSaving, type NoteFieldProps } from './use-saving';
import '@mantine/tiptap/styles.css';
import './note-text.css';

async function insertPictures(editor: Editor, files: Iterable<File>): Promise<void> {
  for (const file of files) {
    const hash = await storePicture(file, PICTURE_SIZES.full);
    // With a line after it, so that typing on does not replace the picture.
    if (hash && !editor.isDestroyed)
      editor
        .chain()
        .focus()
        .insertContent([{ type: 'image', attrs: { hash } }, { type: 'paragraph' }])
        .run();
  }
}

function startLink(editor: Editor): void {
  const before = editor.state.selection.$from.nodeBefore;
  const isMidWord = before !== null && !/[\s(«“"]$/.test(before.text ?? '');
  editor
    .chain()
    .focus()
    .insertContent({ type: 'text', text: isMidWord ? ' @' : '@' })
    .run();
}

function Control({
  label,
  icon: Glyph,
  onClick,
}: {
  label: string;
  icon: Icon;
  onClick: () => void;
}): ReactNode {
  return (
    <RichTextEditor.Control aria-label={label} title={label} onClick={onClick}>
      <Glyph />
    </RichTextEditor.Control>
  );
}

export function NoteEditor({
  body,
  label,
  first,
  ...address
}: NoteFieldProps & { body: NoteBody }): ReactNode {
  const words = useWords();
  const { t, say } = words;
  const { serial } = useDesk();
  // What was selected in the note at rest can only be all of it: a pointer would have woken the editor first.
  const [wasSelected] = useState(() => getSelection()?.isCollapsed === false);
  const [picking] = useState(newPicking);
  const [content] = useState(() => editable(body, say));
  const extensions = useMemo(() => noteExtensions(serial, picking.render, words), [serial, picking, words]);
  const forgetFile = useRef<() => void>(null);

  const editor = useEditor({ extensions, content, immediatelyRender: true });
  const saveNow = useSaving(editor, address, body);
  const roll = (table: number): void => void saveNow().then(() => send('note.roll', { ...address, table }));
  const rollTable = useEffectEvent(roll);

  useEffect(() => {
    editor.registerPlugin(
      rollButtons(
        (dice) => t('notes.table.rollDice', { dice }),
        (table) => rollTable(table),
      ),
    );
    return () => void editor.unregisterPlugin(ROLL_BUTTONS);
  }, [editor, t]);

  useEffect(() => {
    function takeFiles(data: DataTransfer | null): boolean {
      // Office programs copy a picture of the text along with the text.
      if (!data?.files.length || data.types.includes('text/rtf')) return false;
      void insertPictures(editor, [...data.files]);
      return true;
    }
    function handleDrop(view: EditorView, { dataTransfer, clientX, clientY }: DragEvent): boolean {
      const at = view.posAtCoords({ left: clientX, top: clientY });
      if (view.dragging || !dataTransfer?.files.length) return false;
      if (at) editor.commands.setTextSelection(at.pos);
      return takeFiles(dataTransfer);
    }
    editor.setOptions({
      editorProps: {
        attributes: {
          ...(first && { 'data-autofocus': '' }),
          class: 'note-text',
          role: 'textbox',
          'aria-multiline': 'true',
          'aria-label': label,
        },
        transformPastedHTML: withoutSpans,
        handlePaste: (_view, { clipboardData }) => takeFiles(clipboardData),
        handleDrop,
        // A Russian keyboard has no @.
        handleKeyDown(_view, event) {
          if (strokeOf(event) !== 'mod+2') return false;
          startLink(editor);
          return true;
        },
      },
    });
  }, [editor, label, first]);

  useEffect(() => {
    if (!first) return;
    if (wasSelected) editor.commands.selectAll();
    else editor.commands.setTextSelection(editor.state.doc.content.size);
    // The command `focus` waits for a frame, and a key pressed meanwhile would go to the window.
    editor.view.focus();
  }, [editor, first, wasSelected]);

  return (
    <RichTextEditor
      editor={editor}
      variant="subtle"
      withTypographyStyles={false}
      withCodeHighlightStyles={false}
      classNames={{ root: 'note-field', toolbar: 'note-tools', content: 'note-content' }}
      labels={{
        boldControlLabel: t('notes.bold'),
        italicControlLabel: t('notes.italic'),
        h2ControlLabel: t('notes.heading'),
        bulletListControlLabel: t('notes.bullets'),
        orderedListControlLabel: t('notes.numbers'),
        blockquoteControlLabel: t('notes.quote'),
        tasksControlLabel: t('notes.tasks'),
        codeBlockControlLabel: t('notes.code'),
      }}
    >
      <RichTextEditor.Toolbar>
        <span className="small dim grow clip">{label}</span>
        <RichTextEditor.ControlsGroup>
          <RichTextEditor.Bold />
          <RichTextEditor.Italic />
          <RichTextEditor.H2 />
          <RichTextEditor.BulletList />
          <RichTextEditor.OrderedList />
          <RichTextEditor.TaskList />
          <RichTextEditor.Blockquote />
          <RichTextEditor.CodeBlock />
          <TableTools editor={editor} roll={roll} />
          <Control label={t('notes.link.about')} icon={IconAt} onClick={() => startLink(editor)} />
          <FileButton
            multiple
            accept="image/*"
            resetRef={forgetFile}
            onChange={(files) => void insertPictures(editor, files).finally(forgetFile.current)}
          >
            {({ onClick }) => <Control label={t('notes.picture')} icon={IconPhoto} onClick={onClick} />}
          </FileButton>
          <Control
            label={t('notes.revisions')}
            icon={IconHistory}
            onClick={() => {
              editor.view.dom.blur();
              openDialog(<RevisionsDialog {...address} />);
            }}
          />
        </RichTextEditor.ControlsGroup>
      </RichTextEditor.Toolbar>
      <RichTextEditor.Content />
      <LinkPicker picking={picking} />
    </RichTextEditor>
  );
}
