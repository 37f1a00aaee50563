import { z } from 'zod';
import { linkTo, noteText } from '#rules/common/model/links';
import { documentSchema } from '#rules/core/document';
import { declarer } from '#rules/core/operation';
import { idSchema } from '#rules/core/records';
import { reject } from '#rules/core/rejection';
import { AUDIENCES } from '#rules/core/store';
import { proseSchema } from '#rules/core/words';
import { backlinksOf, idsWithNotes, revisionsOf, writeNote } from '../storage/notes';
import type { Campaign } from './campaign';
import { campaignWords } from './words';

const command = declarer<Campaign>('command');
const query = declarer<Campaign>('query');

const address = z.strictObject({ id: idSchema, audience: z.enum(AUDIENCES) });

const LETTERS_SHOWN = 300;

function checkExists({ records }: Campaign, id: number): void {
  if (!records.kindOf(id)) reject('error.noSuchRecord', { kind: { field: 'record' }, id });
}

export const noteServices = {
  'note.write': command({
    about:
      "Replaces a record's note: the one for players and its `sheet`, or the secret one for the `gm`. What it said is kept as a revision; with `typing`, only now and then. Outside undo.",
    input: address.extend({
      body: z.union([documentSchema, proseSchema]),
      typing: z.boolean().default(false),
    }),
    run(campaign, { id, audience, body, typing }) {
      checkExists(campaign, id);
      writeNote(campaign.sql, { recordId: id, audience, body }, { typing });
      campaign.records.refreshSearch(id);
    },
  }),
  'note.read': query({
    about: "A record's note. Result: `body`, a _text_ or a [document](library.md#documents).",
    input: address,
    run(campaign, { id, audience }) {
      checkExists(campaign, id);
      return { body: campaign.records.note(id, audience) };
    },
  }),
  'note.revisions': query({
    about:
      'What a note said before, newest first: each `body`, with `replacedAt` in milliseconds of Unix time.',
    input: address,
    run: ({ sql }, { id, audience }) =>
      revisionsOf(sql, { recordId: id, audience }).map(({ body, replacedAt }) => ({ body, replacedAt })),
  }),
  'view.sideNotes': declarer<Campaign>('view')({
    about: 'How the notes on items, modules and jobs begin, by the id of each that has one.',
    input: z.strictObject({}),
    run(campaign) {
      const ctx = campaign.context();
      const { say } = campaignWords(campaign);
      const texts = idsWithNotes(campaign.sql, ['item', 'module', 'job']).map((id): [number, string] => [
        id,
        AUDIENCES.map((audience) => say(noteText(ctx, ctx.store.note(id, audience))))
          .join('\n')
          .trim()
          .slice(0, LETTERS_SHOWN),
      ]);
      return Object.fromEntries(texts.filter(([, text]) => text !== ''));
    },
  }),
  'note.backlinks': query({
    about: 'The records whose notes link to this one, each with its `id`, `kind` and `name`.',
    input: z.strictObject({ id: idSchema }),
    run(campaign, { id }) {
      const ctx = campaign.context();
      return backlinksOf(campaign.sql, id).flatMap((from) => (from !== id && linkTo(ctx, from)) || []);
    },
  }),
};
