import type { Context } from '../core/context';
import type { Change } from '../core/store';
import { settleBreathing } from './air/breathing';
import { settleTank } from './air/tank';
import { justBroke } from './condition';
import { settleRest } from './crew/rest';
import { foesInPlay } from './encounters/encounter';
import { settleSight } from './encounters/sighting';
import { liveJobs } from './jobs/job';
import { settleJob } from './jobs/progress';
import { crewOf } from './lookup';
import { settleSecrecy } from './players/secrecy';

/** The ids whose air or work some writes may have changed. */
interface Affected {
  people: Set<number>;
  tanks: Set<number>;
  /** Jobs, and the workers and targets of jobs. */
  work: Set<number>;
  broken: Set<number>;
}

function addAll(ids: Set<number>, ...more: (number | null | undefined)[]): void {
  for (const id of more) if (typeof id === 'number') ids.add(id);
}

function addPeople(
  ctx: Context,
  affected: Affected,
  field: 'placeId' | 'cableId' | 'suitId',
  id: number,
): void {
  for (const person of ctx.store.where('character', field, id)) affected.people.add(person.id);
}

function trace(ctx: Context, affected: Affected, change: Change): void {
  switch (change.kind) {
    case 'character':
      affected.people.add(change.id);
      addAll(affected.tanks, change.before?.suitId, change.before?.cableId);
      break;
    case 'item':
      if (change.before?.airMax || change.after?.airMax) {
        affected.tanks.add(change.id);
        addPeople(ctx, affected, 'suitId', change.id);
        addPeople(ctx, affected, 'cableId', change.id);
      }
      break;
    case 'place':
    case 'gauge': {
      if (change.kind === 'gauge' && change.before?.role !== 'air' && change.after?.role !== 'air') break;
      const placeId = change.kind === 'place' ? change.id : (change.after ?? change.before)?.placeId;
      if (placeId === undefined) break;
      addPeople(ctx, affected, 'placeId', placeId);
      addPeople(ctx, affected, 'cableId', placeId);
      // Where suits can be refilled may have changed for anyone at work.
      addAll(affected.people, ...liveJobs(ctx).map((job) => job.workerId));
      break;
    }
    case 'encounter':
      if (change.before?.state !== change.after?.state) {
        addAll(
          affected.people,
          ...ctx.store.where('fighter', 'encounterId', change.id).map((fighter) => fighter.characterId),
        );
      }
      return;
    case 'job':
      addAll(affected.people, change.before?.workerId, change.after?.workerId);
      break;
    case 'campaign':
      if (change.before?.suitAir !== change.after?.suitAir)
        addAll(affected.people, ...[...crewOf(ctx), ...foesInPlay(ctx)].map((who) => who.id));
      addAll(affected.work, ...liveJobs(ctx).map((job) => job.id));
      return;
    case 'fighter':
      // Only being in a fight bears on rest and work; whose turn it is does not.
      if (change.before?.left !== change.after?.left)
        addAll(affected.people, change.before?.characterId, change.after?.characterId);
      return;
    case 'module':
      break;
    default: {
      // Any other record about a person, a game's own included, may change how they breathe or work.
      const record = change.after ?? change.before;
      if (record && 'characterId' in record) affected.people.add(record.characterId);
      return;
    }
  }
  affected.work.add(change.id);
  if (justBroke(change)) affected.broken.add(change.id);
}

/**
 * Keeps air and work true to the records, whoever changed them and however. This is why the GM can
 * edit any value: no command has to remember which timers its edit upsets.
 */
export function react(ctx: Context, touched: Change[]): void {
  const affected: Affected = { people: new Set(), tanks: new Set(), work: new Set(), broken: new Set() };
  for (const change of touched) trace(ctx, affected, change);

  for (const id of affected.people) {
    settleBreathing(ctx, id);
    settleRest(ctx, id);
  }
  for (const id of affected.tanks) settleTank(ctx, id);
  addAll(affected.work, ...affected.people);
  if (affected.work.size > 0) {
    for (const { id, workerId, targetId } of liveJobs(ctx)) {
      if (![id, workerId, targetId].some((each) => each !== null && affected.work.has(each))) continue;
      settleJob(ctx, id, { targetJustBroke: targetId !== null && affected.broken.has(targetId) });
    }
  }
  if (ctx.watched) {
    settleSight(ctx, touched);
    settleSecrecy(ctx, touched);
  }
  ctx.game.reactTo?.(ctx, touched);
}
