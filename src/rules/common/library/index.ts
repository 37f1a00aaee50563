import { z } from 'zod';
import { command } from '../../core/operation';
import { idSchema } from '../../core/records';
import type { Feature } from '../model/feature';
import { kindAmong } from '../model/lookup';
import { generatorOperations } from './generators';
import { linkOperations } from './links';
import { libraryKinds } from './records';
import { tableOperations } from './table-commands';
import { templateOperations } from './templates';
import { worldOperations } from './world';

const operations = {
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

export const libraryFeature = { kinds: libraryKinds, operations } satisfies Feature;
