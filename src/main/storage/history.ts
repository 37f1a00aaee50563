import type { Effects } from '#rules/core/execute';
import type { Pins, Recorded } from '#rules/core/prompts';
import { reject } from '#rules/core/rejection';
import { isSame, type Note } from '#rules/core/store';
import { message, type Message } from '#rules/core/words';
import { report } from '../system/progress';
import { reseal, sealed } from './checksums';
import {
  dropEntriesAfter,
  findPosition,
  headAt,
  idAt,
  imagesAt,
  lastPosition,
  readEntries,
  writeEntry,
  type StoredEntry,
} from './entries';
import type { Image } from './image';
import { gatherLinesAt, moveLines } from './journal-lines';
import { unpostAfter } from './letters';
import { writeNote } from './notes';
import { reversed, type RecordTables } from './records';
import {
  asideIn,
  forgetRevisionsBeyond,
  latestInForce,
  newShelf,
  readShelf,
  readTimeline,
  shelve,
  undoneRevisions,
  writeTimeline,
  type Aside,
  type Revision,
} from './revisions';
import { fromJson, type Sql } from './sql';
import { readState, writeState } from './state';

/** The entry that made the campaign, which cannot be undone. */
export const FOUNDING_ENTRY = 1;

export interface Commit {
  name: string;
  input: unknown;
  answers: Recorded;
  pins: Pins;
  joins?: string[];
  effects: Effects;
}

/** Other entries for the journal from the position `first` on. */
export interface Rewrite {
  title: Message;
  first: number;
  entries: StoredEntry[];
  notes?: Note[];
  nextId?: number;
  /** What is set aside from then on. Left out, it stays as it is. */
  aside?: StoredEntry[];
}

/** One image a record, from the first `before` to the last `after`. */
function netImages(images: Image[]): Image[] {
  const net = new Map<number, Image>();
  for (const image of images) net.set(image.id, { ...image, before: (net.get(image.id) ?? image).before });
  return [...net.values()].filter(({ before, after }) => !isSame(before, after));
}

function reachOf({ first, cursor_before: before, cursor_after: after }: Revision): [number, number] {
  return [first, Math.max(before, after)];
}

/**
 * The journal as one line of entries with a cursor: those up to it are in force, the rest can be redone.
 * Entries that share a `step` are undone together, and a revision is undone when the cursor is at its end.
 */
export class History {
  private readonly sql: Sql;
  private readonly records: RecordTables;

  constructor(sql: Sql, records: RecordTables) {
    this.sql = sql;
    this.records = records;
  }

  get cursor(): number {
    return readState(this.sql).cursor;
  }

  get aside(): Aside | null {
    return asideIn(readTimeline(this.sql).aside);
  }

  /** Until something is corrected, an entry's id is its position. */
  private get wasRevised(): boolean {
    return readTimeline(this.sql).reserved > 0;
  }

  /** Gives the id of the entry at a position. */
  ids(): (position: number) => number {
    const { wasRevised } = this;
    const known = new Map<number, number>();
    return (position) => {
      if (wasRevised && !known.has(position)) known.set(position, idAt(this.sql, position));
      return known.get(position) ?? position;
    };
  }

  /** Where an entry stands, undone or not. An id that has not been given out lies beyond them all. */
  positionOf(id: number): number | undefined {
    if (!this.wasRevised) return id;
    return id >= this.nextEntryId(lastPosition(this.sql))
      ? Number.MAX_SAFE_INTEGER
      : findPosition(this.sql, id);
  }

  /** The position of an entry that is in force, other than the founding. */
  locate(id: number): number {
    const position = this.positionOf(id) ?? 0;
    return position > FOUNDING_ENTRY && position <= this.cursor
      ? position
      : reject('error.history.noSuchEntry', { id });
  }

  nextEntryId(position = this.cursor): number {
    const { reserved } = readTimeline(this.sql);
    return (reserved > 0 ? Math.max(reserved, idAt(this.sql, position)) : position) + 1;
  }

