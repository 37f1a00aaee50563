import type { Context, EventCode } from '../../core/context';
import type { Kind, Records } from '../../core/records';
import { parseInput } from '../../core/rejection';
import { isSame } from '../../core/store';
import { timeOfDay } from '../../core/time';
import { content, message, nameSchema, type Message, type Named, type Param } from '../../core/words';
import type { StatOwner } from './game';
import type { Stats } from './records';
import { readStats } from './stat-blocks';

/** Lengths of time, as is every field whose name ends in `Seconds`. */
const SPAN_FIELDS = new Set(['air', 'airMax', 'every', 'seconds', 'secondsPerHex', 'secondsPerLeg']);
/** Their values have words under `field.value`. */
const WORDED_FIELDS = new Set(['status', 'atmosphere', 'gravity', 'zone', 'side', 'cover']);
const TIME_OF_DAY_FIELDS = new Set(['workFrom', 'workUntil', 'mealTime']);

/** Lays a patch over a stat block and has the game validate the whole. */
export function mergeStats(
  ctx: Context,
  owner: StatOwner,
  stats: Stats | undefined,
  patch: Stats | undefined,
): Stats {
  const schema = ctx.game.stats[owner];
  // Only what is typed now can be refused; a stored field that cannot be read is dropped.
  return parseInput(schema, { ...(stats && readStats(schema, stats).read), ...patch });
}

/** How a value reads in the journal; `undefined` for prose and links, which are only said to have changed. */
function shown(field: string, value: unknown): Param | undefined {
  if (value === null) return content('value.none');
  if (field === 'name') return nameSchema.safeParse(value).data;
  if (typeof value === 'boolean') return content(value ? 'value.yes' : 'value.no');
  if (typeof value === 'string' && WORDED_FIELDS.has(field)) return { key: `${field}.${value}` };
  if (typeof value !== 'number' || field.endsWith('Id')) return undefined;
  if (field === 'due') return { moment: value };
  if (TIME_OF_DAY_FIELDS.has(field)) return timeOfDay(value);
  return SPAN_FIELDS.has(field) || field.endsWith('Seconds') ? { span: value } : value;
}

export function flatten(record: object): Record<string, unknown> {
  const { stats, ...fields }: { stats?: Stats } = record;
  return { ...fields, ...stats };
}

/** How a record has changed, field by field. */
export function describeChanges(
  before: object,
  after: object,
  counts = (_field: string): boolean => true,
): Message[] {
  const old = flatten(before);
  return Object.entries(flatten(after))
    .filter(([field, value]) => counts(field) && !isSame(value, old[field]))
    .map(([field, value]) => {
      const [from, to] = [shown(field, old[field]), shown(field, value)];
      if (typeof value === 'boolean') return message(value ? 'edit.on' : 'edit.off', { field: { field } });
      return from === undefined || to === undefined
        ? message('edit.changed', { field: { field } })
        : message('edit.fromTo', { field: { field }, from, to });
    });
}

/** Journals an edit by the GM. */
export function logEdit(ctx: Context, code: EventCode, before: Named, after: Named): void {
  const changes = describeChanges(before, after);
  if (changes.length > 0) ctx.log(code, { what: after, changes });
}

type NamedKind = { [K in Kind]: Records[K] extends Named ? K : never }[Kind];

export function editRecord<K extends NamedKind>(
  ctx: Context,
  code: EventCode,
  kind: K,
  id: number,
  patch: Partial<Records[K]>,
): Records[K] {
  const before = ctx.store.get(kind, id);
  const after = ctx.store.update(kind, id, patch);
  logEdit(ctx, code, before, after);
  return after;
}

/** Drops fields that were not given, so that spreading the rest over defaults does not erase them. */
export function given<Fields extends object>(fields: Fields): Partial<Fields> {
  const copy: Partial<Fields> = { ...fields };
  for (const [field, value] of Object.entries(copy))
    if (value === undefined) Reflect.deleteProperty(copy, field);
  return copy;
}
