import { Button } from '@mantine/core';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import type { GameEvent } from '#rules/core/context';
import type { Prompt } from '#rules/core/prompts';
import { attempt, send } from '../api/commands';
import { useDesk, useLiveResult } from '../api/queries';
import { AnswerForm } from '../parts/questions/AnswerForm';
import { formKeyOf, useTakenUp } from '../parts/questions/answering';
import { openDialog } from '../ui/Dialog';
import { ChoiceField } from '../ui/fields';
import { strokeOf } from '../ui/keys';
import { useShortcuts } from '../ui/use-shortcuts';
import { useWords } from '../ui/words';
import { KeysDialog } from './help';

interface PromptBarProps {
  prompt: Prompt;
  soFar: GameEvent[];
  /** It is a parked question that the GM has taken up. */
  id?: number;
}

/** It is docked rather than modal, so the GM can look around and edit before answering. */
export function PromptBar({ prompt, soFar, id }: PromptBarProps): ReactNode {
  const { t, say } = useWords();
  const [, takeUp] = useTakenUp();
  const [whose, setWhose] = useState(prompt.key);
  const group = [prompt, ...((prompt.type === 'dice' && prompt.others) || [])];
  const shown = group.find(({ key }) => key === whose) ?? prompt;
  const characterId = shown === prompt ? undefined : (shown.characterId ?? undefined);
  const isOnPhone = useDesk().seated.includes(shown.characterId ?? 0);
  const cancel = (): void => send('prompt.cancel', { id });
  const putOff = (): void => (id === undefined ? send('prompt.park', {}) : takeUp(null));
  const escape = id === undefined ? cancel : putOff;
  useShortcuts([
    { strokes: ['escape'], run: escape },
    { strokes: ['l'], run: putOff },
  ]);

  function press(event: KeyboardEvent): void {
    const stroke = strokeOf(event.nativeEvent);
    if (stroke === 'escape') escape();
    if (stroke === 'l' && !event.repeat) putOff();
    if (event.key !== '?') return;
    event.preventDefault();
    openDialog(<KeysDialog />);
  }

  return (
    <AnswerForm
      key={formKeyOf(shown)}
      prompt={shown}
      soFar={soFar}
      inParts={shown === prompt}
      onReply={(reply) => attempt('prompt.answer', { ...reply, id, characterId, key: prompt.key })}
      onKey={press}
    >
      {group.length > 1 && (
        <ChoiceField
          bare
          label={t('parked.whose')}
          options={group.map(({ key, reason }) => ({
            value: key,
            label: say(reason.params['what'] ?? reason),
          }))}
          value={shown.key}
          onChange={setWhose}
        />
      )}
      {isOnPhone && <span className="tag on">{t('prompt.onPhone')}</span>}
      <Button title={t('parked.later.about')} onClick={putOff}>
        {t('parked.later')}
      </Button>
      <Button onClick={cancel}>{t(id === undefined ? 'action.cancel' : 'parked.drop')}</Button>
    </AnswerForm>
  );
}

export function ParkedPromptBar(): ReactNode {
  const [id] = useTakenUp();
  const question = useLiveResult('prompt.list', id === null ? null : {})?.find((each) => each.id === id);
  return (
    question && <PromptBar key={question.id} prompt={question} soFar={question.soFar} id={question.id} />
  );
}
