// What the GM has to be told of an entry that still applies.
import { Context } from '../../core/context';
import { isFields } from '../../core/fields';
import { isSame, type Change } from '../../core/store';
import { mentions, message, type Message } from '../../core/words';
import { describeChanges, flatten } from '../model/edit';
import { hasWords } from '../model/links';
import type { Character } from '../model/records';
import { airAt } from '../model/room-air';
import { advanceOf, type PlayedEntry } from './entry';
import { labelOf } from './naming';

/** The air of a room is set in percent, and kept in other units with that of the rooms around it. */
function maskedAir(ctx: Context, old: PlayedEntry, changes: Change[]): Message[] {
  const set = old.events.find(({ message: { code } }) => code === 'event.ship.room.air')?.message;
  if (!set) return [];
  const [roomId = 0] = mentions(set);
  const percentBefore = (all: Change[], moment: number): number[] =>
    all.flatMap(({ kind, before }) =>
      kind === 'compartment' && before?.roomIds.includes(roomId)
        ? Math.round((100 * airAt(before, moment)) / before.capacity)
        : [],
    );
  const [[then], [from]] = [percentBefore(old.changes, old.trace.now), percentBefore(changes, ctx.now)];
  const { room = null, percent: to = null } = set.params;
  return from === undefined || from === then ? [] : [message('history.masksAir', { room, from, to })];
}

/** The values that an entry's request sets outright, where the correction had made a difference until then. */
export function maskedBy(ctx: Context, old: PlayedEntry, changes: Change[]): Message[] {
  // A walk names its goal, but the rules get it there.
  return advanceOf(old) ? [] : [...maskedFields(ctx, old, changes), ...maskedAir(ctx, old, changes)];
}

function maskedFields(ctx: Context, old: PlayedEntry, changes: Change[]): Message[] {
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
    const what = labelOf(ctx, id);
    const masked = [
      ...describeChanges(before, after, (field) => isMasked(field) && hasWords(ctx, `field.${field}`)),
      ...(kind === 'door' && isMasked('state') ? [message(`difference.door.${after.state}`)] : []),
    ];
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
