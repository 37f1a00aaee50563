import type { Context } from '../../core/context';
import { canAct, combatantsOf } from '../model/combatants';
import type { Encounter } from '../model/records';
import type { Party } from '../model/tactic';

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
