import { z } from 'zod';
import { dayOfMonth, DAYS_A_MONTH, monthAfter } from '../../core/calendar';
import type { Context } from '../../core/context';
import type { TimerType } from '../../core/game';
import { command } from '../../core/operation';
import { idSchema } from '../../core/records';
import { reject } from '../../core/rejection';
import { DAY, LONGEST_SPAN } from '../../core/time';
import { nameSchema } from '../../core/words';
import { editRecord, given } from '../model/edit';
import { campaignOf, getHolder, inPlay } from '../model/lookup';
import { commonKinds, type Countdown } from '../model/records';
import { getGood } from '../stock/stock';
import { takeEffect } from './firing';

const COUNTDOWN_TIMER = 'countdown';

export function moveCountdown(ctx: Context, id: number, due: number): Countdown {
  ctx.timers.set(COUNTDOWN_TIMER, id, due);
  return ctx.store.update('countdown', id, { due });
}

function fireCountdown(ctx: Context, id: number): void {
  const what = ctx.store.get('countdown', id);
  takeEffect(ctx, what);

  if (what.every === null || what.times === 1) {
    ctx.store.remove('countdown', id);
  } else {
    ctx.store.update('countdown', id, { times: what.times === null ? null : what.times - 1 });
    moveCountdown(
      ctx,
      id,
      what.monthDay === null ? ctx.now + what.every : monthAfter(campaignOf(ctx), ctx.now, what.monthDay),
    );
  }
}

export const countdownTimers: Record<string, TimerType> = {
  [COUNTDOWN_TIMER]: { priority: 50, recurs: true, fire: fireCountdown },
};

function checkTarget(ctx: Context, { targetId, good }: Pick<Countdown, 'targetId' | 'good'>): void {
  if (targetId === null) return;
  if (good === null) {
    inPlay(ctx.store.get('gauge', targetId));
  } else {
    getHolder(ctx, targetId);
    getGood(ctx, good);
  }
}

const editable = commonKinds.countdown
  .omit({ id: true, due: true, monthDay: true })
  .extend({ seconds: z.int().min(1).max(LONGEST_SPAN), monthly: z.boolean() })
  .partial()
  .strict();

function monthlyFrom(ctx: Context, due: number): Pick<Countdown, 'every' | 'monthDay'> {
  return { every: DAYS_A_MONTH * DAY, monthDay: dayOfMonth(campaignOf(ctx), due) };
}

export function createCountdown(
  ctx: Context,
  { seconds, monthly, ...fields }: z.output<typeof editable> & Pick<Countdown, 'name'>,
): Countdown {
  const wait = seconds ?? fields.every ?? reject('error.input.missing', { field: { field: 'seconds' } });
  const countdown = ctx.store.create('countdown', {
    every: null,
    monthDay: null,
    times: null,
    stop: 'always',
    targetId: null,
    good: null,
    change: 0,
    ...given(fields),
    name: fields.name,
    due: ctx.now + wait,
    ...(monthly && monthlyFrom(ctx, ctx.now + wait)),
  });
  checkTarget(ctx, countdown);
  ctx.timers.set(COUNTDOWN_TIMER, countdown.id, countdown.due);
  return countdown;
}

export const countdownOperations = {
  'countdown.create': command({
    about:
      'Starts a countdown that fires in `seconds`, and then `every` so many seconds or `monthly`, `times` in all. Each time it may `change` the gauge `targetId`, or a `good` held by `targetId`. It stops an advance `always`, `whenEmpty` or `never`. Result: `id`.',
    input: editable.extend({ name: nameSchema }),
    run(ctx, fields) {
      const what = createCountdown(ctx, fields);
      ctx.log('event.clock.countdownSet', { what, due: { moment: what.due } });
      return { id: what.id };
    },
  }),
  'countdown.edit': command({
    about: 'Changes any fields of a countdown. `seconds` counts from now.',
    input: editable.extend({ id: idSchema }),
    run(ctx, { id, seconds, monthly, ...patch }) {
      const before = ctx.store.get('countdown', id);
      const due = seconds === undefined ? undefined : ctx.now + seconds;
      const isMonthly = monthly ?? (before.monthDay !== null && patch.every === undefined);
      const repeats = isMonthly ? monthlyFrom(ctx, due ?? before.due) : { monthDay: null };
      // The 31st stays the 31st, even while it is next due on the 28th.
      const kept = isMonthly &&
        (due ?? before.due) === before.due &&
        before.monthDay !== null && { monthDay: before.monthDay };
      const countdown = editRecord(ctx, 'event.clock.countdownEdited', 'countdown', id, {
        ...patch,
        ...repeats,
        ...kept,
        due,
      });
      checkTarget(ctx, countdown);
      ctx.timers.set(COUNTDOWN_TIMER, id, countdown.due);
    },
  }),
  'countdown.remove': command({
    about: 'Ends a countdown without firing it.',
    input: z.strictObject({ id: idSchema }),
    run(ctx, { id }) {
      ctx.log('event.clock.countdownRemoved', { what: ctx.store.get('countdown', id) });
      ctx.timers.set(COUNTDOWN_TIMER, id, null);
      ctx.store.remove('countdown', id);
    },
  }),
};

/** The soonest first. */
export function countdownsOf(ctx: Context): Countdown[] {
  return ctx.store.all('countdown').toSorted((a, b) => a.due - b.due);
}
