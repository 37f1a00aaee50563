// The parts of an entry's request that the GM can correct in a form, worked out from the request and its schema.
import { z } from 'zod';
import { Context } from '../../core/context';
import { isFields, type Fields } from '../../core/fields';
import { FIRE_TIMER, operationNamed } from '../../core/parked-timer';
import type { AnyRecord } from '../../core/records';
import { content, type Param, type Text } from '../../core/words';
import { given } from '../model/edit';
import { hasWords, linkTo } from '../model/links';
import { dockedWith } from '../model/rooms';
import { describeSpot, inRoom } from '../model/spots';
import { lengthOf, type PlayedEntry } from './entry';
import { labelOf } from './naming';

export type Path = (string | number)[];

export interface Option {
  value: string | number | null;
  label: Param;
}

export type Correctable = { path: Path; label: Text } & (
  | { type: 'number' | 'span'; value: number }
  | { type: 'flag'; value: boolean }
  | { type: 'text'; value: string }
  | { type: 'choice'; value: Option['value']; options: Option[] }
);

/** A longer request is for a rewind and the screen that made it. */
const MOST_FIELDS = 24;
const MOST_OPTIONS = 300;
const SPANS = /^(seconds(?:Per\w+)?|air|airMax|every|\w+Seconds)$/;
const TEXTS = new Set(['name', 'text', 'remark', 'player']);
const HOLDERS = new Set(['holderId', 'toId', 'purseId', 'storeId']);
/** Left out, they mean whoever has the turn. */
const ACTORS = ['attackerId', 'characterId', 'placeId'];

function bare(schema: z.core.$ZodType | undefined): z.core.$ZodType | undefined {
  const isWrapped =
    schema instanceof z.ZodOptional || schema instanceof z.ZodDefault || schema instanceof z.ZodNullable;
  return isWrapped ? bare(schema.unwrap()) : schema;
}

function firstWorded(ctx: Context, ...keys: string[]): Text | undefined {
  const key = keys.find((each) => hasWords(ctx, each));
  return key === undefined ? undefined : { key };
}

/** Those of the same place, and of all that is docked to it. */
function onThePlan(ctx: Context, kind: 'room' | 'door' | 'breach', id: number): Option[] {
  const places = dockedWith(ctx, ctx.store.get(kind, id).placeId);
  const others = places
    .flatMap((placeId) => ctx.store.where(kind, 'placeId', placeId))
    .filter((each) => each.id !== id && !each.archived);
  return [ctx.store.get(kind, id), ...others.slice(0, MOST_OPTIONS)].map((each) => ({
    value: each.id,
    label:
      'name' in each && places.length > 1
        ? describeSpot(ctx, inRoom(ctx, each))
        : (labelOf(ctx, each.id) ?? null),
  }));
}

/** The records that could have been meant instead. For a thing, they are those of the same owner. */
function alternativesTo(ctx: Context, field: string, id: number): Option[] {
  const own = ctx.store.kindOf(id);
  if (own === 'room' || own === 'door' || own === 'breach') return onThePlan(ctx, own, id);
  const { kind, holder } = linkTo(ctx, id) ?? {};
  if (!kind || kind !== own) return [];
  const isHolder = HOLDERS.has(field) && (kind === 'character' || kind === 'place');
  const all: AnyRecord[] =
    kind === 'item' && holder
      ? ctx.store.where('item', 'holderId', holder.id)
      : isHolder
        ? [...ctx.store.all('character'), ...ctx.store.all('place')]
        : ctx.store.all(kind);
  const others = all
    .filter((each) => each.id !== id && !('archived' in each && each.archived))
    .slice(0, MOST_OPTIONS);
  return [ctx.store.get(kind, id), ...others].flatMap((each) =>
    'name' in each ? { value: each.id, label: each.name } : [],
  );
}

function optionsFor(
  ctx: Context,
  field: string,
  value: unknown,
  schema: z.core.$ZodType | undefined,
): Option[] {
  if (typeof value === 'number') return alternativesTo(ctx, field, value);
  if (field === 'good') return ctx.game.goods.map(({ id, name }) => ({ value: id, label: content(name) }));
  if (!(schema instanceof z.ZodEnum)) return [];
  const options = schema.options.flatMap((each) => {
    const label = firstWorded(
      ctx,
      `${field}.${each}`,
      `field.${each}`,
      `door.${field}.${each}`,
      `breach.${each}.title`,
    );
    return label ? { value: each, label } : [];
  });
  return options.length === schema.options.length ? options : [];
}

