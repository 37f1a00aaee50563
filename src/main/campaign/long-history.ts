// Tells which requests have so much of the journal to go through that they are long work.
import { z } from 'zod';
import { idSchema } from '#rules/core/records';
import { parkedRows } from '../storage/parked';
import { Campaign } from './campaign';
import { parkedIn, readPending } from './questions';

/** More entries than this take longer to replay than a worker takes to start, and longer than a window should stand still. */
const LONG_REPLAY = 500;
/** Reading them is this many times quicker. */
const LONG_READING = 20 * LONG_REPLAY;

const requestSchema = z.object({
  name: z.string(),
  input: z.object({ entryId: idSchema, id: idSchema, text: z.string() }).partial().default({}),
});

function entriesFrom({ history }: Campaign, entryId: number | undefined): number {
  if (entryId === undefined) return history.aside?.count ?? 0;
  return history.cursor - (history.positionOf(entryId) ?? history.cursor) + 1;
}

function isLong(campaign: Campaign, request: unknown): boolean {
  const { name, input } = requestSchema.safeParse(request).data ?? {};
  switch (name) {
    case 'history.amend':
    case 'history.preview':
    case 'history.replay':
    case 'history.rewind':
      return entriesFrom(campaign, input?.entryId) > LONG_REPLAY;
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
      return Boolean(input?.text) && campaign.history.cursor > LONG_READING;
  }
}

const MAY_BE_LONG =
  /^(history\.(amend|preview|replay|rewind)|prompt\.answer|journal\.list|view\.journal(Entry)?)$/;

/** A file that cannot be read just now is left for the request itself to meet and explain. */
export function isLongInJournal(campaign: Campaign, name: string, request: unknown): boolean {
  if (!MAY_BE_LONG.test(name)) return false;
  try {
    return campaign.read(() => isLong(campaign, request));
  } catch {
    return false;
  }
}
