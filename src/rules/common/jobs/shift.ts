import { DAY } from '../../core/time';
import type { Campaign } from '../model/records';

export interface Shift {
  working: boolean;
  /** When the shift next starts or ends; `null` round the clock. */
  changesAt: number | null;
}

/** Working hours may run past midnight. */
export function shiftAt({ workFrom, workUntil }: Campaign, now: number): Shift {
  if (workFrom === null || workUntil === null) return { working: true, changesAt: null };
  const sinceStart = (now - workFrom + DAY) % DAY;
  const length = (workUntil - workFrom + DAY) % DAY;
  const working = sinceStart < length;
  return { working, changesAt: now + (working ? length : DAY) - sinceStart };
}
