import { TextInput } from '@mantine/core';
import { IconSearch } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useWords } from './words';

export function NameFilter({
  value,
  onChange,
}: {
  value: string;
  onChange: (value: string) => void;
}): ReactNode {
  const { t } = useWords();
  return (
    <TextInput
      aria-label={t('library.filter')}
      placeholder={t('library.filter')}
      leftSection={<IconSearch />}
      value={value}
      onChange={(event) => onChange(event.currentTarget.value)}
    />
  );
}
