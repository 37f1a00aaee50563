import type { z } from 'zod';
import type { Context } from '../core/context';
import type { Records } from '../core/records';
import type { StatOwner } from './game';
import type { Stats } from './records';

/** Makes a typed reader of one kind of stat block. It validates a block the first time that it is read. */
export function statReader<Schema extends z.ZodType<object>>(
  schema: Schema,
): (owner: { stats: Stats }) => z.output<Schema> {
  const parsed = new WeakMap<Stats, z.output<Schema>>();
  return ({ stats }) => {
    const result = parsed.get(stats) ?? schema.parse(stats);
    parsed.set(stats, result);
    return result;
  };
}

/** Makes a typed writer for the rules' own changes. What the GM types goes through `mergeStats`. */
export function statWriter<Owner extends StatOwner, Schema extends z.ZodType<object>>(
  owner: Owner,
  _schema: Schema,
): (ctx: Context, id: number, patch: Partial<z.output<Schema>>) => Records[Owner] {
  return (ctx, id, patch) => {
    ctx.store.update<StatOwner>(owner, id, { stats: { ...ctx.store.get(owner, id).stats, ...patch } });
    return ctx.store.get(owner, id);
  };
}
