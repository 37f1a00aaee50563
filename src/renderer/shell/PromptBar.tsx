import { Button, TextInput } from '@mantine/core';
import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import type { GameEvent } from '#rules/core/context';
import { writeDice } from '#rules/core/notation';
import { ROLL_FOR_ME, type Answer, type Prompt } from '#rules/core/prompts';
import { timeOfDay } from '#rules/core/time';
import type { Message } from '#rules/core/words';
import { attempt, send } from '../api/commands';
import { FaceFields, type FaceFieldsHandle } from '../parts/dice/FaceFields';
import { keyOf } from '../parts/dice/prompt-keys';
import { readFaces } from '../parts/dice/typed-faces';
import { EventLine } from '../parts/events/EventLine';
import { isDialogKey, openDialog, Warning } from '../ui/Dialog';
import { digitAt, KeyCap } from '../ui/KeyCap';
import { isTextField, strokeOf } from '../ui/keys';
import { outcomeOf, readWhole } from '../ui/typed';
import { useShortcuts } from '../ui/use-shortcuts';
import { useWords } from '../ui/words';
import { KeysDialog } from './help';
import '../parts/dice/prompt.css';

function cancel(): void {
  send('prompt.cancel', {});
}

/** It is docked rather than modal, so the GM can look around and edit before answering. */
export function PromptBar({ prompt, soFar }: { prompt: Prompt; soFar: GameEvent[] }): ReactNode {
  const { t, say, percent } = useWords();
  const [faces, setFaces] = useState(prompt.type === 'dice' ? prompt.dice.map(() => '') : []);
  const [problem, setProblem] = useState<Message | null>(null);
  const form = useRef<HTMLFormElement>(null);
  const faceFields = useRef<FaceFieldsHandle>(null);
  const [total, setTotal] = useState('');
  const typedAny = faces.some((face) => face !== '');
  const { dice = [], outcomes = [] } = prompt.type === 'dice' ? prompt : {};
  const choices = prompt.type === 'dice' ? [] : prompt.choices;
  const takesTotal = prompt.type === 'dice' && !prompt.outcomes && (prompt.anyTotal || dice.length > 1);
  const misreadD3 = dice.some((sides, index) => sides === 3 && Number(faces[index]) > 3);
  useShortcuts([{ strokes: ['escape'], run: cancel }]);

  useEffect(() => form.current?.querySelector<HTMLElement>('[data-wants-focus]')?.focus(), []);

  async function reply(answer: () => Answer): Promise<void> {
    const outcome = await outcomeOf(() => attempt('prompt.answer', { answer: answer() }));
    if (outcome.status !== 'rejected') return;
    setProblem(outcome.reason);
    if (total.trim() === '') faceFields.current?.showFault();
  }

  function typedFaces(): Answer {
    if (total.trim() !== '') return { total: readWhole(total, t('prompt.total')) };
    if (!typedAny) return ROLL_FOR_ME;
    return readFaces(dice, faces);
  }

  /** The window's keys are not heard in a field, and the focus is in one for most of a fight. */
  function press(event: KeyboardEvent): void {
    if (isDialogKey(event.nativeEvent)) return;
    const chosen = choices.find((_, index) => strokeOf(event.nativeEvent) === String(digitAt(index)));
    if (chosen) {
      // Or the digit would also pass the turn.
      event.preventDefault();
      if (!event.repeat) void reply(() => chosen.id);
    }
    if (!isTextField(event.target) || event.ctrlKey || event.metaKey) return;
    const key = event.key === '=' ? '+' : event.key;
    const declared = outcomes.find((outcome) => keyOf(outcome, outcomes) === key);
    if (declared && !event.repeat) void reply(() => declared.id);
    if (key === 'Escape') cancel();
    if (key === '?') {
      event.preventDefault();
      openDialog(<KeysDialog />);
    }
  }

  return (
    <form
      ref={form}
      className="prompt"
      aria-label={t('prompt.title')}
      onSubmit={(event) => {
        event.preventDefault();
        void reply(typedFaces);
      }}
      onKeyDown={press}
    >
      <div className="grow column tight">
        {soFar.map((event, index) => (
          <div key={index} className="row small">
            <span className="figure dim">{timeOfDay(event.at)}</span>
            <EventLine event={event} clip />
          </div>
        ))}
        <p>
          <span className="strong">{say(prompt.reason)}</span>
          {prompt.type === 'dice' && <span className="figure dim"> · {writeDice(prompt.dice)}</span>}
          {prompt.type === 'dice' && prompt.odds && (
            <span className="dim">
              {' · '}
              {say(prompt.odds.of)}: <span className="figure">{percent(prompt.odds.chance)}</span>
            </span>
          )}
        </p>
        {prompt.type === 'dice' && (
          <div className="row wrap answers">
            <FaceFields
              ref={faceFields}
              prompt={prompt}
              value={faces}
              onChange={(typed) => {
                setFaces(typed);
                setProblem(null);
              }}
            />
            {(outcomes.length > 0 || takesTotal) && (
              <div className="row wrap" style={{ marginLeft: 10 }}>
                <span className="dim">{t('prompt.declare')}</span>
                {outcomes.map((outcome) => (
                  <Button key={outcome.id} onClick={() => void reply(() => outcome.id)}>
                    <KeyCap stroke={keyOf(outcome, outcomes)} />
                    {say(outcome.label)}
                  </Button>
                ))}
                {takesTotal && (
                  <TextInput
                    w={76}
                    aria-label={t('prompt.total')}
                    placeholder={t('prompt.total')}
                    value={total}
                    onChange={(event) => setTotal(event.currentTarget.value)}
                  />
                )}
              </div>
            )}
          </div>
        )}
        {misreadD3 && <p className="small">{t('dice.d3')}</p>}
        {problem && <Warning boxed>{say(problem)}</Warning>}
      </div>
      <div className="row wrap">
        {prompt.type === 'dice' ? (
          <Button type="submit" variant="filled">
            {t(total.trim() !== '' ? 'prompt.useTotal' : typedAny ? 'prompt.useFaces' : 'prompt.rollForMe')} ⏎
          </Button>
        ) : (
          choices.map(({ id, label }, index) => (
            <Button
              key={id}
              {...(index === 0 ? { variant: 'filled', 'data-wants-focus': true } : {})}
              onClick={() => void reply(() => id)}
            >
              <KeyCap stroke={digitAt(index)} />
              {say(label)}
            </Button>
          ))
        )}
        <Button onClick={cancel}>{t('action.cancel')}</Button>
      </div>
    </form>
  );
}
