import { Button, TextInput } from '@mantine/core';
import { useIntersection } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useWords } from '../api/words';

/** About a screenful. */
const FIRST_ROWS = 24;
const ROWS_A_STEP = 50;

function More({ count, onMore }: { count: number; onMore: () => void }): ReactNode {
  const { t } = useWords();
  const { ref, entry } = useIntersection();
  const inView = entry?.isIntersecting;
  useEffect(() => {
    if (inView) onMore();
  }, [inView, onMore]);
  return (
    <Button ref={ref} size="compact-sm" variant="subtle" onClick={onMore}>
      {t('list.more', { more: count })}
    </Button>
  );
}

/**
 * Draws a list's first rows, and more as its end is scrolled to, so that a screen opens as fast with a thousand.
 * `more` goes after the rows. The `current` one is always among them.
 */
export function useLongList<Row>(all: Row[], current?: Row): { rows: Row[]; more: ReactNode } {
  const [length, setLength] = useState(FIRST_ROWS);
  const rows = all.filter((row, index) => index < length || row === current);
  const count = all.length - rows.length;
  return {
    rows,
    more: count > 0 && <More key={length} count={count} onMore={() => setLength(length + ROWS_A_STEP)} />,
  };
}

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
