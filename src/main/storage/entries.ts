// The rows of the journal's entries. An entry's position is where it stands; its id is what it is known by.
import { sql as raw } from 'kysely';
import type { PlayedEntry } from '#rules/common/history/entry';
import type { Pins } from '#rules/core/prompts';
import type { Trace } from '#rules/core/trace';
import { report } from '../system/progress';
import { intact, sealed } from './checksums';
import { dropEventsAfter, eventsBetween, writeEvents } from './events';
import type { Image } from './image';
import { bound, fromJson, Sql, tables } from './sql';

/** An entry with all that belongs to it. One of format 1 has no trace. */
export interface StoredEntry extends Omit<PlayedEntry, 'changes' | 'trace'> {
  trace: Trace | null;
  images: Image[];
}

export interface Head {
  id: number;
  step: number;
  name: string;
  title: string;
}

const at = tables.selectFrom('entry').where('id', '=', 0);
const LAST = tables.selectFrom('entry').select('id').orderBy('id', 'desc').limit(1).compile();
const HEAD = at.select(['id', 'step', 'name', 'title']).compile();
const SERIAL = at.select('serial').compile();
const TRACE = at.select('trace').compile();
const PINS = at.select('pins').compile();
const WHOLE = at.selectAll().compile();
const IMAGE_BYTES = tables
  .selectFrom('entry')
  .select(raw<number>`total(octet_length(images))`.as('bytes'))
  .where('id', '>=', 0)
  .where('id', '<=', 0)
  .compile();
const DROP_AFTER = tables.deleteFrom('entry').where('id', '>', 0).compile();

export function lastPosition(sql: Sql): number {
  return sql.first(LAST)?.id ?? 0;
}

export function headAt(sql: Sql, position: number): Head | undefined {
  return sql.first(bound(HEAD, position));
}

export function idAt(sql: Sql, position: number): number {
  return sql.first(bound(SERIAL, position))?.serial ?? position;
}

export function traceAt(sql: Sql, position: number): Trace | null {
  return fromJson(sql.first(bound(TRACE, position))?.trace ?? 'null');
}

export function pinsAt(sql: Sql, position: number): Pins {
  return fromJson(sql.first(bound(PINS, position))?.pins ?? '{}');
}

export function imagesAt(sql: Sql, position: number): Image[] {
  return fromJson(intact('entry', sql.first(bound(WHOLE, position))).images);
}

/** The size of the images of the entries from one position to another. It does not read them. */
export function imageBytesBetween(sql: Sql, first: number, last: number): number {
  return sql.first(bound(IMAGE_BYTES, first, last))?.bytes ?? 0;
}

/** It reads back from the end, so it costs no more than what is then done with the entries from there on. */
export function findPosition(sql: Sql, id: number): number | undefined {
  const query = tables
    .selectFrom('entry')
    .select('id')
    .where((is) => is(is.fn.coalesce('serial', 'id'), '=', id));
  return sql.first(query.orderBy('id', 'desc').limit(1))?.id;
}

/** A longer request is an import's, which has no figures to correct. */
const LONGEST_INPUT = 10_000;

/** What the Journal needs of an entry, without its images. */
export function briefAt(
  sql: Sql,
  position: number,
): Pick<StoredEntry, 'name' | 'input' | 'answers' | 'trace'> {
  const input = raw<string>`iif(octet_length(input) > ${LONGEST_INPUT}, 'null', input)`.as('input');
  const row = sql.first(
    tables.selectFrom('entry').select(['name', 'answers', 'trace', input]).where('id', '=', position),
  );
  return {
    name: row?.name ?? '',
    input: fromJson(row?.input ?? 'null'),
    answers: fromJson(row?.answers ?? '{}'),
    trace: fromJson(row?.trace ?? 'null'),
  };
}

export function readEntries(sql: Sql, first: number, last: number): StoredEntry[] {
  const events = Map.groupBy(eventsBetween(sql, first, last), ({ position }) => position);
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => {
    report('reading', index, last - first + 1);
    const row = intact('entry', sql.first(bound(WHOLE, first + index)));
    return {
      id: row.serial ?? row.id,
      name: row.name,
      input: fromJson(row.input),
      answers: fromJson(row.answers),
      pins: fromJson(row.pins),
      title: fromJson(row.title),
      trace: fromJson(row.trace ?? 'null'),
      joined: row.step !== row.id,
      images: fromJson(row.images),
      events: (events.get(row.id) ?? []).map(
        ({ id: _id, position: _position, topic: _topic, ...event }) => event,
      ),
    };
  });
}

export function writeEntry(sql: Sql, position: number, entry: StoredEntry): void {
  sql.insert(
    'entry',
    sealed({
      id: position,
      serial: entry.id,
      step: (entry.joined && headAt(sql, position - 1)?.step) || position,
      name: entry.name,
      input: JSON.stringify(entry.input),
      answers: JSON.stringify(entry.answers),
      pins: JSON.stringify(entry.pins),
      title: JSON.stringify(entry.title),
      trace: entry.trace && JSON.stringify(entry.trace),
      images: JSON.stringify(entry.images),
    }),
  );
  writeEvents(sql, position, entry.events);
}

export function dropEntriesAfter(sql: Sql, position: number): void {
  dropEventsAfter(sql, position);
  sql.run(bound(DROP_AFTER, position));
}
