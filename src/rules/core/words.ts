import { z } from 'zod';
import type { Placeholders } from '#resources/locales/placeholders.ts';
import { copyOf } from './copy';
import type { WordKey } from './vocabulary';

export type { WordKey };

export const LANGUAGES = ['en', 'ru'] as const;
export type Language = (typeof LANGUAGES)[number];

/** What the GM wrote, which is never translated, or the key of shipped content, which always is. */
export type Text = string | { key: string };

export const NAME_LIMIT = 200;
export const PROSE_LIMIT = 100_000;

const contentKey = z.object({ key: z.string().min(1).max(NAME_LIMIT) });
export const nameSchema = z.union([z.string().trim().min(1).max(NAME_LIMIT), contentKey]);
export const proseSchema = z.union([z.string().max(PROSE_LIMIT), contentKey]);

export interface Named {
  id: number;
  name: Text;
}

export type Param =
  | number
  | Text
  | Named
  | Message
  | { span: number; inHours?: boolean }
  | { moment: number }
  | { date: number }
  | { signed: number }
  | { field: string }
  | Param[]
  | null;
export type Params = Record<string, Param>;

/** A sentence whose words are chosen when it is shown. */
export interface Message {
  code: WordKey;
  params: Params;
}

export function content(key: WordKey): Text {
  return { key };
}

/** "Raider 2". Shipped content stays translatable, with the number after a `#`. */
export function numbered(name: Text, number: number): Text {
  return typeof name === 'string'
    ? `${name.slice(0, NAME_LIMIT - 5)} ${number}`
    : { key: `${name.key}#${number}` };
}

export function isNamed(param: Param): param is Named {
  return typeof param === 'object' && param !== null && 'id' in param;
}

/** A whole record may be passed as a parameter; only its id and present name are kept. */
function trim(param: Param): Param {
  if (Array.isArray(param)) return param.map(trim);
  return isNamed(param) ? { id: param.id, name: param.name } : param;
}

/** The parameters that a code's words need. A code that is only known to be some key takes any. */
export type ParamsFor<Code extends WordKey> = [Needed<Code>] extends [never]
  ? [params?: Params]
  : [params: Record<Needed<Code>, Param> & Params];
type Needed<Code extends WordKey> =
  IsWide<Code> extends true ? never : Placeholders[Code & keyof Placeholders];
type IsWide<Code> = [Extract<WordKey, `event.${string}`>] extends [Code]
  ? true
  : [Extract<WordKey, `error.${string}`>] extends [Code]
    ? true
    : false;

export function message<Code extends WordKey>(code: Code, ...params: ParamsFor<Code>): Message;
export function message(code: WordKey, params: Params = {}): Message {
  let trimmed = params;
  for (const name in params) {
    const value = params[name];
    const kept = typeof value === 'object' ? trim(value) : value;
    if (kept === value || kept === undefined) continue;
    if (trimmed === params) trimmed = copyOf(params);
    trimmed[name] = kept;
  }
  return { code, params: trimmed };
}

/** The ids of all records that a parameter mentions. */
export function mentions(param: Param): number[] {
  if (typeof param !== 'object' || param === null) return [];
  if (Array.isArray(param)) return param.flatMap(mentions);
  if (isNamed(param)) return [param.id];
  return 'code' in param ? Object.values(param.params).flatMap(mentions) : [];
}
