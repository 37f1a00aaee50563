import { Button, Popover, TextInput } from '@mantine/core';
import { IconDice5 } from '@tabler/icons-react';
import { useRef, useState, type ReactNode } from 'react';
import { onOneRollLine } from '#rules/core/pasted-roll';
import type { Message } from '#rules/core/words';
import { attempt } from '../../api/commands';
import { useLiveQuery } from '../../api/queries';
import { Warning } from '../../ui/Dialog';
import { ActionButtons } from '../../ui/actions';
import { observable } from '../../ui/observable';
import { useWords } from '../../ui/words';
import { EventLine } from '../events/EventLine';
import { DiceSwitch } from '../preferences/switches';
import { useGameUi } from '../slots/game-ui';
import { OddsChart } from './OddsChart';

export const diceTrayOpen = observable(false);

const USUAL_DICE = ['d3', 'd4', 'd6', '2d6', '3d6', 'd8', 'd10', 'd20'];
const RECENT_ROLLS = 6;

function Tray(): ReactNode {
  const { t, say } = useWords();
  const [text, setText] = useState('');
  const field = useRef<HTMLInputElement>(null);
  const [pointed, setPointed] = useState<string | null>(null);
  const { tableActions } = useGameUi();
  const [problem, setProblem] = useState<Message | null>(null);
  const recent = useLiveQuery('journal.list', { topic: 'dice', limit: RECENT_ROLLS });

  async function roll(formula: string): Promise<void> {
    const outcome = await attempt('dice.roll', { text: formula });
    setProblem(outcome.status === 'rejected' ? outcome.reason : null);
  }

  return (
    <form
      className="column"
      onSubmit={(event) => {
        event.preventDefault();
        // Enter rolls the same again, and typing starts another roll.
        field.current?.select();
        void roll(text);
      }}
    >
      <div className="row">
        <TextInput
          ref={field}
          className="grow"
          data-autofocus
          aria-label={t('dice.formula')}
          placeholder="2d6+1"
          value={text}
          onChange={(event) => setText(event.currentTarget.value)}
          onPaste={(event) => {
            const pasted = event.clipboardData.getData('text/plain').trim();
            if (!pasted.includes('\n')) return;
            event.preventDefault();
            setText(onOneRollLine(pasted));
          }}
        />
        <Button type="submit" variant="filled">
          {t('dice.roll')}
        </Button>
      </div>
      <Button.Group>
        {USUAL_DICE.map((formula) => (
          <Button
            key={formula}
            flex={1}
            px={0}
            onMouseEnter={() => setPointed(formula)}
            onMouseLeave={() => setPointed(null)}
            onClick={() => void roll(formula)}
          >
            {formula}
          </Button>
        ))}
      </Button.Group>
      {problem && <Warning boxed>{say(problem)}</Warning>}
      <OddsChart text={pointed ?? text} />
      <ul className="column tight" aria-label={t('dice.recent')}>
        {recent?.status === 'done' &&
          recent.result.map((event, index) => (
            <li key={event.id} className={index === 0 ? 'strong' : 'dim'}>
              <EventLine event={event} clip={index > 0} />
            </li>
          ))}
      </ul>
      <div className="row wrap" onClick={() => diceTrayOpen.set(false)}>
        <ActionButtons actions={tableActions} />
      </div>
      <div className="row">
        <span className="dim grow">{t('settings.dice')}</span>
        <DiceSwitch />
      </div>
    </form>
  );
}

export function DiceTray(): ReactNode {
  const { t } = useWords();
  const opened = diceTrayOpen.use();
  return (
    <Popover
      opened={opened}
      onChange={diceTrayOpen.set}
      position="bottom-end"
      width={420}
      trapFocus
      returnFocus
    >
      <Popover.Target>
        <button
          type="button"
          className="icon-button"
          aria-label={t('dice.title')}
          title={t('dice.title')}
          onClick={() => diceTrayOpen.set(!opened)}
        >
          <IconDice5 />
        </button>
      </Popover.Target>
      <Popover.Dropdown>
        <Tray />
      </Popover.Dropdown>
    </Popover>
  );
}
