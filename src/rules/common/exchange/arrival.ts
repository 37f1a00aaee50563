import type { Context } from '../../core/context';
import { getHolder } from '../model/lookup';

export const IMPORT_KINDS = ['items', 'npcs', 'table'] as const;
export type ImportKind = (typeof IMPORT_KINDS)[number];

/** People go to the place that the GM picked, or to where the person picked is. */
export function placeFor(ctx: Context, holderId: number | undefined): number | undefined {
  if (holderId === undefined) return undefined;
  const holder = getHolder(ctx, holderId);
  return 'placeId' in holder ? holder.placeId : holder.id;
}
