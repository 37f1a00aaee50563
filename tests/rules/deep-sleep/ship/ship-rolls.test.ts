import { expect, test } from 'vitest';
import { duel, SleepTable, three } from '../../../support/deep-sleep';
import { HOUR } from '../../../support/session';

function crewed(stats = {}) {
  const game = new SleepTable();
  const ship = game.ship('Kite', stats);
  const engineer = game.person('Ann', { crewRole: 'engineer' }, { repair: 1 });
  const helper = game.person('Bo', {}, { repair: 1 });
  const gunner = game.person('Cy', { crewRole: 'gunner' }, { shooting: 2 });
  const target = (characteristic, given = {}) =>
    game.do('deep-sleep.shipOdds', { placeId: ship, characteristic, ...given }).target;
  return { game, ship, engineer, helper, gunner, target };
}

test("a field repair and a ship's roll take help, traits and complications as a check does", () => {
  const { game, ship, engineer, helper, target } = crewed();
  game.do('deep-sleep.setTrait', { characterId: engineer, code: 'handy', name: 'Handy', good: true });
  const given = { helperId: helper, invoke: 'handy', bonus: 2, complications: 1 };
  const repair = (more) => game.do('deep-sleep.repairOdds', { placeId: ship, ...more }).target;
  expect([repair(given) - repair({}), target('systems', given) - target('systems')]).toEqual([3, 3]);
  game.do('deep-sleep.shipCheck', { placeId: ship, characteristic: 'systems', ...given }, three(5));
  expect(game.stats(engineer).traits[0].used).toBe(true);
});

test("each roll of a turn's draft takes complications, and the turn gives its figures", () => {
  const { game, shrike } = duel();
  const [plain, hard] = [0, 2].map(
    (complications) => game.draft([{ type: 'volley', complications }]).steps[0].odds.target,
  );
  expect(plain - hard).toBe(2);
  expect(game.turn([{ type: 'volley', complications: 2 }], [...three(5), 6, 6]).attacks).toEqual([
    { targetId: shrike, target: hard, total: 5, outcome: 'success', damage: expect.any(Number) },
  ]);
});

test('a jump out of turn, and stealth switched on outside the turn, draw a warning', () => {
  const { game, kite, shrike } = duel();
  const id = game.module(kite, 'stealthShroud');
  game.do('module.switch', { id, on: false });
  game.do('module.switch', { id, on: true });
  expect(game.warnings).toContainEqual(expect.stringContaining('is switched on for nothing'));
  game.do('deep-sleep.jump', { placeId: shrike, seconds: HOUR }, three(5));
  expect(game.warnings).toContain('Shrike jumps out of turn');
});

test('a job on integrity mends hit points', () => {
  const { game, ship, engineer } = crewed({ hitPoints: 50 });
  game.do('job.create', {
    name: 'Weld',
    seconds: HOUR,
    workerId: engineer,
    effect: { type: 'integrity', targetId: ship, amount: 20 },
  });
  game.advanceThrough(HOUR);
  expect(game.stats(ship).hitPoints).toBe(70);
});

test('Fate rerolls a success when that is asked for', () => {
  const game = new SleepTable();
  const check = { characterId: game.person('Ann', { fate: 2 }), characteristic: 'mind' };
  expect(game.try('deep-sleep.check', check, three(9)).status).toBe('done');
  expect(game.try('deep-sleep.check', { ...check, rerollSuccess: true }, three(9)).prompt.key).toBe(
    'check:reroll',
  );
});

test('in emergency mode every roll but Systems is at −2', () => {
  const { game, ship, target } = crewed();
  const before = [target('sensors'), target('systems')];
  game.decide('place.edit', { id: ship, stats: { hitPoints: 0 } });
  expect([target('sensors'), target('systems')]).toEqual([before[0] - 2, before[1]]);
});

test('without life support the air lasts 12 hours, and then the clock stops', () => {
  const { game, ship, engineer } = crewed();
  const breathes = () => game.do('view.character', { id: engineer }).inAir;
  game.do('place.edit', { id: ship, stats: { lifeSupportOut: true } });
  const start = game.now;
  game.decide('clock.advance', { seconds: 20 * HOUR });
  expect([game.now - start, breathes()]).toEqual([12 * HOUR, false]);
  game.do('place.edit', { id: ship, stats: { lifeSupportOut: false } });
  expect(breathes()).toBe(true);
});

test.each([
  ['is down', (game, id) => game.do('character.edit', { id, status: 'down' })],
  [
    'is outside',
    (game, id, placeId) => game.decide('eva.move', { characterIds: [id], placeId, zone: 'outside' }),
  ],
  [
    'is on another ship',
    (game, id) => game.do('eva.move', { characterIds: [id], placeId: game.ship('Other'), zone: 'inside' }),
  ],
])('a gunner who %s adds nothing', (_state, change) => {
  const { game, ship, gunner, target } = crewed();
  const before = target('firepower');
  change(game, gunner, ship);
  expect(target('firepower')).toBe(before - 2);
});
