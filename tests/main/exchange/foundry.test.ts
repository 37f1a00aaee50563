import { expect, test } from 'vitest';
import { listBackups } from '#main/backups/folder';
import { sampleFile } from '../../support/campaign';
import { fileOf, heldBy, importInto } from '../../support/exchange';
import { sampleBytes, samplePath } from '../../support/input-files';
import { hullwatch } from '../../support/runtime';
import { HOUR } from '../../support/session';

const vera = JSON.parse(sampleBytes('foundry-character.json').toString());
const hub = sampleBytes('foundry-hub-v9.json');
const noteOf = (file, id, audience) => file.do('note.read', { id, audience }).body;

test('a character arrives with her figures, gear, air and notes, and the report says what went where', () => {
  const file = sampleFile({ sample: false });
  const {
    made: [who],
    report,
  } = importInto(file, fileOf(vera));
  expect(who).toMatchObject({
    name: 'Вера Ёлкина',
    type: 'player',
    health: 4,
    healthMax: 6,
    seal: 'open',
    stats: {
      body: 1,
      dexterity: -2,
      savvy: 0,
      tech: 3,
      voidPoints: 2,
      debt: 40,
      experience: 3,
      fixedDefense: null,
      drive: 'Выкупить старый буксир',
    },
  });
  expect(heldBy(file, 'item', 'holderId', who.id)).toMatchObject([
    {
      role: 'weapon',
      price: 25,
      ammo: 4,
      ammoMax: 6,
      condition: 0,
      conditionMax: 3,
      stats: { attack: 'ranged', damage: '1d6' },
    },
    {
      id: who.suitId,
      role: 'suit',
      slots: 5,
      air: 5 * HOUR,
      airMax: 7 * HOUR,
      stats: { heavy: true, armor: 2, armorAgainst: 'melee' },
    },
    { name: 'Трос', slots: 1, condition: null, conditionMax: null },
  ]);
  expect(noteOf(file, who.id, 'sheet')).toBe('Должна доку 40 голо\nNickname: Клемма');
  expect(report).toEqual([
    'Вера Ёлкина, with 3 items → Home base.',
    'Life support → 5 h of air in EVA Suit - Heavy.',
    'Foundry had Defense 12; here it works out to 12 in melee and 10 at range.',
    'Вера Ёлкина: Nickname → notes, for want of a field.',
  ]);
});

test('a hub from Foundry 9 takes its Defense and maximums from its frame', () => {
  const file = sampleFile({ sample: false });
  const {
    made: [place],
    report,
  } = importInto(file, fileOf(hub));
  expect(place).toMatchObject({
    type: 'ship',
    condition: 3,
    conditionMax: 6,
    integrity: 70,
    powerOutput: 0,
    stats: { defense: 10 },
  });
  expect(heldBy(file, 'gauge', 'placeId', place.id)).toMatchObject([{ role: 'fuel', value: 0, max: 6 }]);
  expect(heldBy(file, 'module', 'placeId', place.id).slice(-3)).toMatchObject([
    { name: 'Patched reactor', powerOutput: 3 },
    { name: 'Machine shop', powerDraw: 2, description: 'Module type: tech' },
    { name: 'Cutting laser', powerDraw: 2 },
  ]);
  expect(noteOf(file, place.id, 'sheet')).toBe(
    'Frame: Ore tug frame\nSize: 3\nQuirks: The galley hatch sticks.',
  );
  expect(report.at(-1)).toMatch(/4.*3/);
});

test('an NPC keeps its Defense, and nothing that has no field is dropped', () => {
  const file = sampleFile({ sample: false });
  const system = {
    hitPoints: { value: '0', max: '9' },
    defenseRating: 15,
    morale: '8',
    holos: 12,
    special: '<ul><li>Bites &amp; holds</li></ul><script>x</script>',
    luck: 3,
  };
  const items = [
    { name: 'Телекинез', type: 'cosmicMutation', system: { notes: 'Small things' } },
    { name: 'Chrome', type: 'origin', system: {} },
    { name: 'Whip', type: 'weapon', system: { damage: 'special', cost: 2.5 } },
  ];
  const [who] = importInto(file, fileOf({ name: 'Hound', type: 'npc', system, items })).made;
  expect(who).toMatchObject({
    type: 'npc',
    health: 0,
    healthMax: 9,
    stats: { fixedDefense: 15, morale: 8, origin: 'Chrome' },
  });
  expect(heldBy(file, 'stock', 'holderId', who.id)).toMatchObject([{ good: 'holos', quantity: 12 }]);
  expect(heldBy(file, 'ringMark', 'characterId', who.id)).toMatchObject([{ table: 'mutation', row: 2 }]);
  expect(heldBy(file, 'item', 'holderId', who.id)).toMatchObject([
    { price: 3, description: 'Damage: special\nPrice: 2.5' },
  ]);
  expect(noteOf(file, who.id, 'gm')).toBe(
    'Mutation: Телекинез\nSmall things\nOrigin: Chrome\nSpecial: • Bites & holds\nluck: 3',
  );
});

