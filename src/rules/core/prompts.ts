import { z } from 'zod';
import type { Chance } from './odds';
import type { TimerName } from './trace';
import type { Text, Message } from './words';

export interface Choice<Id extends string = string> {
  id: Id;
  label: Message;
  /** It is often thought of too late, so the Journal goes on offering it. */
  afterthought?: boolean;
}

/** Every prompt has both by the time that it is shown. */
export interface Addressed {
  /** Whose question it is; `null` for the GM's, or a group's. */
  characterId?: number | null;
  /** Its wording with no secrets in it. */
  forPlayers?: Message;
}

/** Some of a roll's dice, which one person rolls for one purpose. */
export interface Handful extends Addressed {
  label: Message;
  count: number;
  /** It has been answered by itself. */
  faces?: number[];
}

export interface DicePrompt extends Addressed {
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
  /** The rolls that the rest of a group have yet to make. They can be answered ahead of this one. */
  others?: DicePrompt[];
  /** Though it has `outcomes`, it goes by the sum of its dice, so a pasted total will do. */
  summed?: boolean;
}

/** What a rule asks to have rolled. Its odds and handfuls are worked out only if the GM gets to see the prompt. */
export interface DiceRequest extends Omit<DicePrompt, 'type' | 'odds' | 'handfuls'> {
  handfuls?: () => Handful[];
  odds?: () => DicePrompt['odds'];
  /** What each face of a single die stands for, where that is a place in a list. */
  meanings?: () => string[];
}

export interface DecisionPrompt<Id extends string = string> extends Addressed {
  type: 'decision';
  key: string;
  reason: Message;
  choices: Choice<Id>[];
}

export type Prompt = DicePrompt | DecisionPrompt;

export const ROLL_FOR_ME = 'roll';

/** Real faces, `"roll"` for the app's dice, the id of a choice or outcome, a declared total, or a roll pasted from a chat. */
export const answerSchema = z.union([
  z.array(z.int()).max(10_000),
  z.string().max(1000),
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
  /** What the face stood for, which counts for more than the face if the list has changed. */
  meant?: string;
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

/** A timer that was firing when a question came up, with what it had been told until then. */
export interface ParkedTimer extends TimerName {
  at: number;
  reason: Message;
  recorded: Recorded;
}

/** The pin of the timers that an action is to stop at, rather than fire. */
export const PARKED = 'parked';

/** The pin of an action that a player began: a `Sender`. */
export const SENDER = 'sender';

/** The pin of the names of the players who answered an action's questions. */
export const ANSWERERS = 'answerers';

export interface Sender {
  characterId: number;
  name: Text;
}

export function playersIn(pins: Pins): { sender: Sender | undefined; answerers: Text[] } {
  // Only a player's seat writes these pins.
  return { sender: pins[SENDER] as Sender | undefined, answerers: (pins[ANSWERERS] ?? []) as Text[] };
}

export const OVERRULE = 'overrule';

export function isObjection(prompt: Prompt): boolean {
  return prompt.type === 'decision' && prompt.choices[0]?.id === OVERRULE;
}

/** The key under which one handful of a roll is answered. */
export function handfulKey(key: string, index: number): string {
  return `${key}@${index}`;
}

/** The sides of the dice in each handful. */
export function diceByHandful(sidesOfEach: number[], handfuls: Handful[]): number[][] {
  let from = 0;
  return handfuls.map(({ count }) => sidesOfEach.slice(from, (from += count)));
}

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
  /** Whether a roll waits all the same, because it is for a player to make. */
  waits?: (prompt: DicePrompt) => boolean;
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

/** A key without the number that a repeat of it gets. */
export function baseKey(key: string): string {
  return key.replace(/#\d+$/, '');
}

const NONE_PARKED: ParkedTimer[] = [];

export function parkedTimersIn(pins: Pins): ParkedTimer[] {
  // Only parking writes this pin.
  return (pins[PARKED] ?? NONE_PARKED) as ParkedTimer[];
}
