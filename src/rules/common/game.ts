import type { z } from 'zod';
import type { Context } from '../core/context';
import type { Game } from '../core/game';
import type { Change } from '../core/store';
import type { Text, WordKey } from '../core/words';
import type { Character, Gauge, Item, Module, Place } from './records';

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

export type StatOwner = 'campaign' | 'character' | 'item' | 'place';

/** What the common rules ask of a game. */
export interface GameRules {
  goods: Good[];
  /** The id of the good that things are paid in. */
  money: string;
  /** Each fills in its defaults when given `{}`. */
  stats: Record<StatOwner, z.ZodObject>;
  templates: {
    items: Record<string, ItemTemplate>;
    modules: Record<string, ModuleTemplate>;
    places: Record<Place['type'], PlaceTemplate>;
  };
  startingHealth: number;
  /** How many slots a character carries without trouble, if the game counts them. */
  capacity(character: Character): number | null;
  /** Damage has left the character at 0. */
  downed(ctx: Context, character: Character): void;
  /** Called whenever anything changes for someone who has no air, so it must be safe to repeat. */
  withoutAir(ctx: Context, character: Character): void;
  /** Someone who had no air breathes again, or is past needing to. */
  airRestored(ctx: Context, character: Character): void;
  /** The game's own share of `Game.react`. */
  reactTo?(ctx: Context, touched: Change[]): void;
  sample: { name: Text; start: number; build(ctx: Context): void };
}

declare module '../core/game' {
  interface Game extends GameRules {}
}

export type GameDefinition = GameRules & Pick<Game, 'id' | 'kinds' | 'operations' | 'timers'>;