test("another game's actor, an unknown item type and broken JSON each get their message, and nothing is half imported", () => {
  const file = sampleFile();
  const before = file.present();
  const refusal = (bad) =>
    file.refusal('import.files', { files: [fileOf(hub), fileOf(bad, { name: 'bad.json' })] });
  expect(refusal({ ...vera, _stats: { systemId: 'dnd5e' } })).toMatch(
    /^bad.json: .* of the Foundry system “dnd5e”/,
  );
  expect(refusal({ name: 'Elf', type: 'npc', system: { abilities: { str: { value: 9 } } } })).toMatch(
    /from another game/,
  );
  expect(refusal({ ...vera, items: [...vera.items, { name: 'Bolt', type: 'spell' }] })).toMatch(
    /“Bolt” is of the unknown type “spell”/,
  );
  expect(refusal({ ...vera, system: { ...vera.system, debt: 'lots' } })).toMatch(
    /debt is “lots”, which is not a number/,
  );
  expect(refusal(JSON.stringify(vera).slice(0, 200))).toMatch(/^bad.json: The JSON is broken/);
  expect(file.present()).toEqual(before);
  expect(listBackups(file.path)).toEqual([]);
});

test('one character imported twice: removing the first and her things leaves the second hers', () => {
  const file = sampleFile({ sample: false });
  const [first, second] = importInto(file, fileOf(vera), fileOf(vera)).made;
  for (const { id } of heldBy(file, 'item', 'holderId', first.id)) file.do('item.remove', { id });
  file.do('character.retire', { id: first.id });
  expect(heldBy(file, 'item', 'holderId', second.id).map(({ archived }) => archived)).toEqual([
    false,
    false,
    false,
  ]);
});

test('on the command line, many files are one undo step, after a backup', () => {
  const file = sampleFile();
  const before = file.present();
  const inputs = ['foundry-character.json', 'foundry-hub-v9.json', 'items-excel-ru.csv'].map(samplePath);
  expect(hullwatch(['import', file.path, ...inputs])).toMatchObject({
    status: 0,
    stderr: '',
    stdout: expect.stringContaining('items-excel-ru.csv\n  3 items → Home base.\n'),
  });
  expect(listBackups(file.path)).toMatchObject([{ reason: 'import' }]);
  expect(file.present()).not.toEqual(before);
  file.do('history.undo');
  expect(file.present()).toEqual(before);
});

test('gear is what the system means by it', () => {
  const file = sampleFile({ sample: false });
  const [who] = importInto(file, fileOf(sampleBytes('foundry-gear.json'))).made;
  const gear = heldBy(file, 'item', 'holderId', who.id);
  expect(gear).toMatchObject([
    { name: 'Skin weave', equipped: true },
    { name: 'Spare jacket', equipped: false },
    { stats: { armorAgainst: 'ranged' } },
    {
      stats: { armorAgainst: 'ranged' },
      description: 'Protects against: Explosives, shotguns and small arms',
    },
    { role: 'armor', stats: { shield: true } },
    { role: 'tools' },
    { stats: { attack: 'melee', attackAbility: 'dexterity' } },
  ]);
  file.do('encounter.start', { characterIds: [who.id] });
  const [targetId] = file.do('encounter.addFoes', { name: 'Rat', healthMax: 9 }).ids;
  expect(
    file.do(
      'ring.attack',
      { attackerId: who.id, targetId, weaponId: gear[6].id },
      { attack: [10], damage: [1] },
    ).total,
  ).toBe(13);
});

test("the system's names of mutations and core modules are known", () => {
  const file = sampleFile({ sample: false });
  const [who, place] = importInto(
    file,
    ...['foundry-mutations.json', 'foundry-core-hub.json'].map((name) => fileOf(sampleBytes(name))),
  ).made;
  expect(heldBy(file, 'ringMark', 'characterId', who.id).map(({ row }) => row)).toEqual([
    7, 8, 9, 10, 11, 12, 13, 16, 17, 18, 19, 20,
  ]);
  expect(heldBy(file, 'module', 'placeId', place.id).map(({ name, role }) => [name, role])).toEqual([
    ['Command center', 'other'],
    ['Crew quarters', 'other'],
    ['Life support', 'lifeSupport'],
    ['Mess', 'other'],
    ['Ore scoop', 'other'],
  ]);
});

test("a creature's own weapons are natural, and its figures may be null", () => {
  const file = sampleFile({ sample: false });
  const eel = JSON.parse(sampleBytes('foundry-creature.json').toString());
  const weapon = (name, system) => ({
    name,
    type: 'weapon',
    system: { damage: '1d6', ammo: { max: 0, value: 0, current: null }, ...system },
  });
  const items = [
    ...eel.items,
    weapon('Acid spit', { slots: 0, cost: 0 }),
    weapon('Claws', { slots: 1 }),
    weapon('Claw hammer', { slots: 0, cost: 0 }),
  ];
  const [who] = importInto(
    file,
    fileOf({
      ...eel,
      items,
      system: { ...eel.system, holos: null, hitPoints: { value: null, max: null }, morale: 0 },
    }),
  ).made;
  expect(heldBy(file, 'item', 'holderId', who.id).map(({ stats }) => stats.natural)).toEqual([
    true,
    false,
    true,
    true,
    false,
  ]);
});
