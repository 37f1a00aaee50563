// Tells which requests have so much of the journal to go through that they are long work.
import { z } from 'zod';
import { idSchema } from '#rules/core/records';
import { sizeOf } from '../storage/disk';
import { imageBytesBetween, lastPosition } from '../storage/entries';
import { parkedRows } from '../storage/parked';
import { Campaign } from './campaign';
import { LONG_REDO, type Request } from './play';
import { parkedIn, readPending } from './questions';

/** Going through more entries than this, or more bytes of their images, would hold main for a tenth of a second. */
const LONG_REPLAY = { entries: 200, bytes: 200_000 };
/** Only reading them is far quicker. */
const LONG_READING = 10_000;
/** Likewise the backup of a larger file. */
const LONG_BACKUP_BYTES = 8 * 2 ** 20;

const requestSchema = z.object({
  name: z.string(),
  input: z
    .object({ entryId: idSchema, fromEntry: idSchema, id: idSchema, text: z.string(), all: z.boolean() })
    .partial()
    .default({}),
});

function entriesFrom({ history }: Campaign, entryId: number | undefined): number {
  if (entryId === undefined) return history.aside?.count ?? 0;
  return history.cursor - (history.positionOf(entryId) ?? history.cursor) + 1;
}

function isFar({ sql }: Campaign, [first, last]: [number, number]): boolean {
  return last - first >= LONG_REPLAY.entries || imageBytesBetween(sql, first, last) > LONG_REPLAY.bytes;
}

function isLong(campaign: Campaign, request: unknown): boolean {
  const { name, input } = requestSchema.safeParse(request).data ?? {};
  const { history } = campaign;
  switch (name) {
    case 'history.undo':
      return isFar(campaign, history.reachOfUndo(input?.fromEntry));
    case 'history.redo':
      return isFar(campaign, history.reachOfRedo(input?.all ?? false));
    case 'history.amend':
    case 'history.preview':
    case 'history.replay':
    case 'history.rewind':
      return input?.entryId === undefined
        ? entriesFrom(campaign, undefined) > LONG_REPLAY.entries
        : isFar(campaign, history.reachOfUndo(input.entryId));
    case 'view.journalEntry':
      return entriesFrom(campaign, input?.entryId) > LONG_READING;
    case 'prompt.answer': {
      const parked = parkedRows(campaign.sql).find(
        ({ id, latest }) => id === input?.id || (latest === 1 && !input?.id),
      );
      const pending = (input?.id === undefined && readPending(campaign)) || (parked && parkedIn(parked));
      return Boolean(pending && isLong(campaign, pending));
    }
    default:
      return Boolean(input?.text) && history.cursor > LONG_READING;
  }
}

const MAY_BE_LONG =
  /^(history\.(amend|preview|replay|rewind|undo|redo)|prompt\.answer|journal\.list|view\.journal(Entry)?)$/;

export function isLongInJournal(campaign: Campaign, request: Request): boolean {
  return MAY_BE_LONG.test(request.name) && isLong(campaign, request);
}

/** Whether the next action would first back up a large file. A worker would not know whose dice wait for a phone. */
export function wouldBackUpAtLength({ history, sql, seated }: Campaign): boolean {
  return (
    seated.size === 0 &&
    lastPosition(sql) > history.cursor &&
    history.redoLength() >= LONG_REDO &&
    sizeOf(sql) > LONG_BACKUP_BYTES
  );
}
