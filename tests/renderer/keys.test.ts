import { expect, test } from 'vitest';
import { strokeOf } from '../../src/renderer/shell/keys';

test.each([
  [{ key: 'я', code: 'KeyZ', ctrlKey: true }, 'mod+z'],
  [{ key: 'z', code: 'KeyY', ctrlKey: true }, 'mod+z'],
  [{ key: 'Я', code: 'KeyZ', metaKey: true, shiftKey: true }, 'mod+shift+z'],
  [{ key: '&', code: 'Digit1', altKey: true }, 'alt+1'],
  [{ key: '?', code: 'Digit7', shiftKey: true }, '?'],
])('%j is %s', (event, stroke) => {
  expect(strokeOf(event)).toBe(stroke);
});
