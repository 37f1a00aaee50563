import { Menu } from '@mantine/core';
import { RichTextEditor } from '@mantine/tiptap';
import { IconTable } from '@tabler/icons-react';
import { useEditorState, type ChainedCommands, type Editor } from '@tiptap/react';
import type { ReactNode } from 'react';
import type { WordKey } from '#rules/core/words';
import { useWords } from '../../ui/words';
import { tablesOf } from './tables';

const EDITS: [WordKey, (chain: ChainedCommands) => ChainedCommands][] = [
  ['notes.table.addRow', (chain) => chain.addRowAfter()],
  ['notes.table.addColumn', (chain) => chain.addColumnAfter()],
  ['notes.table.removeRow', (chain) => chain.deleteRow()],
  ['notes.table.removeColumn', (chain) => chain.deleteColumn()],
  ['notes.table.remove', (chain) => chain.deleteTable()],
];

/** It adds a table or, with the cursor in one, offers what can be done to it. */
export function TableTools({ editor, roll }: { editor: Editor; roll: (table: number) => void }): ReactNode {
  const { t } = useWords();
  const isInTable = useEditorState({ editor, selector: () => editor.isActive('table') });
  const insert = (): void => void editor.chain().focus().insertTable({ rows: 3, cols: 2 }).run();
  const control = (
    <RichTextEditor.Control
      aria-label={t('notes.table')}
      title={t('notes.table')}
      active={isInTable}
      onClick={isInTable ? undefined : insert}
    >
      <IconTable />
    </RichTextEditor.Control>
  );
  if (!isInTable) return control;

  function rollHere(): void {
    const { doc, selection } = editor.state;
    roll(
      tablesOf(doc).findLastIndex(
        ({ table, at }) => at < selection.from && selection.from < at + table.nodeSize,
      ),
    );
  }
  return (
    <Menu returnFocus={false}>
      <Menu.Target>{control}</Menu.Target>
      <Menu.Dropdown>
        <Menu.Item onClick={rollHere}>{t('notes.table.roll')}</Menu.Item>
        {EDITS.map(([label, edit]) => (
          <Menu.Item key={label} onClick={() => edit(editor.chain().focus()).run()}>
            {t(label)}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
