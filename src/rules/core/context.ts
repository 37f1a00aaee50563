import { Dialogue } from './dialogue';
import type { Game } from './game';
import {
  NO_DICE,
  UNCORRECTED,
  type Choice,
  type DecisionPrompt,
  type DiceRequest,
  type ParkedTimer,
  type Roll,
} from './prompts';
import { CLOCK_ID } from './records';
import { Store, type Change, type Source } from './store';
import { Timers } from './timers';
import type { Course, Leg } from './trace';
import { mentions, message, type Message, type ParamsFor, type WordKey } from './words';

export const TOPICS = [
  'clock',
  'crew',
  'air',
  'item',
  'ship',
  'stock',
  'job',
  'check',
  'fight',
  'dice',
  'campaign',
  'note',
] as const;
export type Topic = (typeof TOPICS)[number];

/** The second part of an event's code is its topic. */
export type EventCode = Extract<WordKey, `event.${Topic}.${string}`>;

/** What the players are told of an event: all of it, a `message` made for them, or nothing. */
export type Told = 'whole' | { message: Message; dice: boolean } | null;

export interface GameEvent {
  at: number;
  /** A `stop` halts an advance; a `warning` marks what the rules frown on but the GM may do. */
  tone: 'info' | 'warning' | 'stop';
  message: Message;
  /** The records that it concerns. */
  subjects: number[];
  /** The dice rolled since the event before. */
  rolls: Roll[];
  /** It is judged when it happens, so what they saw stays told and what they did not stays secret. */
  told: Told;
}

/** A rule that keeps undoing another's writes is a bug, and should not hang the app. */
const MOST_REACTION_ROUNDS = 1000;

/** What a rule can see and do during one run. */
export class Context {
  readonly game: Game;
  readonly store: Store;
  readonly timers: Timers;
  readonly dialogue: Dialogue;
  readonly events: GameEvent[] = [];
  /** Whether anybody will see what comes of it. */
  readonly watched: boolean = true;
  /** Names the undo step, where the first event would not. */
  title: Message | undefined;
  /** How it has moved the clock. */
  readonly legs: Leg[] = [];
  /** The timers at whose question it has stopped for good. */
  readonly parked: ParkedTimer[] = [];
  /** Only a replay has one. */
  course: Course | undefined;
  /** Hears of every write as it is settled. */
  onWrites: ((changes: Change[]) => void) | undefined;
  private unreported: Roll[] = [];
  /** It is played ahead and thrown away. */
  isFork = false;

  constructor(game: Game, source: Source, dialogue = new Dialogue(NO_DICE)) {
    this.game = game;
    this.store = new Store(source);
    this.timers = new Timers(this.store, game.timers);
    this.dialogue = dialogue;
  }

  get now(): number {
    return this.store.get('clock', CLOCK_ID).now;
  }

  /** A copy to play ahead on. It has no dice, and its writes go nowhere. */
  fork(): Context {
    const fork = new Context(this.game, this.store, this.dialogue.fork());
    fork.isFork = true;
    return fork;
  }

  /** Settles a default, such as whoever has the turn, when the action is asked for. It holds however late the answers come. */
  pin<Value>(key: string, resolve: () => Value): Value {
    return this.dialogue.pin(key, resolve);
  }

  /** What a request comes to mean, such as the perk at some place in a list. It follows edits until the action is done, and holds in a replay. */
  resolved<Value>(key: string, present: () => Value): Value {
    if (!this.course) Reflect.deleteProperty(this.dialogue.pins, key);
    return this.pin(key, present);
  }

  /**
   * Whether a rule that has been corrected since format 1 applies. It does not for a script whose answers
   * fit only the dice and questions of before.
   */
  get corrected(): boolean {
    return !this.dialogue.pins[UNCORRECTED];
  }

  roll(request: DiceRequest): number[] {
    return this.report(this.dialogue.roll(request));
  }

  rollOne(key: string, reason: Message, sides: number, odds?: DiceRequest['odds']): number {
    const [face = 1] = this.roll({ key, reason, dice: [sides], odds });
    return face;
  }

  /** For an amount, such as damage, which the GM may declare to be anything. Then there are no faces. */
  rollAmount(request: DiceRequest): { faces: number[]; declared: number | undefined } {
    const roll = this.dialogue.roll({ anyTotal: true, ...request });
    return {
      faces: this.report(roll),
      declared: typeof roll.declared === 'number' ? roll.declared : undefined,
    };
  }

  /** For a roll that is judged, whose outcome the GM may declare. Then there are no faces. */
  judge<Outcome extends string>(
    request: Omit<DiceRequest, 'outcomes'> & { outcomes: Choice<Outcome>[] },
  ): Roll & { outcome: Outcome | undefined } {
    const { dice, faces, by, declared } = this.dialogue.roll(request);
    return { dice, faces, by, declared, outcome: request.outcomes.find(({ id }) => id === declared)?.id };
  }

  /** The rules forbid this. The GM either overrules them, which is logged, or cancels the action. */
  forbid(key: string, reason: Message): void {
    if (!this.dialogue.object(key, reason)) return;
    this.warn('event.campaign.overruled', { reason });
  }

  /** Shows a roll with the next event. `from` and `until` pick one roller's dice out of several that were rolled together. */
  report({ dice, faces, by, declared }: Roll, from = 0, until = dice.length, worth?: number[]): number[] {
    const own = faces.slice(from, until);
    this.unreported.push({
      dice: dice.slice(from, until),
      faces: own,
      by,
      ...(declared === undefined ? {} : { declared }),
      ...(worth?.length ? { worth } : {}),
    });
    return own;
  }

  ask<Id extends string>(request: Omit<DecisionPrompt<Id>, 'type'>): Id {
    return this.dialogue.ask(request);
  }

  log<Code extends EventCode>(code: Code, ...params: ParamsFor<Code>): void {
    this.emit('info', message(code, ...params));
  }

  warn<Code extends EventCode>(code: Code, ...params: ParamsFor<Code>): void {
    this.emit('warning', message(code, ...params));
  }

  stop<Code extends EventCode>(code: Code, ...params: ParamsFor<Code>): void {
    this.emit('stop', message(code, ...params));
  }

  emit(tone: GameEvent['tone'], said: Message): void {
    const subjects = [...new Set(mentions(said))];
    const told =
      this.watched && !this.isFork ? this.game.tell(this, said, this.events.at(-1)?.told ?? null) : null;
    this.events.push({ at: this.now, tone, message: said, subjects, rolls: this.unreported, told });
    this.unreported = [];
  }

  /** Lets the game react to every write so far, and to its own, until all is consistent. */
  settle(): void {
    for (let round = 0; round < MOST_REACTION_ROUNDS; round++) {
      const touched = this.store.takeTouched();
      if (touched.length === 0) return;
      this.onWrites?.(touched);
      this.game.react(this, touched);
    }
    throw new Error('the rules did not settle');
  }
}
