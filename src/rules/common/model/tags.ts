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

/** Sets the tags of any number of records. A tag that is in use keeps its spelling, and a shipped one its key, however it is typed. */
export function tagger(ctx: Context): (recordId: number, typed: Text[]) => void {
  const known = new Map<string, Text>();
  function learn(text: Text): Text {
    for (const wording of ctx.store.wordings(text))
      if (!known.has(wording.toLowerCase())) known.set(wording.toLowerCase(), text);
    return text;
  }
  for (const { text } of ctx.store.all('tag')) learn(text);
  return (recordId, typed) => {
    const stale = new Set(ctx.store.where('tag', 'recordId', recordId));
    for (const text of new Set(
      typed.map((each) => known.get(wordsOf(ctx, each).toLowerCase()) ?? learn(each)),
    )) {
      const kept = [...stale].find((tag) => isSame(tag.text, text));
      if (kept) stale.delete(kept);
      else ctx.store.create('tag', { recordId, text });
    }
    for (const { id } of stale) ctx.store.remove('tag', id);
  };
}

export function setTags(ctx: Context, recordId: number, typed: Text[]): void {
  tagger(ctx)(recordId, typed);
}

export const tagKinds = { tag: tagSchema };

declare module '../../core/records' {
  interface Records extends RecordsOf<typeof tagKinds> {}
}
