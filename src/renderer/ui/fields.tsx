// Form fields that all speak `value` and `onChange` in the type of the value.
import { Checkbox, NativeSelect, Textarea, TextInput } from '@mantine/core';
import { IconDice5 } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { hasDice, parseSpan, parseWait } from '#rules/core/typed-time';
import type { Named, Text } from '#rules/core/words';
import { IconButton } from './actions';
import { showProblem } from './notices';
import { parseWhole } from './typed';
import { useWords } from './words';

export interface Binding<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

interface FieldProps<Value> extends Binding<Value> {
  label: string;
  description?: string;
  /** Takes the focus when its dialog opens. */
  first?: boolean;
}

export interface Draft<Values> {
  values: Values;
  set: (patch: Partial<Values>) => void;
  bind: <Key extends keyof Values>(key: Key) => Binding<Values[Key]>;
}

export function useDraft<Values extends object>(initial: Values): Draft<Values> {
  const [values, setValues] = useState(initial);
  return {
    values,
    set: (patch) => setValues((before) => ({ ...before, ...patch })),
    bind: (key) => ({
      value: values[key],
      onChange: (value) => setValues((before) => ({ ...before, [key]: value })),
    }),
  };
}

function focus(first: boolean | undefined): { 'data-autofocus'?: true } {
  return first ? { 'data-autofocus': true } : {};
}

type TextFieldProps = Omit<FieldProps<string>, 'value'> & {
  value: Text;
  placeholder?: string;
  long?: boolean;
};

/** Shipped content keeps its key until the GM types in it. */
export function TextField({ value, onChange, first, long, ...rest }: TextFieldProps): ReactNode {
  const shown = useWords().say(value);
  return long ? (
    <Textarea {...rest} rows={2} value={shown} onChange={(event) => onChange(event.currentTarget.value)} />
  ) : (
    <TextInput
      {...rest}
      {...focus(first)}
      value={shown}
      onChange={(event) => onChange(event.currentTarget.value)}
    />
  );
}

/** Text that is no whole number stays as typed, and stops the form with its cause. */
export function NumberField({
  value,
  onChange,
  first,
  label,
  bare,
  ...rest
}: FieldProps<number | null> & { placeholder?: string; bare?: boolean }): ReactNode {
  const { t } = useWords();
  const [typed, setTyped] = useState<{ text: string; stands: number | null } | null>(null);
  // A value set from outside replaces whatever was typed.
  const text = typed?.stands === value ? typed.text : String(value ?? '');
  const unreadable = text.trim() !== '' && parseWhole(text) === undefined;
  return (
    <TextInput
      {...rest}
      {...focus(first)}
      {...(bare ? { 'aria-label': label } : { label })}
      ref={(field) => field?.setCustomValidity(unreadable ? t('error.input.notWhole', { field: label }) : '')}
      inputMode="numeric"
      error={unreadable}
      value={text}
      onFocus={({ currentTarget }) => currentTarget.select()}
      onChange={({ currentTarget }) => {
        const stands = parseWhole(currentTarget.value) ?? null;
        setTyped({ text: currentTarget.value, stands });
        onChange(stands);
      }}
    />
  );
}

/** A length of time as typed. Dice in it are rolled by a button, and the field then holds what they came to. */
export function SpanField({
  value,
  onChange,
  first,
  from,
  ...rest
}: FieldProps<string> & {
  placeholder?: string; /** Given the present, it takes a moment too. */
  from?: number;
}): ReactNode {
  const { t, span, calendar } = useWords();
  const isRolled = hasDice(value);
  const unreadable =
    value.trim() !== '' &&
    !isRolled &&
    (from === undefined ? parseSpan(value) : parseWait(value, from, calendar)) === undefined;

  async function roll(): Promise<void> {
    const outcome = await window.hullwatch.call('dice.rollSpan', { text: value });
    if (outcome.status === 'done') onChange(span(outcome.result.seconds));
    if (outcome.status === 'rejected') showProblem(outcome.reason);
  }
  return (
    <TextInput
      {...rest}
      {...focus(first)}
      placeholder={rest.placeholder ?? t('clock.exampleOf')}
      rightSection={
        isRolled && <IconButton label={t('dice.rollSpan')} icon={IconDice5} run={() => void roll()} />
      }
      error={unreadable}
      value={value}
      onChange={(event) => onChange(event.currentTarget.value)}
    />
  );
}

export function CheckField({ value, onChange, label, description }: FieldProps<boolean>): ReactNode {
  return (
    <Checkbox
      label={label}
      description={description}
      checked={value}
      onChange={(event) => onChange(event.currentTarget.checked)}
    />
  );
}

export interface Option<Value> {
  value: Value;
  label: string;
}

interface ChoiceProps<Value> extends FieldProps<Value> {
  options: Option<Value>[];
  /** The label is only for screen readers. */
  bare?: boolean;
}

export function ChoiceField<Value extends string | number | null>({
  value,
  onChange,
  options,
  label,
  description,
  first,
  bare,
}: ChoiceProps<Value>): ReactNode {
  return (
    <NativeSelect
      {...(bare ? { 'aria-label': label } : { label })}
      {...focus(first)}
      description={description}
      value={String(value ?? '')}
      data={options.map((option) => ({ value: String(option.value ?? ''), label: option.label }))}
      onChange={(event) => {
        const chosen = options[event.currentTarget.selectedIndex];
        if (chosen) onChange(chosen.value);
      }}
    />
  );
}

export function optionsOf<Value>(values: readonly Value[], label: (value: Value) => string): Option<Value>[] {
  return values.map((value) => ({ value, label: label(value) }));
}

export function recordOptions(records: Named[], say: (name: Text) => string): Option<number>[] {
  return records.map(({ id, name }) => ({ value: id, label: say(name) }));
}