function fieldAt(
  ctx: Context,
  path: Path,
  value: unknown,
  schema: z.core.$ZodType | undefined,
): Correctable[] {
  const field = String(path.findLast((part) => typeof part === 'string')).replace(/(?<=^id|Id)s$/, '');
  const isId = field === 'id' || field.endsWith('Id');
  const isPerson = field === 'id' && typeof value === 'number' && ctx.store.kindOf(value) === 'character';
  const label = firstWorded(ctx, `history.field.${isPerson ? 'characterId' : field}`, `field.${field}`);
  if (!label) return [];
  if (typeof value === 'boolean') return [{ path, label, type: 'flag', value }];
  if (typeof value === 'number' && !isId)
    return [{ path, label, type: SPANS.test(field) ? 'span' : 'number', value }];
  if (typeof value === 'string' && TEXTS.has(field)) return [{ path, label, type: 'text', value }];
  if (typeof value !== 'number' && typeof value !== 'string') return [];
  const options = optionsFor(ctx, field, value, schema);
  return options.length > 1 ? [{ path, label, type: 'choice', value, options }] : [];
}

function fieldsIn(
  ctx: Context,
  path: Path,
  value: unknown,
  wrapped: z.core.$ZodType | undefined,
): Correctable[] {
  const schema = bare(wrapped);
  if (Array.isArray(value)) {
    // Places in a list of perks mean nothing as numbers.
    const isPlaces = value.every((each) => typeof each === 'number') && !/ids$/i.test(String(path.at(-1)));
    const element = schema instanceof z.ZodArray ? schema.element : undefined;
    return isPlaces
      ? []
      : value.slice(0, MOST_FIELDS).flatMap((each, index) => fieldsIn(ctx, [...path, index], each, element));
  }
  if (!isFields(value)) return fieldAt(ctx, path, value, schema);
  const shape: Record<string, z.core.$ZodType> = schema instanceof z.ZodObject ? schema.shape : {};
  return Object.entries(value).flatMap(([field, each]) =>
    fieldsIn(ctx, [...path, field], each, shape[field]),
  );
}

/** The request with its defaults spelt out, among them who had the turn and with what. */
function resolvedInput({ input, pins }: PlayedEntry, schema: z.ZodType): Fields {
  const parsed = schema.safeParse(input).data;
  if (!isFields(parsed) || !(schema instanceof z.ZodObject)) return {};
  const actor = isFields(pins['turn']) ? (pins['actorId'] ?? pins['turn']['turnId']) : undefined;
  const actorField = ACTORS.find((field) => field in schema.shape);
  const defaults = Object.keys(schema.shape).flatMap((field): [string, unknown][] => {
    const value = field === actorField ? (pins[field] ?? actor) : pins[field];
    return typeof value === 'number' ? [[field, value]] : [];
  });
  return { ...Object.fromEntries(defaults), ...given(parsed) };
}

/** `ctx` is the campaign as it was before the entry. */
export function correctablesOf(ctx: Context, entry: PlayedEntry): { input: Fields; fields: Correctable[] } {
  const operation = operationNamed(ctx.game, entry.name);
  if (!operation || entry.name === FIRE_TIMER) return { input: {}, fields: [] };
  const seconds = lengthOf(entry);
  const input = seconds === undefined ? resolvedInput(entry, operation.input) : { seconds };
  return { input, fields: fieldsIn(ctx, [], input, operation.input).slice(0, MOST_FIELDS) };
}

/** Lays what changes over a request. Objects are merged, and a list is replaced whole. */
export function patched(input: unknown, patch: unknown): unknown {
  if (!isFields(input) || !isFields(patch)) return patch;
  return Object.fromEntries([
    ...Object.entries(input),
    ...Object.entries(patch).map(([field, value]) => [
      field,
      patched(Object.hasOwn(input, field) ? input[field] : undefined, value),
    ]),
  ]);
}
