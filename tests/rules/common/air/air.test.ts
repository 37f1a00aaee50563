import { expect, test } from 'vitest';
import { ringTable } from '../../../support/ring';
import { DAY, HOUR, MINUTE } from '../../../support/session';

test('a group suits up in one action; they leave together when the last is sealed, and only then use air', () => {
  const { game, hire, give, goOutside } = ringTable();
  const [light, heavy] = [hire('Light'), hire('Heavy')];
  const suits = [give(light, 'lightSuit'), give(heavy, 'heavySuit')];
  goOutside(light, heavy);
  game.advance(10 * MINUTE);
  expect([game.get(light).zone, game.get(heavy).zone]).toEqual(['inside', 'inside']);
  game.advance(50 * MINUTE);
  expect(suits.map((id) => game.get(id).airLeft / MINUTE)).toEqual([390, 390]);
});

test('someone with no suit takes a spare from where they are, or is told that there is none', () => {
  const { game, ship, hire, give } = ringTable();
  const characterIds = [hire('Guest')];
  expect(game.refusal('eva.suitUp', { characterIds })).toBe(
    'Guest has no suit, and there is no spare at hand.',
  );
  const spares = give(ship, 'lightSuit', { quantity: 2 });
  game.do('eva.suitUp', { characterIds });
  expect([game.get(spares).quantity, game.get(characterIds[0]).seal]).toEqual([1, 'donning']);
});

test('the air stays in the suit when it changes hands', () => {
  const { game, vera, suit, hire, goOutside } = ringTable();
  goOutside(vera);
  game.advance(2 * HOUR);
  game.do('eva.comeIn', { characterIds: [vera] });
  game.advance(DAY);
  const oskar = hire('Oskar');
  game.do('item.give', { id: suit, toId: oskar });
  expect(game.get(vera).suitId).toBeNull();
  expect(game.do('view.character', { id: oskar }).suit).toMatchObject({
    air: 5 * HOUR,
    stages: 5,
    draining: false,
  });
});

test('a cable to a ship pauses the drain, on emergency power too', () => {
  const { game, ship, vera, suit, goOutside } = ringTable({ condition: 0 });
  goOutside(vera);
  game.do('eva.cable', { characterIds: [vera], sourceId: ship });
  expect(game.advance(DAY).stops).toEqual([]);
  game.do('eva.cable', { characterIds: [vera], sourceId: null });
  game.advance(HOUR);
  expect(game.get(suit).airLeft).toBe(6 * HOUR);
});

test("a portable unit's hours are shared, and then the suits take over", () => {
  const { game, vera, suit, hire, give, goOutside } = ringTable();
  const oskar = hire('Oskar');
  give(oskar, 'lightSuit', { donningSeconds: 0 });
  goOutside(vera, oskar);
  game.do('eva.cable', {
    characterIds: [vera, oskar],
    sourceId: give(vera, 'lifeSupportUnit', { air: 4 * HOUR }),
  });
  const { stops } = game.advance(DAY);
  expect([game.time, stops.length, game.get(suit).airLeft]).toEqual(['1 16:00', 2, HOUR]);
});

test("a refill takes the campaign's time, and holds up the job meanwhile", () => {
  const { game, ship, vera, suit, goOutside } = ringTable();
  game.do('campaign.edit', { refillSeconds: 20 * MINUTE });
  goOutside(vera);
  game.do('ring.repair', { targetId: ship, points: 1, workerId: vera }, [8]);
  game.advance(DAY);
  game.do('eva.refill', { characterIds: [vera] });
  game.do('clock.continue');
  expect([game.time, game.get(suit).airLeft, game.get(vera).zone]).toEqual(['1 16:20', 5 * HOUR, 'outside']);
});

test('a hit costs a stage only in a sealed suit, and can empty it', () => {
  const { game, vera, suit, goOutside } = ringTable();
  game.do('character.damage', { id: vera, amount: 1 });
  expect(game.get(suit).airLeft).toBe(7 * HOUR);
  goOutside(vera);
  game.do('item.edit', { id: suit, air: 30 * MINUTE });
  game.do('character.damage', { id: vera, amount: 1 });
  expect([game.get(suit).airLeft, game.get(vera).suffocation]).toEqual([0, 'conscious']);
});

test('a suit that runs dry indoors stops the clock and harms nobody', () => {
  const { game, vera } = ringTable();
  game.do('eva.suitUp', { characterIds: [vera] });
  expect(game.advanceThrough(DAY)).toEqual(['1 14:00', '1 15:00']);
  expect(game.get(vera)).toMatchObject({ seal: 'open', suffocation: null });
});

test('the Bridge marks a job that will outlast the air, before it happens', () => {
  const { game, ship, vera, goOutside } = ringTable();
  goOutside(vera);
  const { id } = game.do('ring.repair', { targetId: ship, points: 1, workerId: vera }, [12]);
  const bridge = () => game.do('view.bridge', { seconds: DAY });
  expect(bridge()).toMatchObject({
    attention: [{ urgent: true, message: { code: 'attention.outlastsAir' } }],
    lanes: [
      { id: vera, dryAt: game.now + 7 * HOUR, doing: [{ activity: 'work', until: game.now + 7 * HOUR }] },
    ],
  });
  game.do('job.autoRefill', { id, on: true });
  expect(bridge()).toMatchObject({ attention: [], jobs: [{ finish: game.now + 12 * HOUR + 15 * MINUTE }] });
});
