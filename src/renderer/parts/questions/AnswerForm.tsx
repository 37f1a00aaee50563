import { Button, TextInput } from '@mantine/core';
import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import type { Outcome } from '#preload/bridge';
import type { GameEvent } from '#rules/core/context';
import { writeDice } from '#rules/core/formula';
import { ROLL_FOR_ME, type Answer, type DicePrompt, type Prompt } from '#rules/core/prompts';
import { timeOfDay } from '#rules/core/time';
import type { Message } from '#rules/core/words';
import { FaceFields, type FaceFieldsHandle } from '../dice/FaceFields';
import { keyOf } from '../dice/prompt-keys';
import { readFaces } from '../dice/typed-faces';
import { EventLine } from '../events/EventLine';
import { isDialogKey, Warning } from '../../ui/Dialog';
import { digitAt, KeyCap } from '../../ui/KeyCap';
import { isTextField, strokeOf } from '../../ui/keys';
import { outcomeOf, readWhole } from '../../ui/typed';
import { useWords } from '../../ui/words';
import '../dice/prompt.css';

/** An answer, with the handful that it is for if it is not for the whole roll. */
export interface Reply {
  answer: Answer;
  handful?: number;
}

interface AnswerFormProps {
  prompt: Prompt;
  soFar: GameEvent[];
  onReply: (reply: Reply) => Promise<Outcome>;
  /** One person's dice of a group's roll may be given without the others'. */
  inParts?: boolean;
  /** Keys that are pressed in one of its fields, where the window does not hear them. */
  onKey?: (event: KeyboardEvent) => void;
  /** More buttons. */
  children?: ReactNode;
}

function givenFaces(prompt: Prompt): string[] {
  if (prompt.type !== 'dice') return [];
  const { dice, handfuls = [{ count: dice.length, faces: undefined }] } = prompt;
  return handfuls.flatMap(({ count, faces }) => faces?.map(String) ?? Array<string>(count).fill(''));
}

/** The handfuls of the people whose dice are all typed, if the others' are all blank. */
function typedShares({ dice, handfuls = [] }: DicePrompt, faces: string[]): Reply[] {
  let from = 0;
  const parts = handfuls.map((each, handful) => {
    const [start, end] = [from, (from += each.count)];
    return { ...each, handful, sides: dice.slice(start, end), typed: faces.slice(start, end) };
  });
  const begun = parts.filter(({ characterId }) =>
    parts.some((part) => part.characterId === characterId && part.typed.some(Boolean)),
  );
  if (begun.length === parts.length || !begun.every(({ typed }) => typed.every(Boolean))) return [];
  return begun.map(({ handful, sides, typed }) => ({ handful, answer: readFaces(sides, typed) }));
}

/** A question with the means to answer it: faces, the app's dice, a declared outcome, or a choice. */
export function AnswerForm({ prompt, soFar, onReply, inParts, onKey, children }: AnswerFormProps): ReactNode {
  const { t, say, percent } = useWords();
  const given = givenFaces(prompt);
  const [faces, setFaces] = useState(given);
  const [problem, setProblem] = useState<Message | null>(null);
  const form = useRef<HTMLFormElement>(null);
  const faceFields = useRef<FaceFieldsHandle>(null);
  const [total, setTotal] = useState('');
  const typedAny = faces.some((face, index) => face !== given[index]);
  const { dice = [], outcomes = [] } = prompt.type === 'dice' ? prompt : {};
  const choices = prompt.type === 'dice' ? [] : prompt.choices;
  const takesTotal = prompt.type === 'dice' && !prompt.outcomes && (prompt.anyTotal || dice.length > 1);
  const misreadD3 = dice.some((sides, index) => sides === 3 && Number(faces[index]) > 3);

  useEffect(() => {
    // In a dialog, a question can come up while a figure is still being typed.
    const isTyping =
      form.current?.closest('[role=dialog]')?.contains(document.activeElement) &&
      isTextField(document.activeElement);
    if (!isTyping) form.current?.querySelector<HTMLElement>('[data-wants-focus]')?.focus();
  }, []);

  async function send([first, ...more]: Reply[]): Promise<Outcome> {
    const outcome = await onReply(first ?? { answer: ROLL_FOR_ME });
    return more.length > 0 && outcome.status === 'needs' ? send(more) : outcome;
  }

  async function reply(answer: () => Answer | { shares: Reply[] }): Promise<void> {
    const outcome = await outcomeOf(() => {
      const typed = answer();
      return send(typeof typed === 'object' && 'shares' in typed ? typed.shares : [{ answer: typed }]);
    });
    if (outcome.status !== 'rejected') return;
    setProblem(outcome.reason);
    if (total.trim() === '') faceFields.current?.showFault();
  }

  function typedFaces(): Answer | { shares: Reply[] } {
    if (total.trim() !== '') return { total: readWhole(total, t('prompt.total')) };
    if (!typedAny) return ROLL_FOR_ME;
    const shares = inParts && prompt.type === 'dice' ? typedShares(prompt, faces) : [];
    return shares.length > 0 ? { shares } : readFaces(dice, faces);
  }

  /** The window's keys are not heard in a field, and the focus is in one for most of a fight. */
  function press(event: KeyboardEvent): void {
    if (isDialogKey(event.nativeEvent) && !event.currentTarget.closest('[role=dialog]')) return;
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
    onKey?.(event);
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
        {children}
      </div>
    </form>
  );
}
