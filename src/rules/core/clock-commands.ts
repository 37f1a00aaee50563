import { z } from 'zod';
import { rollFormula } from './amount';
import { advance, advanceToNextEvent, goOn } from './clock';
import type { Context } from './context';
import { writeFormula, type Formula } from './formula';
import { command, view } from './operation';
import { Needs } from './prompts';
import { CLOCK_ID } from './records';
import { reject } from './rejection';
import { spanSchema } from './time';
import { parseAdvance, secondsOf } from './typed-time';
import { message, type Message } from './words';

const PREVIEWED_EVENTS = 6;
const ADVANCES = ['clock.advance', 'clock.next', 'clock.continue', 'voyage.go'];
const nothing = z.strictObject({});

const length = z.strictObject({ seconds: spanSchema.optional(), text: z.string().max(1000).optional() });

function rollLength(ctx: Context, text: string, dice: Formula, size: number): number {
  const [formula, unit] = [writeFormula(dice), { span: size }];
  const { total, working } = rollFormula(
    ctx,
    'duration',
    message('prompt.duration', { text: text.trim(), formula, unit }),
    dice,
  );
  ctx.log('event.dice.duration', { formula, unit, working });
  return total;
}

function secondsFor(ctx: Context, { seconds, text }: z.output<typeof length>): number {
  if (text === undefined) return seconds ?? reject('error.input.missing', { field: { field: 'seconds' } });
  if (seconds !== undefined) reject('error.time.secondsOrText');
  return secondsOf(
    parseAdvance(text, ctx.now, ctx.game.calendar(ctx)),
    (dice, size) => rollLength(ctx, text, dice, size),
    () => ctx.game.roundSeconds(ctx),
  );
}

export const clockOperations = {
  'clock.advance': command({
    about:
      'Moves the clock by either `seconds` or a [`text`](dice-and-time.md#time) such as `1d6 hours` or `until 06:00`, firing timers in order. Stops early where the GM is needed. Prompts: `duration` for dice in the text. Result: `now`, `stops` (the reasons) and `remaining` seconds.',
    input: length,
    run: (ctx, input) => advance(ctx, secondsFor(ctx, input)),
  }),
  'clock.next': command({
    about: 'Moves the clock to the next moment at which something happens. Result as for `clock.advance`.',
    input: nothing,
    run: advanceToNextEvent,
  }),
  'clock.continue': command({
    about:
      'Goes on with the time that a stop left over. If nothing else was done since, it is part of the same undo step. Result as for `clock.advance`.',
    input: nothing,
    joins: ADVANCES,
    run: goOn,
  }),
  'clock.stay': command({
    about: 'Gives up the time that a stop left over.',
    input: nothing,
    joins: ADVANCES,
    run(ctx) {
      ctx.title = message('step.stay');
      ctx.store.update('clock', CLOCK_ID, { target: null });
    },
  }),
  'view.advance': view({
    about:
      'What an advance (without `seconds` or `text`: to the next event) would reach, up to the first die not yet rolled.',
    input: length,
    run(ctx, input) {
      let needs: Message | null = null;
      try {
        if ((input.seconds ?? input.text) === undefined) advanceToNextEvent(ctx);
        else advance(ctx, secondsFor(ctx, input));
      } catch (error) {
        if (!(error instanceof Needs)) throw error;
        needs = error.prompt.reason;
      }
      const events = ctx.events.filter((event) => event.message.code !== 'event.clock.advanced');
      const earlier = Math.max(0, events.length - PREVIEWED_EVENTS);
      return { now: ctx.now, events: events.slice(earlier), earlier, needs };
    },
  }),
};
