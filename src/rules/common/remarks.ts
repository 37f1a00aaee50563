import type { Context } from '../core/context';
import { isSame } from '../core/store';
import type { Message } from '../core/words';

/** What the game finds outside its rules in a character, item or place, as it now stands. */
export function remarksOn(ctx: Context, id: number): Message[] {
  const { store, game } = ctx;
  switch (store.kindOf(id)) {
    case 'character':
      return game.remarks?.character?.(ctx, store.get('character', id)) ?? [];
    case 'item':
      return game.remarks?.item?.(ctx, store.get('item', id)) ?? [];
    default:
      return game.remarks?.place?.(ctx, store.get('place', id)) ?? [];
  }
}

/** Warns of each remark that is not among the `known` ones. */
export function remark(ctx: Context, id: number, known: Message[] = []): void {
  for (const said of remarksOn(ctx, id))
    if (!known.some((each) => isSame(each, said))) ctx.emit('warning', said);
}

/** Makes a change, and warns of whatever it has taken outside the rules. */
export function remarking<Result>(ctx: Context, id: number, change: () => Result): Result {
  const known = remarksOn(ctx, id);
  const result = change();
  ctx.settle();
  remark(ctx, id, known);
  return result;
}
