import type { Context } from '../../core/context';
import { isSame } from '../../core/store';
import type { Named, Text } from '../../core/words';

/** How many entries each list has in the locale files, under `list.NAME.1` and on. */
export const WORD_LISTS = {
  given: 30,
  family: 30,
  ship: 30,
  place: 20,
  faction: 16,
  trade: 16,
  look: 16,
  manner: 16,
  want: 16,
  secret: 16,
  hulk: 12,
  fate: 12,
  hazard: 12,
  oddity: 12,
  junk: 24,
};
export type WordList = keyof typeof WORD_LISTS;

export const NAME_KINDS = ['person', 'ship', 'place', 'faction'] as const;
export type NameKind = (typeof NAME_KINDS)[number];

function keysOf(list: WordList): string[] {
  return Array.from({ length: WORD_LISTS[list] }, (_, index) => `list.${list}.${index + 1}`);
}

export function pickWord(ctx: Context, list: WordList): Text {
  return { key: ctx.dialogue.pick(list, keysOf(list)) };
}

/** A name that nothing in the campaign has, nor is among `taken`, for as long as the list lasts. */
export function pickName(ctx: Context, kind: NameKind, taken: Text[] = []): Text {
  const { store } = ctx;
  const bearers: Named[] =
    kind === 'person'
      ? store.where('character', 'type', 'npc')
      : store.all(kind === 'faction' ? kind : 'place');
  const keys =
    kind === 'person'
      ? keysOf('given').flatMap((first) => keysOf('family').map((last) => `${first}#${last}`))
      : keysOf(kind);
  const used = [...taken, ...bearers.map(({ name }) => name)];
  const free = keys.filter((key) => !used.some((name) => isSame(name, { key })));
  return { key: ctx.dialogue.pick('name', free.length > 0 ? free : keys) };
}
