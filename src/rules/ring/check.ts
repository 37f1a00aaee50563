import type { Character } from '../common/model/records';
import type { Context } from '../core/context';
import { figuresOfRoll, PASS_OR_FAIL, type Figures } from '../core/figures';
import { tally, type Tally } from '../core/modifiers';
import { added, chanceThat, negated, type Chance } from '../core/odds';
import type { Handful, Roll } from '../core/prompts';
import { message, type Message } from '../core/words';
import { noteDoubles } from './corruption';
import {
  d20sFor,
  edgeOf,
  faceOdds,
  hindrancesOf,
  keptFace,
  withReasons,
  type Edge,
  type Hindrance,
  type Ruling,
} from './edge';
import { statsOf, type Ability } from './stats';
import { spendVoid } from './void';

const CHECK_TARGET = 12;

/** One person about to roll one ability. */
export interface Attempt {
  who: Character;
  ability: Ability;
  bonus: number;
  hindrances: Hindrance[];
  edge: Edge;
  spendsVoid: boolean;
}

export interface Checked {
  attempt: Attempt;
  passed: boolean;
  figures: Figures;
  /** `14 + 2 Tech = 16 against 12`. */
  working: Message;
}

export function attemptOf(ctx: Context, who: Character, ability: Ability, ruling: Ruling): Attempt {
  const hindrances = hindrancesOf(ctx, who, ability);
  return {
    who,
    ability,
    bonus: statsOf(who)[ability],
    hindrances,
    edge: edgeOf(hindrances, ruling),
    spendsVoid: ruling.spendVoid,
  };
}

export function checkChance({ bonus, edge }: Attempt): Chance {
  return chanceThat(faceOdds(edge), (face) => face + bonus >= CHECK_TARGET);
}

/** The initiator wins ties. */
export function opposedChance(initiator: Attempt, opponent: Attempt): Chance {
  return chanceThat(
    added(faceOdds(initiator.edge), negated(faceOdds(opponent.edge))),
    (lead) => lead + initiator.bonus >= opponent.bonus,
  );
}

export function describeAttempt({ who, ability, edge }: Attempt): Message {
  return withReasons(message('ring.check.attempt', { who, ability: { field: ability } }), edge);
}

export function handfulsOf(attempts: Attempt[]): Handful[] {
  return attempts.map((attempt) => ({
    label: describeAttempt(attempt),
    count: d20sFor(attempt.edge).length,
  }));
}

export function payForAttempts(ctx: Context, attempts: Attempt[]): void {
  for (const { who, spendsVoid } of attempts) if (spendsVoid) spendVoid(ctx, who);
}

/** Reads one attempt's dice out of a roll that several made together. */
export function totalOf(
  ctx: Context,
  roll: Roll,
  attempts: Attempt[],
  attempt: Attempt,
): Tally & { faces: number[] } {
  const from = attempts.slice(0, attempts.indexOf(attempt)).flatMap(({ edge }) => d20sFor(edge)).length;
  const faces = ctx.report(roll, from, from + d20sFor(attempt.edge).length);
  return {
    ...tally(keptFace(attempt.edge, faces), [{ label: { field: attempt.ability }, value: attempt.bonus }]),
    faces,
  };
}

/** Rolls for all at once, then hands each result to `conclude`, whose first event carries that roller's dice. */
export function rollChecks(
  ctx: Context,
  key: string,
  reason: Message,
  attempts: Attempt[],
  conclude: (checked: Checked) => void,
): void {
  payForAttempts(ctx, attempts);
  const [first] = attempts;
  const roll = ctx.judge({
    key,
    reason,
    dice: attempts.flatMap(({ edge }) => d20sFor(edge)),
    handfuls: attempts.length > 1 ? () => handfulsOf(attempts) : undefined,
    odds: () =>
      first && attempts.length === 1
        ? { of: message('odds.success'), chance: checkChance(first) }
        : undefined,
    outcomes: PASS_OR_FAIL,
  });
  for (const attempt of attempts) {
    const { total, working: sum, faces } = totalOf(ctx, roll, attempts, attempt);
    const working = withReasons(
      message('ring.check.working', { working: sum, total, target: CHECK_TARGET }),
      attempt.edge,
    );
    const passed = roll.outcome ? roll.outcome === 'success' : total >= CHECK_TARGET;
    conclude({
      attempt,
      passed,
      figures: figuresOfRoll(CHECK_TARGET, roll.outcome ? null : total, passed),
      working: roll.outcome ? message('sum.declared') : working,
    });
    noteDoubles(ctx, attempt.who, faces);
  }
}
