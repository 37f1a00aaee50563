// The columns that a spreadsheet may have. Those of a stat block come from the game's schema and its words.
import { z } from 'zod';
import type { SheetKind } from '#rules/common/exchange/arrival';
import { isDiceHeading } from '#rules/common/library/table-ranges';
import { commonKinds, signedSchema } from '#rules/common/model/records';
import type { Game } from '#rules/core/game';
import { LANGUAGES, proseSchema, type Param } from '#rules/core/words';
import { wordsOf } from '#words/locales';
import { normalise } from '#words/matching';

/** A `pair` is `3` or `3/5`, and a `range` is `3`, `3-5` or `6+`. An `amount` may have a fraction, which is rounded. */
export type CellType = 'name' | 'text' | 'whole' | 'amount' | 'flag' | 'choice' | 'dice' | 'pair' | 'range';

export interface Column {
  /** A field of the stat block is `stats.field`. */
  id: string;
  label: Param;
  type: CellType;
  schema: z.ZodType;
  /** Folded, the likeliest first. */
  headings: string[];
}

/** Where a column goes that fills no field. */
export const TO_NOTES = 'notes';
export const SKIPPED = 'skip';

/** Without case, punctuation, or a unit in brackets. */
export function fold(heading: string): string {
  const text = normalise(heading.slice(0, 100));
  return (text.replace(/\(.*\)/, '').trim() || text).replace(/[^\p{L}\p{N}#№%]/gu, '');
}

function column(id: string, type: CellType, schema: z.ZodType): Column {
  const field = id.replace('stats.', '');
  const words = LANGUAGES.flatMap((language) => [
    wordsOf(language)[`field.${field}`] ?? '',
    ...(wordsOf(language)[`import.headings.${field}`]?.split(',') ?? []),
  ]);
  return { id, label: { field }, type, schema, headings: [field, ...words].map(fold).filter(Boolean) };
}

export function unwrapped(schema: z.core.$ZodType): z.core.$ZodType {
  return schema instanceof z.ZodDefault || schema instanceof z.ZodNullable
    ? unwrapped(schema.unwrap())
    : schema;
}

/** Lists, such as skills, have no column: their text goes to the notes. */
function statColumns(stats: z.ZodObject): Column[] {
  return Object.entries<z.ZodType>(stats.shape).flatMap(([field, schema]) => {
    const inner = unwrapped(schema);
    const typed = (type: CellType): Column => column(`stats.${field}`, type, schema);
    if (field === 'damage') return typed('dice');
    if (inner instanceof z.ZodNumber) return typed('whole');
    if (inner instanceof z.ZodBoolean) return typed('flag');
    if (inner instanceof z.ZodEnum) return typed('choice');
    return z.safeParse(inner, 'words').success ? typed('text') : [];
  });
}

export function columnsOf(game: Game, kind: SheetKind): Column[] {
  if (kind === 'table') {
    return [
      column('roll', 'range', z.unknown()),
      column('rollFrom', 'whole', signedSchema),
      column('rollTo', 'whole', signedSchema),
      column('result', 'text', proseSchema),
    ];
  }
  const [item, person] = [commonKinds.item.shape, commonKinds.character.shape];
  const name = column('name', 'name', item.name);
  const notes = column(TO_NOTES, 'text', proseSchema);
  if (kind === 'prices') return columnsOf(game, 'items').filter(({ id }) => id === 'name' || id === 'price');
  if (kind === 'npcs') {
    const money = game.goods.find(({ id }) => id === game.money);
    const purse = column('money', 'amount', item.price);
    const moneyWords = LANGUAGES.map((language) => fold(wordsOf(language)[money?.name ?? ''] ?? 'money'));
    return [
      {
        ...name,
        label: { key: 'party.name' },
        headings: [...name.headings, ...column('npc', 'name', item.name).headings],
      },
      column('health', 'pair', person.health),
      column('healthMax', 'whole', person.healthMax),
      ...statColumns(game.stats.character),
      { ...purse, headings: [...moneyWords, ...purse.headings] },
      notes,
    ];
  }
  return [
    { ...name, headings: [...name.headings, ...column('item', 'name', item.name).headings] },
    column('quantity', 'whole', item.quantity),
    column('slots', 'amount', item.slots),
    column('condition', 'pair', item.condition),
    column('conditionMax', 'whole', item.condition),
    column('price', 'amount', item.price),
    column('ammo', 'pair', item.ammo),
    column('ammoMax', 'whole', item.ammo),
    ...statColumns(game.stats.item),
    notes,
  ];
}

function listed(key: string): Set<string> {
  return new Set(LANGUAGES.flatMap((language) => wordsOf(language)[key]?.split(',') ?? []).map(fold));
}

let kindWords: Record<'weapons' | 'things' | 'people' | 'reach', Set<string>> | undefined;

/** A word for the kind of thing, such as "Weapon", heads the names if nothing else does. `reach` is a weapon's range. */
export function headingIs(what: keyof NonNullable<typeof kindWords>, heading: string): boolean {
  kindWords ??= {
    weapons: listed('import.headings.weapons'),
    things: listed('import.headings.things'),
    people: listed('import.headings.people'),
    reach: listed('import.headings.reach'),
  };
  return kindWords[what].has(fold(heading));
}

export function namesKind(kind: SheetKind, heading: string): boolean {
  return kind === 'npcs'
    ? headingIs('people', heading)
    : kind !== 'table' && (headingIs('things', heading) || headingIs('weapons', heading));
}

export function columnFor(columns: Column[], heading: string): Column | undefined {
  const folded = isDiceHeading(heading) ? 'roll' : fold(heading);
  return columns.find(({ headings }) => headings.includes(folded));
}
