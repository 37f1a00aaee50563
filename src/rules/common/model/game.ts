import type { z } from 'zod';
import type { Context } from '../../core/context';
import type { Modifier } from '../../core/modifiers';
import type { Message, Param, Text, WordKey } from '../../core/words';
import type { ExchangeRules } from './arrival';
import type { Feature } from './feature';
import type { Participant } from './participant';
import type { Character, Encounter, Item, Job, Module, Place, Stats } from './records';
import type { SeatRules } from './seat';
import type {
  FoeTemplate,
  Good,
  ItemTemplate,
  ModuleTemplate,
  PlaceTemplate,
  RuleEntry,
} from './starter-content';
import type { Tactic } from './tactic';

export type StatOwner = 'campaign' | 'character' | 'item' | 'module' | 'place' | 'encounter' | 'fighter';

/** The fields of the common record that a game's vessels may go by. */
export type ShipFigure = 'condition' | 'integrity' | 'power';

/** What a game's vessels are made of, what breaks them and what mends them. */
export interface ShipModel {
  /** Those that are left out stay in the record, but are not shown and break nothing. */
  figures: ShipFigure[];
  hull(place: Place): Hull | null;
  /** Whether it is on emergency power, which runs life support alone. */
  isCrippled(place: Place): boolean;
  /** Moves the hull by so many hundredths of the whole, for the job that `about` names. */
  mend(ctx: Context, place: Place, percent: number, about: JobParams): void;
  /** Leaves so many hundredths of the hull, and breaks what a wreck has broken. */
  wreck(ctx: Context, place: Place, percent: number): void;
  /** Whether it keeps its rooms full, given a supply of air. */
  lifeSupportWorks(ctx: Context, place: Place): boolean;
  isAirSpoilt?(place: Place): boolean;
  isModuleBroken?(module: Module): boolean;
  /** Whether it was made for one fight, as foes are. Once it has left play it is listed nowhere. */
  isGuest?(ctx: Context, place: Place): boolean;
  /** What the game has against switching a module on by hand. */
  switchWarnings?(ctx: Context, module: Module): Message[];
}

export interface Hull {
  label: Text;
  value: number;
  max: number;
}

export type JobParams = Record<'job' | 'who', Param>;

/** A quantity that is drawn as a bar. */
export interface Meter {
  label: Text;
  value: number;
  max: number | null;
  /** It starts empty, so a low level is no alarm. */
  grows?: boolean;
}

/** What the common rules ask of a game, by the feature that asks. What is optional is left out by a game that has no such rule. */
export interface GameRules {
  goods: Good[];
  /** The id of the good that things are paid in. */
  money: string;
  /** The usual price of each other good, and of a unit of `fuel` and of `food`. */
  prices: Record<string, number>;
  /** Each fills in its defaults when given `{}`. A character's has `experience`. */
  stats: Record<StatOwner, z.ZodObject>;
  templates: {
    items: Record<string, ItemTemplate>;
    modules: Record<string, ModuleTemplate>;
    places: Record<Place['type'], PlaceTemplate>;
    foes: Record<string, FoeTemplate>;
  };
  reference: RuleEntry[];
  /** `build` gives the places that are to have deck plans. The `port` is one that it has made, or a new site. */
  sample: {
    name: Text;
    start: number;
    port: Pick<Place, 'name' | 'description'>;
    build(ctx: Context): Place[];
  };
  /** What is outside the rules about a record. Each is said once, by the edit that brings it about. */
  warnings: {
    character?(ctx: Context, who: Character): Message[];
    item?(ctx: Context, item: Item): Message[];
    place?(ctx: Context, place: Place): Message[];
  };
  air: {
    /** Whether a new campaign counts the air in suits. */
    counted: boolean;
    /** The item template that a foe who appears in vacuum wears. */
    foeSuit: string;
    breathes(ctx: Context, character: Character): boolean;
    /** The game's own rule for running out of air. Without one, the GM is asked. */
    suffocation?: {
      /** Called whenever anything changes for someone who has no air, so it must be safe to repeat. */
      goOn(ctx: Context, character: Character): void;
      /** They breathe again, or are past needing to. */
      end(ctx: Context, character: Character): void;
    };
  };
  items: {
    /** Whether it can be taken from a beaten foe, as claws cannot. */
    isLoot(item: Item): boolean;
    /** How many slots a character carries without trouble. */
    capacity?(ctx: Context, character: Character): number;
  };
  ships: ShipModel;
  crew: {
    startingHealth(stats: Stats): number;
    /** Words for a change of health `from` one `count` to another, in a game that has its own term for it. */
    healthShift?: WordKey;
    /** Damage has left the character at 0. */
    downed(ctx: Context, character: Character): void;
    /** What the game adds to each damaging hit. */
    extraDamage?(ctx: Context, character: Character): Modifier[];
    /** The GM has dealt someone damage by hand, which in a fight is a hit like any other. */
    struck?(ctx: Context, character: Character): void;
  };
  rest: {
    seconds: number;
    /** One that `eats` takes a meal. */
    kinds: { id: string; name: WordKey; eats?: boolean }[];
    /** Gives a sleeper what the rest was worth. It may roll dice. */
    finish(ctx: Context, character: Character, kind: string): void;
  };
  jobs?: {
    /** What the game has against this person doing this job, such as a lack of tools. */
    workWarnings?(ctx: Context, job: Pick<Job, 'effect' | 'destroysTarget'>, worker: Character): Message[];
    /** What a job is for, where its title does not say. */
    detailsOf?(ctx: Context, job: Job): Message[];
  };
  encounters: {
    roundSeconds(ctx: Context, encounter?: Encounter): number;
    /** Rolls for the wear on what was used in a fight. */
    wear?(ctx: Context, ids: number[]): void;
    /** Whether something other than a fighter, such as a ship, has acted in this round. */
    othersActed?(ctx: Context, encounter: Encounter): boolean;
    /** Who is in an encounter and in what order, given its `people`, where that is not just them. */
    lineUp?(ctx: Context, encounter: Encounter, people: Participant[]): Participant[];
    /** Brings the crew's side into a prepared encounter in a way of its own, and says whether it did. */
    muster?(ctx: Context, encounter: Encounter): boolean;
  };
  voyages?: {
    /** Who among those aboard makes the fuel or the food go further. */
    saving(
      ctx: Context,
      aboard: Character[],
      supply: 'fuel' | 'food',
    ): { who: Character; percent: number } | undefined;
  };

  /** How a forecast plays this encounter. */
  tactic(encounter: Encounter): Tactic;
  /** A record's figures in words: each entry is a line, or for an item a detail. */
  profile: {
    character(ctx: Context, who: Character): Param[];
    item(item: Item): Param[];
    vessel?(ctx: Context, place: Place): Param[];
    /** What a person has besides health that goes up and down. */
    meters?(who: Character): Meter[];
  };
  seats: SeatRules;
  exchange?: ExchangeRules;
}

declare module '../../core/game' {
  interface Game extends GameRules {
    /** The common features from the bottom up, and then the game's own rules. */
    features: Feature[];
  }
}

export type GameDefinition = Omit<GameRules, 'stats'> &
  Feature & { id: string; stats: Partial<GameRules['stats']> };
