import { expect, test } from 'vitest';
import { idealPerk, PERKS } from '#rules/starlight/content/perks';
import { sampleFile } from '../../support/campaign';
import { missingFrom, printSheets } from '../../support/sheets';

test("Starlight's sample is a page each in Russian on Letter, with no GM secrets", async () => {
  const pages = await printSheets(sampleFile({ game: 'starlight' }), '--lang', 'ru', '--paper', 'letter');
  const names = ['Зоя Харлан', 'Бруно Тик', 'Ильза Наварро', 'Юнона', 'Второе дыхание'];
  expect(pages).toMatchObject(names.map((name) => ({ text: expect.stringContaining(name) })));
  expect(pages.map(({ text }) => text).join()).not.toContain('проиграла');
});

test('a Starlight sheet has every statistic, the weapon table and the ladder, and loses none of 30 items', async () => {
  const file = sampleFile({ game: 'starlight', sample: false });
  const levels = { action: 3, stealth: 0, influence: -2, research: 4, craft: 5 };
  const stats = {
    ...levels,
    mainProfession: '<b>Beekeeper</b>',
    perks: [PERKS.marksman, idealPerk('craft', 2)],
    concept: 'A drifter',
  };
  const { id } = file.do('character.create', { name: 'Ann', health: 0, healthMax: 6, stats });
  file.do('item.equip', { id: file.do('item.add', { holderId: id, template: 'bodyArmour' }).id });
  file.do('item.add', { holderId: id, template: 'revolver' });
  const items = Array.from({ length: 30 }, (_, index) => `Gadget${index}x`);
  for (const name of items) file.do('item.add', { holderId: id, name });

  const expected = [
    'Action 3',
    'Stealth 0',
    'Influence −2',
    'Research 4',
    'Craft 5',
    'wounded at 3 0/6',
    'Armour 3 Credits 0',
    '<b>Beekeeper</b>',
    '+1 Marksman',
    '−1 Ringing ears',
    'already counted in Craft',
    'Difficulty 2 close, 1 medium, — far · damage 1d6',
    'A drifter',
    'Lasgun 2 1 1 1d6+3 silent, recoilless',
    'Pistol 2 1 — 1d6',
    '0 simple 1 weak',
    '5 fantastic 5 good',
    ...items,
  ];
  expect(missingFrom(await printSheets(file), expected)).toEqual([]);
});
