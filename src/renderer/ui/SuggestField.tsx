import { Autocomplete, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { matchesAll } from '#words/matching';
import type { Binding } from './fields';

const MOST_SUGGESTIONS = 8;

interface SuggestFieldProps extends Binding<string> {
  names: string[];
  onPick?: (name: string) => void;
  label?: string;
  placeholder?: string;
  className?: string;
}

/** Free text with names on offer. Enter keeps what was typed, unless an arrow key has marked one of them. */
export function SuggestField({ names, onPick, onChange, ...field }: SuggestFieldProps): ReactNode {
  if (names.length === 0)
    return <TextInput {...field} onChange={(event) => onChange(event.currentTarget.value)} />;
  const { value } = field;
  const fitting = value.trim() ? names.filter((name) => name !== value && matchesAll(name, value)) : [];
  return (
    <Autocomplete
      {...field}
      size="xs"
      data={[...new Set(fitting)].slice(0, MOST_SUGGESTIONS)}
      filter={({ options }) => options}
      openOnFocus={false}
      // An empty list that counted as open would swallow the Escape that closes the dialog.
      dropdownOpened={fitting.length === 0 ? false : undefined}
      onChange={onChange}
      onOptionSubmit={onPick}
    />
  );
}
