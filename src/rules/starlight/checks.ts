import { z } from 'zod';
import { getCharacter, isConscious, nameOf } from '../common/model/lookup';
import { haggleAt } from '../common/trade/port';
import type { Context } from '../core/context';
import type { Figures } from '../core/figures';
import { command, query } from '../core/operation';
import { idSchema } from '../core/records';
import { message, type Message } from '../core/words';
import { contestOdds, rollContest, type Contestant } from './contest';
import { checkShape, figuresOf, poolOf, shapeSchema, type Pool } from './pool';
import { CHARACTERISTICS } from './stats';
import {
  chanceOf,
  circumstances,
  modifierField,
  promptOf,
  rollTask,
  taskOf,
  woundPenalty,
  type Task,
} from './task';

const rollerSchema = shapeSchema.extend({ characterId: idSchema, characteristic: z.enum(CHARACTERISTICS) });
export type Roller = z.output<typeof rollerSchema>;

const difficultySchema = z.int().min(0).max(20);
/** As in the rules' own example. */
export const HAGGLING_DIFFICULTY = 2;

const checkInput = z.strictObject({
  rollers: z.array(rollerSchema).min(1).max(100),
  difficulty: difficultySchema.default(1),
  ...modifierField,
});
type Check = z.output<typeof checkInput>;

const opposedInput = z.strictObject({ first: rollerSchema, second: rollerSchema });

function poolFor(ctx: Context, roller: Roller): Pool {
  return poolOf(ctx, getCharacter(ctx, roller.characterId), roller.characteristic, roller);
}

function taskFor(ctx: Context, roller: Roller, { difficulty, modifier }: Check): Task {
  const pool = poolFor(ctx, roller);
  return taskOf(pool, difficulty, circumstances(pool.who, roller, modifier));
}

function contestantFor(ctx: Context, roller: Roller): Contestant {
  const pool = poolFor(ctx, roller);
  return { name: nameOf(pool.who), pool, wound: woundPenalty(pool.who, roller) };
}

function beforeRolling(ctx: Context, rollers: Roller[]): void {
  for (const roller of rollers) {
    const who = getCharacter(ctx, roller.characterId);
    checkShape(ctx, who, roller);
    if (!isConscious(who)) ctx.forbid(`unable:${who.id}`, message('forbid.unable', { who }));
  }
}

function check(
  ctx: Context,
  input: Check,
): { passedIds: number[]; checks: (Figures & { characterId: number })[] } {
  const { rollers } = input;
  beforeRolling(ctx, rollers);
  const tasks = rollers.map((roller) => taskFor(ctx, roller, input));
  ctx.title = message('starlight.step.check', { people: tasks.map(({ pool }) => pool.who) });
  const keyOf = ({ pool }: Task): string => (tasks.length > 1 ? `check:${pool.who.id}` : 'check');
  const whose = ({ pool }: Task): Message => message('text', { text: pool.who });
  ctx.dialogue.group = () =>
    tasks.flatMap((task) => (task.verdict === 'roll' ? promptOf(keyOf(task), whose(task), task) : []));
  const checks = tasks.map((task) => {
    const { who, description } = task.pool;
    const { passed, figures, working } = rollTask(ctx, keyOf(task), whose(task), task);
    ctx.log(`event.check.starlight.${passed ? 'passed' : 'failed'}`, { who, pool: description, working });
    return { characterId: who.id, ...figures };
  });
  const passedIds = checks.flatMap(({ characterId, outcome }) => (outcome === 'success' ? characterId : []));
  if (tasks.length > 1)
    ctx.log('event.check.starlight.group', { passed: passedIds.length, all: tasks.length });
  return { passedIds, checks };
}

export const checkOperations = {
  'starlight.check': command({
    about:
      "A check for one person or each of a group, against `difficulty` plus `modifier` plus any wound. `perks` and `drawbacks` are places in the character's `perks`, from 0. Prompts: `impossible:ID` to overrule, then `check` (in a group `check:ID`), with the profession's die last. Result: `passedIds`, and `checks`: for each roller the `characterId`, `target`, `total` (a weak success is 0.5) and `outcome`.",
    input: checkInput,
    run: check,
  }),
  'starlight.haggle': command({
    about:
      "Haggles at a port with a check, by default of Influence against 2. Success moves the prices of its next basket by the port's `haggleWorth`. Prompts as for `starlight.check`. Result: `passed`, `haggle`.",
    input: rollerSchema.extend({
      portId: idSchema,
      characteristic: rollerSchema.shape.characteristic.default('influence'),
      difficulty: difficultySchema.default(HAGGLING_DIFFICULTY),
      ...modifierField,
    }),
    run: (ctx, { portId, difficulty, modifier, ...haggler }) =>
      haggleAt(
        ctx,
        portId,
        haggler.characterId,
        () => check(ctx, { rollers: [haggler], difficulty, modifier }).passedIds.length > 0,
      ),
  }),

  'starlight.checkOdds': query({
    about:
      'For each roller of `starlight.check`: the `dice`, the final `difficulty`, the `verdict` (`roll`, `automatic` or `impossible`) and the exact `chance`.',
    input: checkInput,
    run: (ctx, input) =>
      input.rollers.map((roller) => {
        const task = taskFor(ctx, roller, input);
        const { pool, ...judgement } = task;
        return {
          characterId: pool.who.id,
          ...figuresOf(pool),
          ...judgement,
          chance: chanceOf(task),
        };
      }),
  }),
  'starlight.opposed': command({
    about:
      'An opposed roll: more good successes win. Prompt: `opposed`. Result: `winnerId` (`null` for a tie) and `margin`.',
    input: opposedInput,
    run(ctx, input) {
      beforeRolling(ctx, [input.first, input.second]);
      const sides = { first: contestantFor(ctx, input.first), second: contestantFor(ctx, input.second) };
      const { winner, margin, working } = rollContest(ctx, 'opposed', sides.first, sides.second);
      const who = winner === 'tie' ? null : sides[winner].pool.who;
      const people = { first: sides.first.pool.who, second: sides.second.pool.who };
      ctx.title = message('starlight.step.check', { people: Object.values(people) });
      ctx.log(`event.check.starlight.${who ? 'opposed' : 'opposedTie'}`, { ...people, who, working });
      return { winnerId: who?.id ?? null, margin };
    },
  }),
  'starlight.opposedOdds': query({
    about:
      'For `starlight.opposed`: the `dice` and exact `chance` of each of the two `rollers`, and that of a `tie`.',
    input: opposedInput,
    run(ctx, input) {
      const sides = { first: contestantFor(ctx, input.first), second: contestantFor(ctx, input.second) };
      const odds = contestOdds(sides.first, sides.second);
      const rollers = (['first', 'second'] as const).map((side) => {
        const { pool } = sides[side];
        return {
          characterId: pool.who.id,
          ...figuresOf(pool),
          chance: odds[side],
        };
      });
      return { rollers, tie: odds.tie };
    },
  }),
};
