import { Button } from '@mantine/core';
import { IconCopy, IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { message } from '#rules/core/words';
import { actAtDesk, send } from '../../api/commands';
import { useLiveResult, useStatus } from '../../api/queries';
import { useTakenUp } from './answering';
import { Panel } from '../../ui/Panel';
import { IconButton } from '../../ui/actions';
import { showNews, showProblem } from '../../ui/notices';
import { useWords } from '../../ui/words';
import './parked.css';

async function copy(text: string): Promise<void> {
  const { status } = await actAtDesk('copyText', { text });
  if (status === 'done') showNews(message('parked.copied'));
}

/** The questions that were put off, each under whoever has to answer it. */
export function ParkedQuestions(): ReactNode {
  const { t, say } = useWords();
  const { prompt: waiting } = useStatus();
  const [, setTakenUp] = useTakenUp();
  const questions = useLiveResult('prompt.list', {}) ?? [];
  const whose = (people: (typeof questions)[number]['people']): string =>
    say(people.map((who) => (who.player ? message('parked.person', { who, player: who.player }) : who))) ||
    t('parked.gm');

  function takeUp(id: number): void {
    if (waiting) showProblem(message('error.prompt.busy', { reason: waiting.reason }));
    else setTakenUp(id);
  }

  return (
    <Panel title={t('parked.title')} className="parked">
      <ul className="column tight">
        {questions.map(({ id, people, reason, forPlayers = reason }) => (
          <li key={id} className="row">
            {!say(reason).startsWith(whose(people)) && <span className="strong clip">{whose(people)}</span>}
            <span className="grow clip" title={say(reason)}>
              {say(reason)}
            </span>
            <Button size="compact-sm" onClick={() => takeUp(id)}>
              {t('parked.answer')}
            </Button>
            <IconButton label={t('parked.copy')} icon={IconCopy} run={() => void copy(say(forPlayers))} />
            <IconButton label={t('parked.drop')} icon={IconX} run={() => send('prompt.cancel', { id })} />
          </li>
        ))}
      </ul>
    </Panel>
  );
}
