import type { z } from 'zod';
import type { Calendar } from './calendar';
import type { Context, Told } from './context';
import type { Operation } from './operation';
import type { Prompt } from './prompts';
import type { Change } from './store';
import type { Message } from './words';

export interface TimerType {
  /** Among timers due at one instant, the lower number fires first. */
  priority: number;
  /** It rolls dice, so it waits while the clock is stopped, and forecasts leave it out. */
  rolls?: boolean;
  /** It may set itself again without end, so forecasts follow it only as far as they show. */
  recurs?: boolean;
  fire(ctx: Context, subjectId: number): void;
}

/** Everything that the engine needs in order to play a game. `common` adds what its own rules ask of one. */
export interface Game {
  id: string;
  kinds: Record<string, z.ZodObject>;
  operations: Record<string, Operation>;
  timers: Record<string, TimerType>;
  /** The seconds in a round of a fight between people. */
  roundSeconds(ctx: Context): number;
  /**
   * Draws the consequences of some writes: starts and stops timers, pauses work. It rolls no dice, and it is
   * called again with its own writes until there are none.
   */
  react(ctx: Context, touched: Change[]): void;
  /** What the players are told of an event, as things stand. `previous` is what they were told of the one before. */
  tell(ctx: Context, said: Message, previous: Told): Told;
  /** Whether an action that made these writes was about secrets alone, so that none of it is told. */
  isOffstage(ctx: Context, changes: Change[]): boolean;
  /** What the campaign calls its days. */
  calendar(ctx: Context): Calendar;
  /** Says whose question it is, and words it for the players. */
  address(ctx: Context, prompt: Prompt): Prompt;
}
