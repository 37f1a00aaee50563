import { UnstyledButton } from '@mantine/core';
import { IconArrowDown, IconArrowUp, IconNotes } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { isBlank } from '#rules/core/document';
import { send } from '../../api/commands';
import { NoteField } from '../../parts/notes/Notes';
import { StoredNote } from '../../parts/notes/StoredNote';
import { Panel } from '../../ui/Panel';
import { IconButton } from '../../ui/actions';
import { useWords } from '../../ui/words';
import { Adder, addLine, Line, LineText, type SectionProps } from './lines';

export function Scenes({ planId, lines }: SectionProps): ReactNode {
  const { t } = useWords();
  const [editingId, setEditingId] = useState<number>();
  return (
    <Panel title={t('prep.section.scene')}>
      <ol className="scenes">
        {lines.map((line, index) => {
          const { id, label: name, note, done } = line;
          const toggle = (): void => setEditingId(editingId === id ? undefined : id);
          return (
            <li key={id}>
              <Line line={line} tickUses>
                <span className="grow strong">
                  <LineText line={line} />
                </span>
                <IconButton label={t('prep.sceneNote', { name })} icon={IconNotes} run={toggle} />
                <IconButton
                  label={t('prep.earlier', { name })}
                  icon={IconArrowUp}
                  disabled={index === 0}
                  run={() => send('plan.editLine', { id, shift: -1 })}
                />
                <IconButton
                  label={t('prep.later', { name })}
                  icon={IconArrowDown}
                  disabled={index === lines.length - 1}
                  run={() => send('plan.editLine', { id, shift: 1 })}
                />
              </Line>
              {editingId === id ? (
                <div className="scene-note">
                  <NoteField id={id} audience="gm" label={t('notes.gm')} />
                </div>
              ) : (
                !isBlank(note) &&
                !done && (
                  <UnstyledButton component="div" className="scene-note" fz="inherit" onClick={toggle}>
                    <StoredNote body={note} />
                  </UnstyledButton>
                )
              )}
            </li>
          );
        })}
      </ol>
      <Adder label={t('prep.add.scene')} onAdd={(text) => addLine(planId, 'scene', { text })} />
    </Panel>
  );
}
