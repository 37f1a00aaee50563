import { describe, expect, test } from 'vitest';
import { ringTable } from '../../support/ring';
import { DAY, HOUR } from '../../support/session';

describe('at 0 hit points', () => {
  test('a passed Body check stabilises, each further hit is another, and a failed one kills', () => {
    const { game, vera: id } = ringTable();
    game.do('character.damage', { id, amount: 9 }, [11]);
    expect(game.get(id)).toMatchObject({ health: 0, status: 'down' });
    game.do('character.damage', { id, amount: 1 }, [10, 13]);
    expect(game.said.at(-1)).toBe('Vera dies. Death table 13: The airlock shuts with you halfway through.');
    game.do('character.revive', { id });
    expect(game.get(id)).toMatchObject({ health: 1, status: 'active' });
  });

  test('a Void Point is offered for advantage', () => {
    const { game, vera: id } = ringTable();
    game.do('character.edit', { id, stats: { voidPoints: 2 } });
    game.do('character.damage', { id, amount: 6 }, [1, 20], { [`before:${id}`]: 'spend' });
    expect(game.get(id)).toMatchObject({ status: 'down', stats: { voidPoints: 1 } });
  });

  test('a hindrance can be waived before the check', () => {
    const { game, vera: id } = ringTable();
    game.do('item.add', { holderId: id, name: 'Anvil', slots: 20 });
    game.do('character.damage', { id, amount: 6 }, [19], { [`before:${id}`]: 'waive' });
    expect(game.get(id).status).toBe('down');
  });

  test('setting hit points to 0 by hand is no hit, and says so', () => {
    const { game, vera: id } = ringTable();
    game.do('character.edit', { id, health: 0 });
    expect(game.warnings).toEqual([expect.stringMatching(/^Vera is set to 0 by hand/)]);
  });

  test('an NPC just drops, unless marked important', () => {
    const { game, hire } = ringTable();
    const [extra, boss] = [false, true].map((important) => hire('NPC', { important }, { type: 'npc' }));
    game.do('character.damage', { id: extra, amount: 6 });
    game.do('character.damage', { id: boss, amount: 6 }, [5]);
    expect([game.get(extra).status, game.get(boss).status]).toEqual(['down', 'dead']);
  });
});

describe('rest', () => {
  function hurt(stats = {}) {
    const table = ringTable();
    const id = table.hire('Hurt', stats, { healthMax: 12, health: 0, status: 'down' });
    return { ...table, id, characterIds: [id] };
  }

  test('with a meal, 8 hours give d8 + Body and wake the stabilised', () => {
    const { game, ship, id, characterIds } = hurt({ body: 2 });
    const foodId = game.do('gauge.add', { placeId: ship, name: 'Food', value: 3 }).id;
    game.do('rest.start', { characterIds, kind: 'meal', foodId });
    game.advance(8 * HOUR - 1);
    expect(game.get(id).health).toBe(0);
    game.advance(1, [5]);
    expect([game.get(id).health, game.get(id).status, game.get(foodId).value]).toEqual([7, 'active', 2]);
  });

  test('it heals at least 1', () => {
    const { game, id, characterIds } = hurt({ body: -3 });
    game.do('rest.start', { characterIds, kind: 'meal' });
    game.advance(DAY, [1]);
    expect(game.get(id).health).toBe(1);
  });

  test('in safety it heals all, and work waits for it', () => {
    const { game, id, characterIds } = hurt();
    game.do('rest.start', { characterIds, kind: 'safe' });
    game.do('job.create', { name: 'Chore', seconds: HOUR, workerId: id });
    expect(game.advanceThrough(DAY)).toEqual(['1 17:00']);
    expect(game.get(id).health).toBe(12);
  });

  test('resting in a running fight needs overruling, and in a paused one does not', () => {
    const { game, characterIds } = hurt();
    game.do('encounter.start', { characterIds });
    expect(game.try('rest.start', { characterIds, kind: 'safe' }).status).toBe('needs');
    game.do('encounter.pause');
    game.do('rest.start', { characterIds, kind: 'safe' });
    expect(game.get(characterIds[0]).resting).toBe('safe');
  });

  test('a fight breaks it, and nothing is recovered', () => {
    const { game, id, characterIds } = hurt();
    game.do('rest.start', { characterIds, kind: 'safe' });
    game.do('encounter.start', { characterIds });
    expect(game.warnings).toEqual(['Hurt is roused before the rest is over']);
    game.advance(DAY);
    expect(game.get(id).health).toBe(0);
  });
});
