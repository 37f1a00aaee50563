// The GM's own lines in the journal.
import { z } from 'zod';
import { linkTo, wordsOf } from '#rules/common/model/links';
import { isKnown } from '#rules/common/model/secrecy';
import { Context } from '#rules/core/context';
import {
  documentSchema,
  fromPlainText,
  inlinesOf,
  linksOf,
  mapInlines,
  picturesOf,
  plainText,
  type NoteDocument,
} from '#rules/core/document';
import { declarer } from '#rules/core/operation';
import { idSchema } from '#rules/core/records';
import { reject } from '#rules/core/rejection';
import { message, PROSE_LIMIT, type Message } from '#rules/core/words';
import { normalise } from '#words/matching';
import { intact, reseal, sealed } from '../storage/checksums';
import { idAt, traceAt } from '../storage/entries';
import type { JournalEvent } from '../storage/events';
import { findLine, type LineRow } from '../storage/journal-lines';
import { fromJson } from '../storage/sql';
import { Campaign } from './campaign';

/** A line is listed among the events under its own id plus this, which no event's id reaches. */
export const LINE_IDS = 1e12;

export interface LineEvent extends JournalEvent {
  line: { body: NoteDocument; told: boolean; struck: boolean };
}

const NAMED_KINDS = ['character', 'place', 'faction', 'page'] as const;

/** In plain text, `@` and the name of a person, place, faction or page is a link. A person's first name will do, if it is theirs alone. */
function withLinks(ctx: Context, document: NoteDocument): NoteDocument {
  if (!plainText(document, String).includes('@')) return document;
  const names = NAMED_KINDS.flatMap((kind) => ctx.store.all(kind))
    .filter(({ archived }) => !archived)
    .flatMap(({ id, name }) => ctx.store.wordings(name).map((words) => ({ id, words: normalise(words) })));
  const firsts = [...Map.groupBy(names, ({ words }) => words.split(' ')[0] ?? '')].flatMap(
    ([words, alike]) =>
      alike[0] &&
      alike.every(({ id }) => id === alike[0]?.id) &&
      ctx.store.kindOf(alike[0].id) === 'character'
        ? { id: alike[0].id, words }
        : [],
  );
  const longestFirst = [...names, ...firsts].toSorted((a, b) => b.words.length - a.words.length);
  return mapInlines(document, (inline) =>
    inline.type !== 'text' || !inline.text.includes('@')
      ? [inline]
      : inline.text
          .normalize('NFC')
          .split(/(?<![\p{L}\p{N}])(?=@)/u)
          .flatMap((piece) => {
            const folded = normalise(piece);
            const named = longestFirst.find(
              ({ words }) =>
                folded.startsWith(`@${words}`) && !/^[\p{L}\p{N}]/u.test(folded.slice(words.length + 1)),
            );
            return named
              ? inlinesOf({ id: named.id }, piece.slice(named.words.length + 1))
              : inlinesOf(piece);
          }),
  );
}

function bodyCell(campaign: Campaign, text: string | NoteDocument): string {
  const body = withLinks(campaign.context(), typeof text === 'string' ? fromPlainText(text.trim()) : text);
  if (plainText(body, String, String) === '') reject('error.input.empty', { field: { field: 'text' } });
  if (picturesOf(body).length > 0) reject('error.journal.picture');
  return JSON.stringify(body);
}

/** A line as an event. Its links read as the records' present names; for the players, a link to a secret leaves no trace. */
export function lineEvent(campaign: Campaign, ctx: Context, row: LineRow, cursor: number): LineEvent {
  const body = fromJson<NoteDocument>(intact('journal_line', row).body);
  const position = Math.min(row.position, cursor);
  const said = (isNamed: (id: number) => boolean): Message => {
    const nameOf = (id: number): string => (isNamed(id) ? wordsOf(ctx, linkTo(ctx, id)?.name ?? '') : '');
    const text = plainText(body, (words) => wordsOf(ctx, words), nameOf).replace(/\s+/g, ' ');
    return message('event.note.written', { text });
  };
  return {
    id: LINE_IDS + row.id,
    position,
    at: traceAt(campaign.sql, position)?.now ?? Math.min(row.at, ctx.now),
    topic: 'note',
    tone: 'info',
    message: said(() => true),
    subjects: linksOf(body),
    rolls: [],
    told: row.told === 1 ? { message: said((id) => isKnown(ctx, id)), dice: false } : null,
    line: { body, told: row.told === 1, struck: row.struck === 1 },
  };
}

const command = declarer<Campaign>('command');
const lineText = z.union([z.string().max(PROSE_LIMIT), documentSchema]);

export const lineServices = {
  'journal.write': command({
    about:
      "Adds a line of the GM's own to the journal: a secret one, unless it is `told`. In plain text, `@` and a name is a link. Outside undo. Result: `id`.",
    input: z.strictObject({ text: lineText, told: z.boolean().default(false) }),
    run(campaign, { text, told }) {
      const { sql, history } = campaign;
      const position = history.cursor;
      const cells = {
        entry_id: idAt(sql, position),
        position,
        at: campaign.context().now,
        body: bodyCell(campaign, text),
      };
      return {
        id: LINE_IDS + sql.insert('journal_line', sealed({ ...cells, told: Number(told), struck: 0 })),
      };
    },
  }),
  'journal.edit': command({
    about:
      "Changes one of the GM's lines. One that is `struck` out is left out everywhere but on the Journal screen. Outside undo.",
    input: z
      .strictObject({ text: lineText, told: z.boolean(), struck: z.boolean() })
      .partial()
      .extend({ id: idSchema }),
    run(campaign, { id, text, told, struck }) {
      const row =
        findLine(campaign.sql, id - LINE_IDS) ?? reject('error.journal.noSuchLine', { id: String(id) });
      reseal(campaign.sql, 'journal_line', row, {
        body: text === undefined ? row.body : bodyCell(campaign, text),
        told: Number(told ?? row.told),
        struck: Number(struck ?? row.struck),
      });
    },
  }),
};
