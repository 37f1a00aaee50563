import type { Kind, Records } from './records';
import { emptySource, Store, type Source } from './store';
import type { Ranks } from './table';

/** A campaign's records as plain data, which can be sent to another thread. It has no notes. */
export interface Snapshot {
  nextId: number;
  records: { [K in Kind]?: Records[K][] };
  ranks: { [K in Kind]?: Ranks };
}

export function snapshotOf(source: Source, kinds: Kind[]): Snapshot {
  return {
    nextId: source.nextId(),
    records: Object.fromEntries(kinds.map((kind) => [kind, source.all(kind)])),
    ranks: Object.fromEntries(kinds.map((kind) => [kind, source.ranks?.(kind)])),
  };
}

export function sourceOf({ nextId, records, ranks }: Snapshot): Source {
  const all = <K extends Kind>(kind: K): Records[K][] => records[kind] ?? [];
  const kinds = Object.keys(records).filter((name): name is Kind => name in records);
  // The store remembers what it has found, so each of these scans is made once.
  return new Store({
    ...emptySource,
    nextId: () => nextId,
    ranks: (kind) => ranks[kind] ?? new Map(),
    kindOf: (id) => kinds.find((kind) => all(kind).some((record) => record.id === id)),
    find: (kind, id) => all(kind).find((record) => record.id === id),
    all,
    where: (kind, field, value) => all(kind).filter((record) => record[field] === value),
  });
}
