import type { Course, Leg } from '../../core/trace';

/** What a correction has done to the clock so far. */
export interface Drift {
  /** How much later than before things happen. */
  shift: number;
  /** An advance whose length was corrected: where it was heading, and where it now is. Going on after its stops follows suit. */
  retarget?: { from: number; to: number };
}

/** Taking an advance out is correcting its length to nothing. */
export function withoutAdvance({ from, to, target, type }: Leg, { shift }: Drift): Drift {
  return {
    shift: shift - (to - from),
    retarget: type === 'advance' ? { from: target, to: from + shift } : undefined,
  };
}

/** Steers one entry to the moments that it reached before. */
export class OldCourse implements Course {
  drift: Drift;
  private readonly legs: Leg[];
  private readonly isAmended: boolean;

  constructor(legs: Leg[], drift: Drift, isAmended: boolean) {
    this.legs = [...legs];
    this.drift = drift;
    this.isAmended = isAmended;
  }

  aim(type: Leg['type'], now: number, seconds: number): Pick<Leg, 'to' | 'target'> | undefined {
    const index = this.legs.findIndex((leg) => leg.type === type);
    const [leg] = index < 0 ? [] : this.legs.splice(index, 1);
    if (!leg) return undefined;
    const { shift, retarget } = this.drift;
    if (this.isAmended && type === 'advance' && seconds !== leg.seconds)
      return this.redirect(leg, now, now + seconds);
    if (type === 'continue' && leg.target === retarget?.from) return this.redirect(leg, now, retarget.to);
    return { to: leg.to + shift, target: leg.target + shift };
  }

  /** A stop at which the GM acted stays where it was, unless the advance no longer gets that far. */
  private redirect(leg: Leg, now: number, target: number): Pick<Leg, 'to' | 'target'> {
    const to = Math.max(now, leg.to < leg.target ? Math.min(leg.to + this.drift.shift, target) : target);
    this.drift = { shift: to - leg.to, retarget: { from: leg.target, to: target } };
    return { to, target: Math.max(to, target) };
  }
}
