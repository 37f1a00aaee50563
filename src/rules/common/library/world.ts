// Pages, factions, and the tags and pictures that they share with people and places.
import { z } from 'zod';
import type { Context } from '../../core/context';
import { command, view, type Operation } from '../../core/operation';
import { idSchema } from '../../core/records';
import { nameSchema, type Named, type Text } from '../../core/words';
import { editRecord } from '../model/edit';
import { linkTo } from '../model/links';
import { kindAmong, placesOf } from '../model/lookup';
import { setTags, tagsOf } from '../model/tags';
import { libraryKinds, WORLD_KINDS, type Page, type WorldKind } from './records';

export const MOST_TAGS = 30;

export interface WorldEntry extends Named {
  kind: WorldKind;
  portrait: string | null;
  tags: Text[];
}

export function createPage(ctx: Context, kind: 'page' | 'faction', name: Text): Page {
  return ctx.store.create(kind, { name, portrait: null, archived: false });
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
    about: 'Replaces the tags of a page, faction, character, place or system.',
    input: z.strictObject({ id: idSchema, tags: z.array(nameSchema).max(MOST_TAGS) }),
    run(ctx, { id, tags }) {
      const what = ctx.store.getAny([...WORLD_KINDS, 'system'], id);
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
      return { ...link, portrait, tags: kind || link.kind === 'system' ? tagsOf(ctx, link.id) : null };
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
