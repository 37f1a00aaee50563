// Operations that need the file itself (history, notes, pictures, search) rather than the rules' store.
import { z } from 'zod';
import { campaignOf } from '#rules/common/campaign';
import { TOPICS } from '#rules/core/context';
import { declarer } from '#rules/core/operation';
import { CLOCK_ID, idSchema } from '#rules/core/records';
import { reject } from '#rules/core/rejection';
import { AUDIENCES } from '#rules/core/store';
import { LANGUAGES, message, PROSE_LIMIT } from '#rules/core/words';
import { translator } from '#words/translator';
import { listEvents, stopsAt } from '../storage/events';
import { FOUNDING_ENTRY } from '../storage/history';
import { writeNote } from '../storage/notes';
import { addPicture } from '../storage/pictures';
import { searchIds } from '../storage/search';
import { DICE_MODES, PAPERS } from '../storage/sql';
import { readState, writeState } from '../storage/state';
import type { Campaign } from './campaign';
import { ledgerPage } from './ledger';
import { readPending, revisitPending, writePending } from './play';

const command = declarer<Campaign>('command');
const query = declarer<Campaign>('query');
const view = declarer<Campaign>('view');

const nothing = z.strictObject({});
const noteAddress = z.strictObject({ id: idSchema, audience: z.enum(AUDIENCES) });
const page = { beforeId: idSchema.optional(), limit: z.int().min(1).max(10_000).default(100) };

function checkExists({ records }: Campaign, id: number): void {
  if (!records.kindOf(id)) reject('error.noSuchRecord', { kind: { field: 'record' }, id });
}

export const services = {
  'history.undo': command({
    about:
      'Cancels the action that is waiting for an answer, if there is one; otherwise undoes the latest step. With `fromEntry`, undoes that journal entry and all after it. Result: `title`.',
    input: z.strictObject({ fromEntry: idSchema.optional() }),
    run(campaign, { fromEntry }) {
      const pending = readPending(campaign);
      if (pending) writePending(campaign, null);
      return {
        title: pending && fromEntry === undefined ? pending.prompt.reason : campaign.history.undo(fromEntry),
      };
    },
  }),
  'history.redo': command({
    about: 'Redoes the next step, or `all` of them, with the dice that it had. Result: `title`.',
    input: z.strictObject({ all: z.boolean().default(false) }),
    run(campaign, { all }) {
      const title = campaign.history.redo(all);
      revisitPending(campaign);
      return { title };
    },
  }),
  'prompt.cancel': command({
    about: 'Drops the action that is waiting for an answer.',
    input: nothing,
    run(campaign) {
      if (!readPending(campaign)) reject('error.prompt.none');
      writePending(campaign, null);
    },
  }),
  'preferences.set': command({
    about:
      "Sets the campaign's language, paper size, and whose dice: the `app` rolls, or it will `ask` first. Outside undo.",
    input: z
      .strictObject({ language: z.enum(LANGUAGES), paper: z.enum(PAPERS), dice: z.enum(DICE_MODES) })
      .partial(),
    run: ({ sql }, preferences) => writeState(sql, { id: 1, ...preferences }),
  }),
  'note.write': command({
    about:
      "Replaces a record's note: the one printed on its `sheet`, or the secret one for the `gm`. Outside undo.",
    input: noteAddress.extend({ body: z.string().max(PROSE_LIMIT) }),
    run(campaign, { id, audience, body }) {
      checkExists(campaign, id);
      writeNote(campaign.sql, { recordId: id, audience, body });
      campaign.records.refreshSearch(id);
    },
  }),
  'note.read': query({
    about: "A record's note. Result: `body`.",
    input: noteAddress,
    run(campaign, { id, audience }) {
      checkExists(campaign, id);
      return { body: campaign.records.note(id, audience) };
    },
  }),
  'picture.add': command({
    about:
      'Stores a PNG, JPEG or WebP of up to 4 MB. Outside undo. Result: `hash`, which is what `portrait` takes.',
    input: z.strictObject({ base64: z.string() }),
    run: ({ sql }, { base64 }) => ({ hash: addPicture(sql, Buffer.from(base64, 'base64')) }),
  }),
  search: query({
    about:
      "Finds records by the beginnings of words in their names and notes, in any case and either language. Result: a list of `id`, `kind`, `title` (the name, in the campaign's language) and `holderId`.",
    input: z.strictObject({ text: z.string().max(1000) }),
    run({ sql, records }, { text }) {
      const { say } = translator(readState(sql).language);
      return searchIds(sql, text).flatMap((id) => {
        const kind = records.kindOf(id);
        const record = kind && records.find(kind, id);
        if (!kind || !record || !('name' in record)) return [];
        const holderId =
          'holderId' in record
            ? record.holderId
            : kind !== 'character' && 'placeId' in record
              ? record.placeId
              : null;
        return { id, kind, title: say(record.name), holderId };
      });
    },
  }),
  'journal.list': query({
    about:
      'Events that are not undone, newest first, optionally only those about `subjectId` or of one `topic`.',
    input: z.strictObject({ subjectId: idSchema.optional(), topic: z.enum(TOPICS).optional(), ...page }),
    run: ({ sql, history }, filter) =>
      listEvents(sql, history.cursor, filter).map((event) => ({
        ...event,
        undoable: event.entryId > FOUNDING_ENTRY,
      })),
  }),
  'ledger.list': query({
    about: 'Movements of goods, newest first, each with the names of its ends and its job.',
    input: z.strictObject({ holderId: idSchema.optional(), good: z.string().optional(), ...page }),
    run: ledgerPage,
  }),
  'campaign.status': query({
    about:
      'Where things stand: `game`, `campaign`, `now`, `stop` (its `events` and `remaining` seconds), the waiting `prompt` with the `promptEvents` that led to it, the titles of `undo` and `redo`, and `preferences`.',
    input: nothing,
    run(campaign) {
      const { sql, history } = campaign;
      const ctx = campaign.context();
      const { now, target } = ctx.store.get('clock', CLOCK_ID);
      const { language, paper, dice, cursor } = readState(sql);
      const { prompt = null, soFar: promptEvents = [] } = readPending(campaign) ?? {};
      return {
        game: campaign.gameId,
        campaign: campaignOf(ctx),
        now,
        stop: target === null ? null : { events: stopsAt(sql, cursor, now), remaining: target - now },
        prompt,
        promptEvents,
        undo: prompt ? message('step.waiting', { reason: prompt.reason }) : history.undoTitle(),
        redo: history.redoTitle(),
        preferences: { language, paper, dice },
      };
    },
  }),
  'view.redoLength': view({
    about: 'How many journal entries can be redone.',
    input: nothing,
    run: ({ history }) => history.redoLength(),
  }),
};
