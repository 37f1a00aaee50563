import { addDice, chance, chanceThat, constant, type Chance } from '../../core/odds';
import { sum } from '../../core/prompts';
import type { Task } from './model';

/** Some tasks in a row: fixed seconds, and dice that all count in one unit. */
export class Workload {
  private seconds = 0;
  private unitSeconds = 1;
  private leastPips = 0;
  private mostPips = 0;
  private pips = constant(0);
  /** Dice are added to `pips` only once a chance depends on them. */
  private uncounted: number[] = [];

  add({ seconds, dice, unitSeconds }: Task, walk = 0): this {
    this.seconds += seconds + walk;
    if (dice.length > 0) this.unitSeconds = unitSeconds;
    this.leastPips += dice.length;
    this.mostPips += sum(dice);
    this.uncounted.push(...dice);
    return this;
  }

  get most(): number {
    return this.seconds + this.mostPips * this.unitSeconds;
  }

  /** A sum of dice is symmetrical, so its median is its middle. */
  get likely(): number {
    return this.seconds + Math.floor((this.leastPips + this.mostPips) / 2) * this.unitSeconds;
  }

  chanceWithin(work: number): Chance {
    const allowed = (work - this.seconds) / this.unitSeconds;
    if (allowed < this.leastPips || allowed >= this.mostPips)
      return chance(Number(allowed >= this.mostPips), 1);
    this.pips = this.uncounted.reduce((pips, sides) => addDice(pips, 1, sides), this.pips);
    this.uncounted = [];
    return chanceThat(this.pips, (pips) => pips <= allowed);
  }
}
