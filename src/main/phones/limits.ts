export const PHONE_LIMITS = {
  /** Room for the longest note, however its letters are escaped. */
  bodyBytes: 64 * 1024,
  keyLength: 64,
  connections: 256,
  /** A phone that slept leaves a dead stream behind, so a further one closes the oldest. */
  streamsASeat: 8,
  /** How many a seat may send at once, and how many a second after that. */
  intents: { burst: 120, perSecond: 10 },
  reads: { burst: 600, perSecond: 100 },
  /** For a request to arrive in full. */
  requestSeconds: 10,
  heartbeatSeconds: 15,
};

/** A bucket of turns for each seat, which fills at a steady rate. */
export class RateLimit {
  private readonly buckets = new Map<string, { turns: number; at: number }>();
  private readonly rate: { burst: number; perSecond: number };

  constructor(rate: RateLimit['rate']) {
    this.rate = rate;
  }

  allows(seatId: string): boolean {
    const { burst, perSecond } = this.rate;
    const now = performance.now();
    const { turns: left, at } = this.buckets.get(seatId) ?? { turns: burst, at: now };
    const turns = Math.min(burst, left + ((now - at) / 1000) * perSecond);
    this.buckets.set(seatId, { turns: turns >= 1 ? turns - 1 : turns, at: now });
    return turns >= 1;
  }
}
