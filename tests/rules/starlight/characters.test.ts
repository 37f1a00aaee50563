import { expect, test } from 'vitest';
import { freshPerk, idealPerk, PERKS } from '#rules/starlight/content/perks';
import { NAMES } from '#rules/starlight/creation';
import { faultsOf, lacksOf } from '#rules/starlight/perks';
import { profession, PROFESSIONS } from '#rules/starlight/professions';
import { CHARACTERISTICS } from '#rules/starlight/stats';
import { wordsOf } from '#words/locales';
import { seededDice } from '../../support/fuzz';
import { HOUR, Session } from '../../support/session';
import { starlightTable } from '../../support/starlight';

const levelsOf = ({ stats }) => CHARACTERISTICS.map((each) => stats[each]);

test('characteristics start at 1 and follow the ideal perks, and a hero has 8 health', () => {
  const { game } = starlightTable();
  const { id } = game.do('starlight.createCharacter', {
    name: 'Ann',
    mainProfession: profession('pilot'),
    secondaryProfession: 'Beekeeper',
    perks: [idealPerk('craft', 2), idealPerk('action', 1), PERKS.giant, PERKS.gambler, PERKS.marksman],
    items: ['pistol', 'leatherJacket', 'spacesuit'],
  });
  expect([levelsOf(game.get(id)), game.get(id).health, game.warnings]).toEqual([[2, 1, 1, 1, 3], 8, []]);
  expect(game.do('view.starlight.armour', { id }).protection).toBe(2);

  game.do('starlight.setPerk', { characterId: id, index: 0, perk: idealPerk('stealth', 2) });
  expect(levelsOf(game.get(id))).toEqual([2, 3, 1, 1, 1]);
  game.do('starlight.removePerk', { characterId: id, index: 1 });
  expect(levelsOf(game.get(id))).toEqual([1, 3, 1, 1, 1]);
  expect(game.get(game.do('character.duplicate', { id }).id).stats).toEqual(game.get(id).stats);
});

test('what is outside the rules is warned of once, and stands', () => {
  const { game, hire } = starlightTable();
  const id = hire('Ann', { perks: [idealPerk('action', 2)] });
  const add = (perk) => game.do('starlight.setPerk', { characterId: id, perk });
  add({ kind: 'skill', name: 'Fencing', dice: 1 });
  expect(game.warnings).toEqual(['Ann: The skill “Fencing” has no paired flaw']);
  add(idealPerk('action', 1));
  expect(game.warnings).toEqual([
    'Ann: The two ideal perks should add 2 and 1, to different characteristics',
  ]);
  game.do('character.edit', { id, healthMax: 7 });
  expect(game.warnings).toEqual(['Ann: Health is usually 6, 8 or 10, not 7']);
  expect(game.get(id).stats.perks).toHaveLength(3);
});

test('impossible values are refused with the cause, and nothing changes', () => {
  const { game, hire } = starlightTable();
  const id = hire('Ann');
  const before = game.state();
  expect([
    game.refusal('character.edit', { id, stats: { action: 21 } }),
    game.refusal('starlight.createCharacter', { name: 'Bo', healthMax: 0 }),
    game.refusal('starlight.setPerk', { characterId: id, perk: { kind: 'flaw', name: ' ', dice: -1 } }),
    game.refusal('starlight.removePerk', { characterId: id, index: 0 }),
    game.refusal('item.add', { name: 'Gun', role: 'weapon', stats: { damage: 'lots' } }),
    game.refusal('campaign.edit', { stats: { medbayHealing: '1d0' } }),
  ]).toEqual([
    'Action: must be at most 20.',
    'Maximum health: must be at least 1.',
    'Name: must not be empty.',
    'Ann has no perk at place 0 that can be used so.',
    expect.stringContaining('lots'),
    expect.stringContaining('1d0'),
  ]);
  expect(game.state()).toEqual(before);
});

test('random characters and the sample crew are whole and within the rules', () => {
  const game = new Session({ game: 'starlight', sample: true });
  game.spareDice = seededDice(5);
  for (let made = 0; made < 20; made++) game.do('starlight.randomCharacter');
  const crew = game.state().character.filter(({ type }) => type !== 'foe');
  expect(crew.flatMap(({ stats }) => [...faultsOf(stats), ...lacksOf(stats)])).toEqual([]);
  expect(
    new Set(
      crew.map((who) =>
        levelsOf(who)
          .toSorted((a, b) => a - b)
          .join(),
      ),
    ),
  ).toEqual(new Set(['1,1,1,2,3']));
});

