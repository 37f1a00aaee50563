import { Textarea } from '@mantine/core';
import { useDebouncedCallback, useWindowEvent } from '@mantine/hooks';
import { useState, type ReactNode } from 'react';
import type { Audience } from '#rules/core/store';
import { act } from '../api/commands';
import { useView } from '../api/queries';
import { useWords } from '../api/words';
import { Panel } from './Panel';

const SAVE_DELAY_MS = 400;

function NoteField({ id, audience }: { id: number; audience: Audience }): ReactNode {
  const { t, say } = useWords();
  const { body } = useView('note.read', { id, audience });
  const [typed, setTyped] = useState<string | null>(null);

  async function write(text: string): Promise<void> {
    const { status } = await act('note.write', { id, audience, body: text });
    // Once all that was typed is stored, the field follows the file again.
    if (status === 'done') setTyped((latest) => (latest === text ? null : latest));
  }
  const save = useDebouncedCallback((text: string) => void write(text), {
    delay: SAVE_DELAY_MS,
    flushOnUnmount: true,
  });
  useWindowEvent('beforeunload', () => save.flush());

  return (
    <Textarea
      label={t(`notes.${audience}`)}
      autosize
      minRows={3}
      maxRows={14}
      value={typed ?? say(body)}
      onChange={({ currentTarget: { value } }) => {
        setTyped(value);
        save(value);
      }}
      onBlur={() => save.flush()}
    />
  );
}

/** Notes are saved as they are typed, and undoing play leaves them alone. */
export function Notes({ id }: { id: number }): ReactNode {
  const { t } = useWords();
  return (
    <Panel title={t('notes.title')}>
      <div className="column" key={id}>
        <NoteField id={id} audience="sheet" />
        <NoteField id={id} audience="gm" />
      </div>
    </Panel>
  );
}
