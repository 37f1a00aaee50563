import { z } from 'zod';
import { idSchema as id, type RecordsOf } from '../../core/records';

/** The GM has shown a record to the players. At most one is `presented`: up on their screen as the handout. */
const disclosure = z.object({ id, subjectId: id, presented: z.boolean() });

export const disclosureKinds = { disclosure };

declare module '../../core/records' {
  interface Records extends RecordsOf<typeof disclosureKinds> {}
}
