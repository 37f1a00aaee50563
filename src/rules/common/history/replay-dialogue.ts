import { Dialogue } from '../../core/dialogue';
import {
  isObjection,
  OVERRULE,
  ROLL_FOR_ME,
  type Answers,
  type DecisionPrompt,
  type DiceRequest,
  type DiceSource,
  type Pins,
  type Prompt,
  type Recorded,
  type Roll,
} from '../../core/prompts';
import { Rejection } from '../../core/rejection';
import type { Message } from '../../core/words';
import { DicePool } from './dice-pool';
import type { PlayedEntry } from './entry';

/** What one entry is told in a replay. */
export interface Script {
  entry: PlayedEntry;
  pins: Pins;
  /** The GM's new answers, and those that she has given to this correction so far. */
  fresh: Answers;
  given: Recorded;
  isRolled(key: string): boolean;
  overrules: boolean;
  /** The app's die, for an answer of `"roll"`. A preview has none. */
  roll: DiceSource['roll'];
  pool: DicePool;
  /** How much later than before things now happen. */
  shift: number;
}

/** Gives an entry its old answers. What it has none for is always asked, so that a replay holds no surprise. */
export class ReplayDialogue extends Dialogue {
  /** A new answer that does not fit is the GM's slip, not something that the entry has against its new past. */
  slip: Message | undefined;
  private readonly script: Script;

  constructor(script: Script) {
    super({ ask: true, roll: script.roll }, script.fresh, { pins: script.pins });
    this.script = script;
  }

  override isAnswered(key: string): boolean {
    return super.isAnswered(key) || Object.hasOwn(this.script.entry.answers, key);
  }

  override roll(request: DiceRequest): Roll {
    return this.notingSlips(() => super.roll(request, true));
  }

  override ask<Id extends string>(request: Omit<DecisionPrompt<Id>, 'type'>): Id {
    return this.notingSlips(() => super.ask(request));
  }

  protected override recall<Fitted>(
    prompt: Prompt,
    fit: (known: Recorded[string] | undefined) => Fitted | undefined,
  ): Fitted | undefined {
    const { entry, given, fresh, overrules, pool, shift } = this.script;
    // A corrected die still leaves the pool, or the next roll would get it.
    const old = this.firing
      ? pool.take({ key: prompt.key, subjectId: this.firing.timer.subjectId }, this.firing.at - shift, fit)
      : fit(entry.answers[prompt.key]);
    if (overrules && isObjection(prompt)) return fit(OVERRULE);
    return fit(given[prompt.key]) ?? (fresh[prompt.key] === ROLL_FOR_ME ? undefined : old);
  }

  protected override rollerOf(key: string): Roll['by'] {
    return this.script.isRolled(key) ? 'app' : 'hand';
  }

  protected override waives(key: string): boolean {
    return this.script.entry.trace.waived?.includes(key) ?? false;
  }

  private notingSlips<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      if (error instanceof Rejection) this.slip = error.reason;
      throw error;
    }
  }
}
