import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { decksOf, plannedTug, wreckAhead } from '../../../support/decks';
import { ringTable } from '../../../support/ring';
import { DAY, HOUR, MINUTE, Session } from '../../../support/session';

function stopLifeSupport({ game }) {
  const { id } = game.state().module.find(({ role }) => role === 'lifeSupport');
  game.do('module.switch', { id, on: false });
}

test('holed: shutting one door changes when each room is thin, and a sealed hold fills again', () => {
  const { game, air, bridge, corridor, hold, holdDoor } = plannedTug();
  const breach = game.do('breach.create', { roomId: hold, size: 'hole' }).id;
  for (const room of [bridge, corridor, hold])
    expect(air(room)).toEqual({
      percent: 100,
      state: 'breathable',
      thinAt: '08:07:30',
      vacuumAt: '08:13:30',
      breathableAt: null,
    });

  game.advance(3 * MINUTE);
  expect(air(bridge).percent).toBe(80);
  game.do('door.set', { id: holdDoor, state: 'closed' });
  expect(air(hold)).toMatchObject({ percent: 80, thinAt: '08:06', vacuumAt: '08:10' });
  game.advance(59);
  expect(air(corridor).percent).toBeLessThan(100);
  game.advance(1);
  expect([air(bridge), air(corridor)]).toMatchObject([{ percent: 100, thinAt: null }, { percent: 100 }]);

  expect(game.advanceThrough(2 * MINUTE)).toEqual([]);
  expect(air(hold)).toMatchObject({ percent: 50, state: 'thin', thinAt: null });
  game.advance(4 * MINUTE);
  expect(air(hold)).toMatchObject({ percent: 10, state: 'vacuum' });
  game.advance(10 * MINUTE);
  game.do('breach.seal', { id: breach });
  expect(air(hold)).toMatchObject({ percent: 0, breathableAt: '08:25' });
  game.advance(5 * MINUTE - 1);
  expect(air(hold).state).toBe('thin');
  game.advance(1);
  expect(air(hold)).toMatchObject({ percent: 50, state: 'breathable' });
});

test('stale: two people have 15 hours in 30 m³, and 20 more after opening a door', () => {
  const table = ringTable();
  const { game, ship, hire } = table;
  const { room, door, air } = decksOf(game);
  hire('Oskar');
  stopLifeSupport(table);
  const [cabin, store] = [room(ship, 'Cabin', { volume: 30 }), room(ship, 'Store', { volume: 20 })];
  const between = door(cabin, store);
  expect(air(cabin)).toMatchObject({ thinAt: '23:00', vacuumAt: null });
  game.advance(5 * HOUR);
  game.do('door.set', { id: between, state: 'open' });
  expect(air(store)).toMatchObject({ percent: 90, thinAt: '2 09:00' });
  expect(game.advance(DAY).stops.map(({ code }) => code)).toEqual([
    'event.air.room.thin',
    'event.air.none',
    'event.air.none',
  ]);
  expect(game.time).toBe('2 09:00');
  expect(air(cabin)).toMatchObject({ percent: 50, state: 'thin', vacuumAt: null });
});

test('someone in a sealed suit, or dead, uses none of the room', () => {
  const table = plannedTug();
  const { game, vera, air, bridge } = table;
  stopLifeSupport(table);
  expect(air(bridge).thinAt).not.toBeNull();
  game.do('eva.suitUp', { characterIds: [vera] });
  expect(air(bridge).thinAt).toBeNull();
  game.do('eva.openHelmet', { characterIds: [vera] });
  expect(air(bridge).thinAt).not.toBeNull();
  game.do('character.edit', { id: vera, status: 'dead' });
  expect(air(bridge).thinAt).toBeNull();
});

