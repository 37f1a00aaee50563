import { Autocomplete, type AutocompleteProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { matchesAll } from '#words/matching';

const MOST_SUGGESTIONS = 8;

/** Free text with names on offer. Enter keeps what was typed, unless an arrow key has marked one of them. */
export function SuggestField({
  names,
  value,
  ...rest
}: Omit<AutocompleteProps, 'data'> & { names: string[]; value: string }): ReactNode {
  const fitting = value.trim() ? names.filter((name) => name !== value && matchesAll(name, value)) : [];
  return (
    <Autocomplete
      {...rest}
      size="xs"
      value={value}
      data={[...new Set(fitting)].slice(0, MOST_SUGGESTIONS)}
      filter={({ options }) => options}
      openOnFocus={false}
    />
  );
}
