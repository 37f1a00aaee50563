import type { Context, EventCode, Told } from '../../core/context';
import type { Game } from '../../core/game';
import type { Change } from '../../core/store';
import type { Message, Param } from '../../core/words';
import type { Concern } from './concerns';
import type { Due } from './dues';
import type { Character, Place } from './records';

interface Happening {
  ctx: Context;
  said: Message;
  /** What they were told of the event before it. */
  previous: Told;
}

export type Telling = (happening: Happening) => Told;
export type Tellings = Partial<Record<EventCode, Telling>>;

/** What a round of settling has to look at. */
export interface Unsettled {
  changes: Change[];
  /** The people whose circumstances those may have changed, by what each feature watches. */
  people: ReadonlySet<number>;
}

/** What the Bridge is looking at. */
export interface Watch {
  people: Character[];
  vessels: Place[];
  until: number;
}

/** One subject of the rules, with all that it adds to a game. A game's own rules are the topmost feature. */
export interface Feature {
  kinds?: Game['kinds'];
  operations: Game['operations'];
  timers?: Game['timers'] | ((game: Pick<Game, 'rest'>) => Game['timers']);
  /** The people whom a write may have unsettled. Every feature gets them all. */
  watch?(ctx: Context, change: Change): (number | null | undefined)[];
  /**
   * Brings its own records and timers in line with some writes, whoever made them. This is why the GM can
   * edit any value. It rolls no dice, and is called again with its own writes until there are none.
   */
  settle?(ctx: Context, unsettled: Unsettled): void;
  /** Its lines under "Needs attention". */
  concerns?(ctx: Context, watch: Watch): Concern[];
  /** What it has coming in a stretch of time, each repeat by itself. It may give more than was asked for. */
  dues?(ctx: Context, from: number, until: number): Due[];
  /** What the players are told of its events. */
  tellings?: Tellings;
  /** The events that belong to the story of a night, and so to its recap. */
  milestones?: EventCode[];
  /** What the preview of a correction calls one of its records that has no name. */
  label?(ctx: Context, id: number): Param | undefined;
  /** Its share of the players' screen, built field by field and without ids. */
  scene?(ctx: Context): object;
}
