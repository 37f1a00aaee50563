import type { Query } from '@tanstack/react-query';
import { queryClient } from './queries';

/** What each address was showing when it was left. */
const shown = new Map<string, Query['options'][]>();

let arrivedAt: string | undefined;

/**
 * A screen finds out what it needs level by level, and starts drawing again after each wait.
 * On a return to it, all that it asked for last time is asked for at once.
 */
export function recallViews({ oldURL, newURL }: HashChangeEvent): void {
  const active = queryClient.getQueryCache().findAll({ type: 'active', queryKey: ['campaign'] });
  const asked = active.map(({ options }) => options);
  shown.set(oldURL, asked);
  // A screen that is opened by its bare name may write a record's id into the address.
  if (arrivedAt !== undefined) shown.set(arrivedAt, asked);
  arrivedAt = newURL;
  for (const { queryKey, queryFn } of shown.get(newURL) ?? [])
    if (queryKey) void queryClient.prefetchQuery({ queryKey, queryFn });
}
