import type { Context } from '../../core/context';
import type { StandingAnswers } from '../../core/rehearsal';
import type { Named, WordKey } from '../../core/words';
import { canAct, combatantsOf } from '../encounters/encounter';
import type { Encounter, Fighter } from '../records';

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

export function peopleOf(ctx: Context, encounter: Encounter): Party[] {
  return combatantsOf(ctx, encounter).map((each) => {
    const { who, fighter } = each;
    const gone = fighter.left || who.archived;
    const state = canAct(each) ? 'fighting' : who.status === 'dead' ? 'dead' : gone ? 'fled' : 'down';
    return { who, side: fighter.side, state };
  });
}

/** One of them by the dice, so that neither the order of a list nor a clever choice favours anybody. */
export function anyOf<Option>(ctx: Context, options: Option[]): Option | undefined {
  return options.length > 1 ? ctx.dialogue.pick('any', options) : options[0];
}
