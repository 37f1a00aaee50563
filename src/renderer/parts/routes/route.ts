import { useWindowEvent } from '@mantine/hooks';
import { startTransition, useEffect, useState } from 'react';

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

export function routeOf(hash: string): Route {
  const [, name, id] = hash.split('/');
  return { screen: SCREENS.find((screen) => screen === name) ?? 'bridge', id: id ? Number(id) : undefined };
}

/** It follows the address in a transition, so the old screen stays up, and is not drawn again, while the new one loads. */
export function useRoute(): Route {
  const [hash, setHash] = useState(location.hash);
  function follow(): void {
    if (location.hash !== hash) startTransition(() => setHash(location.hash));
  }
  useWindowEvent('hashchange', () => startTransition(() => setHash(location.hash)));
  // An address that was replaced raises no event.
  useEffect(follow);
  return routeOf(hash);
}
