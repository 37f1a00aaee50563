// What the GM has to be told of an entry that still applies.
import { Context } from '../../core/context';
import { isFields } from '../../core/fields';
import { isSame, type Change } from '../../core/store';
import { message, type Message } from '../../core/words';
import { describeChanges, flatten } from '../model/edit';
import { linkTo } from '../model/links';
import type { Character } from '../model/records';
import { type PlayedEntry } from './entry';

/** The values that an entry's request sets outright, where the correction had made a difference until then. */
export function maskedBy(ctx: Context, old: PlayedEntry, changes: Change[]): Message[] {
  if (!isFields(old.input)) return [];
  const given = flatten(old.input);
  const befores = new Map(old.changes.map(({ id, before }) => [id, before]));
  return changes.flatMap(({ id, kind, before, after }) => {
    const was = befores.get(id);
    // Stock that the old past had none of yet counts as 0.
    const otherwise = was ?? (kind === 'stock' ? { quantity: 0 } : undefined);
    if (!before || !after || !otherwise) return [];
    const [then, now, set] = [flatten(otherwise), flatten(before), flatten(after)];
    const isMasked = (field: string): boolean =>
      field !== 'id' &&
      field in given &&
      isSame(given[field], set[field]) &&
      !isSame(then[field], now[field]);
    const what = linkTo(ctx, id);
    const masked = describeChanges(before, after, isMasked);
    return what && masked.length > 0 ? message('history.masks', { what, changes: masked }) : [];
  });
}

/** The people, other than the foes of one fight, whom some changes kill. */
export function killedBy(changes: Change[]): Character[] {
  return changes.flatMap(({ kind, before, after }) =>
    kind === 'character' &&
    after?.status === 'dead' &&
    after.type !== 'foe' &&
    before &&
    before.status !== 'dead'
      ? after
      : [],
  );
}
