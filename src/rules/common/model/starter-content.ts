import type { Text, WordKey } from '../../core/words';
import type { Character, Gauge, Item, Module, Place } from './records';

/** Gives each template the name and description that the locale files hold under `prefix.key`. */
export function worded<Fields>(
  prefix: string,
  templates: Record<string, Fields>,
): Record<string, Fields & { name: Text; description: Text }> {
  return Object.fromEntries(
    Object.entries(templates).map(([key, fields]) => [
      key,
      { ...fields, name: { key: `${prefix}.${key}` }, description: { key: `${prefix}.${key}.about` } },
    ]),
  );
}

/** Something counted rather than listed: a kind of spare part, or money. */
export interface Good {
  id: string;
  name: WordKey;
  /** The words for "so many of it". */
  counted: WordKey;
  slots: number;
}

export type ItemTemplate = Pick<Item, 'name'> & Partial<Omit<Item, 'id' | 'holderId' | 'template'>>;
export type ModuleTemplate = Pick<Module, 'name'> & Partial<Omit<Module, 'id' | 'placeId' | 'template'>>;

export interface PlaceTemplate {
  fields: Partial<Omit<Place, 'id'>>;
  gauges: Pick<Gauge, 'name' | 'role' | 'value' | 'max'>[];
  modules: string[];
}

export interface FoeTemplate extends Pick<Character, 'name' | 'healthMax' | 'stats'> {
  description: Text;
  /** Keys of item templates. They come equipped. */
  items: string[];
  money: number;
}

/** An entry of the rules reference. Its words are under `key`, `key.text` and, if it has one, `key.ruling`. */
export interface RuleEntry {
  key: string;
  /** The starts of the codes of the events that it explains. */
  events: string[];
  /** A table to show with it, whose rows are under `table.key.1` and on. */
  table?: { key: string; rows: number };
}
