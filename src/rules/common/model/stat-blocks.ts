import { z } from 'zod';
import type { Context } from '../../core/context';
import { copyOf } from '../../core/copy';
import type { Records } from '../../core/records';
import { isSame } from '../../core/store';
import type { StatOwner } from './game';
import type { Stats } from './records';

/** The blocks that each schema has validated, with what it made of them. */
const readings = new WeakMap<z.ZodObject, WeakMap<Stats, Stats>>();

function readingsBy(schema: z.ZodObject): WeakMap<Stats, Stats> {
  let known = readings.get(schema);
  if (!known) readings.set(schema, (known = new WeakMap()));
  return known;
}

/** Reads what it can of a stored block. A field that is unknown or out of range is named, and falls back on its default. */
export function readStats<Schema extends z.ZodObject>(
  schema: Schema,
  stats: Stats,
): { read: z.output<Schema>; unread: string[] } {
  const parsed = schema.safeParse(stats);
  if (parsed.success) return { read: parsed.data, unread: [] };
  const unread = [
    ...new Set(
      parsed.error.issues.flatMap(
        (issue) =>
          issue.path[0]?.toString() ?? (issue.code === 'unrecognized_keys' ? issue.keys : Object.keys(stats)),
      ),
    ),
  ];
  return {
    read: schema.parse(
      Object.fromEntries(Object.entries(stats).filter(([field]) => !unread.includes(field))),
    ),
    unread,
  };
}

/** Makes a typed reader of one kind of stat block. It validates a block the first time that it is read. */
export function statReader<Schema extends z.ZodObject>(
  schema: Schema,
): (owner: { stats: Stats }) => z.output<Schema> {
  const known = readingsBy(schema);
  return ({ stats }) => {
    let result = known.get(stats);
    if (!result) known.set(stats, (result = readStats(schema, stats).read));
    // Only this schema's own output is kept under it.
    return result as z.output<Schema>;
  };
}

/** Makes a typed writer for the rules' own changes. What the GM types goes through `mergeStats`. */
export function statWriter<Owner extends StatOwner, Schema extends z.ZodObject>(
  owner: Owner,
  schema: Schema,
): (ctx: Context, id: number, patch: Partial<z.output<Schema>>) => Records[Owner] {
  const [read, known] = [statReader(schema), readingsBy(schema)];
  return (ctx, id, patch: Stats) => {
    const record = ctx.store.get(owner, id);
    const before: Stats = read(record);
    let stats: Stats | undefined;
    for (const field in patch) {
      if (isSame(patch[field], before[field])) continue;
      stats ??= copyOf(before);
      // The rest of the block is valid already.
      stats[field] = z.parse(schema.shape[field], patch[field]);
    }
    if (!stats) return record;
    known.set(stats, stats);
    ctx.store.update<StatOwner>(owner, id, { stats });
    return ctx.store.get(owner, id);
  };
}

/** Any part of one of a game's stat blocks, as a request may give it. */
export type StatPatch<Blocks extends Partial<Record<StatOwner, z.ZodObject>>> = {
  [Owner in keyof Blocks]: Blocks[Owner] extends z.ZodObject ? Partial<z.input<Blocks[Owner]>> : never;
};
