import { describe, expect, test } from 'vitest';
import { decode } from '#main/exchange/decode';
import { tidy } from '#main/exchange/tidy';
import { ENCODINGS, windows1252 } from '../../support/encodings';

const english = 'Oxygen tank;2;A spare for long walks outside\r\n'.repeat(20);
const listOf = (name) => `name;quantity;notes\r\n${english}${name};1;Found in the hold\r\n${english}`;

describe.each(Object.keys(ENCODINGS))('%s', (how) => {
  test.each([
    'Название;Количество\r\nЛом;1\r\nТрос «Якорь» №3;2\r\n',
    'лом;трос\r\n',
    'name\r\nШлюз\r\n',
    '1-92\t9895\n2-73\tЧто\n',
    'name\n\x1b[1mRope\x1b[0m\n',
    'name;quantity\r\nRope;2\r\n',
    listOf('Нож'),
  ])('gives back text %#', (text) => {
    expect(decode(ENCODINGS[how](text))).toBe(text);
  });
});

test.each(['José', 'Piña', 'Éclair', 'Müller', 'Crème brûlée', '50 €', 'Captain’s log', '½ ration'])(
  'one Western name in an English list is read as Western: %s',
  (name) => {
    expect(decode(windows1252(listOf(name)))).toBe(listOf(name));
  },
);

test('a Russian name is found behind a megabyte of English', () => {
  const text = english.repeat(1200) + listOf('Аптечка');
  expect(decode(ENCODINGS.windows1251(text)).slice(-1500)).toBe(text.slice(-1500));
});

test.each(['\x1a', '\0\0\0'])('an old program’s end of file does not hide the code page: %j', (padding) => {
  expect(tidy(decode(ENCODINGS.windows1251(`name\nАптечка\n${padding}`)))).toBe('name\nАптечка\n');
});

test('UTF-8 that is cut short, or has a line in another encoding, is refused', () => {
  const whole = Buffer.from('name\nАптечка');
  for (const bytes of [whole.subarray(0, -1), Buffer.concat([whole, ENCODINGS.windows1251('\nЛом\n')])])
    expect(() => decode(bytes)).toThrow(
      expect.objectContaining({ reason: expect.objectContaining({ code: 'error.import.encoding' }) }),
    );
});

test.each(['name,notes\nCrowbar\0,Café\nTorch,Crème\n', 'name\nRo\0pe\nTorch\n'])(
  'a stray zero is refused, and not read as UTF-16: %j',
  (text) => {
    expect(() => tidy(decode(Buffer.from(text)))).toThrow(
      expect.objectContaining({ reason: expect.objectContaining({ code: 'error.import.notText' }) }),
    );
  },
);
