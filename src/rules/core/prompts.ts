import { z } from 'zod';
import type { Chance } from './odds';
import { reject } from './rejection';
import { message, type Message } from './words';

export interface Choice<Id extends string = string> {
  id: Id;
  label: Message;
}

/** Some of a roll's dice, which one person rolls for one purpose. */
export interface Handful {
  label: Message;
  count: number;
}

export interface DicePrompt {
  type: 'dice';
  key: string;
  reason: Message;
  /** The number of sides of each die. */
  dice: number[];
  /** Divides `dice`, in their order, where they are not all alike to the table. */
  handfuls?: Handful[];
  odds?: { of: Message; chance: Chance };
  /** What the GM may declare instead of rolling. A roll without these takes a declared total. */
  outcomes?: Choice[];
  /** The declared total need not be one that the dice could show. */
  anyTotal?: boolean;
}

/** What a rule asks to have rolled. Its odds and handfuls are worked out only if the GM gets to see the prompt. */
export interface DiceRequest extends Omit<DicePrompt, 'type' | 'odds' | 'handfuls'> {
  handfuls?: () => Handful[];
  odds?: () => DicePrompt['odds'];
}

export interface DecisionPrompt<Id extends string = string> {
  type: 'decision';
  key: string;
  reason: Message;
  choices: Choice<Id>[];
}

export type Prompt = DicePrompt | DecisionPrompt;

export const ROLL_FOR_ME = 'roll';

/** Real faces, `"roll"` for the app's dice, the id of a choice or outcome, or a declared total. */
export const answerSchema = z.union([
  z.array(z.int()).max(10_000),
  z.string().max(100),
  z.strictObject({ total: z.int().min(0).max(1_000_000) }),
]);
export const answersSchema = z.record(z.string(), answerSchema);
export type Answer = z.output<typeof answerSchema>;
export type Answers = z.output<typeof answersSchema>;

export interface Roll {
  dice: number[];
  faces: number[];
  by: 'app' | 'hand' | 'gm';
  /** The outcome or total that the GM declared. */
  declared?: string | number;
  /** What each face counted for, in a game that counts successes. */
  worth?: number[];
}

/** What an action has been told so far, by prompt key. */
export type Recorded = Record<string, Roll | string>;

/** The defaults that an action took when it was asked for, by name. */
export type Pins = Record<string, unknown>;

/** The pin of an action that goes by the rules as format 1 had them. */
export const UNCORRECTED = 'uncorrected';

/** How far an action has come. */
export interface Progress {
  recorded?: Recorded;
  pins?: Pins;
  /** The question at which it stopped. */
  prompt?: Prompt;
}

const OVERRULE = 'overrule';

/** Unwinds a run that lacks an answer. */
export class Needs extends Error {
  readonly prompt: Prompt;

  constructor(prompt: Prompt) {
    super(prompt.key);
    this.prompt = prompt;
  }
}

export interface DiceSource {
  /** Gives one face. Without it, as in a preview, the first die stops the run. */
  roll?: (sides: number) => number;
  /** Whether the GM is asked for each roll before the app makes it. */
  ask: boolean;
}

export const NO_DICE: DiceSource = { ask: true };

export function dice(count: number, sides: number): number[] {
  const all: number[] = [];
  while (all.length < count) all.push(sides);
  return all;
}

export function sum(numbers: number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}

export function checkFaces(sidesOfEach: number[], faces: number[]): void {
  if (faces.length !== sidesOfEach.length) {
    reject('error.dice.wrongCount', { expected: sidesOfEach.length, given: faces.length });
  }
  sidesOfEach.forEach((sides, index) => {
    const face = faces[index] ?? 0;
    if (face < 1 || face > sides) reject('error.dice.noSuchFace', { sides, face });
  });
}

/** Faces that add up to a declared total, as even as they can be. */
function spread(sidesOfEach: number[], total: number): number[] {
  const [least, most] = [sidesOfEach.length, sum(sidesOfEach)];
  if (total < least || total > most) reject('error.dice.totalOutOfRange', { least, most });
  const faces = sidesOfEach.map(() => 1);
  for (let left = total - least, die = 0; left > 0; die = (die + 1) % least) {
    const face = faces[die] ?? 0;
    if (face === sidesOfEach[die]) continue;
    faces[die] = face + 1;
    left--;
  }
  return faces;
}

function declare(prompt: DicePrompt, answer: string | { total: number }): Roll {
  const { dice: sides, outcomes, anyTotal } = prompt;
  const declared = typeof answer === 'string' ? answer : answer.total;
  if (outcomes) {
    const options = outcomes.map(({ id }) => id);
    if (!options.some((id) => id === declared))
      reject('error.input.notOneOf', { field: prompt.key, options });
  } else if (typeof declared === 'string') {
    reject('error.dice.notFaces', { answer: declared });
  }
  return {
    dice: sides,
    faces: typeof declared === 'string' || anyTotal ? [] : spread(sides, declared),
    by: 'gm',
    declared,
  };
}

/**
 * Answers the prompts of one run. A new answer that does not fit is an error, while a recorded one
 * that no longer fits (the GM edited something meanwhile) is simply asked again.
 */
