import { z } from 'zod';
import type { Context } from '../core/context';
import { writeSum } from '../core/formula';
import { command } from '../core/operation';
import { sum } from '../core/prompts';
import { message } from '../core/words';

/** Each reaction with the highest total that gives it. */
const REACTIONS = [
  ['hostile', 2],
  ['unfriendly', 5],
  ['uncertain', 8],
  ['talkative', 11],
  ['helpful', Infinity],
] as const;
type Reaction = (typeof REACTIONS)[number][0];

export function rollReaction(ctx: Context, modifier: number): Reaction {
  const roll = ctx.judge({
    key: 'reaction',
    reason: message('ring.reaction'),
    dice: [6, 6],
    summed: true,
    outcomes: REACTIONS.map(([id]) => ({ id, label: message(`ring.reaction.${id}`) })),
  });
  const terms = [...ctx.report(roll), ...(modifier === 0 ? [] : [modifier])];
  const total = sum(terms);
  const reaction = roll.outcome ?? REACTIONS.find(([, highest]) => total <= highest)?.[0] ?? 'helpful';
  const working = roll.outcome
    ? message('sum.declared')
    : message('sum.equals', { working: writeSum(terms), total });
  ctx.log('event.check.ring.reaction', { reaction: message(`ring.reaction.${reaction}`), working });
  return reaction;
}

export const reactionOperations = {
  'ring.reaction': command({
    about: 'Rolls 2d6 for how strangers take the crew. Prompt: `reaction`. Result: `reaction`.',
    input: z.strictObject({ modifier: z.int().min(-99).max(99).default(0) }),
    run: (ctx, { modifier }) => ({ reaction: rollReaction(ctx, modifier) }),
  }),
};
