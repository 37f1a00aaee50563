// What the players must be told, and what they must not, case by case.
import { describe, expect, test } from 'vitest';
import { exportMarkup } from '#main/posts/services';
import { GAME_IDS } from '#rules/game-ids';
import { sampleFile } from '../../support/campaign';
import { plain } from '../../support/session';

function table(game = 'ring') {
  const file = sampleFile({ game, sample: false });
  const ship = file.do('place.create', { name: 'Tug' }).id;
  const ann = file.do('character.create', { name: 'Ann', healthMax: 30 }).id;
  const post = (input = {}) =>
    plain(file.try('post.journal', { format: 'bbcode', players: true, ...input }).result?.text ?? '');
  const everything = () =>
    [
      post({ fromEntry: 1 }),
      exportMarkup(file.campaign, 'bbcode', true),
      JSON.stringify(file.do('players.scene')),
    ].join('\n');
  return { file, ship, ann, post, everything };
}

const CHECKS = {
  ring: (characterId) => ({ rollers: [{ characterId, ability: 'body' }] }),
  'deep-sleep': (characterId) => ({ characterId, characteristic: 'body', beyondControl: true }),
  starlight: (characterId) => ({ rollers: [{ characterId, characteristic: 'action' }], difficulty: 1 }),
};

describe.each(GAME_IDS)('in %s', (game) => {
  test('the players are told of all that is their own', () => {
    const { file, ship, ann, post } = table(game);
    const good = file.campaign.game.money;
    for (const [name, input, told] of [
      ['dice.roll', { text: '2d6' }, '2d6'],
      [`${game}.check`, CHECKS[game](ann), 'Ann'],
      ['character.damage', { id: ann, amount: 2 }, 'Ann'],
      ['character.heal', { id: ann, amount: 1 }, 'Ann'],
      ['item.add', { holderId: ann, name: 'Lamp' }, 'Lamp'],
      ['stock.find', { holderId: ship, good, quantity: 77 }, '77'],
      ['job.create', { name: 'Welding', seconds: 60, workerId: ann }, 'Welding'],
      ['clock.advance', { seconds: 60 }, 'Welding'],
      ['rest.start', { characterIds: [ann], kind: file.campaign.game.rest.kinds[0].id }, 'Ann'],
      ['players.show', { id: file.do('page.create', { name: 'Old map' }).id }, 'Old map'],
    ]) {
      file.do(name, input);
      expect([name, post()]).toEqual([name, expect.stringContaining(told)]);
    }
  });

  test('of an enemy they get its name and the damage dealt, but not its health or the name of the fight', () => {
    const { file, ann, post, everything } = table(game);
    file.do('encounter.start', { name: 'The traitor strikes', characterIds: [ann] });
    const [id] = file.do('encounter.addFoes', { name: 'Ogre', healthMax: 97 }).ids;
    file.do('character.damage', { id, amount: 13 });
    expect(post({ fromEntry: 1 })).toContain('A fight begins, against Ogre');
    expect(post()).toMatch(/Ogre.*13/);
    file.do('encounter.end');
    expect(everything()).toMatch(/Ogre.*13/);
    expect(everything()).not.toMatch(/97|84|traitor/);
  });

  test('numbers count only the enemies that they have seen', () => {
    const { file, ann, everything } = table(game);
    file.do('encounter.start', { characterIds: [ann] });
    const hidden = file.do('encounter.addFoes', { name: 'Bandit', healthMax: 5, count: 2, hidden: true }).ids;
    file.do('encounter.addFoes', { name: 'Bandit', healthMax: 5, count: 2 });
    const numbers = () =>
      [...new Set(plain(everything()).match(/Bandit \d/g))].toSorted((a, b) => a.localeCompare(b));
    expect(numbers()).toEqual(['Bandit 1', 'Bandit 2']);
    file.do('encounter.editFighter', { characterId: hidden[1], hidden: false });
    expect(numbers()).toEqual(['Bandit 1', 'Bandit 2', 'Bandit 3']);
  });
});

test('of an NPC who was shown they get no job, item, money or tag, and no name of an imported file', () => {
  const { file, everything } = table();
  const id = file.do('character.create', { name: 'Spy', type: 'npc' }).id;
  file.do('players.show', { id });
  file.do('job.create', { name: 'Sabotage', seconds: 600, workerId: id });
  file.do('item.add', { holderId: id, name: 'Poison' });
  file.do('stock.find', { holderId: id, good: 'holos', quantity: 777 });
  file.do('library.tag', { id, tags: ['mole'] });
  file.do('import.files', { files: [{ name: 'finale.csv', text: 'Name,Price\nRope,1\n', as: 'items' }] });
  expect(everything()).toContain('Spy');
  expect(everything()).not.toMatch(/Sabotage|Poison|777|mole|finale/);
});

