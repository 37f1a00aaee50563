import { expect, test } from 'vitest';
import { ringTable } from '../../support/ring';
import { DAY, HOUR, MINUTE } from '../../support/session';

test('unsuited in vacuum, consciousness lasts 10 seconds with no die', () => {
  const { game, vera } = ringTable();
  game.do('eva.move', { characterIds: [vera], zone: 'outside' });
  expect(game.warnings).toEqual(['Vera has nothing to breathe (Tug, outside)']);
  game.advance(HOUR);
  expect([game.time, game.get(vera).suffocation]).toEqual(['1 08:00:10', 'unconscious']);
});

test('told to suit up first, whoever has a suit leaves the air only once it is sealed', () => {
  const { game, vera, ship, suit } = ringTable();
  game.do('item.edit', { id: suit, donningSeconds: 5 * MINUTE });
  game.do('eva.move', { characterIds: [vera], placeId: ship, zone: 'inside', suitUp: true });
  expect(game.get(vera).seal).toBeNull();
  game.do('eva.move', { characterIds: [vera], zone: 'airless', suitUp: true });
  expect(game.get(vera)).toMatchObject({ zone: 'inside', seal: 'donning' });
  game.advance(HOUR);
  expect(game.get(vera)).toMatchObject({ zone: 'airless', seal: 'sealed', suffocation: null });
});

test('in an airless room it lasts d6 minutes', () => {
  const { game, vera } = ringTable();
  game.do('eva.move', { characterIds: [vera], zone: 'airless' });
  game.advance(HOUR, [5]);
  expect(game.time).toBe('1 08:05');
});

test('someone already unconscious goes straight to the d4', () => {
  const { game, vera } = ringTable();
  game.do('character.edit', { id: vera, status: 'down' });
  game.do('eva.move', { characterIds: [vera], zone: 'airless' });
  expect(game.advance(HOUR, [3]).stops).toMatchObject([{ code: 'event.air.ring.brink' }]);
  expect(game.time).toBe('1 08:03');
});

test.each([
  ['coming in', 'eva.comeIn', () => ({})],
  ['a cable', 'eva.cable', (ship) => ({ sourceId: ship })],
])('%s ends it, even at the brink', (_name, command, extra) => {
  const { game, ship, vera, suit, goOutside } = ringTable();
  goOutside(vera);
  game.do('item.edit', { id: suit, air: 0 });
  game.advance(HOUR, [1]);
  game.do('clock.continue', {}, [1]);
  expect(game.get(vera).suffocation).toBe('dying');
  game.do(command, { characterIds: [vera], ...extra(ship) });
  expect(game.advance(DAY).stops).toEqual([]);
  expect(game.get(vera)).toMatchObject({ suffocation: null, status: 'active' });
});

test('an overloaded victim checks Body with disadvantage', () => {
  const { game, vera } = ringTable();
  game.do('item.add', { holderId: vera, name: 'Anvil', slots: 20 });
  game.do('eva.move', { characterIds: [vera], zone: 'outside' });
  game.advance(HOUR);
  game.do('clock.continue', {}, [1]);
  expect(game.try('clock.continue').prompt.choices.map(({ id }) => id)).toEqual(['roll', 'waive']);
  game.do('clock.continue', {}, [20, 3, 1], { [`before:${vera}`]: 'roll' });
  expect(game.said[0]).toBe(
    'Vera fails the Body check: 3 + 1 Body = 4 against 12 (disadvantage: overloaded)',
  );
});

test('when the air aboard runs out, the clock stops and helmets close', () => {
  const { game, ship, vera, hire } = ringTable();
  const bare = hire('Bare');
  game.do('eva.suitUp', { characterIds: [vera] });
  game.do('eva.openHelmet', { characterIds: [vera] });
  const targetId = game.do('gauge.add', { placeId: ship, name: 'Air', role: 'air', value: 2 }).id;
  game.do('countdown.create', { name: 'Leak', every: 30 * MINUTE, stop: 'never', targetId, change: -1 });
  expect(game.advance(DAY).stops).toMatchObject([{ code: 'event.air.none', params: { who: { id: bare } } }]);
  expect([game.time, game.get(vera).seal]).toEqual(['1 09:00', 'sealed']);
});

test('a preview stops at the first die not yet rolled', () => {
  const { game, vera } = ringTable();
  game.do('eva.move', { characterIds: [vera], zone: 'airless' });
  game.do('countdown.create', { name: 'Later', seconds: HOUR });
  const preview = game.game.operations['view.advance'].run(game.context(), { seconds: DAY });
  expect(preview).toMatchObject({ now: game.now, events: [], needs: { code: 'ring.prompt.conscious' } });
});
