// One character, with all that is theirs, as a file for another campaign of the same game.
import { z } from 'zod';
import type { Context } from '../../core/context';
import { documentSchema } from '../../core/document';
import type { AnyRecord, Kind } from '../../core/records';
import { locating, parseInput, reject } from '../../core/rejection';
import { AUDIENCES } from '../../core/store';
import { spanSchema } from '../../core/time';
import { message, nameSchema, proseSchema, type Text } from '../../core/words';
import { airLeft } from '../air/tank';
import { createCharacter } from '../crew/character';
import { createItem } from '../items/item';
import type { Arrival } from '../model/arrival';
import { withoutLinks } from '../model/links';
import { itemsOf, nameOf } from '../model/lookup';
import { amountSchema, commonKinds } from '../model/records';
import { warnAbout } from '../model/warnings';
import { warnIfOverloaded } from '../stock/load';
import { holdings, moveGoods } from '../stock/stock';
import { placeFor } from './arrival';
import { LIMITS } from './limits';

export const CHARACTER_FORMAT = { format: 'hullwatch-character', version: 1 } as const;

export const noteBodySchema = z.union([documentSchema, proseSchema]);

const personSchema = commonKinds.character
  .pick({
    name: true,
    player: true,
    portrait: true,
    status: true,
    health: true,
    healthMax: true,
    template: true,
    stats: true,
  })
  .extend({ type: z.enum(['player', 'npc']) });
const belongingSchema = commonKinds.item.omit({
  id: true,
  holderId: true,
  roomId: true,
  leaking: true,
  foamUsed: true,
  drainRate: true,
  drainSince: true,
  destroyed: true,
  archived: true,
});

const characterFileSchema = z.object({
  character: personSchema,
  items: z.array(belongingSchema).max(LIMITS.rows),
  goods: z.record(z.string(), amountSchema),
  tags: z.array(nameSchema).max(LIMITS.rows),
  notes: z.partialRecord(z.enum(AUDIENCES), noteBodySchema),
  /** The game's own records. Each timer is given as the seconds that it has left. */
  records: z
    .array(
      z.object({ kind: z.string(), fields: z.looseObject({}), timers: z.record(z.string(), spanSchema) }),
    )
    .max(LIMITS.rows),
});

export type CharacterFile = z.output<typeof characterFileSchema>;

function personalRecords(ctx: Context, id: number): CharacterFile['records'] {
  const describe = (kind: Kind, { id: own, ...fields }: AnyRecord): CharacterFile['records'][number] => ({
    kind,
    fields: Object.fromEntries(Object.entries(fields).filter(([field]) => field !== 'characterId')),
    timers: Object.fromEntries(
      ctx.store.where('timer', 'subjectId', own).map(({ type, due }) => [type, due - ctx.now]),
    ),
  });
  return (ctx.game.exchange?.personal?.kinds ?? []).flatMap((kind) =>
    ctx.store
      .all(kind)
      .filter((record) => 'characterId' in record && record.characterId === id)
      .map((record) => describe(kind, record)),
  );
}

export function packCharacter(ctx: Context, id: number): CharacterFile {
  const who = ctx.store.get('character', id);
  return {
    character: personSchema.parse({ ...who, type: who.type === 'foe' ? 'npc' : who.type }),
    items: itemsOf(ctx, id).map((item) =>
      belongingSchema.parse({ ...item, air: item.air === null ? null : airLeft(item, ctx.now) }),
    ),
    goods: Object.fromEntries(holdings(ctx, id).map(({ good, quantity }) => [good, quantity])),
    notes: Object.fromEntries(
      AUDIENCES.map((audience) => [audience, withoutLinks(ctx, ctx.store.note(id, audience))]),
    ),
    tags: ctx.store.where('tag', 'recordId', id).map(({ text }) => text),
    records: personalRecords(ctx, id),
  };
}

function addPersonalRecord(
  ctx: Context,
  characterId: number,
  record: CharacterFile['records'][number],
): void {
  const { kinds = [], timers = [] } = ctx.game.exchange?.personal ?? {};
  const kind = kinds.find((each) => each === record.kind);
  const schema = kind && ctx.game.kinds[kind];
  if (!kind || !schema) reject('error.input.notOneOf', { field: 'kind', options: kinds });
  const { id } = ctx.store.create(
    kind,
    parseInput(schema.omit({ id: true }), { ...record.fields, characterId }),
  );
  for (const [type, left] of Object.entries(record.timers)) {
    if (!timers.includes(type)) reject('error.input.notOneOf', { field: 'timers', options: timers });
    ctx.timers.set(type, id, ctx.now + left);
  }
}

/** Of the suits that a newcomer has equipped, the first is worn, with its helmet open. */
export function wearEquippedSuit(ctx: Context, id: number): void {
  const [suit, ...spares] = itemsOf(ctx, id).filter((item) => item.role === 'suit' && item.equipped);
  if (suit) ctx.store.update('character', id, { suitId: suit.id, seal: 'open' });
  for (const spare of spares) ctx.store.update('item', spare.id, { equipped: false });
}

function inItem<Result>(name: Text, work: () => Result): Result {
  return locating((reason) => message('error.import.inFile', { name, reason }), work);
}

/** Each by itself, so that a fault is told with the name of its item. */
function checkItems(json: unknown): void {
  const named = z.object({ items: z.array(z.looseObject({ name: nameSchema })) }).safeParse(json);
  for (const item of named.data?.items ?? []) inItem(item.name, () => parseInput(belongingSchema, item));
}

export function unpackCharacter(ctx: Context, json: unknown, holderId: number | undefined): Arrival {
  checkItems(json);
  const { character, items, goods, tags, notes, records } = parseInput(characterFileSchema, json);
  const who = createCharacter(ctx, { ...character, placeId: placeFor(ctx, holderId) });
  for (const { template, ...item } of items) {
    const { id } = inItem(item.name, () => createItem(ctx, who.id, item));
    if (template !== null && Object.hasOwn(ctx.game.templates.items, template))
      ctx.store.update('item', id, { template });
  }
  wearEquippedSuit(ctx, who.id);
  for (const [good, quantity] of Object.entries(goods))
    moveGoods(ctx, { good, quantity, toId: who.id, reason: 'found' });
  for (const audience of AUDIENCES)
    ctx.store.writeNote({ recordId: who.id, audience, body: withoutLinks(ctx, notes[audience] ?? '') });
  for (const text of tags) ctx.store.create('tag', { recordId: who.id, text });
  for (const record of records) addPersonalRecord(ctx, who.id, record);
  warnAbout(ctx, who.id);
  warnIfOverloaded(ctx, who.id);
  return {
    created: [{ ...nameOf(who), kind: 'character' }],
    lines: [
      message('import.character', { who, place: ctx.store.get('place', who.placeId), count: items.length }),
    ],
  };
}