  /** How many entries a new command would drop. */
  redoLength(): number {
    const revised = undoneRevisions(this.sql).reduce((all, { undone }) => all + undone, 0);
    return lastPosition(this.sql) - this.cursor + revised;
  }

  commit({ name, input, answers, pins, joins, effects }: Commit): void {
    const { cursor } = this;
    this.cutAt(cursor);
    this.writeNotes(effects.notes);
    const images = effects.changes.map((change) => this.records.imageOf(change));
    this.apply(images);

    const isFounding = cursor < FOUNDING_ENTRY;
    const previous = joins && !this.revisionToUndo() && headAt(this.sql, cursor);
    writeEntry(this.sql, cursor + 1, {
      id: this.nextEntryId(cursor),
      joined: Boolean(previous && joins.includes(previous.name)),
      name,
      input,
      answers,
      pins,
      title: effects.title ?? message('step.unnamed'),
      trace: isFounding ? { now: effects.trace.now } : effects.trace,
      images: isFounding ? [] : images,
      events: effects.events,
    });
    writeState(this.sql, { cursor: cursor + 1, next_id: effects.nextId });
  }

  giveUpRedo(): void {
    this.cutAt(this.cursor);
  }

  /** It is one undo step, however many entries it replaces. */
  revise({ title, first, entries, notes = [], nextId, aside }: Rewrite): void {
    const { sql, cursor } = this;
    this.cutAt(cursor);
    const reserved = [...entries, ...(aside ?? [])].reduce(
      (most, { id }) => Math.max(most, id),
      this.nextEntryId() - 1,
    );
    const before = readTimeline(sql).aside;
    const after = aside ? this.setAside(aside, this.nextEntryId() - 1) : before;
    this.writeNotes(notes);
    const id = newShelf(sql);
    const end = first - 1 + entries.length;
    shelve(sql, id, this.swap(first, entries, end));
    sql.insert(
      'revision',
      sealed({
        id,
        title: JSON.stringify(title),
        first,
        cursor_before: cursor,
        cursor_after: end,
        aside_before: before,
        aside_after: after,
        undone: 0,
      }),
    );
    writeTimeline(sql, { reserved, aside: after });
    writeState(sql, { next_id: nextId });
  }

  undoTitle(): Message | null {
    const { cursor } = this;
    const revision = this.revisionToUndo();
    return revision ? fromJson(revision.title) : cursor > FOUNDING_ENTRY ? this.titleOfStep(cursor) : null;
  }

  redoTitle(): Message | null {
    const revision = this.revisionToRedo();
    return revision ? fromJson(revision.title) : this.titleOfStep(this.cursor + 1);
  }

  /** The first and last positions that `undo` would go through. */
  reachOfUndo(fromId?: number): [first: number, last: number] {
    const { cursor } = this;
    if (fromId !== undefined) return [this.positionOf(fromId) ?? cursor, cursor];
    const revision = this.revisionToUndo();
    return revision ? reachOf(revision) : [headAt(this.sql, cursor)?.step ?? cursor, cursor];
  }

  reachOfRedo(all: boolean): [first: number, last: number] {
    const [revision, next] = [this.revisionToRedo(), this.cursor + 1];
    return revision ? reachOf(revision) : [next, all ? lastPosition(this.sql) : next];
  }

  /** Undoes the latest step, or everything from the entry `fromId` on. */
  undo(fromId?: number): Message {
    const { cursor } = this;
    const title = this.undoTitle() ?? reject('error.history.nothingToUndo');
    const revision = fromId === undefined && this.revisionToUndo();
    if (revision) {
      this.turn(revision);
      return title;
    }
    const first = fromId === undefined ? (headAt(this.sql, cursor)?.step ?? cursor) : this.locate(fromId);
    for (let position = cursor; position >= first; position--) {
      for (const image of imagesAt(this.sql, position)) this.records.apply(reversed(image));
    }
    writeState(this.sql, { cursor: first - 1 });
    return this.titleOfStep(first) ?? title;
  }

  /** Redoes the next step, or all of them. */
  redo(all: boolean): Message {
    const title = this.redoTitle() ?? reject('error.history.nothingToRedo');
    do {
      const revision = this.revisionToRedo();
      if (revision) this.turn(revision);
      else this.redoEntries(all);
    } while (all && this.redoTitle());
    return title;
  }

