import { recover } from '../common/crew/rest';
import type { GameRules } from '../common/model/game';
import type { Character } from '../common/model/records';
import type { Context } from '../core/context';
import { tally } from '../core/modifiers';
import { sum } from '../core/prompts';
import { HOUR } from '../core/time';
import { message, type Message } from '../core/words';
import { statsOf } from './stats';

/** d8 + Body, and at least 1. */
function rollRecovery(ctx: Context, who: Character): { amount: number; working: Message } {
  const { faces, declared } = ctx.rollAmount({
    key: `rest:${who.id}`,
    reason: message('ring.prompt.healing', { who }),
    dice: [8],
  });
  if (declared !== undefined) return { amount: declared, working: message('sum.declared') };
  const { total, working } = tally(sum(faces), [{ label: { field: 'body' }, value: statsOf(who).body }]);
  return {
    amount: Math.max(1, total),
    working: message(total < 1 ? 'ring.rest.atLeast' : 'sum.equals', { working, total }),
  };
}

function finish(ctx: Context, who: Character, kind: string): void {
  const lost = Math.max(0, who.healthMax - who.health);
  const { amount, working } =
    kind === 'meal' && lost > 0
      ? rollRecovery(ctx, who)
      : { amount: lost, working: message('ring.rest.whole') };
  recover(ctx, who, 'event.crew.ring.rested', amount, working);
}

export const rest: GameRules['rest'] = {
  seconds: 8 * HOUR,
  kinds: [
    { id: 'meal', name: 'ring.rest.meal', eats: true },
    { id: 'safe', name: 'ring.rest.safe' },
  ],
  finish,
};
