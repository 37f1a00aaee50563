import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY, HOUR, LONGEST_SPAN, MINUTE } from '#rules/core/time';
import { parseSpan, parseTimeOfDay } from '#rules/core/typed-time';
import { LANGUAGES } from '#rules/core/words';
import { translator } from '#words/translator';

import { Session } from '../../support/session';

test.each([
  ['2h 30m', 150 * MINUTE],
  ['2ч 30м', 150 * MINUTE],
  ['2h30m', 150 * MINUTE],
  ['2:30', 150 * MINUTE],
  ['1.5h', 90 * MINUTE],
  ['1,5 Ч', 90 * MINUTE],
  [' +3 дня, 2 часа ', 3 * DAY + 2 * HOUR],
  ['10 мин.', 10 * MINUTE],
  ['2 weeks 10s', 14 * DAY + 10],
  ['1h30', 90 * MINUTE],
  ['1 Ч 30', 90 * MINUTE],
  ['1m30', 90],
  ['полчаса', 30 * MINUTE],
  ['час', HOUR],
  ['Сутки', DAY],
  ['полтора часа', 90 * MINUTE],
  ['через пару часов', 2 * HOUR],
  ['четверть часа', 15 * MINUTE],
  ['два с половиной часа', 150 * MINUTE],
  ['двое суток', 2 * DAY],
  ['полдня', 12 * HOUR],
  ['двадцать пять минут', 25 * MINUTE],
  ['неделю', 7 * DAY],
  ['an hour', HOUR],
  ['half an hour', 30 * MINUTE],
  ['an hour and a half', 90 * MINUTE],
  ['two and a half days', 60 * HOUR],
  ['forty-five minutes later', 45 * MINUTE],
  ['in 2 hours and 10 minutes', 130 * MINUTE],
  ['a day and an hour', 25 * HOUR],
  ['1½ h', 90 * MINUTE],
  ['1 month', 30 * DAY],
  ['2 года', 730 * DAY],
  ['1d 6h', 30 * HOUR],
  ['1д 6ч', 30 * HOUR],
  ['1d5h', 29 * HOUR],
  ['1d12h30m', 36.5 * HOUR],
  ['2D', 2 * DAY],
  ['2D 3H', 51 * HOUR],
  ['часа два', 2 * HOUR],
  ['минут 10', 10 * MINUTE],
  ['час тридцать', 90 * MINUTE],
  ['three quarters of an hour', 45 * MINUTE],
  ['около трёх часов', 3 * HOUR],
  ['1d6 (4) hours', 4 * HOUR],
  ['2d6+1 = 7 days', 7 * DAY],
  ['1:30:15', 90 * MINUTE + 15],
])('%s is read as a length of time', (text, seconds) => {
  expect(parseSpan(text)).toBe(seconds);
});

test.each([
  '',
  'soon',
  '90',
  '2d 30',
  '1d6 hours',
  '2-3 hours',
  'hours',
  '1,000 h',
  '3 rounds',
  '-1h',
  '2 parsecs',
  'h',
  '1:75',
  '1e9h',
])('"%s" is not', (text) => {
  expect(parseSpan(text)).toBeUndefined();
});

test('whatever length the app shows can be typed back, in either language', async () => {
  await fc.assert(
    fc.property(
      fc.constantFrom(...LANGUAGES),
      fc.integer({ min: 0, max: LONGEST_SPAN }),
      (language, seconds) => {
        expect(parseSpan(translator(language).span(seconds))).toBe(seconds);
      },
    ),
  );
});

test('times of day', () => {
  expect(['14:20', '8', '0.05', '24:00', 'noon'].map(parseTimeOfDay)).toEqual([
    14 * HOUR + 20 * MINUTE,
    8 * HOUR,
    5 * MINUTE,
    undefined,
    undefined,
  ]);
});

test('a time of day may be told as people say it', () => {
  expect(
    ['6 pm', '12am', '0600', '6:30 P.M.', '6 утра', '7 часов вечера', '2 ночи', '11 ночи'].map(
      (text) => parseTimeOfDay(text) / HOUR,
    ),
  ).toEqual([18, 0, 6, 18.5, 6, 19, 2, 23]);
});

// A campaign begins at 08:00 of day 1.
test.each([
  ['1d6 hours', [4], '1 12:00'],
  ['1д6 часов', [4], '1 12:00'],
  ['к6 ч', [2], '1 10:00'],
  ['d6h', [2], '1 10:00'],
  ['1d4+1 days', [2], '4 08:00'],
  ['2d6 x 10 min', [1, 2], '1 08:30'],
  ['2D hours', [1, 2], '1 11:00'],
  ['1 day 1d6 hours', [3], '2 11:00'],
  ['1d4 days and 1d6 hours', [1, 2], '2 10:00'],
  ['1d6 rounds', [6], '1 08:01'],
  ['3 rounds', [], '1 08:00:30'],
  ['2 раунда', [], '1 08:00:20'],
  ['1 month', [], '31 08:00'],
  ['until 06:00', [], '2 06:00'],
  ['Until 8:00', [], '2 08:00'],
  ['till 6pm', [], '1 18:00'],
  ['until six', [], '2 06:00'],
  ['до 14.20', [], '1 14:20'],
  ['до 6 утра', [], '2 06:00'],
  ['до 2 дня', [], '1 14:00'],
  ['until noon', [], '1 12:00'],
  ['до полуночи', [], '2 00:00'],
  ['tomorrow at 9', [], '2 09:00'],
  ['завтра в 9 утра', [], '2 09:00'],
  ['until 9 am tomorrow', [], '2 09:00'],
  ['until day 5 14:00', [], '5 14:00'],
  ['до дня 5, 14:00', [], '5 14:00'],
  ['Day 3, 06:00', [], '3 06:00'],
  ['until day 3', [], '3 00:00'],
  ['до шести утра', [], '2 06:00'],
  ['6 pm', [], '1 18:00'],
  ['2 часа дня', [], '1 14:00'],
  ['8 часов вечера', [], '1 20:00'],
  ['три часа ночи', [], '2 03:00'],
  ['час с половиной', [], '1 09:30'],
])('the clock is told "%s"', (text, faces, time) => {
  const game = new Session();
  game.do('clock.advance', { text }, faces);
  expect(game.time).toBe(time);
});

test.each([
  [{ text: '1d6' }, '1d6 of what?'],
  [{ text: '1d6h' }, 'could be dice or days'],
  [{ text: 'until dawn' }, 'as a moment'],
  [{ text: 'today 07:00' }, 'is not ahead'],
  [{ text: '200 years' }, 'longer than the limit'],
  [{ text: '90' }, 'Cannot read'],
  [{ text: '1d6+x hours' }, '“+x” is not understood'],
  [{ text: '1h', seconds: 5 }, 'either seconds or text'],
  [{}, 'seconds: is required'],
])('and refuses %j', (input, cause) => {
  expect(new Session().refusal('clock.advance', input)).toContain(cause);
});

test('the dice of a duration are asked for as `duration`, and a round is as long as the campaign has it', () => {
  const game = new Session({ game: 'starlight', houseRules: { roundSeconds: 6 } });
  game.do('clock.advance', { text: '1d6 hours' }, [], { duration: [4] });
  expect(game.said[0]).toBe('How long, 1d6 × 1 h: 4');
  game.do('clock.advance', { text: '10 rounds' });
  expect(game.time).toBe('1 12:01');
  expect(game.do('dice.rollSpan', { text: '1d6 days 2h' }, [3])).toEqual({ seconds: 74 * HOUR });
  expect(game.time).toBe('1 12:01');
});
