import { useWindowEvent } from '@mantine/hooks';
import { useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import type { Outcome } from '#preload/bridge';
import type { Text } from '#rules/core/words';
import { signed } from '#words/translator';
import { showProblem } from '../api/notices';
import { useWords } from '../api/words';
import { outcomeOf, readSpan, readWhole } from './typed';

type Save<Value> = (value: Value) => Promise<Outcome>;

interface EditorProps {
  label: string;
  shown: string;
  className: string;
  placeholder?: string;
  /** Wraps long text. Enter still saves. */
  wraps?: boolean;
  onSave: Save<string>;
  onArrow?: (step: number) => void;
}

/** A value edited in place. Enter or leaving saves it, Escape puts it back, and what is rejected stays typed. */
function Editor({ label, shown, className, placeholder, wraps, onSave, onArrow }: EditorProps): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  const [invalid, setInvalid] = useState(false);
  const abandoned = useRef(false);

  async function save(): Promise<void> {
    const changed = typed !== null && typed !== shown && !abandoned.current;
    abandoned.current = false;
    const outcome = changed ? await outcomeOf(() => onSave(typed)) : undefined;
    setInvalid(outcome?.status === 'rejected');
    if (outcome?.status === 'rejected') showProblem(outcome.reason);
    else setTyped(null);
  }

  useWindowEvent('beforeunload', () => void save());

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    if (event.key === 'Enter' || event.key === 'Escape') {
      event.preventDefault();
      abandoned.current = event.key === 'Escape';
      event.currentTarget.blur();
    } else if (onArrow && typed === null && (event.key === 'ArrowUp' || event.key === 'ArrowDown')) {
      event.preventDefault();
      onArrow(event.key === 'ArrowUp' ? 1 : -1);
    }
  }

  const Field = wraps ? 'textarea' : 'input';
  return (
    <Field
      className={`inline ${className}`}
      aria-label={label}
      aria-invalid={invalid}
      placeholder={placeholder}
      value={typed ?? shown}
      onChange={(event) => setTyped(event.currentTarget.value)}
      onFocus={(event) => className.includes('figure') && event.currentTarget.select()}
      onBlur={() => void save()}
      onKeyDown={onKeyDown}
    />
  );
}

interface InlineProps<Value, Saved = Value> {
  label: string;
  value: Value;
  onSave: Save<Saved>;
}

export function InlineText({
  label,
  value,
  onSave,
  placeholder,
  wide,
}: InlineProps<Text, string> & { placeholder?: string; wide?: boolean }): ReactNode {
  const { say } = useWords();
  return (
    <Editor
      label={label}
      shown={say(value)}
      className={wide ? 'wide' : ''}
      wraps={wide}
      placeholder={placeholder}
      onSave={onSave}
    />
  );
}

export function InlineNumber({
  label,
  value,
  onSave,
  withSign,
  onClear,
  onShift = (change) => onSave((value ?? 0) + change),
}: InlineProps<number | null, number> & {
  onShift?: Save<number>;
  withSign?: boolean;
  onClear?: () => Promise<Outcome>;
}): ReactNode {
  /** In a figure that has no sign of its own, `+20` and `-5` are changes. */
  function save(text: string): Promise<Outcome> {
    if (onClear && text.trim() === '') return onClear();
    const typed = readWhole(text, label);
    return !withSign && /^\s*[-+−–]/.test(text) ? onShift(typed) : onSave(typed);
  }
  async function nudge(step: number): Promise<void> {
    const outcome = await onSave((value ?? 0) + step);
    if (outcome.status === 'rejected') showProblem(outcome.reason);
  }
  return (
    <Editor
      label={label}
      shown={value === null ? '' : withSign ? signed(value) : String(value)}
      placeholder="—"
      className="figure"
      onSave={save}
      onArrow={(step) => void nudge(step)}
    />
  );
}

export function InlineSpan({ label, value, onSave }: InlineProps<number>): ReactNode {
  const { span } = useWords();
  return (
    <Editor
      label={label}
      shown={span(value)}
      className="figure"
      onSave={(text) => onSave(text.trim() === '0' ? 0 : readSpan(text))}
    />
  );
}
