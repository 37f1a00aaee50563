import { baseKey, type Recorded } from '../../core/prompts';
import { HOUR } from '../../core/time';
import type { Asked } from '../../core/trace';
import type { PlayedEntry } from './entry';

/** A chain of rolls, as for someone without air, is over within this time. Nights of rest lie further apart. */
const SAME_CHAIN = HOUR;

interface Pooled {
  asked: Asked;
  at: number;
  answer: Recorded[string];
  used: boolean;
}

type Question = Pick<Asked, 'key' | 'subjectId'>;

/** Two rooms that are searched roll on one table, but neither gets the other's dice. */
function chainOf({ key, subjectId }: Question): string {
  return `${baseKey(key)} ${subjectId}`;
}

/** What timers were told in all the entries of a replay, since a timer can slide from one advance into another. */
export class DicePool {
  private readonly byKey = new Map<string, Pooled[]>();
  private taken: Pooled[] = [];

  constructor(entries: PlayedEntry[]) {
    for (const { trace, answers } of entries)
      for (const asked of trace.asked ?? []) {
        const [key, answer] = [chainOf(asked), answers[asked.key]];
        if (asked.at === undefined || answer === undefined) continue;
        if (!this.byKey.has(key)) this.byKey.set(key, []);
        this.byKey.get(key)?.push({ asked, at: asked.at, answer, used: false });
      }
  }

  /** The earliest answer that fits, so that a chain keeps its order; but what was rolled for this very moment is not given up for one long past. */
  take<Fitted>(
    question: Question,
    at: number,
    fit: (known: Recorded[string]) => Fitted | undefined,
  ): Fitted | undefined {
    let chosen: Pooled | undefined;
    let recent: Pooled | undefined;
    for (const each of this.byKey.get(chainOf(question)) ?? []) {
      if (each.used || fit(each.answer) === undefined) continue;
      chosen ??= each;
      if (each.at > at - SAME_CHAIN) recent ??= each;
      if (each.at === at) chosen = recent;
      if (each.at >= at) break;
    }
    if (!chosen) return undefined;
    chosen.used = true;
    this.taken.push(chosen);
    return fit(chosen.answer);
  }

  /** Ends an entry. One that is not kept gives back what it took. */
  close(isKept: boolean): void {
    for (const each of this.taken) each.used = isKept;
    this.taken = [];
  }

  /** The rolls that no timer has come for. */
  unusedRolls(): Asked[] {
    return [...this.byKey.values()]
      .flat()
      .flatMap(({ used, answer, asked }) => (!used && typeof answer === 'object' ? asked : []));
  }
}
