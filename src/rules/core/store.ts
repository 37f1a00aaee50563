import { copyOf } from './copy';
import type { NoteBody } from './document';
import type { AnyRecord, Kind, Records } from './records';
import { reject } from './rejection';
import { Table, type Ranks } from './table';
import type { IdsByKind, TimerName } from './trace';
import type { Text } from './words';

export const AUDIENCES = ['sheet', 'gm'] as const;
export type Audience = (typeof AUDIENCES)[number];

/** Prose about a record. It lives outside game undo. */
export interface Note {
  recordId: number;
  audience: Audience;
  body: NoteBody;
}

export type Scalar = string | number;
export type Field<K extends Kind> = keyof Records[K] & string;

/** Indexed reads of a campaign. A store gives its lists in order of creation. */
export interface Source {
  nextId(): number;
  kindOf(id: number): Kind | undefined;
  find<K extends Kind>(kind: K, id: number): Records[K] | undefined;
  all<K extends Kind>(kind: K): Records[K][];
  where<K extends Kind>(kind: K, field: Field<K>, value: Scalar): Records[K][];
  note(recordId: number, audience: Audience): NoteBody;
  /** A text in each language that it has, the campaign's own first. Only for reading what the GM typed against it. */
  wordings(text: Text): string[];
  ranks?(kind: Kind): Ranks;
  /** The timers whose question is parked. */
  held?(): TimerName[];
  /** In a replay, the id that the next new record of a kind is to have, in place of the `fresh` one. */
  claimId?(kind: Kind, fresh: number): number;
}

/** A record before and after a write; `null` where it did not exist. */
export type Change<K extends Kind = Kind> = {
  [P in K]: { kind: P; id: number; before: Records[P] | null; after: Records[P] | null };
}[K];

export const emptySource: Source = {
  nextId: () => 1,
  kindOf: () => undefined,
  find: () => undefined,
  all: () => [],
  where: () => [],
  note: () => '',
  wordings: (text) => [typeof text === 'string' ? text : text.key],
};

export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  const keys = Object.keys(a);
  return (
    keys.every((key) => isSame(Reflect.get(a, key), Reflect.get(b, key))) &&
    keys.length === Object.keys(b).length
  );
}

/**
 * One operation's view of the campaign: reads fall through to the source and writes gather here.
 * A store is itself a source, so a forecast can play ahead on a store laid over another.
 */
export class Store implements Source {
  /** The ids that it has given out. */
  readonly made: IdsByKind = {};
  private readonly source: Source;
  private readonly tables = new Map<Kind, unknown>();
  private readonly kinds = new Map<number, Kind>();
  private readonly notes = new Map<string, Note>();
  private touched: Change[] = [];
  private freeId: number | undefined;

  constructor(source: Source) {
    this.source = source;
  }

  nextId(): number {
    this.freeId ??= this.source.nextId();
    return this.freeId;
  }

  kindOf(id: number): Kind | undefined {
    const kind = this.kinds.get(id) ?? this.source.kindOf(id);
    if (kind === undefined) return undefined;
    this.kinds.set(id, kind);
    return this.table(kind).slots.get(id)?.record === null ? undefined : kind;
  }

  find<K extends Kind>(kind: K, id: number | null): Records[K] | undefined {
    if (id === null) return undefined;
    const table = this.table(kind);
    const slot = table.slots.get(id);
    if (slot) return slot.record ?? undefined;
    const record = this.source.find(kind, id);
    if (record) table.set(id, record);
    return record;
  }

  get<K extends Kind>(kind: K, id: number): Records[K] {
    return this.find(kind, id) ?? reject('error.noSuchRecord', { kind: { field: kind }, id });
  }

  /** Gets a record that may be of any of several kinds. */
  getAny<K extends Kind>(kinds: readonly K[], id: number): Records[K] {
    const actual = this.kindOf(id);
    const kind = kinds.find((each) => each === actual);
    return kind
      ? this.get(kind, id)
      : reject('error.noSuchRecord', { kind: kinds.map((field) => ({ field })), id });
  }

  all<K extends Kind>(kind: K): Records[K][] {
    return this.table(kind).all();
  }

