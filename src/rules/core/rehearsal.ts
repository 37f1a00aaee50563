// Plays the rules with nobody at the table: its own dice, standing answers, and no journal.
import { Context, type GameEvent } from './context';
import { Dialogue } from './dialogue';
import type { Game } from './game';
import { NO_DICE, type DecisionPrompt, type DiceRequest, type Roll } from './prompts';
import { reject } from './rejection';
import type { Source } from './store';
import type { Message } from './words';

export type Die = (sides: number) => number;

/** The choice to take, by the part of a prompt's key before any colon. Any other prompt gets its first choice. */
export type StandingAnswers = Record<string, string>;

/** SplitMix32. Each `stream` of a seed starts somewhere else in its cycle. */
export function seededDie(seed: number, stream: number): Die {
  let state = scramble(scramble(seed) + stream);
  return (sides) => {
    state = (state + 0x9e3779b9) | 0;
    return 1 + Math.floor((scramble(state) / 2 ** 32) * sides);
  };
}

function scramble(bits: number): number {
  const once = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
  return (twice ^ (twice >>> 15)) >>> 0;
}

/** It is never replayed, so it records nothing. */
class Unattended extends Dialogue {
  private readonly die: Die;
  private readonly answers: StandingAnswers;

  constructor(die: Die, answers: StandingAnswers) {
    super(NO_DICE);
    this.die = die;
    this.answers = answers;
  }

  override pin<Value>(_key: string, resolve: () => Value): Value {
    return resolve();
  }

  override roll({ dice }: DiceRequest): Roll {
    return { dice, faces: dice.map((sides) => this.die(sides)), by: 'app' };
  }

  override ask<Id extends string>({ key, choices }: Omit<DecisionPrompt<Id>, 'type'>): Id {
    const [subject = key] = key.split(':', 1);
    const choice = choices.find(({ id }) => id === this.answers[subject]) ?? choices[0];
    if (!choice) throw new RangeError(`nothing to choose for ${key}`);
    return choice.id;
  }
}

export class Rehearsal extends Context {
  override readonly watched = false;

  constructor(game: Game, source: Source, die: Die, answers: StandingAnswers = {}) {
    super(game, source, new Unattended(die, answers));
  }

  /** There is no GM to overrule anything. */
  override forbid(_key: string, reason: Message): never {
    return reject('error.forecast.forbidden', { reason });
  }

  override report({ faces }: Roll, from?: number, until?: number): number[] {
    return faces.slice(from, until);
  }

  override log(): void {}

  /** Stops are kept, because the clock goes by them. */
  override emit(tone: GameEvent['tone'], said: Message): void {
    if (tone === 'stop') super.emit(tone, said);
  }
}
