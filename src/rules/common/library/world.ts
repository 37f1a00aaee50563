// Pages, factions, and the tags and pictures that they share with people and places.
import { z } from 'zod';
import type { Context } from '../../core/context';
import { command, view, type Operation } from '../../core/operation';
import { idSchema, type Kind } from '../../core/records';
import { reject } from '../../core/rejection';
import { isSame } from '../../core/store';
import { nameSchema, type Named, type Text } from '../../core/words';
import { editRecord } from '../edit';
import { placesOf } from '../lookup';
import { linkTo, wordsOf } from './links';
import { libraryKinds, WORLD_KINDS, type Page, type WorldKind } from './records';

const MOST_TAGS = 30;

export interface WorldEntry extends Named {
  kind: WorldKind;
  portrait: string | null;
  tags: Text[];
}

export function kindAmong<Among extends Kind>(ctx: Context, kinds: readonly Among[], id: number): Among {
  return (
    kinds.find((kind) => kind === ctx.store.kindOf(id)) ??
    reject('error.noSuchRecord', { kind: kinds.map((field) => ({ field })), id })
  );
}

export function createPage(ctx: Context, kind: 'page' | 'faction', name: Text): Page {
  return ctx.store.create(kind, { name, portrait: null, archived: false });
}

export function tagsOf(ctx: Context, recordId: number): Text[] {
  return ctx.store.where('tag', 'recordId', recordId).map(({ text }) => text);
}

function isSameTag(ctx: Context, a: Text, b: Text): boolean {
  const typed = wordsOf(ctx, b).toLowerCase();
  return isSame(a, b) || ctx.store.wordings(a).some((wording) => wording.toLowerCase() === typed);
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

const named = z.strictObject({ name: nameSchema });

function creating(kind: 'page' | 'faction', about: string): Operation<typeof named, { id: number }> {
  return command({
    about: `${about} Its text is its notes. Result: \`id\`.`,
    input: named,
    run(ctx, { name }) {
      const what = createPage(ctx, kind, name);
      ctx.log('event.campaign.library.added', { what });
      return { id: what.id };
    },
  });
}

export const worldOperations = {
  'page.create': creating('page', 'Adds a free-standing page.'),
  'faction.create': creating('faction', 'Adds a faction.'),
  'library.edit': command({
    about: 'Changes the name or picture of a page, faction, character or place.',
    input: libraryKinds.page.pick({ name: true, portrait: true }).partial().extend({ id: idSchema }).strict(),
    run(ctx, { id, ...patch }) {
      editRecord(ctx, 'event.campaign.edited', kindAmong(ctx, WORLD_KINDS, id), id, patch);
    },
  }),
  'library.tag': command({
    about: 'Replaces the tags of a page, faction, character or place.',
    input: z.strictObject({ id: idSchema, tags: z.array(nameSchema).max(MOST_TAGS) }),
    run(ctx, { id, tags }) {
      const what = ctx.store.getAny(WORLD_KINDS, id);
      setTags(ctx, id, tags);
      if (ctx.store.changes().length > 0)
        ctx.log('event.campaign.library.tagged', { what, tags: tags.length > 0 ? tagsOf(ctx, id) : null });
    },
  }),
  'view.world': view({
    about: 'Pages, factions, NPCs, places and any tagged characters, with their tags.',
    input: z.strictObject({}),
    run(ctx): WorldEntry[] {
      const { store } = ctx;
      const tags = Map.groupBy(store.all('tag'), ({ recordId }) => recordId);
      const entries = (kind: WorldKind, records: Page[]): WorldEntry[] =>
        records
          .filter(({ archived }) => !archived)
          .map(({ id, name, portrait }) => ({
            id,
            kind,
            name,
            portrait,
            tags: tags.get(id)?.map(({ text }) => text) ?? [],
          }));
      const players = store.where('character', 'type', 'player').filter(({ id }) => tags.has(id));
      return [
        ...entries('page', store.all('page')),
        ...entries('faction', store.all('faction')),
        ...entries('character', [...store.where('character', 'type', 'npc'), ...players]),
        ...entries('place', placesOf(ctx)),
      ];
    },
  }),
  'view.entry': view({
    about:
      'Any named record as the Library shows it, or `null`. `tags` is `null` for a kind that takes none.',
    input: z.strictObject({ id: idSchema.optional() }),
    run(ctx, { id }) {
      const link = linkTo(ctx, id);
      if (!link) return null;
      const kind = WORLD_KINDS.find((each) => each === link.kind);
      const portrait = kind ? ctx.store.get(kind, link.id).portrait : null;
      return { ...link, portrait, tags: kind ? tagsOf(ctx, link.id) : null };
    },
  }),
  'view.tags': view({
    about: 'Every tag that is in use, once.',
    input: z.strictObject({}),
    run: ({ store }) => [
      ...new Map(store.all('tag').map(({ text }) => [JSON.stringify(text), text])).values(),
    ],
  }),
};
