import { kindsOf } from '#rules/common/record-queries';
import { picturesOf } from '#rules/core/document';
import type { AnyRecord } from '#rules/core/records';
import { LANGUAGES } from '#rules/core/words';
import { translator } from '#words/translator';
import { decodeEvent } from '../storage/events';
import { formatOf } from '../storage/migrations/index';
import { allNotes, allRevisions } from '../storage/notes';
import { allPictures } from '../storage/pictures';
import { tables } from '../storage/sql';
import { readState } from '../storage/state';
import type { Campaign } from './campaign';

const EXPORT_VERSION = 1;

/** A `JSON.stringify` replacer that gives shipped content its words, for readers without the locale files. */
export function withWords(_field: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || !('key' in value) || Object.keys(value).length > 1)
    return value;
  const key = String(value.key);
  return {
    key,
    ...Object.fromEntries(LANGUAGES.map((language) => [language, translator(language).say({ key })])),
  };
}

function partition<Each>(list: Each[], isPresent: (each: Each) => boolean): [present: Each[], past: Each[]] {
  return [list.filter(isPresent), list.filter((each) => !isPresent(each))];
}

/** Everything outside `journal` depends only on the present state, however the campaign got there. */
export function exportJson(campaign: Campaign): string {
  return campaign.read(() => {
    const { sql, records } = campaign;
    const { game, language, paper, dice, cursor, next_id: nextId, pending } = readState(sql);
    const lists = kindsOf(campaign).map((kind): [string, AnyRecord[]] => [kind, records.all(kind)]);
    const shown = new Set(
      lists.flatMap(([, list]) => list.map((record) => ('portrait' in record ? record.portrait : null))),
    );
    const [notes, pastNotes] = partition(
      allNotes(sql),
      (note) => records.kindOf(note.recordId) !== undefined,
    );
    for (const { body } of notes) for (const hash of picturesOf(body)) shown.add(hash);
    const [pictures, pastPictures] = partition(
      allPictures(sql).map(({ hash, type, bytes }) => ({
        hash,
        type,
        base64: Buffer.from(bytes).toString('base64'),
      })),
      ({ hash }) => shown.has(hash),
    );
    const present = JSON.stringify(
      {
        format: 'hullwatch',
        version: EXPORT_VERSION,
        game,
        preferences: { language, paper, dice },
        records: Object.fromEntries(lists),
        notes,
        pictures,
      },
      withWords,
      2,
    );
    const journal = JSON.stringify({
      version: formatOf(sql),
      cursor,
      nextId,
      pending,
      entries: sql.all(tables.selectFrom('entry').selectAll().orderBy('id')),
      events: sql.all(tables.selectFrom('event').selectAll().orderBy('id')).map(decodeEvent),
      notes: pastNotes,
      revisions: allRevisions(sql),
      pictures: pastPictures,
    });
    // The journal is opaque and by far the largest part, so it goes on one line of its own.
    return `${present.slice(0, -2)},\n  "journal": ${journal}\n}\n`;
  });
}
