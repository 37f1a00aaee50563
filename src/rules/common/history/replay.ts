// Plays entries again with the real rules, on a past that has changed.
import { Context, type GameEvent } from '../../core/context';
import { executeIn, type Effects } from '../../core/execute';
import { isFields } from '../../core/fields';
import type { Game } from '../../core/game';
import { FIRE_TIMER, operationNamed } from '../../core/parked-timer';
import {
  isObjection,
  PARKED,
  parkedTimersIn,
  type Answers,
  type DiceSource,
  type Prompt,
  type Recorded,
} from '../../core/prompts';
import { parseInput, reject, Rejection } from '../../core/rejection';
import type { Change, Note } from '../../core/store';
import { isSameTimer, type TimerName } from '../../core/trace';
import { message, type Message } from '../../core/words';
import { OldCourse, withoutAdvance, type Drift } from './course';
import { DicePool } from './dice-pool';
import { advanceOf, startOf, type PlayedEntry } from './entry';
import { killedBy, maskedBy } from './hazards';
import { namingTheMissing } from './naming';
import { Past } from './past';
import { lastingIds, remake } from './remake';
import { ReplayDialogue, type Script } from './replay-dialogue';

export interface Amendment {
  entryId: number;
  /** Its whole request, as it is to be. */
  input?: unknown;
  remove?: boolean;
}

export interface Replay {
  game: Game;
  past: Past;
  entries: PlayedEntry[];
  amendment?: Amendment;
  skipIds: number[];
  overruleIds: number[];
  /** New answers, and those that the correction has had while it waited, each under `ENTRY/key`. */
  answers: Answers;
  recorded: Recorded;
  /** The keys of those answers that are faces from the app's dice. */
  rolled: Set<string>;
  roll: DiceSource['roll'];
  onProgress(done: number, all: number): void;
}

/** Something about one entry that the GM should read. */
export interface Caveat {
  entryId: number;
  title: Message;
  at: number;
  reason: Message;
}

export interface Conflict extends Caveat {
  /** The rules only object to it. Otherwise it cannot be played at all. */
  overrulable: boolean;
}

export interface Replayed {
  entries: PlayedEntry[];
  notes: Note[];
  /** The entries that no longer apply. The rest were played without them. */
  conflicts: Conflict[];
  masks: Caveat[];
  /** Why dice were rolled that nothing needs any more. */
  unrolled: Message[];
  /** The new question at which the replay stopped, with what led to it. */
  question: { prompt: Prompt; soFar: GameEvent[] } | null;
  recorded: Recorded;
}

export function entryKey(entryId: number, key: string): string {
  return `${entryId}/${key}`;
}

function ownOf<Value>(all: Record<string, Value>, entryId: number): Record<string, Value> {
  const prefix = entryKey(entryId, '');
  return Object.fromEntries(
    Object.entries(all).flatMap(([key, value]) =>
      key.startsWith(prefix) ? [[key.slice(prefix.length), value]] : [],
    ),
  );
}

/** An advance that now starts at another moment asks for the length that it now has. */
function withTrueLength(entry: PlayedEntry): PlayedEntry {
  const { input, trace } = entry;
  const leg = advanceOf(entry);
  if (!leg || !isFields(input) || input['seconds'] !== leg.seconds) return entry;
  const seconds = leg.target - leg.from;
  const legs = trace.legs?.map((each) => (each === leg ? { ...leg, seconds } : each));
  return { ...entry, input: { ...input, seconds }, trace: { ...trace, legs } };
}

class Replayer {
  readonly result: Replayed;
  private readonly plan: Replay;
  private readonly pool: DicePool;
  /** Those who died anyway, so that their death is no news. */
  private readonly mourned: Set<number>;
  private readonly creations: Map<number, Change>;
  private drift: Drift = { shift: 0 };
  /** Timers that have slid away from where their question was parked, and so fire like any other. */
  private unparked: TimerName[] = [];

  constructor(plan: Replay) {
    this.plan = plan;
    this.pool = new DicePool(plan.entries);
    this.mourned = new Set(plan.entries.flatMap(({ changes }) => killedBy(changes).map(({ id }) => id)));
    this.creations = new Map(
      plan.entries
        .flatMap(({ changes }) => changes.filter(({ before }) => !before))
        .map((made) => [made.id, made]),
    );
    this.result = {
      entries: [],
      notes: [],
      conflicts: [],
      masks: [],
      unrolled: [],
      question: null,
      recorded: { ...plan.recorded },
    };
  }

  playAll(): Replayed {
    const { entries, amendment, skipIds } = this.plan;
    for (const [index, entry] of entries.entries()) {
      this.plan.onProgress(index, entries.length);
      if (entry.id === amendment?.entryId && amendment.remove) this.remove(entry);
      else if (!skipIds.includes(entry.id)) this.pool.close(this.play(entry));
      if (this.result.question) return this.result;
    }
    this.result.unrolled.push(...this.pool.unusedRolls().map(({ reason }) => reason));
    return this.result;
  }

  private remove(entry: PlayedEntry): void {
    const leg = advanceOf(entry);
    if (leg) this.drift = withoutAdvance(leg, this.drift);
    this.noteUnrolled(entry, {});
  }

