import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { countOfDate, earthDateOf, weekdayOf } from '#rules/core/calendar';
import { parseMoment } from '#rules/core/typed-time';
import { translator } from '#words/translator';
import { DAY, plain, Session } from '../../../support/session';

function dated(calendar, today) {
  const game = new Session();
  game.do('calendar.set', { calendar, today });
  const shown = (time = game.now) => plain(translator('en', game.get(2)).moment(time));
  return { game, shown };
}

test("Earth's dates and weekdays agree with the platform's", async () => {
  await fc.assert(
    fc.property(fc.integer({ min: -600_000, max: 9_000_000 }), (days) => {
      const date = new Date(days * DAY * 1000);
      const expected = { year: date.getUTCFullYear(), month: date.getUTCMonth() + 1, day: date.getUTCDate() };
      const calendar = { calendar: 'earth', firstDay: countOfDate({ year: 1970, month: 1, day: 1 }) + days };
      expect([earthDateOf(calendar, 1), (weekdayOf(calendar, 1) + 1) % 7]).toEqual([
        expected,
        date.getUTCDay(),
      ]);
    }),
    { numRuns: 1000 },
  );
});

test('every moment, typed as any calendar shows it, reads back the same', async () => {
  const calendars = fc.record({
    calendar: fc.constantFrom('days', 'earth', 'numbered'),
    firstDay: fc.oneof(fc.nat(5000), fc.nat(15_000_000)),
  });
  await fc.assert(
    fc.property(
      calendars,
      fc.constantFrom('en', 'ru'),
      fc.nat(20_000 * DAY),
      fc.boolean(),
      (calendar, language, second, round) => {
        const time = round ? second - (second % 60) : second;
        const words = translator(language, calendar);
        expect(parseMoment(words.moment(time), 0, calendar)).toBe(time);
        expect(parseMoment(words.date(time), 0, calendar)).toBe(time - (time % DAY));
      },
    ),
    { numRuns: 1500 },
  );
});

test.each([
  'until 14 Mar 2187 18:00',
  'March 14th, 2187 at 6 pm',
  '14 march 6 pm',
  'until 18:00 on the 14th of March',
  '2187-03-14T18:00',
  '3/14/2187 18:00',
  'до 14.03.2187 18:00',
  '14 марта 2187 г., 18:00',
  'до 14 марта в 6 вечера',
  'day 73, 18:00',
])('“%s” is read', (text) => {
  const { game, shown } = dated('earth', '1 Jan 2187');
  game.do('clock.advance', { text });
  expect(shown()).toBe('14 Mar 2187 18:00');
});

test.each([
  ['earth', '29 Feb 2100', 'February 2100 has no day 29: its last is 28.'],
  ['earth', '14.13.2187', 'There is no month 13'],
  ['earth', '3/4/2187', 'either figure could be the month'],
  ['earth', '14 March', 'needs a year'],
  ['earth', 'Stardate 5', 'is not a date of this calendar'],
  ['numbered', '366-1105', 'a year has days 1 to 365'],
  ['numbered', '000-1105', 'There is no day 000'],
])('the %s calendar lacks %s', (calendar, today, reason) => {
  const game = new Session();
  expect(game.refusal('calendar.set', { calendar, today })).toContain(reason);
  expect(game.get(2).calendar).toBe('days');
});

test('numbered days roll over into the next year, and no moment moves', () => {
  const { game, shown } = dated('numbered', '365-1105');
  expect([game.time, shown(), shown(game.now + DAY)]).toEqual([
    '1 08:00',
    '365-1105 08:00',
    '001-1106 08:00',
  ]);
  expect(game.refusal('clock.advance', { text: 'until 001-1105' })).toMatch(
    /before the campaign's first day/,
  );
});

test('a monthly countdown keeps its day of the month, as the month view foretells', () => {
  const { game, shown } = dated('earth', '30 Jan 2188');
  const { id } = game.do('countdown.create', { name: 'Rent', seconds: DAY, monthly: true, times: 3 });
  const foretold = [1, 10, 40, 70].flatMap((day) =>
    game.do('view.month', { day }).dues.map(({ at }) => shown(at)),
  );
  const fired = [1, 2, 3].map((times) => {
    if (times === 2) game.do('countdown.edit', { id, name: 'Berth' });
    return shown(game.do('clock.next').now);
  });
  expect(fired).toEqual(['31 Jan 2188 08:00', '29 Feb 2188 08:00', '31 Mar 2188 08:00']);
  expect(foretold).toEqual(fired);
});