test('a sheet drops a link to a secret record', () => {
  const { file, ann } = table();
  const id = file.do('character.create', { name: 'Spy', type: 'npc' }).id;
  const body = {
    type: 'doc',
    content: [{ type: 'paragraph', content: [{ type: 'mention', attrs: { id } }] }],
  };
  file.do('note.write', { id: ann, audience: 'sheet', body });
  const note = () => JSON.stringify(file.do('view.sheet.character', { id: ann }).note);
  expect(note()).not.toMatch(/Spy|mention/);
  expect(file.do('view.secretLinks', { ids: [id, ann] })).toMatchObject([{ id }]);
  file.do('players.show', { id });
  expect(note()).toContain('Spy');
});

test('a ship fight stays told after it ends, without the figures of an unscanned ship or a ship that hid', () => {
  const { file, ship, everything } = table('deep-sleep');
  const [shrike, ghost] = ['Shrike', 'Ghost'].map(
    (name) => file.do('place.create', { name, ours: false, stats: { hull: 13 } }).id,
  );
  file.do('players.show', { id: ghost });
  file.do('deep-sleep.startShipFight', { placeIds: [ship, shrike] });
  file.do('deep-sleep.addShips', { placeIds: [ghost], hidden: true });
  [ship, shrike, ghost].forEach((id, index) => file.do('deep-sleep.initiative', { id, value: 30 - index }));
  file.do('deep-sleep.pass');
  const fromEntry = file.campaign.history.cursor;
  file.do(
    'deep-sleep.shipTurn',
    { actions: [{ type: 'volley', targetId: shrike }] },
    { attack: [2, 2, 2], damage: [6, 6] },
  );
  for (let turn = 0; turn < 2; turn++) file.do('deep-sleep.shipTurn', { actions: [{ type: 'evade' }] });
  file.do('encounter.end');
  const { text } = file.do('post.journal', { format: 'bbcode', players: true, fromEntry });
  expect(text).toContain('Shrike');
  expect(text).not.toContain('Ghost');
  expect(everything()).not.toContain('130');
});

test('a recap that was shown is secret again once it is drafted anew, and has no unshown countdown', () => {
  const { file, everything } = table();
  const { id } = file.do('plan.create', { name: 'First night' });
  file.do('plan.start', { id });
  file.do('countdown.create', { name: 'Bomb', seconds: 600 });
  file.do('players.show', { id });
  file.do('plan.recap', { id });
  expect(exportMarkup(file.campaign, 'bbcode', true)).not.toContain('First night');
  file.do('players.show', { id });
  expect(everything()).toContain('First night');
  expect(everything()).not.toContain('Bomb');
});

test('a recap names every enemy that was ever seen, and counts alike loot together', () => {
  const { file, ann } = table();
  const { id } = file.do('plan.create');
  file.do('plan.start', { id });
  file.do('encounter.start', { characterIds: [ann] });
  const [characterId] = file.do('encounter.addFoes', { name: 'Ogre', healthMax: 5 }).ids;
  file.do('encounter.editFighter', { characterId, hidden: true });
  file.do('encounter.end');
  for (const name of ['Knife', 'Knife']) file.do('item.add', { holderId: ann, name });
  file.do('plan.recap', { id });
  expect(plain(JSON.stringify(file.do('note.read', { id, audience: 'sheet' })))).toMatch(
    /against Ogre.*Knife ×2/,
  );
});

test('the screen says where the crew is, and names no place that was not shown', () => {
  const { file, ann } = table();
  const where = () => file.do('players.scene').crew[0].where.params.place;
  expect(where()).toBe('Tug');
  const placeId = file.do('place.create', { name: 'Lair', type: 'station', ours: false }).id;
  file.do('eva.move', { characterIds: [ann], placeId, zone: 'inside' });
  expect(where()).toEqual({ key: 'players.unknown.place' });
});

test.each([
  ['successful', 20],
  ['failed', 2],
])('a %s haggle is told only at a port that they know', (_outcome, face) => {
  const { file, ann, post, everything } = table();
  const portId = file.do('port.create', { name: 'Smugglers' }).id;
  const haggle = () => file.do('ring.haggle', { portId, characterId: ann }, { check: [face] });
  haggle();
  expect(everything()).not.toMatch(/Smugglers|haggles/);
  file.do('players.show', { id: portId });
  haggle();
  expect(post()).toContain('Ann haggles at Smugglers');
});
