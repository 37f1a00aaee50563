import type { Context } from '../../core/context';
import type { AnyRecord } from '../../core/records';

/** The present as it is, and as it would be after a correction. */
export interface Presents {
  old: Context;
  new: Context;
}

export function isThere(record: AnyRecord | null | undefined): boolean {
  return Boolean(record && !('archived' in record && record.archived));
}

export function isInBoth(presents: Presents, id: number): boolean {
  return [presents.old, presents.new].every(({ store }) => {
    const kind = store.kindOf(id);
    return kind && isThere(store.find(kind, id));
  });
}
