import type { Context } from '../../core/context';
import type { Kind } from '../../core/records';
import type { Param } from '../../core/words';

/** Something that is to happen at a known moment, for the month view and the quote of a voyage. */
export interface Due {
  at: number;
  what: Param;
  /** The record that it opens. */
  subject: { kind: Kind; id: number };
  /** Money changes hands. */
  payment: boolean;
  /** It is too ordinary for a quote, like a countdown that comes round daily and stops no clock. */
  routine?: boolean;
}

/** No one record is followed through more repeats than this. */
export const MOST_REPEATS = 400;

/** All that falls due from `from` to `until`, both included, the soonest first. */
export function duesOf(ctx: Context, from: number, until: number): Due[] {
  return ctx.game.features
    .flatMap((feature) => feature.dues?.(ctx, from, until) ?? [])
    .filter(({ at }) => from <= at && at <= until)
    .toSorted((a, b) => a.at - b.at);
}
