// Format 1 read a bare `d66` as a die of 66 sides, and now it is tens and units. So what it stored gets its count.
import { isFields } from '#rules/core/fields';

/** Marks a character's file whose dice need none of this. */
export const NOTATION = 2;

const DICE_FIELDS = new Set(['damage', 'dice', 'restDice', 'shipWeapon', 'nightHealing', 'medbayHealing']);
const OLD_BRACKET = /\[[\d\sdдкkhl%+−–—-]+\]/gi;

function counted(dice: string): string {
  return dice.replace(/(?<!\d\s*)[dдк]\s*66(?!\d)/gi, '1$&');
}

function within(value: unknown, field: string): unknown {
  if (typeof value === 'string') return DICE_FIELDS.has(field) ? counted(value) : value;
  if (Array.isArray(value)) return value.map((each) => within(each, field));
  return isFields(value) ? withOldDice('', value) : value;
}

/** A record of format 1, or a file of them, with its dice meaning what they did. */
export function withOldDice(kind: string, record: Record<string, unknown>): Record<string, unknown> {
  const { text } = record;
  if (kind === 'tableRow' && typeof text === 'string')
    return { ...record, text: text.replace(OLD_BRACKET, counted) };
  return Object.fromEntries(Object.entries(record).map(([field, value]) => [field, within(value, field)]));
}

export function listsWithOldDice(lists: Record<string, unknown[]>): Record<string, unknown[]> {
  const upgraded = Object.entries(lists).map(([kind, list]): [string, unknown[]] => [
    kind,
    list.map((record) => (isFields(record) ? withOldDice(kind, record) : record)),
  ]);
  return Object.fromEntries(upgraded);
}
