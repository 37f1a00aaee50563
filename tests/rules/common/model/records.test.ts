import { describe, expect, test } from 'vitest';
import { ringTable } from '../../../support/ring';
import { Session } from '../../../support/session';

describe('characters', () => {
  test('healing stops at the maximum', () => {
    const { game, vera } = ringTable();
    game.do('character.damage', { id: vera, amount: 2 });
    game.do('character.heal', { id: vera, amount: 9 });
    expect(game.said).toEqual(['Vera is healed by 9: 4 → 6/6']);
  });

  test('an edit is journalled field by field, and one that changes nothing is not', () => {
    const { game, vera } = ringTable();
    game.do('character.edit', { id: vera, health: 1, stats: { body: -2 } });
    expect(game.said).toEqual(['Vera: Health 6 → 1, Body 1 → −2']);
    game.do('character.edit', { id: vera, health: 1 });
    expect(game.said).toEqual([]);
  });

  test('a duplicate has items of its own, and is not in the suit', () => {
    const { game, vera, tools, goOutside } = ringTable();
    goOutside(vera);
    const { id } = game.do('character.duplicate', { id: vera });
    game.do('item.remove', { id: tools });
    expect(game.do('view.character', { id })).toMatchObject({
      zone: 'inside',
      seal: null,
      items: [{ role: 'tools' }, { drainRate: 0 }],
    });
  });

  test('the retired cannot act until they return', () => {
    const { game, vera } = ringTable();
    game.do('character.retire', { id: vera });
    expect(game.refusal('character.damage', { id: vera, amount: 1 })).toBe('Vera is no longer in play.');
    game.do('character.retire', { id: vera, retired: false });
    expect(game.try('character.damage', { id: vera, amount: 1 }).status).toBe('done');
  });

  test.each([
    [{ name: '  ' }, 'Name: must not be empty.'],
    [{ health: -1 }, 'Health: must be at least 0.'],
    [{ stats: { body: 1.5 } }, 'Body: must be a whole number.'],
    [{ stats: { charm: 1 } }, 'Unknown field: charm.'],
    [{ id: 9999 }, 'There is no such record: character 9999.'],
  ])('%j is refused with its cause', (patch, cause) => {
    const { game, vera } = ringTable();
    expect(game.refusal('character.edit', { id: vera, ...patch })).toBe(cause);
  });
});

describe('items', () => {
  test('part of a stack can be given, dropped or sold, but no more than there is', () => {
    const { game, ship, vera, hire, give } = ringTable();
    const id = give(vera, 'rations', { quantity: 5 });
    const oskar = hire('Oskar');
    expect(game.get(game.do('item.give', { id, toId: oskar, quantity: 2 }).id)).toMatchObject({
      holderId: oskar,
      quantity: 2,
    });
    expect(game.get(game.do('item.drop', { id, quantity: 1 }).id).holderId).toBe(ship);
    game.do('item.sell', { id, quantity: 1, price: 3 });
    expect(game.stock(vera, 'holos').quantity).toBe(3);
    expect(game.refusal('item.give', { id, toId: oskar, quantity: 2 })).toBe(
      'Algae brick: there are only 1.',
    );
  });

  test('Condition and its maximum come and go together', () => {
    const { game, tools: id } = ringTable();
    const edit = (patch) => {
      game.do('item.edit', { id, ...patch });
      return [game.get(id).condition, game.get(id).conditionMax];
    };
    expect(edit({ conditionMax: 4 })).toEqual([4, 4]);
    expect(edit({ conditionMax: 2 })).toEqual([2, 2]);
    expect(edit({ condition: 0 })).toEqual([0, 2]);
    expect(edit({ conditionMax: null })).toEqual([null, null]);
  });
});

describe('ships', () => {
  test('drawing more than the output warns, and is allowed', () => {
    const { game, ship } = ringTable();
    game.do('module.add', { placeId: ship, template: 'smelter' });
    const { id } = game.do('module.add', { placeId: ship, template: 'workshop' });
    expect(game.warnings).toEqual(['Tug draws 4 power against an output of 3']);
    game.do('module.install', { id, installed: false });
    expect(game.do('view.place', { id: ship }).power).toEqual({ drawn: 3, output: 3 });
  });

  test.each([{ condition: 0 }, { integrity: 0 }])('at %j only life support runs', (patch) => {
    const { game, ship } = ringTable();
    game.do('place.edit', { id: ship, ...patch });
    expect(game.warnings).toEqual(['Tug is on emergency power: only life support runs']);
    const { modules, breathable } = game.do('view.place', { id: ship });
    expect(modules.filter(({ state }) => state === 'running').map(({ role }) => role)).toEqual([
      'lifeSupport',
    ]);
    expect(breathable).toBe(true);
  });

  test('a place with people in it cannot be removed', () => {
    const { game, ship } = ringTable();
    expect(game.refusal('place.remove', { id: ship })).toBe('Move these people off Tug first: Vera.');
  });
});

describe('stock', () => {
  test('the ledger says where each part came from and went', () => {
    const { game, ship, vera } = ringTable({ parts: 0 });
    game.do('stock.find', { holderId: vera, good: 'holos', quantity: 50 });
    game.do('stock.buy', {
      holderId: ship,
      purseId: vera,
      good: 'components',
      quantity: 3,
      price: 30,
      remark: 'Dock 9',
    });
    game.do('stock.move', { holderId: ship, toId: vera, good: 'components', quantity: 2 });
    game.do('stock.sell', { holderId: vera, good: 'components', quantity: 1, price: 4 });
    expect(game.state().ledgerEntry.filter(({ good }) => good === 'components')).toMatchObject([
      { reason: 'bought', quantity: 3, fromId: null, toId: ship, remark: 'Dock 9' },
      { reason: 'moved', quantity: 2, fromId: ship, toId: vera },
      { reason: 'sold', quantity: 1, fromId: vera, toId: null },
    ]);
    expect(game.stock(vera, 'holos').quantity).toBe(24);
  });

  test('more than exists cannot be moved or paid', () => {
    const { game, ship, vera } = ringTable();
    expect(
      game.refusal('stock.move', { holderId: ship, toId: vera, good: 'machineParts', quantity: 4 }),
    ).toBe('Not enough: 4 machine parts needed, and Tug has 3.');
    expect(game.refusal('stock.buy', { holderId: ship, good: 'components', quantity: 1, price: 1 })).toBe(
      'Not enough: 1 holo needed, and Tug has 0.',
    );
  });
});

describe('places', () => {
  test("people made before the crew's first ship go aboard it", () => {
    const game = new Session();
    const { id } = game.do('character.create', { name: 'Early' });
    const ship = game.do('place.create', { name: 'Tug' }).id;
    expect(game.get(id).placeId).toBe(ship);
  });

  test('with no air on any ship, there is nowhere to come in to', () => {
    const { game, ship, vera } = ringTable();
    game.do('place.edit', { id: ship, atmosphere: 'airless' });
    expect(game.refusal('eva.comeIn', { characterIds: [vera] })).toMatch(/^Vera has nowhere to go/);
  });

  test('a maximum Condition outside the usual range warns, and is kept', () => {
    const { game, ship } = ringTable();
    game.do('place.edit', { id: ship, conditionMax: 13 });
    expect([game.get(ship).conditionMax, ...game.warnings]).toEqual([
      13,
      'Tug: a maximum Condition of 5 to 12 is usual for its kind',
    ]);
  });
});
