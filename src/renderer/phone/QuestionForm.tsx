import { useRef, useState, type ReactNode } from 'react';
import type { PhoneQuestion } from '#channels/phones';
import { faceOf, isFace, spreadText } from '../parts/dice/typed-faces';
import { useWords } from '../ui/words';
import { useSending } from './controls';

/** A roll or a choice that waits for this player, within reach of the thumb on every tab. */
export function QuestionForm({ asked }: { asked: PhoneQuestion }): ReactNode {
  const { t, say } = useWords();
  const { question, text, soFar, dice, choices, boost } = asked;
  const [isBusy, send] = useSending();
  const [faces, setFaces] = useState(dice.map(() => ''));
  const fields = useRef<(HTMLInputElement | null)[]>([]);
  const isTyped = faces.some(Boolean);
  const missing = dice.findIndex((sides, index) => !isFace(faces[index] ?? '', sides));

  function type(index: number, typed: string): void {
    const { faces: next, at } = spreadText(dice, faces, index, typed);
    setFaces(next);
    if (at !== index) fields.current[at]?.focus();
  }

  function submit(): void {
    if (isTyped && missing >= 0) return fields.current[missing]?.focus();
    const typed = dice.map((sides, index) => faceOf(faces[index] ?? '', sides));
    send({ type: 'answer', question, faces: isTyped ? typed : undefined });
  }

  return (
    <form
      className="question"
      aria-label={t(dice.length > 0 ? 'phone.question' : 'phone.decision')}
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      {soFar.map((line, index) => (
        <p key={index} className="dim">
          {line}
        </p>
      ))}
      <p className="strong">{say(text)}</p>
      {boost && (
        <button type="button" disabled={isBusy} onClick={() => send({ type: 'boost', question })}>
          {say(boost)}
        </button>
      )}
      {dice.length > 0 && (
        <div className="row wrap faces">
          {dice.map((sides, index) => (
            <input
              key={index}
              ref={(field) => void (fields.current[index] = field)}
              className="figure"
              inputMode="numeric"
              autoComplete="off"
              placeholder={`d${sides}`}
              aria-label={t('phone.die', { number: index + 1, sides })}
              aria-invalid={Boolean(faces[index]) && !isFace(faces[index] ?? '', sides)}
              value={faces[index]}
              onFocus={(event) => event.currentTarget.select()}
              onChange={(event) => type(index, event.currentTarget.value)}
            />
          ))}
          <button className="primary" disabled={isBusy}>
            {t(isTyped ? 'prompt.useFaces' : 'prompt.rollForMe')}
          </button>
        </div>
      )}
      {choices.map((label, choice) => (
        <button
          key={choice}
          type="button"
          disabled={isBusy}
          onClick={() => send({ type: 'answer', question, choice })}
        >
          {say(label)}
        </button>
      ))}
    </form>
  );
}
