import { expect, test } from 'vitest';
import { spellsOption, strokeOf, typesCharacter } from '../../../src/renderer/ui/keys';

test.each([
  [{ key: 'я', code: 'KeyZ', ctrlKey: true }, 'mod+z'],
  [{ key: 'z', code: 'KeyY', ctrlKey: true }, 'mod+z'],
  [{ key: 'Я', code: 'KeyZ', metaKey: true, shiftKey: true }, 'mod+shift+z'],
  [{ key: '&', code: 'Digit1', altKey: true }, 'alt+1'],
  [{ key: '?', code: 'Digit7', shiftKey: true }, '?'],
  [{ key: '+', code: 'Equal', shiftKey: true }, 'plus'],
  [{ key: '=', code: 'Equal' }, 'plus'],
  [{ key: '+', code: 'Digit1', shiftKey: true }, 'shift+1'],
])('%j is %s', (event, stroke) => {
  expect(strokeOf(event)).toBe(stroke);
});

test.each([
  ['h', Infinity, true],
  ['д', Infinity, true],
  ['n', 200, true],
  ['n', 2000, false],
  ['1', 200, false],
  ['Enter', 200, false],
])('in a list of Hanna and Дов, %s typed %d ms after a letter picks a line: %s', (key, since, expected) => {
  expect(spellsOption(key, ['Hanna', 'Дов'], since)).toBe(expected);
});

test('Alt with the number pad, and Option with a digit on macOS, type a character', () => {
  const types = (code, platform) => typesCharacter({ code, altKey: true }, platform);
  expect([types('Numpad1', 'Windows'), types('Digit1', 'Macintosh'), types('Digit1', 'Windows')]).toEqual([
    true,
    true,
    false,
  ]);
});
