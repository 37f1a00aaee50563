/** An exact probability. The fraction is text because its terms outgrow a JSON number. */
export interface Chance {
  fraction: string;
  value: number;
}

/** How many of the equally likely outcomes give each total, from `min` upwards. */
export interface Distribution {
  min: number;
  ways: bigint[];
}

export function chance(favourable: bigint | number, possible: bigint | number): Chance {
  const [top, bottom] = [BigInt(favourable), BigInt(possible)];
  let [a, b] = [top, bottom];
  while (b > 0n) [a, b] = [b, a % b];
  const scale = 10n ** 15n;
  return { fraction: `${top / a}/${bottom / a}`, value: Number((top * scale) / bottom) / Number(scale) };
}

export function constant(total: number): Distribution {
  return { min: total, ways: [1n] };
}

export function maxOf({ min, ways }: Distribution): number {
  return min + ways.length - 1;
}

export function outcomes({ ways }: Distribution): bigint {
  return ways.reduce((sum, count) => sum + count, 0n);
}

/** Adds dice one at a time with a sliding window, so the cost does not grow with the number of sides. */
export function addDice(start: Distribution, count: number, sides: number): Distribution {
  let { ways } = start;
  for (let die = 0; die < count; die++) {
    const previous = ways;
    let window = 0n;
    ways = Array.from({ length: previous.length + sides - 1 }, (_, index) => {
      window += (previous[index] ?? 0n) - (previous[index - sides] ?? 0n);
      return window;
    });
  }
  return { min: start.min + count, ways };
}

export function sumOfDice(count: number, sides: number): Distribution {
  return addDice(constant(0), count, sides);
}

export function negated(distribution: Distribution): Distribution {
  return { min: -maxOf(distribution), ways: distribution.ways.toReversed() };
}

export function added(a: Distribution, b: Distribution): Distribution {
  const ways = Array.from({ length: a.ways.length + b.ways.length - 1 }, () => 0n);
  a.ways.forEach((left, i) =>
    b.ways.forEach((right, j) => (ways[i + j] = (ways[i + j] ?? 0n) + left * right)),
  );
  return { min: a.min + b.min, ways };
}

/** The sum of the highest or lowest few dice. It deals the dice out face by face, the kept end first. */
export function keptDice(
  count: number,
  sides: number,
  kept: number,
  which: 'highest' | 'lowest',
): Distribution {
  const blank = (): bigint[][] =>
    Array.from({ length: count + 1 }, () => Array.from({ length: kept * sides + 1 }, () => 0n));
  // By the number of dice dealt, then by the sum kept so far.
  let ways = blank().map((sums, dealt) => (dealt === 0 ? sums.with(0, 1n) : sums));
  for (let step = 0; step < sides; step++) {
    const face = which === 'highest' ? sides - step : step + 1;
    const next = blank();
    ways.forEach((sums, dealt) =>
      sums.forEach((before, total) => {
        for (let showing = 0, picks = 1n; before > 0n && dealt + showing <= count; showing++) {
          const row = next[dealt + showing] ?? [];
          const slot = total + face * Math.min(showing, Math.max(0, kept - dealt));
          row[slot] = (row[slot] ?? 0n) + before * picks;
          picks = (picks * BigInt(count - dealt - showing)) / BigInt(showing + 1);
        }
      }),
    );
    ways = next;
  }
  return { min: kept, ways: (ways[count] ?? []).slice(kept) };
}

/** One of several distributions, each as likely as the others. */
export function oneOf(choices: Distribution[]): Distribution {
  const min = Math.min(...choices.map((choice) => choice.min));
  const common = choices.reduce((product, choice) => product * outcomes(choice), 1n);
  const ways = Array.from({ length: Math.max(...choices.map(maxOf)) - min + 1 }, () => 0n);
  for (const choice of choices) {
    const weight = common / outcomes(choice);
    choice.ways.forEach((count, index) => {
      const slot = choice.min - min + index;
      ways[slot] = (ways[slot] ?? 0n) + count * weight;
    });
  }
  return { min, ways };
}

export function chanceThat(distribution: Distribution, holds: (total: number) => boolean): Chance {
  const favourable = distribution.ways.reduce(
    (sum, count, index) => (holds(distribution.min + index) ? sum + count : sum),
    0n,
  );
  return chance(favourable, outcomes(distribution));
}

/** The smallest total that at least half of all outcomes do not exceed. */
export function median(distribution: Distribution): number {
  const all = outcomes(distribution);
  let seen = 0n;
  return distribution.min + distribution.ways.findIndex((count) => (seen += count) * 2n >= all);
}
