// Operations that need the file itself (history, notes, pictures, search) rather than the rules' store.
import { z } from 'zod';
import { campaignOf } from '#rules/common/model/lookup';
import { declarer } from '#rules/core/operation';
import { CLOCK_ID, idSchema } from '#rules/core/records';
import { LANGUAGES, message } from '#rules/core/words';
import { stopsAt } from '../storage/events';
import { openLetters } from '../storage/letters';
import { parkedRows } from '../storage/parked';
import { addPicture, PICTURE_MEGABYTES } from '../storage/pictures';
import { DICE_MODES, PAPERS } from '../storage/sql';
import { readState, writeState } from '../storage/state';
import { questionServices } from './answering';
import type { Campaign } from './campaign';
import { correctionViews } from './correction-services';
import { endedJobServices } from './ended-jobs';
import { journalServices, type Listed } from './journal';
import { ledgerPage } from './ledger';
import { noteServices } from './note-services';
import { readPending, revisitPending, writePending } from './questions';
import { recapServices } from './recap';
import { searchServices } from './search';

const command = declarer<Campaign>('command');
const query = declarer<Campaign>('query');
const view = declarer<Campaign>('view');

const nothing = z.strictObject({});
const page = { beforeId: idSchema.optional(), limit: z.int().min(1).max(10_000).default(100) };

export const campaignServices = {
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
  ...questionServices,
  ...correctionViews,
  'preferences.set': command({
    about:
      "Sets the campaign's language, paper size, and whose dice: the `app` rolls, or it will `ask` first. Outside undo.",
    input: z
      .strictObject({ language: z.enum(LANGUAGES), paper: z.enum(PAPERS), dice: z.enum(DICE_MODES) })
      .partial(),
    run: ({ sql }, preferences) => writeState(sql, { id: 1, ...preferences }),
  }),
  ...noteServices,
  ...searchServices,

  ...recapServices,
  ...endedJobServices,

  'picture.add': command({
    about:
      'Stores a PNG, JPEG or WebP of up to 4 MB. Outside undo. Result: `hash`, which is what `portrait` takes.',
    input: z.strictObject({ base64: z.string() }),
    run: ({ sql }, { base64 }) => ({
      hash: addPicture(sql, Buffer.from(base64, 'base64'), PICTURE_MEGABYTES.added),
    }),
  }),
  ...journalServices,
  'ledger.list': query({
    about: 'Movements of goods, newest first, each with the names of its ends and its job.',
    input: z.strictObject({ holderId: idSchema.optional(), good: z.string().optional(), ...page }),
    run: ledgerPage,
  }),
  'campaign.status': query({
    about:
      'Where things stand: `game`, `campaign`, `now`, `stop` (its `events` and `remaining` seconds), the waiting `prompt` with the `promptEvents` that led to it, the number of `parked` questions and of letters in the `inbox`, the entries set `aside` (their `count`, and `until` when they go), the titles of `undo` and `redo`, and `preferences`.',
    input: nothing,
    run(campaign) {
      const { sql, history } = campaign;
      const ctx = campaign.context();
      const { now, target } = ctx.store.get('clock', CLOCK_ID);
      const { language, paper, dice, cursor } = readState(sql);
      const { prompt = null, soFar: promptEvents = [] } = readPending(campaign) ?? {};
      const stops: Listed[] = (target === null ? [] : stopsAt(sql, cursor, now)).map((event) => ({
        ...event,
        entryId: history.ids()(event.position),
      }));
      const { aside } = history;
      return {
        game: campaign.gameId,
        campaign: campaignOf(ctx),
        now,
        stop:
          target === null
            ? null
            : { events: stops, remaining: target - now, isLatest: stops.at(-1)?.position === cursor },
        prompt,
        promptEvents,
        parked: parkedRows(sql).length,
        inbox: openLetters(sql).length,
        aside: aside && { count: aside.count, until: aside.until },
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
