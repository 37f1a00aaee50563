import type { Kind, Records } from './records';

/** Where a record is kept. Indexes hold slots, so a write that leaves the indexed field alone costs them nothing. */
export interface Slot<K extends Kind> {
  readonly id: number;
  /** `null` marks a removed record. */
  record: Records[K] | null;
}

/** The records that have one value in one field, in order of creation. */
interface Bucket<K extends Kind> {
  slots: Slot<K>[];
  /** Whether the source has been asked for them. */
  complete: boolean;
}

interface Index<K extends Kind> {
  field: keyof Records[K];
  buckets: Map<unknown, Bucket<K>>;
}

function bucketOf<K extends Kind>({ buckets }: Index<K>, value: unknown): Bucket<K> {
  let bucket = buckets.get(value);
  if (!bucket) buckets.set(value, (bucket = { slots: [], complete: false }));
  return bucket;
}

function recordsIn<K extends Kind>(slots: Slot<K>[]): Records[K][] {
  const records: Records[K][] = [];
  for (const { record } of slots) if (record) records.push(record);
  return records;
}

/**
 * Records go by order of creation, which is that of their ids. But one that a correction put into the past has
 * a newer id than those after it, and so it has a rank, which stands in for its id.
 */
export type Ranks = Map<number, number>;

/** What a table reads through to. */
export interface Reader {
  ranks?(kind: Kind): Ranks;
  all<K extends Kind>(kind: K): Records[K][];
  where<K extends Kind>(kind: K, field: keyof Records[K] & string, value: string | number): Records[K][];
}

/** The records of one kind that an operation has seen, with its writes laid over them. */
export class Table<K extends Kind> {
  readonly slots = new Map<number, Slot<K>>();
  /** What each written record was at first; `null` if it did not exist. */
  readonly original = new Map<number, Records[K] | null>();
  private readonly kind: K;
  private readonly source: Reader;
  private readonly indexes: Index<K>[] = [];
  private complete = false;
  private knownRanks: Ranks | undefined;

  constructor(kind: K, source: Reader) {
    this.kind = kind;
    this.source = source;
  }

  get ranks(): Ranks {
    return (this.knownRanks ??= this.source.ranks?.(this.kind) ?? new Map());
  }

  /** Below 0 if the record `a` was created before `b`. */
  compare(a: number, b: number): number {
    const { ranks } = this;
    return (ranks.size > 0 && (ranks.get(a) ?? a) - (ranks.get(b) ?? b)) || a - b;
  }

  set(id: number, record: Records[K] | null): void {
    let slot = this.slots.get(id);
    if (!slot) this.slots.set(id, (slot = { id, record: null }));
    const previous = slot.record;
    slot.record = record;
    for (const index of this.indexes) {
      const from = previous ? previous[index.field] : null;
      const to = record ? record[index.field] : null;
      if (from === to) continue;
      this.unfile(index, from, slot);
      this.file(index, to, slot);
    }
  }

  all(): Records[K][] {
    if (!this.complete) this.load(this.source.all(this.kind));
    this.complete = true;
    return recordsIn([...this.slots.values()]).toSorted((a, b) => this.compare(a.id, b.id));
  }

  where(field: keyof Records[K] & string, value: string | number): Records[K][] {
    return recordsIn(this.see(field, value).slots);
  }

  /** Reads them from the source, unless it has. */
  see(field: keyof Records[K] & string, value: string | number): Bucket<K> {
    const bucket = bucketOf(this.indexOn(field), value);
    if (!bucket.complete && !this.complete) this.load(this.source.where(this.kind, field, value));
    bucket.complete = true;
    return bucket;
  }

  /** Those seen so far. It asks the source nothing. */
  seenWhere(field: keyof Records[K] & string, value: string | number): Records[K][] {
    return recordsIn(bucketOf(this.indexOn(field), value).slots);
  }

  private load(records: Records[K][]): void {
    for (const record of records) if (!this.slots.has(record.id)) this.set(record.id, record);
  }

  /** Where an id is, or belongs, among slots that are in order. */
  private positionOf(slots: Slot<K>[], id: number): number {
    let [low, high] = [0, slots.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.compare(slots[middle]?.id ?? id, id) < 0) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  private file(index: Index<K>, value: unknown, slot: Slot<K>): void {
    // No query asks for `null`.
    if (value === null) return;
    const { slots } = bucketOf(index, value);
    const last = slots.at(-1);
    if (!last || this.compare(last.id, slot.id) < 0) slots.push(slot);
    else slots.splice(this.positionOf(slots, slot.id), 0, slot);
  }

  private unfile(index: Index<K>, value: unknown, { id }: Slot<K>): void {
    if (value === null) return;
    const { slots } = bucketOf(index, value);
    slots.splice(this.positionOf(slots, id), 1);
  }

  private indexOn(field: keyof Records[K]): Index<K> {
    for (const index of this.indexes) if (index.field === field) return index;
    const index: Index<K> = { field, buckets: new Map() };
    for (const slot of this.slots.values()) if (slot.record) this.file(index, slot.record[field], slot);
    this.indexes.push(index);
    return index;
  }
}
