import type { Selectable } from 'kysely';
import { TOPICS, type GameEvent, type Told, type Topic } from '#rules/core/context';
import { intact, sealed } from './checksums';
import { bound, fromJson, recordTables, tables, type Sql, type Tables } from './sql';

export interface JournalEvent extends GameEvent {
  id: number;
  /** Where its entry stands in the journal. */
  position: number;
  topic: Topic;
}

export interface JournalFilter {
  subjectId?: number;
  topic?: Topic;
  /** Only events older than this one, for paging. */
  beforeId?: number;
  /** The first position to go back to. */
  from?: number;
  limit: number;
}

function topicOf({ message }: GameEvent): Topic {
  const named = message.code.split('.')[1];
  return TOPICS.find((topic) => topic === named) ?? 'campaign';
}

function decodeEvent({
  id,
  entry_id,
  at,
  topic,
  tone,
  message,
  subjects,
  rolls,
  told,
}: Selectable<Tables['event']>): JournalEvent {
  return {
    id,
    position: entry_id,
    at,
    topic,
    tone,
    message: fromJson(message),
    subjects: fromJson(subjects),
    rolls: fromJson(rolls),
    told: fromJson(told ?? 'null'),
  };
}

export function writeEvents(sql: Sql, entryId: number, events: GameEvent[]): void {
  for (const event of events) {
    const eventId = sql.insert(
      'event',
      sealed({
        entry_id: entryId,
        at: event.at,
        topic: topicOf(event),
        tone: event.tone,
        message: JSON.stringify(event.message),
        subjects: JSON.stringify(event.subjects),
        rolls: JSON.stringify(event.rolls),
        told: JSON.stringify(event.told),
      }),
    );
    indexSubjects(sql, eventId, event.subjects);
  }
}

function indexSubjects(sql: Sql, eventId: number, subjects: number[]): void {
  for (const id of subjects) sql.insert('event_subject', { record_id: id, event_id: eventId });
}

/** Fills an empty index of whom events concern. */
export function indexAllSubjects(sql: Sql): void {
  for (const { id, subjects } of sql.all(tables.selectFrom('event').select(['id', 'subjects'])))
    indexSubjects(sql, id, fromJson(subjects));
}

/** Events are judged all together, so the first stands for them all. */
export function hasUnjudgedEvents(sql: Sql): boolean {
  return sql.first(tables.selectFrom('event').select('told').orderBy('id').limit(1))?.told === null;
}

/** Stores what `judge` makes of each event of an entry, given the one before it. */
export function judgeEvents(
  sql: Sql,
  entryId: number,
  judge: (event: GameEvent, previous?: GameEvent) => Told,
): void {
  let previous: GameEvent | undefined;
  for (const row of sql.all(
    tables.selectFrom('event').selectAll().where('entry_id', '=', entryId).orderBy('id'),
  )) {
    const event = decodeEvent(intact('event', row));
    previous = { ...event, told: judge(event, previous) };
    const { told, checksum } = sealed({ ...row, told: JSON.stringify(previous.told) });
    sql.run(recordTables.updateTable('event').set({ told, checksum }).where('id', '=', row.id));
  }
}

/** The events of the entries from one position to another, oldest first. */
export function eventsBetween(sql: Sql, first: number, last: number): JournalEvent[] {
  const query = tables
    .selectFrom('event')
    .selectAll()
    .where('entry_id', '>=', first)
    .where('entry_id', '<=', last);
  return sql.all(query.orderBy('entry_id').orderBy('id')).map((row) => decodeEvent(intact('event', row)));
}

export function positionOfEvent(sql: Sql, id: number): number | undefined {
  return sql.first(tables.selectFrom('event').select('entry_id').where('id', '=', id))?.entry_id;
}

const AFTER = {
  list: tables.selectFrom('event').select(['id', 'subjects']).where('entry_id', '>', 0).compile(),
  drop: tables.deleteFrom('event').where('entry_id', '>', 0).compile(),
};
const DROP_SUBJECT = tables
  .deleteFrom('event_subject')
  .where('record_id', '=', 0)
  .where('event_id', '=', 0)
  .compile();

export function dropEventsAfter(sql: Sql, entryId: number): void {
  for (const { id, subjects } of sql.all(bound(AFTER.list, entryId)))
    for (const recordId of fromJson<number[]>(subjects)) sql.run(bound(DROP_SUBJECT, recordId, id));
  sql.run(bound(AFTER.drop, entryId));
}

/** The id just past the last event that is not undone. */
function liveEnd(sql: Sql, cursor: number): number {
  const firstUndone = tables
    .selectFrom('event')
    .select('id')
    .where('entry_id', '>', cursor)
    .orderBy('entry_id')
    .orderBy('id')
    .limit(1);
  return sql.first(firstUndone)?.id ?? Number.MAX_SAFE_INTEGER;
}

/** Newest first. */
export function listEvents(
  sql: Sql,
  cursor: number,
  { subjectId, topic, beforeId = Infinity, from, limit }: JournalFilter,
): JournalEvent[] {
  const end = Math.min(beforeId, liveEnd(sql, cursor));
  const all = tables.selectFrom('event').selectAll('event').limit(limit);
  const events = from === undefined ? all : all.where('id', '>=', liveEnd(sql, from - 1));
  const ofTopic = topic === undefined ? events : events.where('topic', '=', topic);
  const query =
    subjectId === undefined
      ? ofTopic.where('id', '<', end).orderBy('id', 'desc')
      : ofTopic
          .innerJoin('event_subject', 'event_id', 'id')
          .where('record_id', '=', subjectId)
          .where('event_id', '<', end)
          .orderBy('event_id', 'desc');
  return sql.all(query).map(decodeEvent);
}

/** The latest that the players were told of, newest first, however many secret ones lie between. */
export function latestTold(sql: Sql, cursor: number, limit: number): JournalEvent[] {
  const told = tables.selectFrom('event').selectAll().where('told', '!=', 'null');
  return sql
    .all(told.where('id', '<', liveEnd(sql, cursor)).orderBy('id', 'desc').limit(limit))
    .map(decodeEvent);
}

const STOP_LOOKBACK = 200;

/** Why the clock is standing at `now`. */
export function stopsAt(sql: Sql, cursor: number, now: number): JournalEvent[] {
  return listEvents(sql, cursor, { limit: STOP_LOOKBACK })
    .filter((event) => event.at === now && event.tone === 'stop')
    .toReversed();
}
