import { Button, TextInput } from '@mantine/core';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { ROLL_FOR_ME, type Answer, type DicePrompt, type Prompt } from '#rules/core/prompts';
import type { Message } from '#rules/core/words';
import { attempt, send } from '../api/commands';
import { useWords } from '../api/words';
import { Warning } from '../controls/Dialog';
import { describeDice } from '../controls/EventLine';
import { outcomeOf, readWhole } from '../controls/typed';

interface FaceFieldsProps {
  prompt: DicePrompt;
  faces: string[];
  onChange: (faces: string[]) => void;
}

/** A field a die. A space moves on to the next, and a pasted list fills them all. */
function FaceFields({ prompt, faces, onChange }: FaceFieldsProps): ReactNode {
  const { t } = useWords();
  const fields = useRef<(HTMLInputElement | null)[]>([]);

  function type(index: number, text: string): void {
    const parts = text.trimStart().split(/[\s,;]+/);
    onChange(faces.map((face, at) => (at === index ? (parts[0] ?? '') : parts[at - index] || face)));
    if (parts.length > 1) fields.current[Math.min(index + parts.length - 1, faces.length - 1)]?.select();
  }

  return (
    <div className="row wrap faces">
      {prompt.dice.map((sides, index) => (
        <TextInput
          key={index}
          ref={(field) => void (fields.current[index] = field)}
          {...(index === 0 ? { 'data-wants-focus': true } : {})}
          aria-label={t('prompt.face', { number: index + 1, sides })}
          placeholder={`d${sides}`}
          inputMode="numeric"
          value={faces[index] ?? ''}
          onChange={(event) => type(index, event.currentTarget.value)}
        />
      ))}
    </div>
  );
}

/** It is docked rather than modal, so the GM can look around and edit before answering. */
export function PromptBar({ prompt }: { prompt: Prompt }): ReactNode {
  const { t, say, percent } = useWords();
  const [faces, setFaces] = useState(prompt.type === 'dice' ? prompt.dice.map(() => '') : []);
  const [problem, setProblem] = useState<Message | null>(null);
  const form = useRef<HTMLFormElement>(null);
  const typedAny = faces.some((face) => face !== '');

  useEffect(() => form.current?.querySelector<HTMLElement>('[data-wants-focus]')?.focus(), []);

  async function reply(answer: () => Answer): Promise<void> {
    const outcome = await outcomeOf(() => attempt('prompt.answer', { answer: answer() }));
    if (outcome.status === 'rejected') setProblem(outcome.reason);
  }

  function typedFaces(): Answer {
    return typedAny ? faces.filter((face) => face !== '').map((face) => readWhole(face, face)) : ROLL_FOR_ME;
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
      onKeyDown={({ key }) => key === 'Escape' && send('prompt.cancel', {})}
    >
      <div className="grow column tight">
        <p>
          <span className="strong">{say(prompt.reason)}</span>
          {prompt.type === 'dice' && <span className="figure dim"> · {describeDice(prompt.dice)}</span>}
          {prompt.type === 'dice' && prompt.odds && (
            <span className="dim">
              {' · '}
              {say(prompt.odds.of)}: <span className="figure">{percent(prompt.odds.chance)}</span>
            </span>
          )}
        </p>
        {prompt.type === 'dice' && <FaceFields prompt={prompt} faces={faces} onChange={setFaces} />}
        {problem && <Warning boxed>{say(problem)}</Warning>}
      </div>
      <div className="row wrap">
        {prompt.type === 'dice' ? (
          <Button type="submit" variant="filled">
            {t(typedAny ? 'prompt.useFaces' : 'prompt.rollForMe')} ⏎
          </Button>
        ) : (
          prompt.choices.map(({ id, label }, index) => (
            <Button
              key={id}
              {...(index === 0 ? { variant: 'filled', 'data-wants-focus': true } : {})}
              onClick={() => void reply(() => id)}
            >
              {say(label)}
            </Button>
          ))
        )}
        <Button onClick={() => send('prompt.cancel', {})}>{t('action.cancel')}</Button>
      </div>
    </form>
  );
}
