import { useDeferredValue, useSyncExternalStore } from 'react';

const SCREENS = [
  'bridge',
  'party',
  'ship',
  'decks',
  'chart',
  'stock',
  'jobs',
  'encounter',
  'prep',
  'library',
  'journal',
  'settings',
  'sheets',
  'players',
  'phones',
  'post',
] as const;
export type Screen = (typeof SCREENS)[number];

export interface Route {
  screen: Screen;
  /** The record that the screen is on. */
  id: number | undefined;
}

/** The Sheets screen opens on the work order at this id, which no record has. */
export const WORK_ORDER = 0;

export function href(screen: Screen, id?: number): string {
  return id === undefined ? `#/${screen}` : `#/${screen}/${id}`;
}

export function go(screen: Screen, id?: number): void {
  location.hash = href(screen, id);
}

function subscribe(listener: () => void): () => void {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

/** Deferred, so that the old screen stays up for the moment that the new one takes to load. */
export function useRoute(): Route {
  const [, name, id] = useDeferredValue(useSyncExternalStore(subscribe, () => location.hash)).split('/');
  return { screen: SCREENS.find((screen) => screen === name) ?? 'bridge', id: id ? Number(id) : undefined };
}