export class Dialogue {
  readonly recorded: Recorded;
  readonly pins: Pins;
  /** The questions that an earlier run got to, and this one has yet to. Until then, objections have been judged. */
  private readonly ahead: Set<string>;
  private readonly source: DiceSource;
  private readonly fresh: Map<string, Answer>;
  private readonly timesAsked = new Map<string, number>();

  constructor(source: DiceSource, fresh: Answers = {}, { recorded = {}, pins = {}, prompt }: Progress = {}) {
    const isObjection = prompt?.type === 'decision' && prompt.choices[0]?.id === OVERRULE;
    this.ahead = new Set([...Object.keys(recorded), ...(prompt && !isObjection ? [prompt.key] : [])]);
    this.pins = { ...pins };
    this.source = source;
    this.fresh = new Map(Object.entries(fresh));
    this.recorded = { ...recorded };
  }

  /** For playing ahead: no dice and no answers, under the same reading of the rules. */
  fork(): Dialogue {
    return new Dialogue(NO_DICE, {}, { pins: { [UNCORRECTED]: this.pins[UNCORRECTED] } });
  }

  pin<Value>(key: string, resolve: () => Value): Value {
    if (!Object.hasOwn(this.pins, key)) this.pins[key] = resolve();
    // Whoever asks for a key is who stored it.
    return this.pins[key] as Value;
  }

  /** Whether the request came with an answer to this question. */
  isAnswered(key: string): boolean {
    return this.fresh.has(key) || Object.hasOwn(this.recorded, key);
  }

  /** Asks for an overrule, and says whether there was one. An objection that arose while the action waited is not raised. */
  object(key: string, reason: Message): boolean {
    const times = this.timesAsked.get(key) ?? 0;
    if (this.ahead.size > 0 && !this.isAnswered(numberedKey(key, times + 1))) return false;
    this.ask({ key, reason, choices: [{ id: OVERRULE, label: message('prompt.overrule') }] });
    return true;
  }

  /** The keys of new answers that no prompt has asked for. */
  unused(): string[] {
    return [...this.fresh.keys()];
  }

  roll({ odds, handfuls, ...request }: DiceRequest, ask = this.source.ask): Roll {
    const prompt: DicePrompt = { type: 'dice', ...request, key: this.distinct(request.key) };
    const answer = this.takeFresh(prompt.key);
    const known = this.recorded[prompt.key];
    const { roll } = this.source;

    let result: Roll;
    if (Array.isArray(answer)) {
      checkFaces(prompt.dice, answer);
      result = { dice: prompt.dice, faces: answer, by: 'hand' };
    } else if (answer !== undefined && answer !== ROLL_FOR_ME) {
      result = declare(prompt, answer);
    } else if (typeof known === 'object' && known.dice.join() === prompt.dice.join()) {
      result = known;
    } else if (roll && (answer === ROLL_FOR_ME || !ask)) {
      result = { dice: prompt.dice, faces: prompt.dice.map((sides) => roll(sides)), by: 'app' };
    } else {
      throw new Needs({
        ...prompt,
        ...(odds && { odds: odds() }),
        ...(handfuls && { handfuls: handfuls() }),
      });
    }
    this.recorded[prompt.key] = result;
    return result;
  }

  /** Picks flavour, such as a name, with the app's dice whoever rolls the rest. */
  pick<Option>(key: string, options: readonly Option[]): Option {
    const [face = 1] = this.roll(
      { key, reason: message('prompt.pick'), dice: [options.length] },
      false,
    ).faces;
    const option = options[face - 1];
    if (option === undefined) throw new RangeError(`nothing to pick for ${key}`);
    return option;
  }

  ask<Id extends string>(request: Omit<DecisionPrompt<Id>, 'type'>): Id {
    const prompt: DecisionPrompt<Id> = { type: 'decision', ...request, key: this.distinct(request.key) };
    const answer = this.takeFresh(prompt.key);
    const choice = prompt.choices.find(({ id }) => id === (answer ?? this.recorded[prompt.key]));
    if (choice) {
      this.recorded[prompt.key] = choice.id;
      return choice.id;
    }
    if (answer === undefined) throw new Needs(prompt);
    return reject('error.input.notOneOf', { field: prompt.key, options: prompt.choices.map(({ id }) => id) });
  }

  private takeFresh(key: string): Answer | undefined {
    const answer = this.fresh.get(key);
    this.fresh.delete(key);
    return answer;
  }

  /** The same question asked again in one run gets a number: `survival`, `survival#2`. */
  private distinct(key: string): string {
    const times = (this.timesAsked.get(key) ?? 0) + 1;
    this.timesAsked.set(key, times);
    const numbered = numberedKey(key, times);
    // What was asked before it and has not come up again is no longer asked.
    if (this.ahead.has(numbered))
      for (const passed of this.ahead) if (this.ahead.delete(passed) && passed === numbered) break;
    return numbered;
  }
}

function numberedKey(key: string, times: number): string {
  return times === 1 ? key : `${key}#${times}`;
}
