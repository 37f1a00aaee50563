// The one roll of the game: 3d6 at or under a target. People and ships both make it.
import type { Context } from '../core/context';
import { figuresOfRoll, PASS_OR_FAIL, type Figures } from '../core/figures';
import { tally, type Modifier } from '../core/modifiers';
import { chance, outcomes, sumOfDice, type Chance } from '../core/odds';
import { dice, sum, type Choice } from '../core/prompts';
import { message, type Message } from '../core/words';

export const THREE_DICE = dice(3, 6);
export const TOTALS = sumOfDice(3, 6);
const [BEST, WORST] = [3, 18];

/** A way to roll again: Fate, a trait, the captain or the AI. */
export interface Reroll extends Choice {
  pay(): void;
}

export interface UnderRoll {
  /** Who tries what. */
  attempt: Message;
  base: number;
  modifiers: Modifier[];
  /** Whose dice they are, where the attempt names only a ship. */
  rollerId?: number;
  /** Success is a hit. */
  isAttack?: boolean;
  /** A reroll is offered after a success too, for the sake of a better margin. */
  rerollSuccess?: boolean;
  /** Uses up what the attempt draws on, such as an invoked trait. */
  begin?(ctx: Context): void;
  /** Asked for only after the dice, since an earlier roll may have used one up. */
  rerolls(ctx: Context): Reroll[];
}

export interface RollResult {
  passed: boolean;
  /** How far under the target the dice fell; 0 for an outcome that the GM declared. */
  margin: number;
  figures: Figures;
  working: Message;
}

export interface RollOdds {
  target: number;
  working: Message;
  chance: Chance;
  /** `null` where no reroll is to be had. */
  withReroll: Chance | null;
}

type Target = Pick<RollOdds, 'target' | 'working'>;

export function targetOf({ base, modifiers }: UnderRoll): Target {
  const { total, working } = tally(
    base,
    modifiers.filter(({ value }) => value !== 0),
  );
  return { target: total, working };
}

export function passes(total: number, target: number): boolean {
  return total === BEST || (total !== WORST && total <= target);
}

/** The chance that all of so many rolls fail. */
export function failureChance(target: number, rolls = 1n): Chance {
  const [failing, all] = failingWays(target, rolls);
  return chance(failing, all);
}

export function successChance(target: number, rolls = 1n): Chance {
  const [failing, all] = failingWays(target, rolls);
  return chance(all - failing, all);
}

function failingWays(target: number, rolls: bigint): [failing: bigint, all: bigint] {
  const failing = TOTALS.ways.reduce(
    (ways, count, index) => (passes(TOTALS.min + index, target) ? ways : ways + count),
    0n,
  );
  return [failing ** rolls, outcomes(TOTALS) ** rolls];
}

export function oddsOf(ctx: Context, planned: UnderRoll, chanceOf = successChance): RollOdds {
  const { target, working } = targetOf(planned);
  const withReroll = planned.rerolls(ctx).length > 0 ? chanceOf(target, 2n) : null;
  return { target, working, chance: chanceOf(target), withReroll };
}

/** `12 (10 + 2 Piloting)`, or just `10`. */
function explained({ target, working }: Target): Message {
  return working.code === 'sum.base' ? working : message('sleep.target', { target, working });
}

export function resultOf(planned: UnderRoll, faces: number[], aim = targetOf(planned)): RollResult {
  const total = sum(faces);
  const { target } = aim;
  const natural = total === BEST || total === WORST;
  return {
    passed: passes(total, target),
    margin: target - total,
    figures: figuresOfRoll(target, total, passes(total, target)),
    working: message(natural ? 'sleep.working.natural' : 'sleep.working', {
      total,
      target: explained(aim),
    }),
  };
}

export function declared({ target }: Target, passed: boolean): RollResult {
  return {
    passed,
    margin: 0,
    figures: figuresOfRoll(target, null, passed),
    working: message('sum.declared'),
  };
}

export function rollOnce(ctx: Context, key: string, planned: UnderRoll): RollResult {
  const aim = targetOf(planned);
  const roll = ctx.judge({
    key,
    reason: message('sleep.prompt.roll', { attempt: planned.attempt, target: explained(aim) }),
    dice: THREE_DICE,
    summed: true,
    ...(planned.rollerId !== undefined && { characterId: planned.rollerId }),
    odds: () => ({ of: message('odds.success'), chance: successChance(aim.target) }),
    outcomes: PASS_OR_FAIL,
  });
  const faces = ctx.report(roll);
  const result = roll.outcome ? declared(aim, roll.outcome === 'success') : resultOf(planned, faces, aim);
  logVerdict(ctx, planned, result);
  return result;
}

export function logVerdict(
  ctx: Context,
  { attempt, isAttack }: UnderRoll,
  { passed, working }: RollResult,
): void {
  if (isAttack) ctx.log(passed ? 'event.fight.sleep.hit' : 'event.fight.sleep.miss', { attempt, working });
  else ctx.log(passed ? 'event.check.sleep.passed' : 'event.check.sleep.failed', { attempt, working });
}

/** Offers the rerolls that are to be had, and pays for the one taken. */
export function takesReroll(ctx: Context, key: string, planned: UnderRoll): boolean {
  const rerolls = planned.rerolls(ctx);
  if (rerolls.length === 0) return false;
  const choice = ctx.ask({
    key: `${key}:reroll`,
    reason: message('sleep.prompt.reroll', { attempt: planned.attempt }),
    choices: [
      { id: 'stands', label: message('sleep.prompt.reroll.stands') },
      ...rerolls.map(({ id, label, afterthought }) => ({ id, label, ...(afterthought && { afterthought }) })),
    ],
  });
  rerolls.find(({ id }) => id === choice)?.pay();
  return choice !== 'stands';
}

/** The dice may be rerolled once, before anything follows from them. The second roll stands. */
export function rollUnder(ctx: Context, key: string, planned: UnderRoll): RollResult {
  planned.begin?.(ctx);
  const first = rollOnce(ctx, key, planned);
  const final = first.figures.total === null || (first.passed && !planned.rerollSuccess);
  return final || !takesReroll(ctx, key, planned) ? first : rollOnce(ctx, `${key}:again`, planned);
}
