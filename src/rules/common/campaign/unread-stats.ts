import type { Context } from '../../core/context';
import { concerns, type Concern } from '../model/concerns';
import type { Watch } from '../model/feature';
import { itemsOf } from '../model/lookup';
import { modulesOf } from '../model/ship';
import { readStats } from '../model/stat-blocks';

/** Names each record on the Bridge, or held by one, whose stat block has fields that the game cannot read. */
export function unreadStats(ctx: Context, { people, vessels }: Watch): Concern[] {
  const holders = [
    ...people.map((record) => ({ kind: 'character', record }) as const),
    ...vessels.map((record) => ({ kind: 'place', record }) as const),
  ];
  return holders.flatMap(({ kind, record }) =>
    [
      [kind, record] as const,
      ...itemsOf(ctx, record.id).map((item) => ['item', item] as const),
      ...modulesOf(ctx, record.id).map((module) => ['module', module] as const),
    ].flatMap(([owner, what]) => {
      const { unread } = readStats(ctx.game.stats[owner], what.stats);
      return concerns({ kind, id: record.id }, { what, fields: unread }, [
        [unread.length > 0, false, 'attention.unreadStats'],
      ]);
    }),
  );
}
