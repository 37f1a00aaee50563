import { Tooltip } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import type { Outcome } from '#preload/bridge';
import { readSpan } from '#rules/core/typed-time';
import type { Text } from '#rules/core/words';
import { signed } from '#words/translator';
import { showProblem } from './notices';
import { outcomeOf, parseWhole, readWhole } from './typed';
import { useWords } from './words';

type Save<Value> = (value: Value) => Promise<Outcome>;

const CHANGE = /^\s*[-+−–]/;

interface EditorProps {
  label: string;
  shown: string;
  className: string;
  placeholder?: string;
  /** Wraps long text. Enter still saves. */
  wraps?: boolean;
  onSave: Save<string>;
  onArrow?: (step: number) => void;
  /** What the typed text would come to, if it is a change rather than a value. */
  preview?: (text: string) => string | undefined;
}

/**
 * A value edited in place. Enter or leaving saves it, Escape puts it back, and what is rejected stays typed.
 * After Enter or Escape it rests: it keeps the focus, but the window's keys work until it is edited again.
 */
function Editor({
  label,
  shown,
  className,
  placeholder,
  wraps,
  onSave,
  onArrow,
  preview,
}: EditorProps): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  const [invalid, setInvalid] = useState(false);
  const [resting, setResting] = useState(false);
  const field = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  // Leaving while Enter's save is under way must not deal the same `-5` twice.
  const saving = useRef(false);
  const isFigure = className.includes('figure');

  async function save(text = typed): Promise<void> {
    if (saving.current) return;
    const changed = text !== null && (text !== shown || preview?.(text) !== undefined);
    saving.current = changed;
    const outcome = changed
      ? await outcomeOf(() => onSave(text)).finally(() => (saving.current = false))
      : undefined;
    setInvalid(outcome?.status === 'rejected');
    if (outcome?.status !== 'rejected') return setTyped(null);
    setResting(false);
    showProblem(outcome.reason);
  }

  useWindowEvent('beforeunload', () => void save());
  // The next figure typed replaces this one.
  useEffect(() => {
    if (isFigure && typed === null && document.activeElement === field.current)
      field.current?.setSelectionRange(0, shown.length);
  }, [isFigure, typed, shown]);

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    const { key } = event;
    if (key === 'Enter' || (key === 'Escape' && !resting)) {
      event.preventDefault();
      setResting(!resting);
      void save(key === 'Enter' ? typed : null);
    } else if (onArrow && !resting && typed === null && (key === 'ArrowUp' || key === 'ArrowDown')) {
      event.preventDefault();
      onArrow(key === 'ArrowUp' ? 1 : -1);
    }
  }

  const Field = wraps ? 'textarea' : 'input';
  const result = typed === null ? undefined : preview?.(typed);
  return (
    <>
      <Field
        ref={field}
        className={`inline ${className}`}
        aria-label={label}
        aria-invalid={invalid}
        data-resting={resting || undefined}
        placeholder={placeholder}
        value={typed ?? shown}
        onChange={(event) => {
          setResting(false);
          setTyped(event.currentTarget.value);
        }}
        onMouseDown={() => setResting(false)}
        onFocus={(event) => isFigure && event.currentTarget.select()}
        onBlur={() => {
          setResting(false);
          void save();
        }}
        onKeyDown={onKeyDown}
      />
      {result !== undefined && <Tooltip opened target={field} label={result} />}
    </>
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
  const { t } = useWords();

  /** In every figure `+20` and `-5` are changes, and `=-1` is the value itself. */
  function save(text: string): Promise<Outcome> {
    if (onClear && text.trim() === '') return onClear();
    const typed = readWhole(text.replace(/^\s*=/, ''), label);
    return CHANGE.test(text) ? onShift(typed) : onSave(typed);
  }

  function preview(text: string): string | undefined {
    const change = CHANGE.test(text) ? parseWhole(text) : undefined;
    if (change === undefined) return undefined;
    const [from, to] = [value ?? 0, (value ?? 0) + change];
    return withSign
      ? t('figure.changeSigned', { from: { signed: from }, to: { signed: to }, value: change })
      : t('figure.change', { from, to });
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
      preview={preview}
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
