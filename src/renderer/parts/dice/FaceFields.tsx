import { TextInput } from '@mantine/core';
import { useImperativeHandle, useRef, type KeyboardEvent, type ReactNode, type Ref } from 'react';
import { sum, type DicePrompt } from '#rules/core/prompts';
import type { Binding } from '../../ui/fields';
import { useWords } from '../../ui/words';
import { isFace, spreadText } from './typed-faces';

export interface FaceFieldsHandle {
  /** Selects the first field that is empty or wrong, to be typed over. */
  showFault: () => void;
}

interface FaceFieldsProps extends Binding<string[]> {
  prompt: DicePrompt;
  ref: Ref<FaceFieldsHandle>;
}

/** A field a die. A whole face or a space moves on, Backspace moves back, and a pasted list fills them all. */
export function FaceFields({
  prompt: { dice, handfuls = [] },
  value: faces,
  onChange,
  ref,
}: FaceFieldsProps): ReactNode {
  const { t, say } = useWords();
  const fields = useRef<(HTMLInputElement | null)[]>([]);
  function select(index: number): void {
    fields.current[index]?.focus();
    fields.current[index]?.select();
  }
  useImperativeHandle(ref, () => ({
    showFault: () => select(dice.findIndex((sides, index) => !isFace(faces[index] ?? '', sides))),
  }));

  function type(index: number, text: string): void {
    const typed = spreadText(dice, faces, index, text);
    onChange(typed.faces);
    if (typed.at !== index) select(typed.at);
  }

  function press(index: number, event: KeyboardEvent<HTMLInputElement>): void {
    const { value, selectionStart } = event.currentTarget;
    if (event.key === 'Backspace' && value === '' && index > 0) {
      event.preventDefault();
      onChange(faces.with(index - 1, ''));
      select(index - 1);
    } else if (/^\D$/.test(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey) {
      event.preventDefault();
      // The face before may have moved on by itself, and its space must not skip this die.
      if (/[\s,;]/.test(event.key) && selectionStart !== 0) select(index + 1);
    }
  }

  const all = dice.map((sides, index) => {
    const face = faces[index] ?? '';
    // On a d100, 0 is on its way to 00.
    const wrong = face !== '' && !isFace(face, sides) && !(face === '0' && sides === 100);
    return (
      <TextInput
        key={index}
        ref={(field) => void (fields.current[index] = field)}
        {...(index === Math.max(0, faces.indexOf('')) ? { 'data-wants-focus': true } : {})}
        aria-label={t('prompt.face', { number: index + 1, sides })}
        title={sides === 3 ? t('dice.d3') : undefined}
        placeholder={`d${sides}`}
        inputMode="numeric"
        error={wrong}
        value={face}
        onChange={(event) => type(index, event.currentTarget.value)}
        onKeyDown={(event) => press(index, event)}
      />
    );
  });
  if (handfuls.length < 2) return <div className="row wrap faces">{all}</div>;
  return (
    <div className="row wrap faces handfuls">
      {handfuls.map(({ label, count }, index) => {
        const from = sum(handfuls.slice(0, index).map((each) => each.count));
        return (
          <div key={index} role="group" aria-label={say(label)}>
            <div className="small">{say(label)}</div>
            <div className="row wrap">{all.slice(from, from + count)}</div>
          </div>
        );
      })}
    </div>
  );
}
