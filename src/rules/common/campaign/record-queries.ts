import { z } from 'zod';
import type { Context } from '../../core/context';
import { query } from '../../core/operation';
import { idSchema, type AnyRecord, type Kind } from '../../core/records';
import { reject } from '../../core/rejection';
import { airLeft } from '../air/tank';

export function kindsOf({ game }: Pick<Context, 'game'>): Kind[] {
  return Object.keys(game.kinds).filter((name): name is Kind => name in game.kinds);
}

/** Air is stored as of a past moment; scripts want it as of now. */
function present(ctx: Context, record: AnyRecord): AnyRecord & { airLeft?: number } {
  return 'drainRate' in record && record.air !== null
    ? { ...record, airLeft: airLeft(record, ctx.now) }
    : record;
}

export const recordOperations = {
  'record.list': query({
    about:
      'Every record of one kind, archived ones too, in the order of creation. The kinds are listed under "Records".',
    input: z.strictObject({ kind: z.string() }),
    run(ctx, input) {
      const kinds = kindsOf(ctx);
      const kind =
        kinds.find((each) => each === input.kind) ??
        reject('error.input.notOneOf', { field: 'kind', options: kinds });
      return ctx.store.all(kind).map((record) => present(ctx, record));
    },
  }),
  'record.get': query({
    about: 'One record of any kind. Result: `kind` and `record`.',
    input: z.strictObject({ id: idSchema }),
    run(ctx, { id }) {
      const kind = ctx.store.kindOf(id) ?? reject('error.noSuchRecord', { kind: { field: 'record' }, id });
      return { kind, record: present(ctx, ctx.store.get(kind, id)) };
    },
  }),
};
