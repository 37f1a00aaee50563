// What players may know. Everything is secret, unless it is their own or the GM has shown it.
import type { Context } from '../../core/context';
import { inlinesOf, mapInlines, isDocument, type NoteBody } from '../../core/document';
import type { Change } from '../../core/store';
import { runningEncounter } from '../encounters/encounter';
import { lineUpOf, type Participant } from '../encounters/line-up';
import { linkTo } from '../library/links';
import type { Holder } from '../lookup';
import type { Job } from '../records';

/** The person or place that a thing is with. A person or place stands for itself. */
function keeperOf(ctx: Context, id: number | null): Holder | undefined {
  if (id === null) return undefined;
  const kind = ctx.store.kindOf(id);
  if (kind === 'character' || kind === 'place') return ctx.store.get(kind, id);
  if (kind === 'item') return keeperOf(ctx, ctx.store.get(kind, id).holderId);
  return kind === 'module' || kind === 'gauge' ? keeperOf(ctx, ctx.store.get(kind, id).placeId) : undefined;
}

/** A player character, a place of the crew's, or something that one of those holds. */
export function isOurs(ctx: Context, id: number | null): boolean {
  const keeper = keeperOf(ctx, id);
  return keeper !== undefined && ('ours' in keeper ? keeper.ours : keeper.type === 'player');
}

/** What is on the players' own sheets. Sites have none, and the general store holds what the GM has put by. */
export function isOnTheirSheets(ctx: Context, id: number | null): boolean {
  return isOurs(ctx, id) && keeperOf(ctx, id)?.type !== 'site';
}

export function isShown(ctx: Context, id: number): boolean {
  return ctx.store.where('disclosure', 'subjectId', id).length > 0;
}

export function isKnown(ctx: Context, id: number | null): boolean {
  if (id === null) return false;
  const job = ctx.store.kindOf(id) === 'job' ? ctx.store.get('job', id) : undefined;
  return job ? isKnownJob(ctx, job) : isOnTheirSheets(ctx, id) || isShown(ctx, id);
}

/** A job that waits for a worker is not known: it may be one that a secret NPC has left. */
export function isKnownJob(ctx: Context, { hired, workerId, storeId }: Job): boolean {
  return hired ? isOnTheirSheets(ctx, storeId) : isKnown(ctx, workerId);
}

/** Their own side's hiding is no secret from them. */
export function isInSight({ hidden, side }: Participant): boolean {
  return !hidden || side === 'crew';
}

/** A link to a known record becomes its name. One to a secret record leaves no trace. */
export function noteForPlayers(ctx: Context, id: number): NoteBody {
  const body = ctx.store.note(id, 'sheet');
  if (!isDocument(body)) return body;
  return mapInlines(body, (inline) => {
    if (inline.type !== 'mention') return [inline];
    return isKnown(ctx, inline.attrs.id) ? inlinesOf(linkTo(ctx, inline.attrs.id)?.name ?? '') : [];
  });
}

/** Keeps the last turn that the players saw, so that a hidden enemy's turn changes nothing for them. */
function followTurn(ctx: Context): void {
  const encounter = runningEncounter(ctx);
  if (!encounter || (encounter.turnId === encounter.seenTurnId && encounter.round === encounter.seenRound))
    return;
  const holder = lineUpOf(ctx, encounter).find(({ id }) => id === encounter.turnId);
  if (holder && isInSight(holder))
    ctx.store.update('encounter', encounter.id, { seenTurnId: holder.id, seenRound: encounter.round });
}

export function settleSecrecy(ctx: Context, touched: Change[]): void {
  for (const { kind, id, after } of touched)
    if (kind === 'countdown' && !after)
      for (const shown of ctx.store.where('disclosure', 'subjectId', id))
        ctx.store.remove('disclosure', shown.id);
  if (touched.some(({ kind, after }) => kind === 'encounter' || (after && 'encounterId' in after)))
    followTurn(ctx);
}
