// Takes figures, and prints each beside its baseline.

/**
 * @param {number[]} values
 * @param {number} [share]
 */
function percentile(values, share = 0.5) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? NaN;
}

/** @param {() => unknown} work */
async function milliseconds(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** Samples by name. Rivals are sampled in turns, so that a busy moment of the machine hits both. */
export class Samples {
  /** @type {Map<string, number[]>} */
  #taken = new Map();

  /**
   * @param {string} name
   * @param {number} value
   */
  add(name, value) {
    this.#taken.set(name, [...(this.#taken.get(name) ?? []), value]);
  }

  /**
   * @param {string} name
   * @param {() => unknown} work
   */
  async time(name, work) {
    this.add(name, await milliseconds(work));
  }

  /**
   * @param {string} name
   * @param {number} [share]
   */
  get(name, share) {
    return percentile(this.#taken.get(name) ?? [], share);
  }

  /**
   * Prints the medians of two names, and their ratio against its target.
   * @param {string} name
   * @param {string} baseline
   * @param {number} target
   */
  compare(name, baseline, target, unit = 'ms') {
    const ratio = this.get(name) / this.get(baseline);
    const [own, other] = [name, baseline].map(
      (each) => `${each} ${Number(this.get(each).toPrecision(3))} ${unit}`,
    );
    report(ratio <= target, `${ratio.toFixed(2)}× (target ${target}×): ${own}, ${other}`);
  }
}

/**
 * @param {boolean} isMet
 * @param {string} line
 */
export function report(isMet, line) {
  console.log(`${isMet ? 'met   ' : 'MISSED'} ${line}`);
}
