import type { Kind, Records } from './records';

/** Where a record is kept. Indexes hold slots, so a write that leaves the indexed field alone costs them nothing. */
export interface Slot<K extends Kind> {
  readonly id: number;
  /** `null` marks a removed record. */
  record: Records[K] | null;
}

/** The records that have one value in one field, in id order. */
interface Bucket<K extends Kind> {
  slots: Slot<K>[];
  /** Whether the source has been asked for them. */
  complete: boolean;
}

interface Index<K extends Kind> {
  field: keyof Records[K];
  buckets: Map<unknown, Bucket<K>>;
}

/** Where an id is, or belongs, among slots in id order. */
function positionOf(slots: { id: number }[], id: number): number {
  let [low, high] = [0, slots.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((slots[middle]?.id ?? id) < id) low = middle + 1;
    else high = middle;
  }
  return low;
}

function bucketOf<K extends Kind>({ buckets }: Index<K>, value: unknown): Bucket<K> {
  let bucket = buckets.get(value);
  if (!bucket) buckets.set(value, (bucket = { slots: [], complete: false }));
  return bucket;
}

function file<K extends Kind>(index: Index<K>, value: unknown, slot: Slot<K>): void {
  // No query asks for `null`.
  if (value === null) return;
  const { slots } = bucketOf(index, value);
  if ((slots.at(-1)?.id ?? 0) < slot.id) slots.push(slot);
  else slots.splice(positionOf(slots, slot.id), 0, slot);
}

function unfile<K extends Kind>(index: Index<K>, value: unknown, { id }: Slot<K>): void {
  if (value === null) return;
  const { slots } = bucketOf(index, value);
  slots.splice(positionOf(slots, id), 1);
}

function recordsIn<K extends Kind>(slots: Slot<K>[]): Records[K][] {
  const records: Records[K][] = [];
  for (const { record } of slots) if (record) records.push(record);
  return records;
}

/** What a table reads through to. */
export interface Reader {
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

  constructor(kind: K, source: Reader) {
    this.kind = kind;
    this.source = source;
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
      unfile(index, from, slot);
      file(index, to, slot);
    }
  }

  all(): Records[K][] {
    if (!this.complete) this.load(this.source.all(this.kind));
    this.complete = true;
    return recordsIn(this.inOrder());
  }

  where(field: keyof Records[K] & string, value: string | number): Records[K][] {
    const bucket = bucketOf(this.indexOn(field), value);
    if (!bucket.complete && !this.complete) this.load(this.source.where(this.kind, field, value));
    bucket.complete = true;
    return recordsIn(bucket.slots);
  }

  private load(records: Records[K][]): void {
    for (const record of records) if (!this.slots.has(record.id)) this.set(record.id, record);
  }

  private inOrder(): Slot<K>[] {
    return [...this.slots.values()].toSorted((a, b) => a.id - b.id);
  }

  private indexOn(field: keyof Records[K]): Index<K> {
    for (const index of this.indexes) if (index.field === field) return index;
    const index: Index<K> = { field, buckets: new Map() };
    for (const slot of this.slots.values()) if (slot.record) file(index, slot.record[field], slot);
    this.indexes.push(index);
    return index;
  }
}
