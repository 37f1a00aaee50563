import type { Game } from './game';
import { Dialogue, NO_DICE, type DecisionPrompt, type DicePrompt, type Roll } from './prompts';
import { CLOCK_ID } from './records';
import { Store, type Source } from './store';
import { Timers } from './timers';
import { mentions, message, type Message, type Params, type WordKey } from './words';

export const TOPICS = ['clock', 'crew', 'air', 'item', 'ship', 'stock', 'job', 'dice', 'campaign'] as const;
export type Topic = (typeof TOPICS)[number];

/** The second part of an event's code is its topic. */
export type EventCode = Extract<WordKey, `event.${Topic}.${string}`>;

export interface GameEvent {
  at: number;
  /** A `stop` halts an advance; a `warning` marks what the rules frown on but the GM may do. */
  tone: 'info' | 'warning' | 'stop';
  message: Message;
  /** The records that it concerns. */
  subjects: number[];
  /** The dice rolled since the event before. */
  rolls: Roll[];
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
  /** Names the undo step, where the first event would not. */
  title: Message | undefined;
  private unreported: Roll[] = [];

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
    return new Context(this.game, this.store);
  }

  roll(request: Omit<DicePrompt, 'type'>): number[] {
    return this.report(this.dialogue.roll(request));
  }

  rollOne(key: string, reason: Message, sides: number, odds?: DicePrompt['odds']): number {
    const [face = 1] = this.roll({ key, reason, dice: [sides], odds });
    return face;
  }

  /** Shows a roll with the next event. */
  report(roll: Roll): number[] {
    this.unreported.push(roll);
    return roll.faces;
  }

  ask<Choice extends string>(request: Omit<DecisionPrompt<Choice>, 'type'>): Choice {
    return this.dialogue.ask(request);
  }

  log(code: EventCode, params?: Params): void {
    this.emit('info', message(code, params));
  }

  warn(code: EventCode, params?: Params): void {
    this.emit('warning', message(code, params));
  }

  stop(code: EventCode, params?: Params): void {
    this.emit('stop', message(code, params));
  }

  emit(tone: GameEvent['tone'], said: Message): void {
    const subjects = [...new Set(mentions(said))];
    this.events.push({ at: this.now, tone, message: said, subjects, rolls: this.unreported });
    this.unreported = [];
  }

  /** Lets the game react to every write so far, and to its own, until all is consistent. */
  settle(): void {
    for (let round = 0; round < MOST_REACTION_ROUNDS; round++) {
      const touched = this.store.takeTouched();
      if (touched.length === 0) return;
      this.game.react(this, touched);
    }
    throw new Error('the rules did not settle');
  }
}
