import { expect, test } from 'vitest';
import { plannedTug, wreckAhead } from '../../../support/decks';
import { clockText, DAY, HOUR, MINUTE } from '../../../support/session';

test('way back: she stops at each new room, at the last stage and in time to turn back', () => {
  const { game, ship, vera, suit, seal, walk, where, c } = wreckAhead();
  seal(vera);
  expect(clockText(walk(c, vera))).toBe('1 08:16');
  expect(game.time).toBe('1 08:00');
  expect(game.advanceThrough(HOUR)).toEqual(['1 08:14', '1 08:15', '1 08:16']);
  expect(game.do('deck.wayBack', { characterId: vera })).toEqual({
    seconds: 16 * MINUTE,
    turnBackAt: 14 * HOUR + 34 * MINUTE,
  });
  expect(clockText(game.do('view.bridge', { seconds: DAY }).lanes[0].turnBackAt)).toBe('1 14:34');
  expect(game.advanceThrough(5 * HOUR + 34 * MINUTE)).toEqual(['1 14:00', '1 14:34']);
  game.do('deck.return', { characterIds: [vera], go: true });
  expect([game.time, where(vera), game.get(vera).placeId]).toEqual(['1 14:50', 'inside', ship]);
  game.advance(HOUR);
  expect(game.get(suit).airLeft).toBe(10 * MINUTE);
});

test('they are in the room behind until a step ends, and Go runs the clock until it stops', () => {
  const { game, vera, seal, walk, where, a, c } = wreckAhead();
  seal(vera);
  walk(a, vera);
  game.advance(14 * MINUTE - 1);
  expect(where(vera)).toBe('outside');
  game.advance(1);
  expect(game.do('deck.go', { characterIds: [vera], roomId: c })).toMatchObject({
    remaining: MINUTE,
    stops: [{ code: 'event.crew.entered' }],
  });
  expect([game.time, where(vera)]).toEqual(['1 08:15', 'B']);
  game.do('clock.continue');
  expect(game.do('deck.go', { characterIds: [vera], roomId: a }).stops).toEqual([]);
  expect(game.time).toBe('1 08:18');
});

test("the quickest way goes by each door's own time, and round a door that is locked meanwhile", () => {
  const { game, vera, door, walk, where, bridge, hold, holdDoor } = plannedTug();
  door(bridge, hold, { seconds: 5 * MINUTE });
  expect(clockText(walk(hold, vera))).toBe('1 08:02');
  game.do('door.set', { id: holdDoor, state: 'locked' });
  game.advanceThrough(7 * MINUTE - 1);
  expect(where(vera)).toBe('Bridge');
  game.advance(1);
  expect(where(vera)).toBe('Hold');
});

test('a group leaves when the slowest is sealed, and is told once to turn back', () => {
  const { game, vera, spacer, c } = wreckAhead();
  const oskar = spacer('Oskar', { donningSeconds: 30 * MINUTE, air: 7 * HOUR - 5 * MINUTE });
  const { arrives } = game.do('deck.walk', { characterIds: [vera, oskar], roomId: c, suitUp: true });
  expect(clockText(arrives)).toBe('1 08:46');
  expect(game.advanceThrough(7 * HOUR + 20 * MINUTE)).toEqual([
    '1 08:44',
    '1 08:45',
    '1 08:46',
    '1 14:25',
    '1 14:30',
    '1 14:59',
  ]);
});

test('whoever stays behind gets a stop of their own, and a new filling a new one', () => {
  const { game, vera, suit, spacer, seal, put, c, a, b } = wreckAhead();
  const oskar = spacer('Oskar', { air: 50 * MINUTE });
  game.do('item.edit', { id: suit, air: 55 * MINUTE });
  seal(vera, oskar);
  for (const room of [a, b, c]) put(room, vera, oskar);
  expect(game.advanceThrough(24 * MINUTE)).toEqual(['1 08:24']);
  game.do('deck.return', { characterIds: [oskar] });
  expect(game.advanceThrough(6 * MINUTE)).toEqual(['1 08:29']);
  game.do('item.edit', { id: suit, air: 40 * MINUTE });
  expect(game.advanceThrough(20 * MINUTE)).toEqual(['1 08:44']);
});

test('nobody who is walking to air is told to turn back', () => {
  const { game, vera, suit, seal, put, a } = wreckAhead();
  game.do('item.edit', { id: suit, air: 20 * MINUTE });
  seal(vera);
  put(a, vera);
  game.do('deck.return', { characterIds: [vera] });
  expect(game.advanceThrough(HOUR)).toEqual([]);
});

test('with no known way back there is a warning, and a refill has to be overruled', () => {
  const { game, vera, seal, walk, b, ab } = wreckAhead();
  seal(vera);
  walk(b, vera);
  game.advanceThrough(HOUR);
  game.do('door.set', { id: ab, state: 'locked' });
  expect(game.warnings).toEqual(['Vera: no known way back to air']);
  expect(game.do('deck.wayBack', { characterId: vera })).toEqual({ seconds: null, turnBackAt: null });
  expect(game.try('eva.refill', { characterIds: [vera] }).prompt.key).toBe(`noWayBack:${vera}`);
  game.do('door.edit', { id: ab, state: 'closed', secret: true });
  expect(game.do('deck.wayBack', { characterId: vera }).seconds).toBeNull();
});