  /** What the entries from one position to another changed, oldest first. */
  imagesBetween(first: number, last: number): Image[] {
    return Array.from({ length: Math.max(0, last - first + 1) }, (_, index) =>
      imagesAt(this.sql, first + index),
    ).flat();
  }

  private redoEntries(all: boolean): void {
    const { sql } = this;
    let { cursor } = this;
    const step = headAt(sql, cursor + 1)?.step;
    for (
      let next = headAt(sql, cursor + 1);
      next && (all || next.step === step);
      next = headAt(sql, cursor + 1)
    ) {
      for (const image of imagesAt(sql, next.id)) this.records.apply(image);
      cursor = next.id;
    }
    writeState(sql, { cursor });
  }

  private revisionToUndo(): Revision | undefined {
    const revision = latestInForce(this.sql);
    return revision?.cursor_after === this.cursor ? revision : undefined;
  }

  private revisionToRedo(): Revision | undefined {
    const [revision] = undoneRevisions(this.sql);
    return revision?.cursor_before === this.cursor ? revision : undefined;
  }

  /** Undoes a revision that is in force, or redoes one that is not. */
  private turn(revision: Revision): void {
    const { sql } = this;
    const isUndo = revision.undone === 0;
    const undone = isUndo ? 1 + lastPosition(sql) - revision.cursor_after : 0;
    const cursor = isUndo ? revision.cursor_before : revision.cursor_after;
    reseal(sql, 'revision', revision, { undone });
    // What was played after it goes on the shelf too.
    const reserved = this.nextEntryId(lastPosition(sql)) - 1;
    shelve(sql, revision.id, this.swap(revision.first, readShelf(sql, revision.id), cursor));
    writeTimeline(sql, { reserved, aside: isUndo ? revision.aside_before : revision.aside_after });
  }

  /** Puts `incoming` in the journal from `first` on, in force up to `cursor`. Returns the entries that were there. */
  private swap(first: number, incoming: StoredEntry[], cursor: number): StoredEntry[] {
    const { sql } = this;
    const outgoing = readEntries(sql, first, lastPosition(sql));
    const inForce = (entries: StoredEntry[], end: number): Image[] =>
      entries.slice(0, end - first + 1).flatMap(({ images }) => images);
    this.apply(
      netImages([...inForce(outgoing, this.cursor).toReversed().map(reversed), ...inForce(incoming, cursor)]),
    );
    dropEntriesAfter(sql, first - 1);
    incoming.forEach((entry, index) => {
      report('writing', index, incoming.length);
      writeEntry(sql, first + index, entry);
    });
    moveLines(sql, first, outgoing, incoming);
    writeState(sql, { cursor });
    return outgoing;
  }

  private setAside(entries: StoredEntry[], lastId: number): string | null {
    const last = entries.at(-1);
    if (!last) return null;
    const aside: Aside = {
      shelf: newShelf(this.sql),
      count: entries.length,
      until: last.trace?.now ?? 0,
      lastId,
    };
    shelve(this.sql, aside.shelf, entries);
    return JSON.stringify(aside);
  }

  /** Gives up all that could be redone. */
  private cutAt(cursor: number): void {
    if (lastPosition(this.sql) > cursor) {
      dropEntriesAfter(this.sql, cursor);
      gatherLinesAt(this.sql, cursor);
      unpostAfter(this.sql, cursor);
    }
    forgetRevisionsBeyond(this.sql, cursor);
  }

  private writeNotes(notes: Note[]): void {
    for (const note of notes) {
      writeNote(this.sql, note);
      this.records.refreshSearch(note.recordId);
    }
  }

  private apply(images: Image[]): void {
    images.forEach((image, index) => {
      report('writing', index, images.length);
      this.records.apply(image);
    });
  }

  private titleOfStep(position: number): Message | null {
    const entry = headAt(this.sql, position);
    const first = entry && headAt(this.sql, entry.step);
    return first ? fromJson(first.title) : null;
  }
}
