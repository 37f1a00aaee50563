import { describe, expect, test } from 'vitest';
import { linesOf } from '#rules/common/prep/plans';
import { GAME_IDS } from '#rules/game-ids';
import { ringTable } from '../../../support/ring';
import { clockText, HOUR, Session } from '../../../support/session';

function planned() {
  const table = ringTable();
  const { game } = table;
  const planId = game.do('plan.create', { name: 'First' }).id;
  const add = (type, fields, to = planId) => game.do('plan.addLine', { planId: to, type, ...fields });
  const texts = (id = planId) => linesOf(game.context(), id).map(({ text }) => text);
  return { ...table, planId, add, texts };
}

test('scenes keep the order that the GM gives them', () => {
  const { game, add, texts } = planned();
  const [, , last] = ['Dock', 'Hold', 'Bridge'].map((text) => add('scene', { text }).id);
  game.do('plan.editLine', { id: last, shift: -1 });
  expect(texts()).toEqual(['Dock', 'Bridge', 'Hold']);
  game.do('plan.editLine', { id: last, shift: -9 });
  expect(texts()).toEqual(['Bridge', 'Dock', 'Hold']);
});

test('a countdown runs from when it is armed, not from when it was planned', () => {
  const { game, add } = planned();
  const { id } = add('countdown', { text: 'Patrol', seconds: 2 * HOUR });
  game.advance(HOUR);
  game.do('plan.use', { ids: [id] });
  expect(game.state().countdown.map(({ name, due }) => [name, clockText(due)])).toEqual([
    ['Patrol', '1 11:00'],
  ]);
});

test('loot is handed out as real goods and items, and a second time only if the GM overrules', () => {
  const { game, add, vera, parts } = planned();
  const goods = add('loot', { good: 'machineParts', quantity: 4 }).id;
  const knife = add('loot', { template: 'knife' }).id;
  expect(parts().quantity).toBe(3);
  game.do('plan.use', { ids: [goods] });
  game.do('plan.use', { ids: [knife], toId: vera });
  expect(parts().quantity).toBe(7);
  expect(game.state().item.at(-1)).toMatchObject({ holderId: vera, name: { key: 'ring.item.knife' } });

  expect(game.try('plan.use', { ids: [goods] }).status).toBe('needs');
  expect(parts().quantity).toBe(7);
});

test('what was not used moves to the head of the next plan', () => {
  const { game, planId, add, texts } = planned();
  const played = add('scene', { text: 'Dock' }).id;
  add('scene', { text: 'Hold' });
  add('secret', { text: 'The captain lies' });
  const next = game.do('plan.create').id;
  add('scene', { text: 'Market' }, next);
  game.do('plan.start', { id: planId });
  game.do('plan.use', { ids: [played] });

  expect(game.do('plan.end', { id: planId })).toEqual({ nextId: next });
  expect(game.said).toEqual(['First: play ends', '2 unused lines move to “Night 2”']);
  expect([texts(), texts(next)]).toEqual([['Dock'], ['Hold', 'The captain lies', 'Market']]);
});

test('the foes of a prepared encounter wait outside the clock, and go with its line', () => {
  const { game, ship, add } = planned();
  const { id, targetId: encounterId } = add('encounter', { text: 'Ambush' });
  game.do('encounter.edit', { encounterId, placeId: ship, zone: 'outside' });
  const [foe] = game.do('encounter.addFoes', { encounterId, name: 'Raider', healthMax: 5 }).ids;
  expect(game.advanceThrough(3 * HOUR)).toEqual([]);
  expect(game.get(foe)).toMatchObject({ health: 5, status: 'active', suffocation: null });

  game.do('plan.removeLine', { id });
  expect(game.get(foe).archived).toBe(true);
});

test('prepared foes follow their encounter to another place, suited if it has no air', () => {
  const { game, ship, add } = planned();
  const { targetId: encounterId } = add('encounter', { text: 'Ambush' });
  const [foe] = game.do('encounter.addFoes', { encounterId, name: 'Raider', healthMax: 5 }).ids;
  const wreck = game.do('place.create', { name: 'Wreck', atmosphere: 'vacuum', ours: false }).id;
  game.do('encounter.edit', { encounterId, placeId: wreck });
  expect(game.get(foe)).toMatchObject({ placeId: wreck, seal: 'sealed' });
  game.do('encounter.edit', { encounterId, placeId: ship });
  expect(game.get(foe)).toMatchObject({ placeId: ship, seal: 'open' });

  game.do('encounter.launch', { encounterId });
  game.do('encounter.edit', { encounterId, placeId: wreck });
  expect(game.get(foe).placeId).toBe(ship);
});

test('bad input names its cause', () => {
  const { game, planId, add } = planned();
  const { id, targetId: encounterId } = add('encounter', { text: 'Ambush' });
  expect([
    game.refusal('plan.addLine', { planId, type: 'scene', text: '  ' }),
    game.refusal('plan.addLine', { planId, type: 'countdown', text: 'Patrol' }),
    game.refusal('plan.end', { id: planId }),
    game.refusal('plan.use', { ids: [id] }),
    game.refusal('encounter.pause', { encounterId, paused: false }),
  ]).toEqual([
    expect.stringContaining('Name'),
    expect.stringContaining('Time'),
    'First is not being played. Start it first.',
    'Ambush is an encounter, and is started rather than used.',
    'Ambush is only prepared. Start it first.',
  ]);
});

describe.each(GAME_IDS)("the sample's night in %s", (id) => {
  test('starts its encounter with those of the crew who are there and the foes, once', () => {
    const game = new Session({ game: id, sample: true });
    const line = game.state().planLine.find(({ type }) => type === 'encounter');
    expect(game.do('players.scene').fight).toBeNull();
    game.do('encounter.launch', { encounterId: line.targetId });

    const { fight } = game.do('players.scene');
    const { placeId } = game.get(line.targetId);
    const crew = game.state().character.filter((who) => who.type === 'player' && who.placeId === placeId);
    expect(fight.order.map(({ enemy }) => enemy)).toEqual([...crew.map(() => false), true, true, true]);
    expect(game.get(line.id).done).toBe(true);
    expect(game.refusal('encounter.launch', { encounterId: line.targetId })).toMatch(/already begun/);
  });
});
