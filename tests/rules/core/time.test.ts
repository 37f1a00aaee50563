import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY, HOUR, LONGEST_SPAN, MINUTE, parseSpan, parseTimeOfDay } from '#rules/core/time';
import { LANGUAGES } from '#rules/core/words';
import { translator } from '#words/translator';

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
])('%s is read as a length of time', (text, seconds) => {
  expect(parseSpan(text)).toBe(seconds);
});

test.each(['', 'soon', '90', '2h 30', '-1h', '2 parsecs', 'h', '1:75', '1e9h'])('"%s" is not', (text) => {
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