  /** Says whether the entry is kept. */
  private play(entry: PlayedEntry): boolean {
    const { game, past, amendment } = this.plan;
    const isAmended = entry.id === amendment?.entryId;
    const input = isAmended ? (amendment.input ?? entry.input) : entry.input;
    const script = this.scriptOf(entry, input);
    const operation = operationNamed(game, entry.name);
    const isTouched = isAmended && (input !== entry.input || Object.keys(script.fresh).length > 0);
    if (isTouched && !operation) reject('error.history.onlyRemovable');
    const rule = operation?.verbatim && !isTouched ? undefined : operation;

    const held = (entry.trace.held ?? []).filter(
      (timer) => !this.unparked.some((each) => isSameTimer(each, timer)),
    );
    past.expect(rule ? (entry.trace.made ?? {}) : lastingIds(entry), held);
    const dialogue = new ReplayDialogue(script);
    const ctx = new Context(game, past, dialogue);
    const course = new OldCourse(entry.trace.legs ?? [], this.drift, isAmended);
    ctx.course = course;
    const execution = executeIn(ctx, () =>
      rule ? rule.run(ctx, parseInput(rule.input, input)) : remake(ctx, entry),
    );
    for (const key of Object.keys(script.fresh)) {
      const answer = dialogue.recorded[key];
      if (answer !== undefined) this.result.recorded[entryKey(entry.id, key)] = answer;
    }

    if (execution.status === 'rejected') {
      if (isAmended || dialogue.slip) throw new Rejection(execution.reason);
      return this.object(entry, namingTheMissing(execution.reason, this.creations), false);
    }
    if (execution.status === 'needs') {
      const { prompt, soFar } = execution;
      if (isObjection(prompt)) return this.object(entry, prompt.reason, true);
      const whole = prompt.type === 'dice' ? { ...prompt, others: undefined } : prompt;
      this.result.question = { prompt: { ...whole, key: entryKey(entry.id, prompt.key) }, soFar };
      return false;
    }
    const { effects } = execution;
    const unasked = isAmended ? dialogue.unused().filter((key) => !(key in entry.answers)) : [];
    if (unasked.length > 0) reject('error.request.unaskedAnswer', { keys: unasked });
    const isVoid = effects.changes.length === 0 && effects.events.length === 0;
    const isTimekeeping = advanceOf(entry) || operation?.joins || entry.name === FIRE_TIMER;
    if (isVoid && !isAmended && !isTimekeeping)
      return this.object(entry, message('history.changesNothing'), false);
    const people = killedBy(effects.changes).filter(({ id }) => !this.mourned.has(id));
    const isAsked =
      isAmended ||
      script.overrules ||
      Object.keys({ ...script.fresh, ...script.given }).some((key) => key in dialogue.recorded);
    if (people.length > 0 && !isAsked)
      return this.object(entry, message('history.wouldDie', { people }), true);

    this.drift = course.drift;
    this.unparked = [
      ...this.unparked.filter((timer) => !effects.parked.some((each) => isSameTimer(each, timer))),
      ...parkedTimersIn(dialogue.pins).filter((timer) => !effects.parked.includes(timer)),
    ];
    if (isVoid) return false;
    if (!isAmended)
      for (const reason of maskedBy(ctx, entry, effects.changes))
        this.result.masks.push(this.caveatOf(entry, reason));
    const told = rule
      ? { answers: dialogue.used(), pins: dialogue.pins, trace: effects.trace }
      : { trace: { ...effects.trace, asked: entry.trace.asked } };
    this.keep(entry, { ...entry, input, ...told }, effects, operation?.joins);
    return true;
  }

  private scriptOf(entry: PlayedEntry, input: unknown): Script {
    const { answers, recorded, rolled, overruleIds, roll } = this.plan;
    const { shift } = this.drift;
    // The defaults of a changed request are settled anew, unless it was answered after its turn had passed.
    const pins = input === entry.input || entry.pins['late'] ? { ...entry.pins } : {};
    const parkedTimers = parkedTimersIn(entry.pins);
    if (parkedTimers.length > 0)
      pins[PARKED] = parkedTimers.map((timer) => ({ ...timer, at: timer.at + shift }));
    return {
      entry,
      pins,
      fresh: ownOf(answers, entry.id),
      isRolled: (key) => rolled.has(entryKey(entry.id, key)),
      given: ownOf(recorded, entry.id),
      overrules: overruleIds.includes(entry.id),
      roll,
      pool: this.pool,
      shift,
    };
  }

  private keep(old: PlayedEntry, entry: PlayedEntry, effects: Effects, joins: string[] = []): void {
    const { title = old.title, changes, events } = effects;
    const previous = this.result.entries.at(-1);
    const joined =
      old.joined && (previous ? joins.includes(previous.name) : old.id === this.plan.amendment?.entryId);
    for (const note of this.plan.past.absorb(effects)) this.result.notes.push(note);
    this.result.entries.push(withTrueLength({ ...entry, title, changes, events, joined }));
    this.noteUnrolled(old, entry.answers);
  }

  private noteUnrolled({ trace, answers }: PlayedEntry, kept: Recorded): void {
    for (const { key, reason, at } of trace.asked ?? []) {
      const roll = answers[key];
      if (at === undefined && !(key in kept) && typeof roll === 'object' && reason.code !== 'prompt.pick')
        this.result.unrolled.push(reason);
    }
  }

  private caveatOf(entry: PlayedEntry, reason: Message): Caveat {
    return { entryId: entry.id, title: entry.title, at: startOf(entry), reason };
  }

  private object(entry: PlayedEntry, reason: Message, overrulable: boolean): false {
    this.result.conflicts.push({ ...this.caveatOf(entry, reason), overrulable });
    return false;
  }
}

export function replay(plan: Replay): Replayed {
  return new Replayer(plan).playAll();
}
