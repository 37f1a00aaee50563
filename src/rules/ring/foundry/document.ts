// A lenient reader of one Foundry VTT actor or item, which remembers what was read so that the rest can be kept.
import { z } from 'zod';
import { textOfFoundry } from '../../common/exchange/html-text';
import { LIMITS } from '../../common/exchange/limits';
import { readNumber } from '../../common/exchange/numbers';
import { wordsOf } from '../../common/model/links';
import { LARGEST_AMOUNT } from '../../common/model/records';
import type { Context } from '../../core/context';
import { parseInput, reject } from '../../core/rejection';
import { message, NAME_LIMIT, PROSE_LIMIT, type Message } from '../../core/words';

const fieldsSchema = z.record(z.string(), z.unknown());
const nameSchema = z.string().trim().min(1).max(NAME_LIMIT);
const documentSchema = z.object({
  name: z.string(),
  type: z.string(),
  system: fieldsSchema.nullish(),
  /** Foundry 9 and older. */
  data: fieldsSchema.nullish(),
  items: z.array(z.unknown()).max(LIMITS.rows).nullish(),
});

/** Fields that have words of ours. Any other is kept under its own name. */
const LABELLED = new Set([
  'nickname',
  'trait',
  'pastAllegiance',
  'voidCorruption',
  'special',
  'firstImpressions',
  'quirks',
  'moduleType',
  'size',
  'hubType',
  'lifeSupport',
  'ability',
  'background',
  'protectsAgainst',
  'damage',
  'cost',
]);

export function at(value: unknown, ...path: string[]): unknown {
  return path.reduce<unknown>(
    (inner, key) =>
      typeof inner === 'object' && inner !== null && Object.hasOwn(inner, key)
        ? Reflect.get(inner, key)
        : undefined,
    value,
  );
}

/** A name without its case, spaces and signs. */
export function lettersOf(name: string): string {
  return name.toLowerCase().replaceAll('ё', 'е').replace(/\P{L}/gu, '');
}

/** Any value as words. What is empty, 0 or false is Foundry's blank, and gives none. */
function spelt(value: unknown): string {
  if (typeof value === 'string') return textOfFoundry(value, String);
  if (typeof value === 'number' || typeof value === 'boolean') return value ? String(value) : '';
  const parts = Object.entries(value ?? {})
    .map(([key, inner]) => [key, spelt(inner)])
    .filter(([, text]) => text);
  const isPlain = Array.isArray(value) || parts.every(([key]) => key === 'value' || key === 'max');
  return parts
    .map(([key, text]) => (isPlain ? text : `${key} ${text}`))
    .join(Array.isArray(value) || !isPlain ? ', ' : '/');
}

export class FoundryDocument {
  readonly name: string;
  readonly type: string;
  readonly fields: Record<string, unknown>;
  readonly items: unknown[];
  /** For the report. */
  readonly lines: Message[] = [];
  private readonly ctx: Context;
  private readonly unread: Set<string>;
  private readonly extras: { label: string; text: string }[] = [];

  constructor(ctx: Context, json: unknown) {
    const { name, type, system, data, items } = parseInput(documentSchema, json, (field) => field);
    this.ctx = ctx;
    this.name = parseInput(nameSchema, name.replace(/[\s\p{Cc}]+/gu, ' ').normalize('NFC'), () => 'name');
    this.type = type;
    this.fields = system ?? data ?? {};
    this.items = items ?? [];
    this.unread = new Set(Object.keys(this.fields));
  }

  take(...path: string[]): unknown {
    this.unread.delete(path[0] ?? '');
    return at(this.fields, ...path);
  }

  /** It may be a string or `{value}`. A fraction or a figure out of range is brought in, and reported. */
  number(path: string, least = 0, most = LARGEST_AMOUNT): number | undefined {
    const found = this.take(...path.replace(/\.value$/, '').split('.'));
    const given = typeof found === 'object' ? at(found, 'value') : found;
    if (given === undefined || given === null || (typeof given === 'string' && given.trim() === ''))
      return undefined;
    const value = typeof given === 'string' ? readNumber(given, '.') : given;
    const where = { name: this.name, field: path };
    if (typeof value !== 'number')
      reject('error.ring.foundry.notNumber', { ...where, text: spelt(given).slice(0, 40) });
    const kept = Math.min(most, Math.max(least, Math.round(value))) + 0;
    if (kept !== value) {
      this.lines.push(message('ring.foundry.adjusted', { ...where, from: String(value), to: kept }));
      this.keep(path, String(value));
    }
    return kept;
  }

  text(field: string): string {
    return this.withinLimit(spelt(this.take(field)), field);
  }

  /** Puts something that has no field of ours into the notes. */
  keep(field: string, text: string): void {
    const label = LABELLED.has(field) ? wordsOf(this.ctx, { key: `ring.foundry.field.${field}` }) : field;
    if (text !== '') this.extras.push({ label, text });
  }

  /** Puts a whole item into the notes. */
  keepItem(item: FoundryDocument): void {
    const label = wordsOf(this.ctx, { key: `ring.foundry.type.${item.type}` });
    this.extras.push({ label, text: `${item.name}\n${item.notes()}`.trim() });
  }

  /** Its own notes and all that was not read, so this is read last. */
  notes(): string {
    const own = this.text('notes');
    for (const field of this.unread) this.keep(field, this.text(field));
    const fields = [...new Set(this.extras.map(({ label }) => label))];
    if (fields.length > 0) this.lines.push(message('ring.foundry.toNotes', { name: this.name, fields }));
    const all = [own, ...this.extras.map(({ label, text }) => `${label}: ${text}`)];
    return this.withinLimit(all.filter((line) => line !== '').join('\n'), 'notes');
  }

  private withinLimit(text: string, field: string): string {
    if (text.length > PROSE_LIMIT)
      reject('error.input.tooLong', { field: [this.name, field], limit: PROSE_LIMIT });
    return text.normalize('NFC');
  }
}