  where<K extends Kind>(kind: K, field: Field<K>, value: Scalar): Records[K][] {
    return this.table(kind).where(field, value);
  }

  /** Picks by a second field among a few that are read once, such as a worker's jobs among the live ones. */
  whereAmong<K extends Kind>(
    kind: K,
    [outer, few]: [Field<K>, Scalar],
    field: Field<K>,
    value: Scalar,
  ): Records[K][] {
    const table = this.table(kind);
    table.see(outer, few);
    return table.seenWhere(field, value).filter((record) => record[outer] === few);
  }

  ranks(kind: Kind): Ranks {
    return this.table(kind).ranks;
  }

  /** Sorts records of one kind by their creation, which ids alone do not tell. */
  byCreation(kind: Kind): (a: { id: number }, b: { id: number }) => number {
    const table = this.table(kind);
    return (a, b) => table.compare(a.id, b.id);
  }

  held(): TimerName[] {
    return this.source.held?.() ?? [];
  }

  create<K extends Kind>(kind: K, fields: Omit<Records[K], 'id'>): Records[K] {
    const fresh = this.nextId();
    const id = this.source.claimId?.(kind, fresh) ?? fresh;
    if (id === fresh) this.freeId = id + 1;
    const made: number[] = (this.made[kind] ??= []);
    made.push(id);
    // The checker cannot see that putting `id` back undoes the Omit.
    const record = { ...fields, id } as Records[K];
    this.write(kind, id, null, record);
    return record;
  }

  /** Fields that are `undefined` stay as they are. A write that changes nothing is not recorded. */
  update<K extends Kind>(kind: K, id: number, patch: Partial<Records[K]>): Records[K] {
    const before = this.get(kind, id);
    let after: Records[K] | undefined;
    for (const field in patch) {
      const value = patch[field];
      if (value === undefined || isSame(value, before[field])) continue;
      after ??= copyOf(before);
      after[field] = value;
    }
    if (!after) return before;
    this.write(kind, id, before, after);
    return after;
  }

  remove(kind: Kind, id: number): void {
    this.write(kind, id, this.get(kind, id), null);
  }

  /** Sets a record as it once was or will be, outside of any command. */
  put<K extends Kind>(kind: K, id: number, record: Records[K] | null): void {
    this.kinds.set(id, kind);
    this.table(kind).set(id, record);
  }

  note(recordId: number, audience: Audience): NoteBody {
    return this.notes.get(`${recordId} ${audience}`)?.body ?? this.source.note(recordId, audience);
  }

  wordings(text: Text): string[] {
    return this.source.wordings(text);
  }

  writeNote(note: Note): void {
    this.notes.set(`${note.recordId} ${note.audience}`, note);
  }

  writtenNotes(): Note[] {
    return [...this.notes.values()];
  }

  /** Each write since the last call, in order. */
  takeTouched(): Change[] {
    const touched = this.touched;
    this.touched = [];
    return touched;
  }

  /** The net effect of all writes, one change a record. */
  changes(): Change[] {
    return [...this.tables.keys()].flatMap((kind) => {
      const { original, slots } = this.table(kind);
      return [...original]
        .map(([id, before]) => changeOf(kind, id, before, slots.get(id)?.record ?? null))
        .filter(({ before, after }) => !isSame(before, after));
    });
  }

  private write<K extends Kind>(
    kind: K,
    id: number,
    before: Records[K] | null,
    after: Records[K] | null,
  ): void {
    const table = this.table(kind);
    if (!table.original.has(id)) {
      table.original.set(id, before);
      this.kinds.set(id, kind);
    }
    table.set(id, after);
    this.touched.push(changeOf(kind, id, before, after));
  }

  private table<K extends Kind>(kind: K): Table<K> {
    let table = this.tables.get(kind);
    if (!table) this.tables.set(kind, (table = new Table(kind, this.source)));
    // A Map cannot say that each key has a value type of its own.
    return table as Table<K>;
  }
}

export function changeOf(kind: Kind, id: number, before: AnyRecord | null, after: AnyRecord | null): Change {
  // Callers pass images of the named kind; the checker cannot pair the two unions up.
  return { kind, id, before, after } as Change;
}
