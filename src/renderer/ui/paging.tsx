import { Button } from '@mantine/core';
import { useDeferredValue, useState, type ReactNode } from 'react';
import { useWords } from './words';

interface Paging {
  page: { beforeId: number | undefined; limit: number };
  /** The buttons that turn the page, given the rows of this one. */
  turners: (rows: { id: number }[]) => ReactNode;
  reset: () => void;
}

/** Pages back through a list that is newest first, so a screen costs the same however long the list is. */
export function usePaging(limit: number): Paging {
  const { t } = useWords();
  const [starts, setStarts] = useState<number[]>([]);
  return {
    page: { beforeId: useDeferredValue(starts.at(-1)), limit },
    reset: () => setStarts([]),
    turners(rows) {
      const last = rows.length === limit ? rows.at(-1) : undefined;
      if (!last && starts.length === 0) return null;
      return (
        <div className="row" style={{ marginTop: 8 }}>
          <Button disabled={starts.length === 0} onClick={() => setStarts(starts.slice(0, -1))}>
            {t('paging.newer')}
          </Button>
          <Button disabled={!last} onClick={() => last && setStarts([...starts, last.id])}>
            {t('paging.older')}
          </Button>
        </div>
      );
    },
  };
}
