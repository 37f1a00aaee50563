import { describe, expect, test } from 'vitest';
import { GAME_IDS } from '#rules/game-ids';
import { DAY, Session } from '../../../support/session';

function crew(id, aboard = 100) {
  const game = new Session({ game: id });
  const good = game.game.money;
  const ship = game.do('place.create', { name: 'Tug' }).id;
  const people = ['Ann', 'Bo', 'Cy', 'Di'].map((name) => game.do('character.create', { name }).id);
  game.do('stock.set', { holderId: ship, good, quantity: aboard });
  game.do('character.away', { id: people[3] });
  return {
    game,
    good,
    ship,
    people,
    purses: () => [ship, ...people].map((each) => game.stock(each, good).free),
  };
}

describe.each(GAME_IDS)('in %s', (id) => {
  test('a sum is split among those who play tonight, with the remainder to the ship, then pooled and paid as wages', () => {
    const { game, purses, people } = crew(id);
    expect(game.do('money.split')).toEqual({ each: 33, remainder: 1 });
    expect(purses()).toEqual([1, 33, 33, 33, 0]);
    game.do('money.split', { amount: 10, fromId: null, characterIds: people });
    expect(purses()).toEqual([3, 35, 35, 35, 2]);
    game.do('money.pool', { amount: 5 });
    game.do('money.pool', { characterIds: [people[0]] });
    expect(purses()).toEqual([48, 0, 30, 30, 2]);
    expect(game.refusal('money.wages', { amount: 17 })).toMatch(
      /^Tug: this takes 51 \w+, and there is only 48\.$/,
    );
    game.do('money.wages', { amount: 16 });
    expect(purses()).toEqual([0, 16, 46, 46, 2]);
  });

  test('experience goes to all who are there', () => {
    const { game, people } = crew(id);
    for (const amount of [2, 1]) game.do('party.experience', { amount });
    expect(people.map((each) => game.get(each).stats.experience ?? 0)).toEqual([3, 3, 3, 0]);
  });

  test('Take all empties a place and stacks like things, as does the loot of a fight', () => {
    const { game, ship, good, people } = crew(id);
    const wreck = game.do('place.create', { name: 'Hulk', ours: false }).id;
    for (const holderId of [ship, wreck, wreck])
      game.do('item.add', { holderId, template: 'knife', quantity: 2 });
    game.do('stock.find', { holderId: wreck, good, quantity: 5 });
    game.do('stock.takeAll', { fromId: wreck, toId: ship });
    const aboard = () => game.do('view.items', { holderId: ship }).map(({ quantity }) => quantity);
    expect([aboard(), game.stock(ship, good).free]).toEqual([[6], 105]);
    expect(game.refusal('stock.takeAll', { fromId: wreck, toId: ship })).toBe(
      'Hulk: there is nothing to take.',
    );

    game.do('encounter.start', { characterIds: [people[0]] });
    game.do('encounter.addFoes', { name: 'Raider', count: 2, healthMax: 3, items: ['knife'] });
    const loot = game.do('encounter.checklist').loot.map((each) => ({ id: each.id, toId: ship }));
    game.do('encounter.end', { loot, stack: true });
    expect(aboard()).toEqual([8]);
  });

  test('whoever is away is off the Bridge, and joins a fight only by an overrule', () => {
    const { game, people } = crew(id);
    expect(game.do('view.bridge', { seconds: DAY }).crew.map((who) => who.id)).toEqual(people.slice(0, 3));
    expect(game.do(`${id}.worn`).workerIds).toEqual(people.slice(0, 3));
    expect(game.try('encounter.start', { characterIds: people }).prompt.key).toBe(`away:${people[3]}`);
    game.do('character.away', { id: people[3], away: false });
    expect(game.try('encounter.start', { characterIds: people }).status).toBe('done');
  });

  test('a prepared fight leaves out whoever is away', () => {
    const game = new Session({ game: id, sample: true });
    const { character, encounter } = game.state();
    const { id: absent } = character.find(({ type }) => type === 'player');
    game.do('character.away', { id: absent });
    game.do('encounter.launch', { encounterId: encounter[0].id });
    const fighting = game
      .state()
      .fighter.filter(({ side }) => side === 'crew')
      .map(({ characterId }) => characterId);
    expect([fighting.length > 0, fighting.includes(absent)]).toEqual([true, false]);
  });
});
