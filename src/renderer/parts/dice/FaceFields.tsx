import { TextInput } from '@mantine/core';
import {
  useEffect,
  useImperativeHandle,
  useRef,
  type ClipboardEvent,
  type KeyboardEvent,
  type ReactNode,
  type Ref,
} from 'react';
import { ANY_DIE } from '#rules/core/notation';
import { onOneRollLine } from '#rules/core/pasted-roll';
import { sum, type DicePrompt } from '#rules/core/prompts';
import type { Binding } from '../../ui/fields';
import { useWords } from '../../ui/words';
import { isFace, isPastedRoll, spreadText } from './typed-faces';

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
  const wasPasted = useRef(false);
  function select(index: number): void {
    fields.current[index]?.focus();
    fields.current[index]?.select();
  }
  useImperativeHandle(ref, () => ({
    showFault: () => select(dice.findIndex((sides, index) => !isFace(faces[index] ?? '', sides))),
  }));

  const pasted = isPastedRoll(faces[0] ?? '');
  // The field that takes over from the others also takes the focus.
  useEffect(() => {
    if (pasted !== wasPasted.current) fields.current[0]?.focus();
    wasPasted.current = pasted;
  }, [pasted]);

  function takeWhole(text: string): void {
    onChange(dice.map((_, index) => (index === 0 ? text : '')));
  }

  /** A field would run the lines of a chat's message together. */
  function paste(event: ClipboardEvent): void {
    const text = event.clipboardData.getData('text/plain');
    if (!ANY_DIE.test(text)) return;
    event.preventDefault();
    takeWhole(onOneRollLine(text));
  }

  function type(index: number, text: string): void {
    if (ANY_DIE.test(text) || (pasted && isPastedRoll(text))) return takeWhole(text);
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
      if (/^[dдк]$/i.test(event.key)) takeWhole(faces.join('') + event.key);
      // The face before may have moved on by itself, and its space must not skip this die.
      if (/[\s,;]/.test(event.key) && selectionStart !== 0) select(index + 1);
    }
  }

  if (pasted)
    return (
      <TextInput
        w={300}
        ref={(field) => void (fields.current[0] = field)}
        aria-label={t('dice.pasted')}
        value={faces[0]}
        onChange={(event) => type(0, event.currentTarget.value)}
        // Here plus, minus and equals are part of the roll, and declare no outcome.
        onKeyDown={(event) =>
          event.key.length === 1 && !event.ctrlKey && !event.metaKey && event.stopPropagation()
        }
      />
    );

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
        onPaste={paste}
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
