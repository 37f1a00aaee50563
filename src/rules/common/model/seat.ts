// What a game lets a player do from their own seat: a phone, or a forum.
import type { Context } from '../../core/context';
import type { DecisionPrompt } from '../../core/prompts';
import type { Param } from '../../core/words';
import type { Character, Place } from './records';

/** A command as it would be sent. */
export interface Order {
  name: string;
  input: unknown;
}

export interface CheckOffer {
  id: string;
  label: Param;
  /** The figure on the sheet. */
  value: Param;
}

/** Something that a player may add to a check. Of those in one `group`, at most one counts. */
export interface CheckOption {
  id: string;
  label: Param;
  group?: Param;
}

/** The ids of checks and options are shown to the player, so they hold no record's id. */
export interface SeatRules {
  checks(who: Character): CheckOffer[];
  options(who: Character): CheckOption[];
  /** Both ids are among those offered. */
  check(who: Character, id: string, options: string[]): Order;
  /** The ids of the choices that are the player's to make. All the rest are the GM's rulings. */
  choices(who: Character, prompt: DecisionPrompt): string[];
  /** What they may spend on a roll that the GM has called for, with the `input` that it then has. */
  boost?(who: Character, order: Order, key: string): { label: Param; input: unknown } | undefined;
  /** What is wrong with someone that their health does not say. */
  wounds?(who: Character): Param[];
  /** What is wrong with a vessel, in a game where that is more than its broken modules. */
  faults?(ctx: Context, place: Place): Param[];
}
