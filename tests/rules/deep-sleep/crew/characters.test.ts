import { describe, expect, test } from 'vitest';
import { SHIPS } from '#rules/deep-sleep/content/ships';
import { SKILLS } from '#rules/deep-sleep/content/skills';
import { TRAITS } from '#rules/deep-sleep/content/traits';
import { ROLE_SKILLS } from '#rules/deep-sleep/ship/stations';
import { GAMES } from '#rules/games';
import { SleepTable } from '../../../support/deep-sleep';
import { HOUR, MINUTE, Session } from '../../../support/session';

const byTheBook = {
  name: 'Ann',
  stats: { body: 12, will: 8, mind: 12 },
  skills: [
    { code: 'repair', level: 2 },
    { code: 'shooting', level: 2 },
    { name: 'Cooking', characteristic: 'mind' },
  ],
  traits: [{ code: 'lucky' }, { name: 'Tall' }, { code: 'wanted' }],
};

describe('creation', () => {
  test('by the book: no warning, Health and Stress from Body and Will, 3 Fate, no gear, psionics locked', () => {
    const game = new SleepTable();
    const { id } = game.do('deep-sleep.createCharacter', byTheBook);
    expect(game.warnings).toEqual([]);
    expect(game.get(id)).toMatchObject({
      health: 24,
      healthMax: 24,
      stats: { stress: 16, stressMax: 16, fate: 3, psionics: false },
    });
    expect(game.state().item).toEqual([]);
  });

  test('the points left are known before anything is made', () => {
    const { left } = new SleepTable().do('deep-sleep.budget', {
      stats: { mind: 11 },
      skills: [{ code: 'repair', level: 2 }],
      traits: [{ code: 'wanted' }],
    });
    expect(left).toEqual({ characteristics: 1, skills: 3, goodTraits: 2, badTraits: 0 });
  });

  test('overspending warns, and is kept', () => {
    const game = new SleepTable();
    const { id } = game.do('deep-sleep.createCharacter', {
      ...byTheBook,
      stats: { body: 17 },
      skills: [
        { code: 'repair', level: 3 },
        { code: 'telepathy', level: 3 },
      ],
    });
    expect(game.warnings).toEqual([
      "Ann: Body 17 is outside the rules' 6–16",
      'Ann: Telepathy is psionic, and psionics are still locked',
      'Characteristic points: 5 too many',
      'Skill points: 1 too many',
      "Repair 3: a new character's skills go up to 2",
      "Telepathy 3: a new character's skills go up to 2",
    ]);
    expect(game.get(id)).toMatchObject({ healthMax: 34, stats: { body: 17 } });
  });

  test.each([
    [{ stats: { body: 0 } }, 'Body: must be at least 1.'],
    [{ stats: { will: 10.5 } }, 'Will: must be a whole number.'],
    [{ skills: [{ name: 'Cooking' }] }, 'Characteristic'],
    [{ name: ' ' }, 'Name'],
  ])('%j is refused with its cause, and nothing changes', (patch, cause) => {
    const game = new SleepTable();
    const before = game.state();
    expect(game.refusal('deep-sleep.createCharacter', { ...byTheBook, ...patch })).toContain(cause);
    expect(game.state()).toEqual(before);
  });
});

test('Health and Stress follow their characteristics, and keep what the GM added', () => {
  const game = new SleepTable();
  const id = game.person('Ann');
  game.do('character.edit', { id, healthMax: 23, health: 5 });
  game.do('character.edit', { id, stats: { body: 12, will: 7 } });
  expect(game.get(id)).toMatchObject({ health: 5, healthMax: 27, stats: { stress: 14, stressMax: 14 } });
});

test('a skill is raised, warns above 5 just once, keeps its code when renamed, and goes at level 0', () => {
  const game = new SleepTable();
  const characterId = game.person('Ann', {}, { piloting: 2 });
  game.do('deep-sleep.setSkill', { characterId, code: 'piloting', level: 6 });
  expect(game.said).toEqual(['Ann: Piloting 2 → 6', "Ann: Piloting 6 is above the rules' 5"]);
  game.do('character.edit', { id: characterId, player: 'Sam' });
  expect(game.warnings).toEqual([]);
  game.do('deep-sleep.setSkill', { characterId, code: 'piloting', name: 'Flying' });
  expect(game.stats(characterId).skills).toMatchObject([
    { code: 'piloting', name: 'Flying', level: 6, group: 'ship' },
  ]);
  game.do('deep-sleep.setSkill', { characterId, code: 'piloting', level: 0 });
  expect(game.stats(characterId).skills).toEqual([]);
});

