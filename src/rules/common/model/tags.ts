import { z } from 'zod';
import type { Context } from '../../core/context';
import { idSchema, type RecordsOf } from '../../core/records';
import { isSame } from '../../core/store';
import { nameSchema, type Text } from '../../core/words';
import { wordsOf } from './links';

const tagSchema = z.object({ id: idSchema, recordId: idSchema, text: nameSchema });

export function tagsOf(ctx: Context, recordId: number): Text[] {
  return ctx.store.where('tag', 'recordId', recordId).map(({ text }) => text);
}

/** A tag that is in use keeps its spelling, and a shipped one its key, however it is typed. */
export function setTags(ctx: Context, recordId: number, typed: Text[]): void {
  const known = new Map(ctx.store.all('tag').map(({ text }) => [JSON.stringify(text), text]));
  const stale = new Set(ctx.store.where('tag', 'recordId', recordId));
  const wanted = typed.filter(
    (text, index) => typed.findIndex((each) => isSameTag(ctx, each, text)) === index,
  );
  for (const each of wanted) {
    const text = [...known.values()].find((tag) => isSameTag(ctx, tag, each)) ?? each;
    const kept = [...stale].find((tag) => isSame(tag.text, text));
    if (kept) stale.delete(kept);
    else ctx.store.create('tag', { recordId, text });
  }
  for (const { id } of stale) ctx.store.remove('tag', id);
}

function isSameTag(ctx: Context, a: Text, b: Text): boolean {
  const typed = wordsOf(ctx, b).toLowerCase();
  return isSame(a, b) || ctx.store.wordings(a).some((wording) => wording.toLowerCase() === typed);
}

export const tagKinds = { tag: tagSchema };

declare module '../../core/records' {
  interface Records extends RecordsOf<typeof tagKinds> {}
}
