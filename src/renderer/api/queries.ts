import {
  keepPreviousData,
  notifyManager,
  QueryClient,
  useQuery,
  useSuspenseQuery,
  type QueryFilters,
} from '@tanstack/react-query';
import type { DeskResult, Input, Name, Outcome, Result } from '#preload/bridge';
import type { Calendar } from '#rules/core/calendar';
import { Rejection } from '#rules/core/rejection';
import { message } from '#rules/core/words';

/** Nothing goes stale by itself: every write, ours or another process's, refreshes what is on screen. */
export const queryClient = new QueryClient({
  defaultOptions: { queries: { staleTime: Infinity, retry: false, networkMode: 'always' } },
});

const undrawn: (() => void)[] = [];

function draw(): void {
  for (const notify of undrawn.splice(0)) notify();
}

notifyManager.setScheduler((notify) => {
  undrawn.push(notify);
  setTimeout(draw);
});

/**
 * Components hear of new data on a timer, which a key can overtake. So they are told at once:
 * a result must not show while the question that it answers still takes the keys.
 */
async function refetch(filters?: QueryFilters): Promise<void> {
  await queryClient.invalidateQueries(filters);
  draw();
}

export function refresh(): Promise<void> {
  // Dropped rather than marked, so that no screen opens on a moment of old data.
  queryClient.removeQueries({
    predicate: (query) => !query.isActive() && query.state.fetchStatus === 'idle',
  });
  return refetch();
}

export function refreshDesk(): Promise<void> {
  return refetch({ queryKey: ['desk'] });
}

function resultOf<Value>(outcome: Outcome<Value>): Value {
  if (outcome.status === 'done') return outcome.result;
  throw new Rejection(outcome.status === 'rejected' ? outcome.reason : message('error.prompt.none'));
}

async function read<N extends Name>(name: N, input: Input<N>): Promise<Outcome<Result<N>>> {
  // Main wrote it from a value of this type.
  return JSON.parse(await window.hullwatch.read(name, input)) as Outcome<Result<N>>;
}

interface Query<Value> {
  queryKey: unknown[];
  queryFn: () => Promise<Value>;
}

export function viewQuery<N extends Name>(name: N, input: Input<N>): Query<Result<N>> {
  return {
    queryKey: ['campaign', name, input],
    queryFn: async () => resultOf(await read(name, input)),
  };
}

/** Asks now for what a component further down would wait for, so that its screen is not drawn anew after each wait. */
export function prefetch<N extends Name>(name: N, input: Input<N>): void {
  void queryClient.prefetchQuery(viewQuery(name, input));
}

export function useView<N extends Name>(name: N, input: Input<N>): Result<N> {
  return useSuspenseQuery(viewQuery(name, input)).data;
}

/** For queries that follow typing: it keeps the last answer meanwhile, and a rejection is an answer too. */
export function useLiveQuery<N extends Name>(
  name: N,
  input: Input<N> | null,
): Outcome<Result<N>> | undefined {
  const { data } = useQuery({
    queryKey: ['campaign', 'live', name, input],
    queryFn: () => (input === null ? null : window.hullwatch.call(name, input)),
    placeholderData: keepPreviousData,
  });
  return data ?? undefined;
}

export function useLiveResult<N extends Name>(name: N, input: Input<N> | null): Result<N> | undefined {
  const outcome = useLiveQuery(name, input);
  return outcome?.status === 'done' ? outcome.result : undefined;
}

export type Status = Result<'campaign.status'>;

export function useStatus(): Status {
  return useView('campaign.status', {});
}

/** For the frame around the campaign, which cannot wait for it. */
export function useCalendar(isOpen: boolean): Calendar | undefined {
  const { data } = useQuery({
    ...viewQuery('campaign.status', {}),
    enabled: isOpen,
    select: ({ campaign: { calendar, firstDay } }) => ({ calendar, firstDay }),
  });
  return isOpen ? data : undefined;
}

export const deskQuery: Query<DeskResult<'state'>> = {
  queryKey: ['desk'],
  queryFn: async () => resultOf(await window.hullwatch.desk('state', {})),
};

/** It has the `serial` of the open campaign in its key, so that another's links are never shown. */
export function phonesQuery(serial: number): Query<DeskResult<'phones'>> {
  return {
    queryKey: ['desk', 'phones', serial],
    queryFn: async () => resultOf(await window.hullwatch.desk('phones', {})),
  };
}

export function useDesk(): DeskResult<'state'> {
  return useSuspenseQuery(deskQuery).data;
}