describe('at 0', () => {
  test.each([
    ['down', 'down'],
    ['dead', 'dead'],
    ['lives', 'active'],
  ])('Health, the GM says %s', (answer, status) => {
    const game = new SleepTable();
    const id = game.person('Ann');
    expect(game.try('character.damage', { id, amount: 25 }).prompt.key).toBe(`zeroHealth:${id}`);
    game.do('character.damage', { id, amount: 25 }, [], { [`zeroHealth:${id}`]: answer });
    expect(game.get(id)).toMatchObject({ health: 0, status });
  });

  test('Stress, the GM is asked too, and the Bridge keeps it in view', () => {
    const game = new SleepTable();
    const id = game.person('Ann');
    game.do('deep-sleep.strain', { id, amount: 20 }, [], { [`zeroStress:${id}`]: 'collapses' });
    expect(game.get(id)).toMatchObject({ status: 'down', health: 20, stats: { stress: 0 } });
    expect(game.do('view.bridge', { seconds: 0 }).attention.map(({ message }) => message.code)).toContain(
      'sleep.attention.stress',
    );
  });
});

test("a night's rest restores d6 of each pool up to its maximum, or the dice of the house rule", () => {
  const game = new SleepTable();
  const id = game.person('Ann');
  game.do('character.edit', { id, health: 10, stats: { stress: 18 } });
  game.do('rest.start', { characterIds: [id], kind: 'night' });
  game.advance(8 * HOUR, [4, 6]);
  expect(game.get(id)).toMatchObject({ health: 14, stats: { stress: 20 } });
  game.do('campaign.edit', { stats: { restDice: '2' } });
  game.do('rest.start', { characterIds: [id], kind: 'night' });
  game.advance(8 * HOUR);
  expect(game.get(id).health).toBe(16);
  expect(game.refusal('campaign.edit', { stats: { restDice: 'lots' } })).toContain(
    'Cannot read “lots” as dice',
  );
});

describe('suit air', () => {
  function outside() {
    const game = new SleepTable();
    game.ship('Kite');
    const id = game.person('Ann');
    const suit = game.do('item.add', { holderId: id, template: 'suit' }).id;
    game.do('eva.suitUp', { characterIds: [id], goOutside: true });
    return { game, id, suit };
  }

  test('is not counted by default', () => {
    const { game, id, suit } = outside();
    expect(game.advanceThrough(20 * HOUR)).toEqual([]);
    expect([game.get(id).zone, game.get(suit).airLeft]).toEqual(['outside', 7 * HOUR]);
  });

  test('as a house rule stops the clock, then asks the GM; switching it off ends the danger', () => {
    const { game, id } = outside();
    game.advance(5 * MINUTE);
    game.do('campaign.edit', { suitAir: true });
    game.advance(20 * HOUR);
    game.do('clock.continue');
    expect([game.time, game.get(id).suffocation]).toEqual(['1 15:05', 'conscious']);
    expect(game.try('clock.continue').prompt.key).toBe(`noAir:${id}`);
    game.do('clock.continue', {}, [], { [`noAir:${id}`]: 'down' });
    expect([game.time, game.get(id).status]).toEqual(['1 15:05', 'down']);
    game.do('campaign.edit', { suitAir: false });
    expect([game.get(id).suffocation, game.state().timer]).toEqual([null, []]);
  });
});

test('the starter set has the eight skills of the crew roles, and enough of everything', () => {
  const { items, modules } = GAMES['deep-sleep'].templates;
  const roleSkills = Object.values(ROLE_SKILLS).flat();
  expect(roleSkills.filter((code) => code in SKILLS)).toHaveLength(8);
  const weapons = Object.values(items).filter(({ role, stats }) => role === 'weapon' && !stats.natural);
  const least = [
    [SKILLS, 24],
    [TRAITS, 16],
    [modules, 12],
    [weapons, 8],
    [SHIPS, 5],
  ];
  expect(least.filter(([entries, count]) => Object.keys(entries).length < count)).toEqual([]);
});

test("the sample's crew are made by the book", () => {
  const game = new Session({ game: 'deep-sleep', sample: true });
  for (const {
    stats: { skills, traits, ...stats },
  } of game.state().character.filter(({ type }) => type === 'player')) {
    const { left, warnings } = game.do('deep-sleep.budget', { stats, skills, traits });
    expect([Object.values(left), warnings]).toEqual([[0, 0, 0, 0], []]);
  }
});
