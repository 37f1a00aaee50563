import { z } from 'zod';
import { idSchema } from '#rules/core/records';
import { LANGUAGES } from '#rules/core/words';
import { PAPERS } from '../storage/sql';

export const SHEET_SETS = ['all', 'crew', 'ships', 'blank', 'blankShip', 'work', 'chart', 'gmChart'] as const;

export const PRINTABLE = ['character', 'place', 'plan', 'page', 'room', 'port'] as const;

export const printRequestSchema = z.strictObject({
  /** A set of sheets, or the id of one character, place or page, of a plan for its prep pack, of a room for its place's keyed plan, or of a port for its price list. */
  sheets: z.union([z.enum(SHEET_SETS), idSchema]),
  language: z.enum(LANGUAGES),
  paper: z.enum(PAPERS),
});

export type PrintRequest = z.output<typeof printRequestSchema>;
