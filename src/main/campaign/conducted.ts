import { z } from 'zod';
import type { Operation } from '#rules/core/operation';
import type { Answers } from '#rules/core/prompts';
import { Campaign } from './campaign';
import type { Outcome } from './outcome';

/** An operation that makes its own reply, because it may stop for an answer without being a rule. */
export interface Conducted<Schema extends z.ZodType = z.ZodType, Result = unknown> extends Pick<
  Operation<Schema>,
  'type' | 'about' | 'input'
> {
  run(campaign: Campaign, input: z.output<Schema>, answers: Answers): Outcome<Result>;
}

export function conducted<Schema extends z.ZodType, Result>(
  type: Operation['type'],
  declaration: Omit<Conducted<Schema, Result>, 'type'>,
): Conducted<Schema, Result> {
  return { type, ...declaration };
}
