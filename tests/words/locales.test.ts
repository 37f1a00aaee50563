import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LANGUAGES, message } from '#rules/core/words';
import { GAME_IDS } from '#rules/game-ids';
import { GAMES } from '#rules/games';
import { FLAVOUR_TABLES } from '#rules/ring/creation';
import { wordsOf } from '#words/locales';
import { translator } from '#words/translator';
import { root } from '../support/runtime';
import { plain, Session } from '../support/session';

const PLURAL = /_(one|few|many|other)$/;
const placeholders = (text) => [...new Set<string>(text.match(/\{\{\w+\}\}/g))].toSorted();
const baseKeys = (language) =>
  [...new Set(Object.keys(wordsOf(language)).map((key) => key.replace(PLURAL, '')))].toSorted();

test('both languages have every key', () => {
  expect(baseKeys('ru')).toEqual(baseKeys('en'));
});

test.each(LANGUAGES)(
  '%s has every plural form that it needs, no empty words, and the same placeholders as English',
  (language) => {
    const words = wordsOf(language);
    const forms = new Intl.PluralRules(language).resolvedOptions().pluralCategories;
    const faults = Object.entries(words).flatMap(([key, text]) => [
      ...(PLURAL.test(key)
        ? forms.map((form) => key.replace(PLURAL, `_${form}`)).filter((form) => !(form in words))
        : []),
      ...(text.trim() &&
      placeholders(text).join() === placeholders(wordsOf('en')[key.replace(PLURAL, '_other')]).join()
        ? []
        : [key]),
    ]);
    expect(faults).toEqual([]);
  },
);

test('no Russian line is left in English', () => {
  const untranslated = Object.values(wordsOf('ru')).filter(
    (text) => /[a-z]{4}/i.test(text.replace(/\{\{\w+\}\}/g, '')) && !/[а-я]/i.test(text),
  );
  expect(untranslated).toEqual([]);
});

test('no key is in two files', () => {
  const folder = join(root, 'resources/locales/en');
  const keys = readdirSync(folder).flatMap((name) =>
    Object.keys(JSON.parse(readFileSync(join(folder, name), 'utf8'))),
  );
  expect(keys).toHaveLength(Object.keys(wordsOf('en')).length);
});

test.each(GAME_IDS)(
  'the starter content, sample, stat blocks and rules reference of %s have their words',
  (game) => {
    const { templates, stats, reference } = GAMES[game];
    const session = new Session({ game, sample: true });
    const used = [
      ...JSON.stringify([templates, session.state(), session.notes]).matchAll(/"key":"(.*?)["#]/g),
    ].map(([, key]) => key);
    const fields = Object.values(stats).flatMap((schema) =>
      Object.keys(schema.shape).map((field) => `field.${field}`),
    );
    const rules = reference.flatMap(({ key }) => [key, `${key}.text`]);
    expect([...used, ...fields, ...rules].filter((key) => !(key in wordsOf('en')))).toEqual([]);
  },
);

test("Ring's numbered tables have every row", () => {
  const tables = Object.entries({
    ...FLAVOUR_TABLES,
    death: 20,
    corruption: 20,
    mutation: 20,
    mutationName: 20,
    program: 6,
  });
  const keys = tables.flatMap(([table, rows]) =>
    Array.from({ length: rows }, (_, row) => `ring.${table}.${row + 1}`),
  );
  expect(keys.filter((key) => !(key in wordsOf('en')))).toEqual([]);
});

test('Russian plurals agree with their numbers', () => {
  const counted = [1, 2, 5, 11, 21].map((count) =>
    plain(translator('ru').t('ring.good.machineParts.counted', { count })),
  );
  expect(counted).toEqual([
    '1 машинная часть',
    '2 машинные части',
    '5 машинных частей',
    '11 машинных частей',
    '21 машинная часть',
  ]);
});

test("the GM's text is never taken for syntax or translated", () => {
  const name = '{{who}} $t(menu.quit) $& menu.quit';
  expect(translator('ru').say(message('event.crew.joined', { who: { id: 1, name } }))).toBe(
    `${name} вступает в игру`,
  );
});
