import { checkFaces } from './formula';
import { ANY_DIE } from './notation';
import { pastedAnswer } from './pasted-roll';
import {
  baseKey,
  diceByHandful,
  handfulKey,
  isObjection,
  Needs,
  NO_DICE,
  OVERRULE,
  ROLL_FOR_ME,
  sum,
  UNCORRECTED,
  type Answer,
  type Answers,
  type Choice,
  type DecisionPrompt,
  type DicePrompt,
  type DiceRequest,
  type DiceSource,
  type Handful,
  type ParkedTimer,
  type Pins,
  type Progress,
  type Prompt,
  type Recorded,
  type Roll,
} from './prompts';
import { reject } from './rejection';
import type { Asked, TimerName } from './trace';
import { message, type Message } from './words';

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

function takePasted(prompt: DicePrompt, text: string): Roll {
  const answer = pastedAnswer(text, prompt.dice, Boolean(prompt.anyTotal));
  if (Array.isArray(answer)) return { dice: prompt.dice, faces: answer, by: 'hand' };
  if (prompt.outcomes && !prompt.summed) reject('error.dice.needsFaces');
  return declare({ ...prompt, outcomes: undefined }, answer);
}

function declare(prompt: DicePrompt, answer: string | { total: number }): Roll {
  if (typeof answer === 'string' && ANY_DIE.test(answer)) return takePasted(prompt, answer);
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

/** What tells one option of a list from the others, wherever it stands. */
function meaningOf(option: unknown): string {
  if (typeof option !== 'object' || option === null) return String(option);
  const field = ['id', 'who', 'name'].find((each) => each in option);
  return field ? meaningOf(Reflect.get(option, field)) : JSON.stringify(option);
}

/** A roll that was made before, as an answer to a request, if it can be one. */
function refit(known: Recorded[string] | undefined, request: DiceRequest): Roll | undefined {
  if (typeof known !== 'object') return undefined;
  const { dice: sides, outcomes, meanings } = request;
  if (known.meant !== undefined && meanings) {
    const all = meanings();
    const face = all[sum(known.faces) - 1] === known.meant ? sum(known.faces) : all.indexOf(known.meant) + 1;
    return face > 0 ? { ...known, dice: sides, faces: [face] } : undefined;
  }
  if (known.dice.join() === sides.join()) return known;
  return outcomes?.some(({ id }) => id === known.declared) ? { ...known, dice: sides } : undefined;
}

/**
 * Answers the prompts of one run. A new answer that does not fit is an error, while a recorded one
 * that no longer fits (the GM edited something meanwhile) is simply asked again.
 */
export class Dialogue {
  readonly recorded: Recorded;
  readonly pins: Pins;
  /** The questions of this run, in order. */
  readonly asked: Asked[] = [];
  readonly waived: string[] = [];
  /** Gives the rolls of a group that are asked for one after another, though none depends on another. */
  group: (() => DicePrompt[]) | undefined;
  protected firing: { timer: TimerName; at: number; since: number } | undefined;
  /** The questions that an earlier run got to, and this one has yet to. Until then, objections have been judged. */
  private readonly ahead: Set<string>;
  private readonly source: DiceSource;
  private readonly fresh: Map<string, Answer>;
  private readonly timesAsked = new Map<string, number>();

  constructor(source: DiceSource, fresh: Answers = {}, { recorded = {}, pins = {}, prompt }: Progress = {}) {
    this.ahead = new Set([...Object.keys(recorded), ...(prompt && !isObjection(prompt) ? [prompt.key] : [])]);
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
    const next = numberedKey(key, (this.timesAsked.get(key) ?? 0) + 1);
    if (this.waives(next)) {
      this.waived.push(next);
      return false;
    }
    this.ask({ key, reason, choices: [{ id: OVERRULE, label: message('prompt.overrule') }] });
    return true;
  }

  /** The keys of new answers that no prompt has asked for. */
  unused(): string[] {
    return [...this.fresh.keys()];
  }

  /** The answers that this run has had a use for. */
  used(): Recorded {
    return this.answersTo(this.asked, ({ key }) => key);
  }

  beginTimer(timer: TimerName, at: number): void {
    this.firing = { timer, at, since: this.asked.length };
  }

  endTimer(): void {
    this.firing = undefined;
  }

  /** The timer that asked a question, if one did. Its answers are numbered as if it had fired alone. */
  interruptedTimer({ reason }: Prompt): ParkedTimer | undefined {
    if (!this.firing) return undefined;
    const { timer, at, since } = this.firing;
    const own = this.asked.slice(since);
    const recorded = this.answersTo(own, ({ key }, index) =>
      numberedKey(
        baseKey(key),
        own.slice(0, index + 1).filter((each) => baseKey(each.key) === baseKey(key)).length,
      ),
    );
    return { type: timer.type, subjectId: timer.subjectId, at, reason, recorded };
  }

  roll(request: DiceRequest, ask?: boolean): Roll {
    const { odds, handfuls, meanings, ...shown } = request;
    const prompt: DicePrompt = { type: 'dice', ...shown, key: this.distinct(request.key) };
    const answer = this.takeFresh(prompt.key);
    const known = this.recall(prompt, (each) => refit(each, request));

    let result: Roll | undefined;
    if (Array.isArray(answer)) {
      checkFaces(prompt.dice, answer);
      result = { dice: prompt.dice, faces: answer, by: this.rollerOf(prompt.key) };
    } else if (answer !== undefined && answer !== ROLL_FOR_ME) {
      result = declare(prompt, answer);
    } else {
      result =
        known ??
        this.complete(prompt, handfuls, answer === ROLL_FOR_ME || !(ask ?? this.waits(prompt, handfuls)));
    }
    if (!result) {
      const group = this.group?.().filter(({ key }) => key !== prompt.key && !this.isAnswered(key)) ?? [];
      throw new Needs({
        ...prompt,
        ...(odds && { odds: odds() }),
        ...(handfuls && { handfuls: this.withFaces(prompt, handfuls()) }),
        ...(group.length > 0 && { others: group }),
      });
    }
    if (meanings) result = { ...result, meant: meanings()[sum(result.faces) - 1] };
    this.note(prompt, prompt.outcomes, result);
    return result;
  }

  /** Picks flavour, such as a name, with the app's dice whoever rolls the rest. */
  pick<Option>(key: string, options: readonly Option[]): Option {
    const [face = 1] = this.roll(
      { key, reason: message('prompt.pick'), dice: [options.length], meanings: () => options.map(meaningOf) },
      false,
    ).faces;
    const option = options[face - 1];
    if (option === undefined) throw new RangeError(`nothing to pick for ${key}`);
    return option;
  }

  ask<Id extends string>(request: Omit<DecisionPrompt<Id>, 'type'>): Id {
    const prompt: DecisionPrompt<Id> = { type: 'decision', ...request, key: this.distinct(request.key) };
    const answer = this.takeFresh(prompt.key);
    const chosen = (given: unknown): Choice<Id> | undefined => prompt.choices.find(({ id }) => id === given);
    const known = this.recall(prompt, chosen);
    const choice = answer === undefined ? known : chosen(answer);
    if (choice) {
      this.note(prompt, prompt.choices, choice.id);
      return choice.id;
    }
    if (answer === undefined) throw new Needs(prompt);
    return reject('error.input.notOneOf', { field: prompt.key, options: prompt.choices.map(({ id }) => id) });
  }

  /** What `fit` makes of the answer that a question has had before. */
  protected recall<Fitted>(
    { key }: Prompt,
    fit: (known: Recorded[string] | undefined) => Fitted | undefined,
  ): Fitted | undefined {
    return fit(this.recorded[key]);
  }

  /** Who rolled the faces that a new answer gives. */
  protected rollerOf(_key: string): Roll['by'] {
    return 'hand';
  }

  protected waives(key: string): boolean {
    return this.ahead.size > 0 && !this.isAnswered(key);
  }

  private waits(prompt: DicePrompt, handfuls: DiceRequest['handfuls']): boolean {
    const { ask, waits } = this.source;
    return ask || Boolean(waits?.({ ...prompt, handfuls: handfuls && this.withFaces(prompt, handfuls()) }));
  }

  private note({ key, reason }: Prompt, choices: Choice[] | undefined, answer: Recorded[string]): void {
    this.recorded[key] = answer;
    this.asked.push({ key, reason, choices, at: this.firing?.at, subjectId: this.firing?.timer.subjectId });
  }

  private answersTo(questions: Asked[], keyOf: (asked: Asked, index: number) => string): Recorded {
    const answers: Recorded = {};
    questions.forEach((asked, index) => {
      const answer = this.recorded[asked.key];
      if (answer !== undefined) answers[keyOf(asked, index)] = answer;
    });
    return answers;
  }

  private partsOf({ key, reason, dice: all }: DicePrompt, handfuls: Handful[]): (Roll | undefined)[] {
    return diceByHandful(all, handfuls).map((sides, index) =>
      refit(this.recorded[handfulKey(key, index)], { key, reason, dice: sides }),
    );
  }

  private withFaces(prompt: DicePrompt, handfuls: Handful[]): Handful[] {
    const parts = this.partsOf(prompt, handfuls);
    return handfuls.map((handful, index) => ({
      ...handful,
      ...(parts[index] && { faces: parts[index].faces }),
    }));
  }

  /** Joins the handfuls that were answered by themselves, with the app's dice for the rest if it `mayRoll`. */
  private complete(
    prompt: DicePrompt,
    handfulsOf: DiceRequest['handfuls'],
    mayRoll: boolean,
  ): Roll | undefined {
    const isBegun = handfulsOf && Object.keys(this.recorded).some((key) => key.startsWith(`${prompt.key}@`));
    const handfuls = isBegun ? handfulsOf() : [{ label: prompt.reason, count: prompt.dice.length }];
    const parts = this.partsOf(prompt, handfuls);
    const roll = mayRoll ? this.source.roll : undefined;
    const faces: number[] = [];
    for (const [index, sides] of diceByHandful(prompt.dice, handfuls).entries()) {
      const own = parts[index]?.faces ?? (roll && sides.map((each) => roll(each)));
      if (!own) return undefined;
      faces.push(...own);
    }
    return { dice: prompt.dice, faces, by: parts.some((part) => part?.by === 'hand') ? 'hand' : 'app' };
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
