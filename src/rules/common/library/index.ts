import { z } from 'zod';
import { command } from '../../core/operation';
import { idSchema } from '../../core/records';
import { reject } from '../../core/rejection';
import { linkOperations } from './links';
import { tableOperations } from './table-commands';

const REMOVABLE = ['rollTable'] as const;

export const libraryOperations = {
  ...linkOperations,
  ...tableOperations,
  'library.remove': command({
    about: 'Takes a roll table out of the Library, or with `removed: false` brings it back.',
    input: z.strictObject({ id: idSchema, removed: z.boolean().default(true) }),
    run(ctx, { id, removed }) {
      const kind =
        REMOVABLE.find((each) => each === ctx.store.kindOf(id)) ??
        reject('error.noSuchRecord', { kind: REMOVABLE.map((field) => ({ field })), id });
      if (ctx.store.get(kind, id).archived === removed) return;
      const what = ctx.store.update(kind, id, { archived: removed });
      ctx.log(removed ? 'event.campaign.library.removed' : 'event.campaign.library.added', { what });
    },
  }),
};
