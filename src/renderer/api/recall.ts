import type { Query } from '@tanstack/react-query';
import { queryClient } from './queries';

/** What each address was showing when it was left. */
const shown = new Map<string, Pick<Query['options'], 'queryFn' | 'queryKey'>[]>();

/**
 * A screen finds out what it needs level by level, and starts drawing again after each wait.
 * On a return to it, all that it asked for last time is asked for at once.
 */
export function recallViews({ oldURL, newURL }: HashChangeEvent): void {
  const active = queryClient.getQueryCache().findAll({ type: 'active', queryKey: ['campaign'] });
  shown.set(
    oldURL,
    active.map(({ options: { queryKey, queryFn } }) => ({ queryKey, queryFn })),
  );
  for (const { queryKey, queryFn } of shown.get(newURL) ?? [])
    if (queryKey) void queryClient.prefetchQuery({ queryKey, queryFn });
}
