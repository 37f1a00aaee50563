import { z } from 'zod';
import { advance, advanceToNextEvent, goOn } from './clock';
import { command, view } from './operation';
import { Needs } from './prompts';
import { CLOCK_ID } from './records';
import { spanSchema } from './time';
import { message, type Message } from './words';

const PREVIEWED_EVENTS = 6;
const ADVANCES = ['clock.advance', 'clock.next', 'clock.continue'];
const nothing = z.strictObject({});

export const clockOperations = {
  'clock.advance': command({
    about:
      'Moves the clock, firing timers in order. Stops early where the GM is needed. Result: `now`, `stops` (the reasons) and `remaining` seconds.',
    input: z.strictObject({ seconds: spanSchema }),
    run: (ctx, { seconds }) => advance(ctx, seconds),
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
      'What an advance (without `seconds`: to the next event) would reach, up to the first die not yet rolled.',
    input: z.strictObject({ seconds: spanSchema.optional() }),
    run(ctx, { seconds }) {
      let needs: Message | null = null;
      try {
        if (seconds === undefined) advanceToNextEvent(ctx);
        else advance(ctx, seconds);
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
