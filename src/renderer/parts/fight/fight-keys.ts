import { useState } from 'react';
import { useStatus } from '../../api/queries';
import { useShortcuts, type NamedShortcut } from '../../ui/use-shortcuts';

/** How many rows can be reached by a digit. */
export const KEYED_ROWS = 9;

export const FIGHT_KEYS: Omit<NamedShortcut, 'run'>[] = [
  { strokes: ['1…9'], label: 'encounter.keys.pass' },
  { strokes: ['shift+1…9'], label: 'encounter.keys.attack' },
  { strokes: ['↑', '↓'], label: 'encounter.keys.aim' },
  { strokes: ['a', 'p'], label: 'encounter.keys.aimed' },
];

interface FightKeys {
  /** The ids of the rows, from the top. Empty while the fight is paused. */
  ids: number[];
  turnId: number | null;
  pass: (id: number) => void;
  attack: (id: number) => void;
}

/** The keys that every game's fights share. Returns the row that the arrows have reached. */
export function useFightKeys({ ids, turnId, pass, attack }: FightKeys): number | undefined {
  // A digit that is no choice of a waiting decision would pass the turn behind its back.
  const isDeciding = useStatus().prompt?.type === 'decision';
  const [aimedId, setAimedId] = useState<number>();
  const aim = (step: number): void =>
    setAimedId(ids.at((ids.indexOf(aimedId ?? turnId ?? 0) + step) % ids.length));
  function strike(id: number | undefined): void {
    if (id !== undefined && id !== turnId) attack(id);
  }
  useShortcuts(
    ids.length === 0 || isDeciding
      ? []
      : [
          { strokes: ['arrowdown'], run: () => aim(1) },
          { strokes: ['arrowup'], run: () => aim(-1) },
          { strokes: ['a'], run: () => strike(aimedId) },
          { strokes: ['p'], run: () => aimedId && pass(aimedId) },
          ...ids.slice(0, KEYED_ROWS).flatMap((id, index) => [
            { strokes: [`${index + 1}`], run: () => pass(id) },
            { strokes: [`shift+${index + 1}`], run: () => strike(id) },
          ]),
        ],
  );
  return aimedId;
}