test('the way back passes over a room that will be thin on arrival', () => {
  const { game, vera, door, goOutside, hold, holdDoor } = plannedTug();
  door(hold, null, { type: 'airlock' });
  goOutside(vera);
  game.do('door.set', { id: holdDoor, state: 'closed' });
  game.do('breach.create', { roomId: hold, size: 'hole' });
  expect(game.do('deck.wayBack', { characterId: vera }).seconds).toBe(3 * MINUTE);
  game.advance(2 * MINUTE);
  expect(game.do('deck.wayBack', { characterId: vera }).seconds).toBe(4 * MINUTE);
});

test('an unsuited walk halts before vacuum, and goes on suited or overruled', () => {
  for (const suitUp of [true, false]) {
    const { game, vera, suit, walk, where, a } = wreckAhead();
    game.do('item.edit', { id: suit, donningSeconds: 5 * MINUTE });
    walk(a, vera);
    expect(game.advanceThrough(HOUR)).toEqual(['1 08:03']);
    expect(where(vera)).toBe('inside');
    game.do('deck.walkOn', { characterIds: [vera], suitUp });
    if (suitUp) game.advance(5 * MINUTE);
    expect(game.get(vera)).toMatchObject({ zone: 'outside', suffocation: suitUp ? null : 'conscious' });
  }
});

test('passing a closed door evens out its sides, unless that would cost someone their air', () => {
  const { game, ship, vera, hire, air, walk, where, put, hold, corridor, holdDoor } = plannedTug();
  const oskar = hire('Oskar');
  game.do('door.set', { id: holdDoor, state: 'closed' });
  game.do('place.edit', { id: ship, atmosphere: 'vacuum' });
  game.do('room.edit', { id: hold, air: 0 });
  put(corridor, vera);
  game.do('eva.suitUp', { characterIds: [vera] });
  walk(hold, vera);
  game.advance(HOUR);
  expect(game.said[0]).toBe(
    'Vera: halted before the door between Corridor and Hold. Going on leaves Oskar with no air',
  );
  game.do('character.retire', { id: oskar });
  game.do('deck.walkOn', { characterIds: [vera] });
  expect([where(vera), game.get(holdDoor).state]).toEqual(['Hold', 'closed']);
  for (const room of [hold, corridor]) expect(air(room).percent).toBeCloseTo(33.3, 1);
});

test('someone with no air runs, and is through the door before blacking out', () => {
  const { game, vera, put, walk, where, door, holdDoor, hold, corridor, room, ship } = plannedTug();
  const closet = room(ship, 'Closet', { volume: 5 });
  door(closet, corridor);
  game.do('door.set', { id: holdDoor, state: 'open' });
  game.do('place.edit', { id: ship, atmosphere: 'vacuum' });
  game.do('room.edit', { id: closet, air: 0 });
  put(closet, vera);
  expect(clockText(walk(hold, vera))).toBe('1 08:01:10');
  expect(game.advanceThrough(10)).toEqual([]);
  expect([where(vera), game.get(vera).suffocation]).toEqual(['Corridor', null]);
});

test('in a fight a door takes a round, and a fight hurries a step that was begun', () => {
  const { game, vera, walk, where, hold } = plannedTug();
  walk(hold, vera);
  game.do('encounter.start', { characterIds: [vera] });
  game.advance(20);
  expect(where(vera)).toBe('Hold');
});

test('a body is carried at half pace, and put down when its bearer falls', () => {
  const { game, vera, hire, walk, where, hold, bridge } = plannedTug();
  const oskar = hire('Oskar', {}, { status: 'down' });
  expect(game.refusal('deck.walk', { characterIds: [oskar], roomId: hold })).toMatch(/^Oskar is in no state/);
  game.do('deck.carry', { characterId: vera, bodyId: oskar });
  expect(clockText(walk(hold, vera, oskar))).toBe('1 08:04');
  game.advance(4 * MINUTE);
  expect(where(oskar)).toBe('Hold');
  walk(bridge, vera);
  game.do('character.edit', { id: vera, status: 'down' });
  expect(game.get(vera)).toMatchObject({ carryingId: null, walkId: null });
  expect(game.state().walk).toEqual([]);
});

test('a leak drains ten times as fast until the one can of foam is used, and suits share their air', () => {
  const { game, vera, suit, spacer, goOutside } = wreckAhead();
  const oskar = spacer('Oskar');
  goOutside(vera, oskar);
  game.do('eva.leak', { characterId: vera });
  game.advance(30 * MINUTE);
  game.do('eva.foam', { characterId: vera });
  game.advance(30 * MINUTE);
  expect(game.get(suit).airLeft).toBe(1.5 * HOUR);
  game.do('eva.share', { characterId: oskar, toId: vera });
  expect(game.get(suit).airLeft).toBe(3.75 * HOUR);
  game.do('eva.leak', { characterId: vera });
  expect(game.try('eva.foam', { characterId: vera }).prompt.key).toBe('noFoam');
});

test('a dock is a way in, until one of the two leaves', () => {
  const { game, ship, vera, seal, walk, wreck, b } = wreckAhead();
  seal(vera);
  game.do('place.dock', { id: ship, toId: wreck });
  expect(clockText(walk(b, vera))).toBe('1 08:04');
  game.do('place.undock', { id: wreck });
  expect(clockText(walk(b, vera))).toBe('1 08:15');
});
