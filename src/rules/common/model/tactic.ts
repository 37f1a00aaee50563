import type { Context } from '../../core/context';
import type { StandingAnswers } from '../../core/rehearsal';
import type { Named, WordKey } from '../../core/words';
import type { Encounter, Fighter } from './records';

/** A person or a ship, as a forecast counts them. */
export interface Party {
  who: Named;
  side: Fighter['side'];
  state: 'fighting' | 'fled' | 'down' | 'dead';
}

/** How a game plays a fight with nobody deciding anything. It acts only through the game's own commands. */
export interface Tactic {
  /** Tells the GM all that it does, a sentence a key. */
  statement: WordKey[];
  answers?: StandingAnswers;
  parties(ctx: Context, encounter: Encounter): Party[];
  /** Takes the running encounter one step on, which is usually one turn. */
  step(ctx: Context, encounter: Encounter): void;
  /** In a fight between ships, the hit points that the crew's have left. */
  hull?(ctx: Context, encounter: Encounter): number;
}
