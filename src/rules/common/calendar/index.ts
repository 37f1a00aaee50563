import { z } from 'zod';
import { CALENDARS, dayOfMonth, monthOf, type Calendar } from '../../core/calendar';
import type { Context } from '../../core/context';
import { command, view } from '../../core/operation';
import { reject } from '../../core/rejection';
import { dayOf, LONGEST_SPAN, moment } from '../../core/time';
import { findDate } from '../../core/typed-date';
import { content } from '../../core/words';
import { duesOf } from '../model/dues';
import type { Feature } from '../model/feature';
import { campaignOf } from '../model/lookup';
import { CAMPAIGN_ID } from '../model/records';

function firstDayOf(ctx: Context, calendar: Calendar['calendar'], today: string | undefined): number {
  if (calendar === 'days') return 0;
  const example = content(`calendar.${calendar}.example`);
  const date = findDate(today ?? '', { calendar, firstDay: 0 });
  if (!date || date.rest.trim() !== '') reject('error.date.unreadable', { text: today ?? '', example });
  const firstDay = date.count - dayOf(ctx.now) + 1;
  return firstDay < 0 ? reject('error.date.beforeCalendar', { day: dayOf(ctx.now) }) : firstDay;
}

export const calendarFeature = {
  operations: {
    'calendar.set': command({
      about:
        "Chooses how moments are shown and typed: as `days`, by `earth`'s calendar, or as `numbered` days with a year. The last two need the date `today`, such as `2187-03-14` or `123-1105`. No moment moves.",
      input: z.strictObject({ calendar: z.enum(CALENDARS), today: z.string().max(200).optional() }),
      run(ctx, { calendar, today }) {
        const before = campaignOf(ctx);
        const after = ctx.store.update('campaign', CAMPAIGN_ID, {
          calendar,
          firstDay: firstDayOf(ctx, calendar, today),
        });
        if (after === before) return;
        for (const { id, due, monthDay } of ctx.store.all('countdown'))
          if (monthDay !== null) ctx.store.update('countdown', id, { monthDay: dayOfMonth(after, due) });
        ctx.log('event.campaign.calendar', { calendar: content(`calendar.${calendar}`) });
      },
    }),

    'view.month': view({
      about: 'The month that a `day` is in, with all that falls due in it and the nights that were played.',
      input: z.strictObject({ day: z.int().min(1) }),
      run(ctx, { day }) {
        if (moment(day) - ctx.now > LONGEST_SPAN)
          reject('error.time.tooLong', { limit: { span: LONGEST_SPAN } });
        const month = monthOf(campaignOf(ctx), day);
        return { ...month, dues: duesOf(ctx, moment(month.first), moment(month.first + month.length) - 1) };
      },
    }),
  },
} satisfies Feature;