test('every profession, perk and name has its words', () => {
  const ideals = CHARACTERISTICS.flatMap((each) => [idealPerk(each, 1), idealPerk(each, 2)]);
  const keys = [
    ...[...JSON.stringify([PERKS, ideals, PROFESSIONS.map(profession)]).matchAll(/"key":"(.*?)"/g)].map(
      ([, key]) => key,
    ),
    ...PROFESSIONS.map((_id, row) => `starlight.professionRow.${row + 1}`),
    ...Array.from({ length: NAMES }, (_, row) => `starlight.name.${row + 1}`),
  ];
  expect([PROFESSIONS.length, keys.filter((key) => !(key in wordsOf('en')))]).toEqual([20, []]);
});

test('a night heals 1 and a night in the medbay d6, or what the campaign says', () => {
  const { game, hire } = starlightTable();
  const id = hire('Ann', {}, { health: 1, healthMax: 10 });
  function sleep(kind, faces = []) {
    game.do('rest.start', { characterIds: [id], kind });
    game.advance(8 * HOUR, faces);
    return game.get(id).health;
  }
  expect([sleep('night'), sleep('medbay', [4])]).toEqual([2, 6]);
  game.do('campaign.edit', { stats: { nightHealing: '2', medbayHealing: '2d6' } });
  expect([sleep('night'), sleep('medbay', [3, 3])]).toEqual([8, 10]);
});

test('death comes at 0; revival gives 1 health and a penalty that ends at full health', () => {
  const { game, hire, ship } = starlightTable();
  const road = game.do('place.create', { name: 'Road', type: 'site', ours: false }).id;
  const id = hire('Ann', { perks: [PERKS.gambler] }, { placeId: road });
  expect(game.refusal('starlight.revive', { characterId: id })).toBe('Ann is not dead.');
  game.do('character.damage', { id, amount: 9 });
  expect(game.get(id)).toMatchObject({ health: 0, status: 'dead' });

  game.do('starlight.revive', { characterId: id });
  expect(game.get(id)).toMatchObject({ health: 1, status: 'active', placeId: ship });
  game.do('character.heal', { id, amount: 6 });
  expect(game.get(id).stats.perks).toEqual([PERKS.gambler, PERKS.revivalSickness]);
  game.do('character.heal', { id, amount: 1 });
  expect(game.get(id).stats.perks).toEqual([PERKS.gambler]);
});

test('without a working medbay, resting in one warns and revival takes overruling', () => {
  const { game, hire } = starlightTable();
  const id = hire('Ann');
  game.do('module.switch', {
    id: game.state().module.find(({ template }) => template === 'medbay').id,
    on: false,
  });
  game.do('rest.start', { characterIds: [id], kind: 'medbay' });
  expect(game.warnings).toEqual(['Ann has no working medbay to be taken to']);
  game.do('character.damage', { id, amount: 8 });
  expect(game.try('starlight.revive', { characterId: id }).prompt.key).toBe('noMedbay');
  game.do('starlight.revive', { characterId: id, name: 'Shakes', dice: -2 }, [], { noMedbay: 'overrule' });
  expect(game.get(id).stats.perks).toMatchObject([{ kind: 'penalty', name: 'Shakes', dice: -2 }]);
});

test('suit air is off until the house rule is switched on, and at zero the GM is asked', () => {
  const { game, hire, arm } = starlightTable();
  const id = hire('Ann');
  const suit = arm(id, 'spacesuit');
  game.do('eva.suitUp', { characterIds: [id], goOutside: true });
  expect([game.advance(24 * HOUR).stops, game.get(suit).airLeft]).toEqual([[], 7 * HOUR]);
  game.do('campaign.edit', { suitAir: true });
  game.advance(8 * HOUR);
  game.do('clock.continue');
  expect([game.time, game.try('clock.continue').prompt.key]).toEqual(['2 15:00', `noAir:${id}`]);
});

test('the starter perk that is offered is one that is not held yet', () => {
  expect(freshPerk('skill', [structuredClone(PERKS.marksman)])).toBe(PERKS.brawler);
  expect(freshPerk('penalty', [PERKS.revivalSickness])).toBeUndefined();
});
