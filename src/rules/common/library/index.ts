import { z } from 'zod';
import { command } from '../../core/operation';
import { idSchema } from '../../core/records';
import { generatorOperations } from './generators';
import { linkOperations } from './links';
import { tableOperations } from './table-commands';
import { templateOperations } from './templates';
import { kindAmong, worldOperations } from './world';

export const libraryOperations = {
  ...linkOperations,
  ...worldOperations,
  ...tableOperations,
  ...templateOperations,
  ...generatorOperations,
  'library.remove': command({
    about:
      'Takes a page, faction, roll table or template out of the Library, or with `removed: false` brings it back.',
    input: z.strictObject({ id: idSchema, removed: z.boolean().default(true) }),
    run(ctx, { id, removed }) {
      const kind = kindAmong(ctx, ['page', 'faction', 'rollTable', 'template'], id);
      if (ctx.store.get(kind, id).archived === removed) return;
      const what = ctx.store.update(kind, id, { archived: removed });
      ctx.log(removed ? 'event.campaign.library.removed' : 'event.campaign.library.added', { what });
    },
  }),
};
