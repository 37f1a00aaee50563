import type { Effects } from '#rules/core/execute';
import type { Pins, Recorded } from '#rules/core/prompts';
import { reject } from '#rules/core/rejection';
import { message, type Message } from '#rules/core/words';
import { report } from '../system/progress';
import { intact, sealed } from './checksums';
import { dropEventsAfter, writeEvents } from './events';
import type { Image } from './image';
import { writeNote } from './notes';
import { reversed, type RecordTables } from './records';
import { bound, fromJson, tables, type Sql } from './sql';
import { readState, writeState } from './state';

/** The entry that made the campaign, which cannot be undone. */
export const FOUNDING_ENTRY = 1;

const LAST = tables.selectFrom('entry').select('id').orderBy('id', 'desc').limit(1).compile();
const DROP_AFTER = tables.deleteFrom('entry').where('id', '>', 0).compile();

export interface Commit {
  name: string;
  input: unknown;
  answers: Recorded;
  pins: Pins;
  joins?: string[];
  effects: Effects;
}

interface Head {
  id: number;
  step: number;
  name: string;
  title: string;
}

/**
 * The journal as one line of entries with a cursor: those up to it are in force, the rest can be redone.
 * Entries that share a `step` are undone together.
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

  /** How many entries a new command would drop. */
  redoLength(): number {
    const last = this.sql.first(LAST);
    return (last?.id ?? 0) - this.cursor;
  }

  commit({ name, input, answers, pins, joins, effects }: Commit): void {
    const { cursor } = this;
    if (this.redoLength() > 0) {
      dropEventsAfter(this.sql, cursor);
      this.sql.run(bound(DROP_AFTER, cursor));
    }
    for (const note of effects.notes) {
      writeNote(this.sql, note);
      this.records.refreshSearch(note.recordId);
    }
    const images = effects.changes.map((change) => this.records.imageOf(change));
    images.forEach((image, index) => {
      report('writing', index, images.length);
      this.records.apply(image);
    });

    const id = cursor + 1;
    const previous = joins && this.head(cursor);
    this.sql.insert(
      'entry',
      sealed({
        id,
        step: previous && joins.includes(previous.name) ? previous.step : id,
        name,
        input: JSON.stringify(input),
        answers: JSON.stringify(answers),
        pins: JSON.stringify(pins),
        title: JSON.stringify(effects.title ?? message('step.unnamed')),
        images: id === FOUNDING_ENTRY ? '[]' : JSON.stringify(images),
      }),
    );
    writeEvents(this.sql, id, effects.events);
    writeState(this.sql, { cursor: id, next_id: effects.nextId });
  }

  undoTitle(): Message | null {
    const { cursor } = this;
    return cursor > FOUNDING_ENTRY ? this.titleOfStep(cursor) : null;
  }

  redoTitle(): Message | null {
    return this.titleOfStep(this.cursor + 1);
  }

  /** Undoes the latest step, or everything from `fromEntry` on. */
  undo(fromEntry?: number): Message {
    const { cursor } = this;
    const title = this.undoTitle() ?? reject('error.history.nothingToUndo');
    if (fromEntry !== undefined && (fromEntry <= FOUNDING_ENTRY || fromEntry > cursor)) {
      reject('error.history.noSuchEntry', { id: fromEntry });
    }
    const first = fromEntry ?? this.head(cursor)?.step ?? cursor;
    for (let id = cursor; id >= first; id--) {
      for (const image of this.images(id)) this.records.apply(reversed(image));
    }
    writeState(this.sql, { cursor: first - 1 });
    return this.titleOfStep(first) ?? title;
  }

  /** Redoes the next step, or all of them. */
  redo(all: boolean): Message {
    const title = this.redoTitle() ?? reject('error.history.nothingToRedo');
    let { cursor } = this;
    const step = this.head(cursor + 1)?.step;
    for (
      let next = this.head(cursor + 1);
      next && (all || next.step === step);
      next = this.head(cursor + 1)
    ) {
      for (const image of this.images(next.id)) this.records.apply(image);
      cursor = next.id;
    }
    writeState(this.sql, { cursor });
    return title;
  }

  /** What the entries from `first` to `last` changed, oldest first. */
  imagesBetween(first: number, last: number): Image[] {
    return Array.from({ length: Math.max(0, last - first + 1) }, (_, index) =>
      this.images(first + index),
    ).flat();
  }

  private head(id: number): Head | undefined {
    return this.sql.first(
      tables.selectFrom('entry').select(['id', 'step', 'name', 'title']).where('id', '=', id),
    );
  }

  private titleOfStep(entryId: number): Message | null {
    const entry = this.head(entryId);
    const first = entry && this.head(entry.step);
    return first ? fromJson(first.title) : null;
  }

  private images(id: number): Image[] {
    return fromJson(
      intact('entry', this.sql.first(tables.selectFrom('entry').selectAll().where('id', '=', id))).images,
    );
  }
}
