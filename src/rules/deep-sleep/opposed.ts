import type { Context } from '../core/context';
import { PASS_OR_FAIL } from '../core/figures';
import { chance, outcomes, type Chance } from '../core/odds';
import { message } from '../core/words';
import {
  logVerdict,
  passes,
  rollOnce,
  takesReroll,
  targetOf,
  THREE_DICE,
  TOTALS,
  resultOf,
  type UnderRoll,
  type RollResult,
} from './under-roll';

type Standing = Pick<RollResult, 'passed' | 'margin'>;

/** Success beats failure, then the larger margin. The defender keeps a tie. */
function prevails(attacker: Standing, defender: Standing): boolean {
  return attacker.passed === defender.passed ? attacker.margin > defender.margin : attacker.passed;
}

function standingsOf(planned: UnderRoll): (Standing & { ways: bigint })[] {
  const { target } = targetOf(planned);
  return TOTALS.ways.map((ways, index) => {
    const total = TOTALS.min + index;
    return { ways, passed: passes(total, target), margin: target - total };
  });
}

export function opposedChance(attacker: UnderRoll, defender: UnderRoll): Chance {
  const defences = standingsOf(defender);
  const winning = standingsOf(attacker).flatMap((one) =>
    defences.map((other) => (prevails(one, other) ? one.ways * other.ways : 0n)),
  );
  return chance(
    winning.reduce((all, ways) => all + ways, 0n),
    outcomes(TOTALS) ** 2n,
  );
}

/** Whether the attacker wins. Whoever is losing may reroll, each side once. */
export function rollOpposed(ctx: Context, key: string, attacker: UnderRoll, defender: UnderRoll): boolean {
  for (const planned of [attacker, defender]) planned.begin?.(ctx);
  const roll = ctx.judge({
    key,
    reason: message('sleep.prompt.opposed', { attacker: attacker.attempt, defender: defender.attempt }),
    dice: [...THREE_DICE, ...THREE_DICE],
    handfuls: () => [attacker, defender].map(({ attempt }) => ({ label: attempt, count: THREE_DICE.length })),
    odds: () => ({ of: message('odds.success'), chance: opposedChance(attacker, defender) }),
    outcomes: PASS_OR_FAIL,
  });
  if (roll.outcome) {
    ctx.report(roll);
    return roll.outcome === 'success';
  }
  const side = (
    planned: UnderRoll,
    from: number,
    name: string,
  ): { planned: UnderRoll; result: RollResult; key: string; offered: boolean } => {
    const result = resultOf(planned, ctx.report(roll, from, from + THREE_DICE.length));
    logVerdict(ctx, planned, result);
    return { planned, result, key: `${key}:${name}`, offered: false };
  };
  const [first, second] = [side(attacker, 0, 'attacker'), side(defender, THREE_DICE.length, 'defender')];
  for (;;) {
    const losing = prevails(first.result, second.result) ? second : first;
    if (losing.offered || !takesReroll(ctx, losing.key, losing.planned)) return losing === second;
    losing.offered = true;
    losing.result = rollOnce(ctx, `${losing.key}:again`, losing.planned);
  }
}
