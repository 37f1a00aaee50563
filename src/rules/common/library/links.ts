import { z } from 'zod';
import { view } from '../../core/operation';
import { idSchema } from '../../core/records';
import { linkTo } from '../model/links';

export const linkOperations = {
  'view.links': view({
    about: 'The present names of records that a note links to. Those that no longer exist are left out.',
    input: z.strictObject({ ids: z.array(idSchema) }),
    run: (ctx, { ids }) => ids.flatMap((id) => linkTo(ctx, id) ?? []),
  }),
};
