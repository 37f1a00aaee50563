import { damage } from '../common/crew/health';
import { itemsOf } from '../common/model/lookup';
import { rollFormula } from '../core/amount';
import type { Context } from '../core/context';
import { diceOf, totalOf, writeFormula, type Formula } from '../core/formula';
import { parseFormula } from '../core/notation';
import { message } from '../core/words';
import { noteDoubles } from './corruption';
import { isInEffect, MUTATION } from './mutations';
import type { Strike } from './strike';
import { loseCondition } from './wear';

/** Each extra die is one more of the weapon's own. */
function withExtraDice({ terms, bonus }: Formula, count: number): Formula {
  const [first, ...others] = terms;
  if (!first || count === 0) return { terms, bonus };
  const grown =
    (first.keep ?? first.digits)
      ? [first, { sign: first.sign, sides: first.sides, times: first.times, count }]
      : [{ ...first, count: first.count + count }];
  return { terms: [...grown, ...others], bonus };
}

/** Maximum damage costs one of the defender's things a point of Condition, and the attacker picks which. */
function harmAnItem(ctx: Context, { attacker, target }: Strike): void {
  const things = itemsOf(ctx, target.who.id).filter((item) => item.condition);
  if (things.length === 0) return;
  const choice = ctx.ask({
    key: 'harm',
    reason: message('ring.prompt.harm', { who: attacker.who, target: target.who }),
    choices: [
      ...things.map((item) => ({ id: String(item.id), label: message('text', { text: item }) })),
      { id: 'none', label: message('ring.prompt.harm.none') },
    ],
  });
  if (choice !== 'none') loseCondition(ctx, Number(choice));
}

export function dealDamage(ctx: Context, strike: Strike, extraDice: number): number {
  const { who } = strike.attacker;
  const target = ctx.store.get('character', strike.target.who.id);
  if (strike.kind === 'melee' && isInEffect(ctx, target, MUTATION.shroud)) {
    ctx.log('event.fight.ring.shrouded', { who: target });
    return 0;
  }

  const parsed = withExtraDice(parseFormula(strike.damage), extraDice);
  const [formula, dice] = [writeFormula(parsed), diceOf(parsed)];
  const reason = message('ring.prompt.damage', { who, formula });
  const { total, working, faces, declared } = rollFormula(ctx, 'damage', reason, parsed);
  ctx.log('event.fight.ring.damage', { who, formula, working });
  noteDoubles(ctx, who, faces);
  damage(ctx, target, total);
  const isMaximum = declared
    ? total >= totalOf(parsed, dice)
    : dice.every((sides, index) => faces[index] === sides);
  if (dice.length > 0 && isMaximum) harmAnItem(ctx, strike);
  return total;
}
