import type { Wait } from '../model/records';

/** Waits that end by themselves, and so need no attention and no line in the journal. */
export const ROUTINE_WAITS: ReadonlySet<Wait | null> = new Set([
  null,
  'busy',
  'resting',
  'fighting',
  'donning',
  'refilling',
  'walking',
  'offShift',
]);
