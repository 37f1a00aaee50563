// Two pools against each other. Having no difficulty to raise, a wound takes away a success.
import type { Context } from '../core/context';
import { added, chanceThat, negated, type Chance, type Distribution } from '../core/odds';
import type { Handful } from '../core/prompts';
import { message, type Message, type Named, type Param } from '../core/words';
import { countPool, diceOfPool, explained, halvesOf, handfulsOf, warnOfPenalty, type Pool } from './pool';

export interface Contestant {
  name: Param;
  pool: Pool;
  wound: number;
  /** Who rolls the profession's die, if that is somebody else. */
  helper?: Named;
}

export interface ContestOdds {
  first: Chance;
  tie: Chance;
  second: Chance;
}

export interface Contested {
  winner: keyof ContestOdds;
  /** 0 for a tie, and where the GM has declared the winner. */
  margin: number;
  working: Message;
}

function scoresOf({ pool, wound }: Contestant): Distribution {
  const { min, ways } = halvesOf(pool);
  const least = Math.floor(min / 2);
  const scores: bigint[] = [];
  ways.forEach((count, index) => {
    const slot = Math.floor((min + index) / 2) - least;
    scores[slot] = (scores[slot] ?? 0n) + count;
  });
  return { min: least - wound, ways: scores };
}

export function contestOdds(first: Contestant, second: Contestant): ContestOdds {
  const leads = added(scoresOf(first), negated(scoresOf(second)));
  return {
    first: chanceThat(leads, (lead) => lead > 0),
    tie: chanceThat(leads, (lead) => lead === 0),
    second: chanceThat(leads, (lead) => lead < 0),
  };
}

function ownedHandfuls({ pool, helper = pool.who }: Contestant): Handful[] {
  return handfulsOf(pool).map(({ label, count }, index) => ({
    label: message('starlight.contest.handful', { who: index === 0 ? pool.who : helper, what: label }),
    count,
  }));
}

export function rollContest(ctx: Context, key: string, first: Contestant, second: Contestant): Contested {
  const entry = ({ name, pool }: Contestant): Message =>
    message('starlight.contest.entry', { name, pool: pool.description });
  const wins = ({ name }: Contestant): Message => message('starlight.contest.wins', { name });
  for (const { pool } of [first, second]) warnOfPenalty(ctx, pool);
  const roll = ctx.judge({
    key,
    reason: message('starlight.versus', { first: entry(first), second: entry(second) }),
    handfuls: () => [first, second].flatMap(ownedHandfuls),
    dice: [...diceOfPool(first.pool), ...diceOfPool(second.pool)],
    odds: () => ({ of: wins(first), chance: contestOdds(first, second).first }),
    outcomes: [
      { id: 'first', label: wins(first) },
      { id: 'tie', label: message('starlight.contest.tie') },
      { id: 'second', label: wins(second) },
    ],
  });
  if (roll.outcome) {
    ctx.report(roll);
    return { winner: roll.outcome, margin: 0, working: message('sum.declared') };
  }
  function scored({ pool, wound }: Contestant, from: number): { score: number; working: Message } {
    const { good, working: count } = countPool(ctx, roll, pool, from);
    const working = explained(pool, count);
    return {
      score: good - wound,
      working: wound ? message('starlight.contest.wounded', { working }) : working,
    };
  }
  const [own, other] = [scored(first, 0), scored(second, diceOfPool(first.pool).length)];
  const lead = own.score - other.score;
  return {
    winner: lead > 0 ? 'first' : lead < 0 ? 'second' : 'tie',
    margin: Math.abs(lead),
    working: message('starlight.versus', { first: own.working, second: other.working }),
  };
}
