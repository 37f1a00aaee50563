// A pool against a difficulty.
import type { z } from 'zod';
import type { Character } from '../common/model/records';
import type { Context } from '../core/context';
import { figuresOfRoll, PASS_OR_FAIL, type Figures } from '../core/figures';
import { tally, type Modifier } from '../core/modifiers';
import { chance, chanceThat, type Chance } from '../core/odds';
import type { DicePrompt, Roll } from '../core/prompts';
import { content, message, type Message } from '../core/words';
import {
  countPool,
  diceOfPool,
  halvesOf,
  handfulsOf,
  PLAIN,
  shapeSchema,
  warnOfPenalty,
  type Pool,
  type Shape,
} from './pool';
import { changeSchema } from './stats';
import { isWounded } from './wounds';

export const LADDER = [0, 1, 2, 3, 4, 5] as const;
const IMPOSSIBLE = 6;

/** The GM's change to a difficulty, for the situation. */
export const modifierField = { modifier: changeSchema.default(0) };

/** All that the GM may change about one roll in a battle. */
export const effortSchema = shapeSchema.extend(modifierField);
export type Effort = z.output<typeof effortSchema>;
export const PLAIN_EFFORT: Effort = { ...PLAIN, modifier: 0 };

export interface Task {
  pool: Pool;
  /** The good successes needed; at 0 a weak one is enough. */
  difficulty: number;
  verdict: 'roll' | 'automatic' | 'impossible';
  /** `3 (2 + 1 wound)`. */
  working: Message;
}

export function woundPenalty(who: Character, { ignoreWound }: Shape): number {
  return Number(isWounded(who) && !ignoreWound);
}

/** What every roll of this person's is made harder or easier by. */
export function circumstances(who: Character, shape: Shape, modifier: number): Modifier[] {
  return [
    { label: content('starlight.term.situation'), value: modifier },
    { label: content('starlight.term.wound'), value: woundPenalty(who, shape) },
  ];
}

/** Only a difficulty that was brought down to 0 is automatic: one that starts there needs a weak success. */
export function taskOf(pool: Pool, base: number, modifiers: Modifier[]): Task {
  const terms = modifiers.filter(({ value }) => value !== 0);
  const { total, working } = tally(base, terms);
  return {
    pool,
    difficulty: total,
    verdict: total >= IMPOSSIBLE ? 'impossible' : total <= 0 && total < base ? 'automatic' : 'roll',
    working: terms.length > 0 ? message('starlight.difficulty.worked', { total, working }) : working,
  };
}

function reaches({ difficulty }: Task, halves: number): boolean {
  return halves >= Math.max(1, 2 * difficulty);
}

function chanceIfRolled(task: Task): Chance {
  return chanceThat(halvesOf(task.pool), (halves) => reaches(task, halves));
}

export function chanceOf(task: Task): Chance {
  return task.verdict === 'roll' ? chanceIfRolled(task) : chance(Number(task.verdict === 'automatic'), 1);
}

export interface Judged {
  passed: boolean;
  figures: Figures;
  working: Message;
}

function judge(ctx: Context, task: Task, roll: Roll & { outcome: string | undefined }): Judged {
  const count = countPool(ctx, roll, task.pool);
  const passed = roll.outcome ? roll.outcome === 'success' : reaches(task, count.halves);
  const figures = figuresOfRoll(task.difficulty, roll.outcome ? null : count.halves / 2, passed);
  if (roll.outcome) return { passed, figures, working: message('sum.declared') };
  return {
    passed,
    figures,
    working: message('starlight.against', { count: count.working, difficulty: task.working }),
  };
}

function reasonOf(what: Message, { pool, working: difficulty }: Task): Message {
  return message('starlight.prompt.task', { what, pool: pool.description, difficulty });
}

/** The roll of one of a group, as it is shown before their turn has come. */
export function promptOf(key: string, what: Message, task: Task): DicePrompt {
  const { pool } = task;
  return {
    type: 'dice',
    key,
    reason: reasonOf(what, task),
    dice: diceOfPool(pool),
    handfuls: handfulsOf(pool),
  };
}

/** `what` says what is being tried. An impossible task is rolled only if the GM overrules. */
export function rollTask(
  ctx: Context,
  key: string,
  what: Message,
  task: Task,
  outcomes = PASS_OR_FAIL,
): Judged {
  const { pool, verdict, working: difficulty } = task;
  if (verdict === 'automatic')
    return {
      passed: true,
      figures: figuresOfRoll(task.difficulty, null, true),
      working: message('starlight.automatic', { difficulty }),
    };
  if (verdict === 'impossible')
    ctx.forbid(`impossible:${pool.who.id}`, message('starlight.forbid.impossible', { what, difficulty }));
  warnOfPenalty(ctx, pool);
  const roll = ctx.judge({
    key,
    reason: reasonOf(what, task),
    dice: diceOfPool(pool),
    handfuls: () => handfulsOf(pool),
    odds: () => ({ of: outcomes[0]?.label ?? message('odds.success'), chance: chanceIfRolled(task) }),
    outcomes,
  });
  return judge(ctx, task, roll);
}
