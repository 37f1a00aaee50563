import { Button, TextInput } from '@mantine/core';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { GameEvent } from '#rules/core/context';
import { writeDice } from '#rules/core/notation';
import { ROLL_FOR_ME, type Answer, type DicePrompt, type Prompt } from '#rules/core/prompts';
import { timeOfDay } from '#rules/core/time';
import type { Message } from '#rules/core/words';
import { attempt, send } from '../api/commands';
import { useWords } from '../api/words';
import { Warning } from '../controls/Dialog';
import { EventLine } from '../controls/EventLine';
import { outcomeOf, readWhole } from '../controls/typed';
import { isTextField } from './keys';
import { useShortcuts } from './use-shortcuts';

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

function cancel(): void {
  send('prompt.cancel', {});
}

/** It is docked rather than modal, so the GM can look around and edit before answering. */
export function PromptBar({ prompt, soFar }: { prompt: Prompt; soFar: GameEvent[] }): ReactNode {
  const { t, say, percent } = useWords();
  const [faces, setFaces] = useState(prompt.type === 'dice' ? prompt.dice.map(() => '') : []);
  const [problem, setProblem] = useState<Message | null>(null);
  const form = useRef<HTMLFormElement>(null);
  const [total, setTotal] = useState('');
  const typedAny = faces.some((face) => face !== '');
  useShortcuts([{ strokes: ['escape'], run: cancel }]);

  useEffect(() => form.current?.querySelector<HTMLElement>('[data-wants-focus]')?.focus(), []);

  async function reply(answer: () => Answer): Promise<void> {
    const outcome = await outcomeOf(() => attempt('prompt.answer', { answer: answer() }));
    if (outcome.status === 'rejected') setProblem(outcome.reason);
  }

  function typedFaces(): Answer {
    if (total.trim() !== '') return { total: readWhole(total, t('prompt.total')) };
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
      onKeyDown={({ key }) => key === 'Escape' && isTextField(document.activeElement) && cancel()}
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
          <div className="row wrap">
            <FaceFields prompt={prompt} faces={faces} onChange={setFaces} />
            {(prompt.outcomes || prompt.anyTotal || prompt.dice.length > 1) && (
              <span className="dim" style={{ marginLeft: 10 }}>
                {t('prompt.declare')}
              </span>
            )}
            {prompt.outcomes?.map(({ id, label }) => (
              <Button key={id} onClick={() => void reply(() => id)}>
                {say(label)}
              </Button>
            ))}
            {!prompt.outcomes && (prompt.anyTotal || prompt.dice.length > 1) && (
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
        {problem && <Warning boxed>{say(problem)}</Warning>}
      </div>
      <div className="row wrap">
        {prompt.type === 'dice' ? (
          <Button type="submit" variant="filled">
            {t(total.trim() !== '' ? 'prompt.useTotal' : typedAny ? 'prompt.useFaces' : 'prompt.rollForMe')} ⏎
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
        <Button onClick={cancel}>{t('action.cancel')}</Button>
      </div>
    </form>
  );
}
