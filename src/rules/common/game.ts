import type { z } from 'zod';
import type { Context } from '../core/context';
import type { Game } from '../core/game';
import type { Modifier } from '../core/modifiers';
import type { Change } from '../core/store';
import type { Message, Param, Text, WordKey } from '../core/words';
import type { Participant } from './encounters/line-up';
import type { ExchangeRules } from './exchange/arrival';
import type { Tellings } from './players/telling';
import type { Meter } from './profile';
import type { Character, Encounter, Gauge, Item, Job, Module, Place, Stats } from './records';
import type { Tactic } from './trials/tactic';
import type { Concern } from './views/attention';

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

export type StatOwner = 'campaign' | 'character' | 'item' | 'module' | 'place' | 'encounter' | 'fighter';

/** What the common rules ask of a game. What is optional is left out by a game that has no such rule. */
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
    foes: Record<string, FoeTemplate>;
  };
  /** The item template that a foe who appears in vacuum wears. */
  foeSuit: string;
  reference: RuleEntry[];
  /** Whether a new campaign counts the air in suits. */
  suitAir: boolean;
  roundSeconds(ctx: Context, encounter: Encounter): number;
  /** How a forecast plays this encounter. */
  tactic(encounter: Encounter): Tactic;
  rest: {
    seconds: number;
    /** One that `eats` takes a meal. */
    kinds: { id: string; name: WordKey; eats?: boolean }[];
    /** Gives a sleeper what the rest was worth. It may roll dice. */
    finish(ctx: Context, character: Character, kind: string): void;
  };
  startingHealth(stats: Stats): number;
  /** A record's figures in words: each entry is a line, or for an item a detail. */
  profile: {
    character(ctx: Context, who: Character): Param[];
    item(item: Item): Param[];
    vessel?(ctx: Context, place: Place): Param[];
    /** What a person has besides health that goes up and down. */
    meters?(who: Character): Meter[];
  };
  /** Damage has left the character at 0. */
  downed(ctx: Context, character: Character): void;

  /** How many slots a character carries without trouble, in a game that counts them. */
  capacity?(ctx: Context, character: Character): number;
  /** What the game adds to each damaging hit on a character. */
  extraDamage?(ctx: Context, character: Character): Modifier[];
  breathes?(ctx: Context, character: Character): boolean;
  /** The game's own rule for running out of air. Without one, the GM is asked. */
  suffocation?: {
    /** Called whenever anything changes for someone who has no air, so it must be safe to repeat. */
    goOn(ctx: Context, character: Character): void;
    /** They breathe again, or are past needing to. */
    end(ctx: Context, character: Character): void;
  };
  /** Whether an item can be taken from a beaten foe, as claws cannot. */
  isLoot?(item: Item): boolean;
  /** Rolls for the wear on what was used in a fight, in a game that has wear. */
  wear?(ctx: Context, ids: number[]): void;
  /** Damages a generated wreck, in a game whose ships have no Condition. `left` is from 0 to 1. */
  wreck?(ctx: Context, place: Place, left: number): void;
  /** Whether something other than a fighter, such as a ship, has acted in this round. */
  othersActed?(ctx: Context, encounter: Encounter): boolean;
  /** Who is in an encounter and in what order, given its `people`, where that is not just them. */
  lineUp?(ctx: Context, encounter: Encounter, people: Participant[]): Participant[];
  /** Brings the crew's side into a prepared encounter in a way of its own, and says whether it did. */
  muster?(ctx: Context, encounter: Encounter): boolean;
  /** A vessel's hit points, in a game that has those in place of integrity. */
  hull?(place: Place): { value: number; max: number };
  /** Whether the game's own rules have left a place without air. */
  isAirSpoilt?(place: Place): boolean;
  /** What the game has against switching a module on by hand. */
  switchWarnings?(ctx: Context, module: Module): Message[];
  /** Mends a vessel by so many hundredths of its hull, in a game that has hit points in place of integrity. */
  mendHull?(ctx: Context, place: Place, percent: number): void;
  /** The GM has dealt someone damage by hand, which in a fight is a hit like any other. */
  struck?(ctx: Context, character: Character): void;
  /** Whether the game's own rules have put a module out of action. */
  isModuleBroken?(module: Module): boolean;
  /** What the game has against this person doing this job, such as a lack of tools. */
  workWarnings?(ctx: Context, job: Pick<Job, 'effect' | 'destroysTarget'>, worker: Character): Message[];
  /** What is outside the rules about a record. Each remark is made once, by the edit that brings it about. */
  remarks?: {
    character?(ctx: Context, who: Character): Message[];
    item?(ctx: Context, item: Item): Message[];
    place?(ctx: Context, place: Place): Message[];
  };
  /** The game's own lines under "Needs attention". */
  concerns?(ctx: Context): Concern[];
  /** The game's own share of `Game.react`. */
  reactTo?(ctx: Context, touched: Change[]): void;
  /** What the players are told of its own events. */
  tellings: Tellings;
  exchange?: ExchangeRules;
  sample: { name: Text; start: number; build(ctx: Context): void };
}

declare module '../core/game' {
  interface Game extends GameRules {}
}

export type GameDefinition = Omit<GameRules, 'stats'> &
  Pick<Game, 'id' | 'kinds' | 'operations' | 'timers'> & { stats: Partial<GameRules['stats']> };
