import type { Context } from '../../core/context';
import type { NoteBody } from '../../core/document';
import type { Text } from '../../core/words';
import { noteForPlayers } from '../model/secrecy';

export const PRESENTABLE = ['page', 'faction', 'character', 'place', 'item', 'plan'] as const;

export interface Handout {
  name: Text;
  portrait: string | null;
  body: NoteBody;
}

export function handoutOf(ctx: Context): Handout | null {
  const id = ctx.store.all('disclosure').find(({ presented }) => presented)?.subjectId;
  if (id === undefined) return null;
  const record = ctx.store.getAny(PRESENTABLE, id);
  return record.archived
    ? null
    : {
        name: record.name,
        portrait: 'portrait' in record ? record.portrait : null,
        body: noteForPlayers(ctx, id),
      };
}
