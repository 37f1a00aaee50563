import type { Context } from '../../core/context';
import { isDocument, linkWords, mapInlines, plainText, type NoteBody } from '../../core/document';
import type { AnyRecord, Kind } from '../../core/records';
import type { Named, Text } from '../../core/words';

/** Enough of a record to name it and to open it. */
export interface RecordLink extends Named {
  kind: Kind;
  archived: boolean;
  /** What it belongs to, such as an item's carrier or a module's ship. */
  holder: (Named & { kind: Kind }) | null;
}

/** They point at a record without being part of it. */
const STANDALONE = new Set<Kind>(['campaign', 'character', 'encounter', 'place', 'system']);

function find(ctx: Context, id: number | undefined): { kind: Kind; record: AnyRecord } | undefined {
  const kind = id === undefined ? undefined : ctx.store.kindOf(id);
  return kind && id !== undefined ? { kind, record: ctx.store.get(kind, id) } : undefined;
}

/** A record belongs to the first one that it refers to, so a new kind needs no code here. */
function ownerId(record: AnyRecord): number | undefined {
  const ids = Object.entries<unknown>({ ...record }).flatMap(([field, value]) =>
    field.endsWith('Id') ? [value] : [],
  );
  return ids.find((value) => typeof value === 'number');
}

/** A record without a name, such as a row of a table, stands for the one that it belongs to. */
export function linkTo(ctx: Context, id: number | undefined): RecordLink | undefined {
  const found = find(ctx, id);
  if (!found) return undefined;
  const { kind, record } = found;
  const owner = STANDALONE.has(kind) ? undefined : find(ctx, ownerId(record));
  const named = owner && 'name' in owner.record ? owner.record : undefined;
  if (!('name' in record)) return linkTo(ctx, named?.id);
  return {
    id: record.id,
    kind,
    name: record.name,
    archived: 'archived' in record && record.archived,
    holder: owner && named ? { id: named.id, kind: owner.kind, name: named.name } : null,
  };
}

export function wordsOf(ctx: Context, text: Text): string {
  return ctx.store.wordings(text)[0] ?? '';
}

export function hasWords(ctx: Context, key: string): boolean {
  return wordsOf(ctx, { key }) !== key;
}

/** A note for a tooltip or an excerpt. Shipped text stays translatable. */
export function noteText(ctx: Context, body: NoteBody): Text {
  if (typeof body === 'string' || 'key' in body) return body;
  return plainText(
    body,
    (text) => wordsOf(ctx, text),
    (id) => wordsOf(ctx, linkTo(ctx, id)?.name ?? ''),
  );
}

/** An id means nothing in another campaign, so a link becomes the name that it showed. */
export function withoutLinks(ctx: Context, body: NoteBody): NoteBody {
  if (!isDocument(body)) return body;
  return mapInlines(body, (inline) =>
    inline.type === 'mention' ? linkWords(inline.attrs, linkTo(ctx, inline.attrs.id)?.name) : [inline],
  );
}
