import type { Character } from '../common/model/records';
import type { Context } from '../core/context';
import { content, message, type Message } from '../core/words';
import { NO_RULING, type Ruling } from './edge';
import { voidPointsOf } from './void';

/**
 * For a roll that the rules call for in the middle of something else, so that no dialog came before it.
 * The GM is asked only if there is a Void Point to spend or a hindrance to waive.
 */
export function askRuling(ctx: Context, who: Character, reason: Message, gathered: Ruling['waive']): Ruling {
  const points = voidPointsOf(ctx, who.id);
  if (points === 0 && gathered.length === 0) return NO_RULING;
  const reasons = gathered.map((each) => content(`ring.hindrance.${each}`));
  const offered = {
    roll: true,
    spend: points > 0,
    waive: gathered.length > 0,
    spendAndWaive: points > 0 && gathered.length > 0,
  };
  const choice = ctx.ask({
    key: `before:${who.id}`,
    reason,
    choices: (['roll', 'spend', 'waive', 'spendAndWaive'] as const)
      .filter((id) => offered[id])
      .map((id) => ({ id, label: message(`ring.before.${id}`, { points, reasons }) })),
  });
  return {
    ...NO_RULING,
    spendVoid: choice === 'spend' || choice === 'spendAndWaive',
    waive: choice === 'waive' || choice === 'spendAndWaive' ? gathered : [],
  };
}