test('the clock stops for an occupied room at each mark, where an open helmet closes, and the Bridge says when', () => {
  const { game, vera, hold } = plannedTug();
  game.do('eva.suitUp', { characterIds: [vera] });
  game.do('eva.openHelmet', { characterIds: [vera] });
  game.do('breach.create', { roomId: hold, size: 'hole' });
  expect(game.do('view.bridge', { seconds: DAY }).attention[0].message).toMatchObject({
    code: 'attention.room.thinAt',
    params: { at: { moment: 8 * HOUR + 450 } },
  });
  expect(game.advanceThrough(30 * MINUTE)).toEqual(['1 08:07:30', '1 08:13:30']);
  expect(game.get(vera)).toMatchObject({ zone: 'airless', seal: 'sealed', suffocation: null });
});

test('thin air is an airless room, and vacuum is exposure', () => {
  const { game, vera, hold } = plannedTug();
  game.do('breach.create', { roomId: hold, size: 'hole' });
  game.advance(HOUR);
  // Conscious for 6 minutes: as long as the air stays thin.
  game.do('clock.continue', {}, [6]);
  expect([game.time, game.get(vera).suffocation]).toEqual(['1 08:13:30', 'unconscious']);

  const other = plannedTug();
  other.game.do('breach.create', { roomId: other.hold, size: 'gash' });
  other.game.advance(HOUR);
  expect([other.game.time, other.game.get(other.vera).suffocation]).toEqual(['1 08:00:10', 'unconscious']);
});

test('breaches add up, and their rates are settings', () => {
  const { game, air, hold } = plannedTug();
  for (const size of ['hole', 'pinhole', 'pinhole']) game.do('breach.create', { roomId: hold, size });
  expect(air(hold).thinAt).toBe('08:06:15');
  game.do('campaign.edit', { holeFlow: 23 });
  expect(air(hold).thinAt).toBe('08:03');
});

test('an airlock never joins the air, and a door to vacuum that would cost someone theirs asks first', () => {
  const { game, air, door, bridge, hold } = plannedTug();
  game.do('door.set', { id: door(hold, null, { type: 'airlock' }), state: 'open' });
  expect(air(hold).percent).toBe(100);
  const hatch = door(hold, null);
  expect(game.do('view.door', { id: hatch })).toMatchObject({
    rooms: [{ air: { percent: 0 } }, {}, {}],
    victims: [{ name: 'Vera' }],
  });
  expect(game.try('door.set', { id: hatch, state: 'open' }).prompt).toMatchObject({ key: 'air' });
  game.do('door.set', { id: hatch, state: 'open' }, [], { air: 'overrule' });
  expect(air(bridge)).toMatchObject({ percent: 0, state: 'vacuum' });
});

test('where there is air outside, an open door fills a room and a breach loses nothing', () => {
  const { game, air, wreck, hatch, a, b } = wreckAhead();
  game.do('place.edit', { id: wreck, airOutside: true, airStarted: true });
  game.do('door.set', { id: hatch, state: 'open' });
  game.do('breach.create', { roomId: b, size: 'hole' });
  expect([air(a).percent, air(b).breathableAt]).toEqual([100, '08:02']);
});

test("air away from the crew's places stands still until a player character gets there", () => {
  const { game, vera, air, room, door, seal, wreck, c } = wreckAhead();
  const pocket = room(wreck, 'Pocket', { volume: 60, air: 100 });
  door(c, pocket);
  game.do('breach.create', { roomId: pocket, size: 'pinhole' });
  game.advance(DAY);
  expect(air(pocket)).toMatchObject({ percent: 100, thinAt: null });
  seal(vera);
  game.do('eva.move', { characterIds: [vera], placeId: wreck, zone: 'outside' });
  expect(air(pocket).thinAt).toBe('2 08:30');
});

