import { expect, test } from 'vitest';
import { GAME_IDS } from '#rules/game-ids';
import { GAMES } from '#rules/games';
import { translator } from '#words/translator';
import { sampleFile } from '../../support/campaign';

function titles(file, text) {
  return file.do('search', { text }).flatMap(({ kind, title }) => (kind === 'rule' ? [] : title));
}

test('any case and any form of a word finds it, in Russian and in English', () => {
  const cases = [
    ['ТЯЖЕЛЫЙ', 'тяжёлый лом'],
    ['лёгкий', 'ЛЕГКИЙ трос'],
    ['кораблями', 'Модель корабля'],
    ['красную ракету', 'Красные ракеты'],
    ['осколки', 'Осколок'],
    ['станок', 'Два станка'],
    ['ежа', 'Ёж'],
    ['batteries', 'Battery'],
    ['drill', 'Drilling rig'],
    ['leaking valve', 'Valves that leak'],
    ['кислор', 'Кислородная свеча'],
    ['бой', 'Бой'],
  ];
  const file = sampleFile({ sample: false });
  for (const [, name] of cases) file.do('item.add', { name });
  expect(cases.map(([text]) => [text, ...titles(file, text)])).toEqual(cases);
  file.do('item.add', { name: 'Йод' });
  expect(titles(file, 'иод')).toEqual([]);
});

test('quotes and operators are only words', () => {
  const file = sampleFile({ sample: false });
  for (const name of ['Rope', 'Rope NOT cut', 'Hook']) file.do('item.add', { name });
  expect(titles(file, 'rope NOT')).toEqual(['Rope NOT cut']);
  expect(titles(file, 'rope OR hook')).toEqual([]);
  expect(titles(file, '-"hook*) ^')).toEqual(['Hook']);
  for (const text of ['', '"', '*', 'title:', 'NEAR(', '%_\\']) expect(titles(file, text)).toEqual([]);
});

test('a record is found by its notes, its story and its rows, after those that bear the name', () => {
  const file = sampleFile();
  file.do('character.create', { name: 'Pilot', stats: { background: 'Smuggled zebras' } });
  file.do('note.write', {
    id: file.find('Vera'),
    audience: 'gm',
    body: `${'Filler. '.repeat(20)}Owns a zebra.`,
  });
  const { id } = file.do('rollTable.create', { name: 'Beasts', rows: 'A zebra\nTwo zebras' });
  file.do('item.add', { name: 'Zebra hide' });
  const [first, ...rest] = file.do('search', { text: 'zebra' });
  expect(first).toMatchObject({ title: 'Zebra hide', excerpt: null, holder: { kind: 'place' } });
  expect(rest).toHaveLength(3);
  expect(titles(file, 'zebra')).toEqual(expect.arrayContaining(['Pilot', 'Beasts']));
  expect(rest.map(({ excerpt }) => excerpt)).toContain('…Filler. Filler. Owns a zebra.');

  file.do('library.remove', { id });
  expect(titles(file, 'zebra')).not.toContain('Beasts');
});

test('in notes, a whole word comes before a longer one, and the newest page first', () => {
  const file = sampleFile({ sample: false });
  const notes = { Old: 'A star.', New: 'Two stars.', Newest: 'The starboard lock.' };
  for (const [name, body] of Object.entries(notes))
    file.do('note.write', { id: file.do('page.create', { name }).id, audience: 'gm', body });
  expect(titles(file, 'star').filter((title) => title in notes)).toEqual(['New', 'Old', 'Newest']);
});

test('a character is found by a perk', () => {
  const file = sampleFile({ game: 'starlight', sample: false });
  file.do('character.create', {
    name: 'Juno',
    stats: { perks: [{ kind: 'skill', name: 'Juggler', dice: 1 }] },
  });
  expect(file.do('search', { text: 'jugglers' })).toMatchObject([{ title: 'Juno', excerpt: 'Juggler' }]);
});

test('many items of one name do not bury another record, nor the reverse', () => {
  const file = sampleFile({ sample: false });
  for (let count = 0; count < 35; count++) {
    file.do('item.add', { name: 'Knife' });
    file.do('page.create', { name: 'Rope' });
  }
  file.do('faction.create', { name: 'The Knife Guild' });
  file.do('item.add', { name: 'Coil of rope' });
  expect([titles(file, 'knife')[1], titles(file, 'rope')[1]]).toEqual(['The Knife Guild', 'Coil of rope']);
});

test.each(GAME_IDS)('every named record and every rule of %s is found, in either language', (game) => {
  const file = sampleFile({ game });
  const named = Object.values(file.present().records)
    .flat()
    .filter((record) => record.name?.key && !record.archived);
  const missed = ['en', 'ru'].flatMap((language) => [
    ...named.filter(
      ({ id, name }) => !file.do('search', { text: name[language] }).some((hit) => hit.id === id),
    ),
    ...GAMES[game].reference.filter(
      ({ key }) =>
        !file.do('search', { text: translator(language).say({ key }) }).some((hit) => hit.key === key),
    ),
  ]);
  expect(named.length).toBeGreaterThan(10);
  expect(missed).toEqual([]);
});

test('Latin accents fold both ways, in names and in notes, and й is still not и', () => {
  const file = sampleFile({ sample: false });
  const [zoe, , bunny] = ['Zoë', 'Rene', 'Зайка'].map((name) => file.do('page.create', { name }).id);
  file.do('note.write', { id: bunny, audience: 'gm', body: 'Met Søren at the cafe\u0301 in Łódź' });
  const found = (text) => file.do('search', { text }).map(({ title }) => title);
  expect(['Zoe', 'RENÉ', 'soren cafe lodz', 'заика', 'зайка'].map(found)).toEqual([
    ['Zoë'],
    ['Rene'],
    ['Зайка'],
    [],
    ['Зайка'],
  ]);
  expect([file.find('zoë'), file.do('search', { text: 'cafe' })[0].excerpt]).toEqual([
    zoe,
    'Met Søren at the café in Łódź',
  ]);
});
