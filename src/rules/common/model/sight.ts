import type { Context } from '../../core/context';
import { lineUpOf } from './line-up';
import type { Participant } from './participant';
import type { Encounter } from './records';

/** Their own side's hiding is no secret from them. */
export function isInTheOpen({ hidden, side }: Participant): boolean {
  return !hidden || side === 'crew';
}

/** An ambush that has not been sprung is no fight yet. */
export function isSeenFight(ctx: Context, encounter: Encounter, lineUp = lineUpOf(ctx, encounter)): boolean {
  if (encounter.state === 'prepared') return false;
  return (
    encounter.seenRound > 0 ||
    lineUp.some(
      (each) =>
        each.side === 'enemy' && (each.seen || (encounter.state === 'running' && !each.hidden && !each.left)),
    )
  );
}

/** Those who are in sight in a fight, or were when they left it. */
export function inSightOf(ctx: Context, encounter: Encounter): Participant[] {
  const lineUp = lineUpOf(ctx, encounter);
  if (!isSeenFight(ctx, encounter, lineUp)) return [];
  return lineUp.filter(
    (each) => isInTheOpen(each) && (each.seen || (encounter.state === 'running' && !each.left)),
  );
}