test('a room starts at 100, 50 or 0 percent, and the supply goes by the place and its gauge', () => {
  const { game, ship, air, room, hold } = plannedTug();
  const start = (atmosphere) => air(room(game.do('place.create', { name: 'X', atmosphere }).id, 'R'));
  expect(['breathable', 'airless', 'vacuum'].map(start)).toMatchObject([
    { percent: 100, state: 'breathable' },
    { percent: 50, state: 'thin' },
    { percent: 0, state: 'vacuum' },
  ]);
  game.do('gauge.add', { placeId: ship, name: 'Air', role: 'air', value: 0 });
  game.do('room.edit', { id: hold, air: 80 });
  game.advance(HOUR);
  expect(air(hold).percent).toBeCloseTo(80 - 1 / 3);
  expect(game.get(ship).atmosphere).toBe('breathable');
});

test('docked places share air through a plain door, and divide it on leaving', () => {
  const { game, ship, air, room, hold, holdDoor } = plannedTug();
  game.do('door.set', { id: holdDoor, state: 'closed' });
  const hulk = game.do('place.create', { name: 'Hulk', atmosphere: 'vacuum' }).id;
  const bay = room(hulk, 'Bay', { volume: 100 });
  const dock = game.do('place.dock', { id: hold, toId: hulk, type: 'door' }).id;
  game.do('door.set', { id: dock, state: 'open' });
  game.advance(MINUTE);
  expect([air(hold).percent, air(bay).percent]).toEqual([55, 55]);
  game.do('place.undock', { id: ship });
  game.advance(MINUTE);
  expect([air(hold).percent, air(bay).percent]).toEqual([65, 55]);
});

test("in Deep Sleep the ship's own life support answers, and its reserve gives way to the rooms", () => {
  const game = new Session({ game: 'deep-sleep' });
  const { room, air } = decksOf(game);
  game.do('campaign.edit', { suitAir: true });
  const ship = game.do('place.create', { name: 'Ark' }).id;
  game.do('character.create', { name: 'Dov' });
  const cabin = room(ship, 'Cabin', { volume: 30 });
  game.do('place.edit', { id: ship, stats: { lifeSupportOut: true } });
  expect(air(cabin).thinAt).toBe('2 14:00');
  expect(game.advanceThrough(DAY)).toEqual([]);
});

test('where suit air is not counted, neither is that of rooms', () => {
  const game = new Session({ game: 'starlight' });
  const { room, air } = decksOf(game);
  const ship = game.do('place.create', { name: 'Tramp' }).id;
  const zoya = game.do('character.create', { name: 'Zoya' }).id;
  const hold = room(ship, 'Hold');
  game.do('breach.create', { roomId: hold, size: 'gash' });
  expect(game.advanceThrough(DAY)).toEqual([]);
  expect([air(hold).percent, game.get(zoya).zone]).toEqual([100, 'inside']);
});

test('doors make no air, and lose only rounding', async () => {
  const rooms = fc.array(fc.tuple(fc.integer({ min: 1, max: 3000 }), fc.nat(100)), {
    minLength: 2,
    maxLength: 7,
  });
  const steps = fc.array(fc.tuple(fc.nat(), fc.nat(), fc.constantFrom('open', 'closed')), {
    maxLength: 25,
    size: 'max',
  });
  await fc.assert(
    fc.property(rooms, steps, (sizes, toggles) => {
      const game = new Session();
      const { room, door } = decksOf(game);
      const place = game.do('place.create', { name: 'Hulk', atmosphere: 'vacuum' }).id;
      const ids = sizes.map(([tenths, air]) => room(place, 'R', { volume: tenths / 10, air }));
      const total = () => game.state().compartment.reduce((all, { air }) => all + air, 0);
      const doors = new Map();
      for (const [one, other, state] of toggles) {
        const ends = [ids[one % ids.length], ids[other % ids.length]];
        if (ends[0] === ends[1]) continue;
        if (!doors.has(ends.join())) doors.set(ends.join(), door(...ends));
        const before = total();
        game.do('door.set', { id: doors.get(ends.join()), state });
        expect(before - total()).toBeOneOf([0, 1]);
      }
    }),
    { numRuns: 40 },
  );
});
