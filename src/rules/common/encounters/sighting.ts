// Who in a fight the players have before their eyes.
import type { Context } from '../../core/context';
import type { Change } from '../../core/store';
import { runningEncounter } from '../model/combatants';
import { lineUpOf } from '../model/line-up';
import type { Fighter } from '../model/records';
import { inSightOf, isInTheOpen } from '../model/sight';
import { renumber } from './numbering';

/** Marks who has come into view, and numbers them so that "Bandit 3" tells of no two hidden ones. */
export function noteSightings(ctx: Context): void {
  const encounter = ctx.watched ? runningEncounter(ctx) : undefined;
  const newcomers = encounter ? inSightOf(ctx, encounter).filter(({ seen }) => !seen) : [];
  if (!encounter || newcomers.length === 0) return;
  const kind = ctx.store.kindOf(newcomers[0]?.id ?? 0) === 'place' ? 'place' : 'character';
  const lineUp = lineUpOf(ctx, encounter).toSorted(ctx.store.byCreation(kind));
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
