// Who in a fight the players have before their eyes.
import type { Context } from '../../core/context';
import type { Change } from '../../core/store';
import type { Encounter, Fighter } from '../records';
import { runningEncounter } from './encounter';
import { lineUpOf, type Participant } from './line-up';
import { renumber } from './numbering';

/** Their own side's hiding is no secret from them. */
function isInTheOpen({ hidden, side }: Participant): boolean {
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

/** Marks who has come into view, and numbers them so that "Bandit 3" tells of no two hidden ones. */
export function noteSightings(ctx: Context): void {
  const encounter = ctx.watched ? runningEncounter(ctx) : undefined;
  const newcomers = encounter ? inSightOf(ctx, encounter).filter(({ seen }) => !seen) : [];
  if (!encounter || newcomers.length === 0) return;
  const lineUp = lineUpOf(ctx, encounter).toSorted((a, b) => a.id - b.id);
  for (const [id, name] of renumber(
    lineUp.filter(({ nameless }) => nameless),
    newcomers,
    lineUp.length,
  ))
    ctx.store.update(ctx.store.kindOf(id) === 'place' ? 'place' : 'character', id, { name });
  for (const each of newcomers) each.setSeen(true);
}

/** Someone comes out of hiding. It goes before the event that they are first seen in. */
export function reveal(ctx: Context, { id, hidden }: Fighter): void {
  if (!hidden) return;
  ctx.store.update('fighter', id, { hidden: false });
  noteSightings(ctx);
}

/** Keeps the last turn that the players saw, so that a hidden enemy's turn changes nothing for them. */
function followTurn(ctx: Context): void {
  const encounter = runningEncounter(ctx);
  if (!encounter || (encounter.turnId === encounter.seenTurnId && encounter.round === encounter.seenRound))
    return;
  const holder = lineUpOf(ctx, encounter).find(({ id }) => id === encounter.turnId);
  if (holder && isInTheOpen(holder))
    ctx.store.update('encounter', encounter.id, { seenTurnId: holder.id, seenRound: encounter.round });
}

export function settleSight(ctx: Context, touched: Change[]): void {
  if (!touched.some(({ kind, after }) => kind === 'encounter' || (after && 'encounterId' in after))) return;
  followTurn(ctx);
  noteSightings(ctx);
}
