import { z } from 'zod';
import { view } from '../core/operation';
import { idSchema } from '../core/records';
import { defenseOf } from './defense';

export const ringViews = {
  'view.ring.defense': view({
    about: "A character's Defense against each kind of attack, with its working.",
    input: z.strictObject({ id: idSchema }),
    run(ctx, { id }) {
      const who = ctx.store.get('character', id);
      return { melee: defenseOf(ctx, who, 'melee'), ranged: defenseOf(ctx, who, 'ranged') };
    },
  }),
};
