import { expect, test } from 'vitest';
import { decksOf, plannedTug, wreckAhead } from '../../../support/decks';
import { ringTable } from '../../../support/ring';
import { HOUR } from '../../../support/session';

const box = (left, top, right, bottom) => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
];

function twoRooms() {
  const table = ringTable();
  const decks = decksOf(table.game);
  const hall = decks.room(table.ship, 'Hall', { outline: box(0, 0, 8, 4) });
  const cabin = decks.room(table.ship, 'Cabin', { outline: box(8, 0, 12, 4) });
  return { ...table, ...decks, hall, cabin, between: decks.door(hall, cabin) };
}

test('a volume follows the outline unless it is given, and doors follow their rooms', () => {
  const { game, hall, cabin, between } = twoRooms();
  expect([game.get(hall).volume, game.get(between).marks]).toEqual([
    80,
    [
      [8, 2],
      [8, 2],
    ],
  ]);
  game.do('room.edit', { id: cabin, outline: box(0, 4, 4, 6) });
  expect([game.get(cabin).volume, game.get(between).marks[0][1]]).toEqual([20, 4]);
  game.do('room.edit', { id: cabin, volume: 7 });
  game.do('room.edit', { id: cabin, outline: box(0, 4, 4, 8) });
  expect(game.get(cabin).volume).toBe(7);
  game.do('room.edit', { id: cabin, volume: null });
  expect(game.get(cabin).volume).toBe(40);
});

test("a place's first room takes in whoever was inside, and their work goes on", () => {
  const { game, ship, vera, hire } = ringTable();
  const oskar = hire('Oskar');
  game.do('eva.move', { characterIds: [oskar], zone: 'outside' });
  game.do('character.edit', { id: oskar, status: 'dead' });
  const job = game.do('job.create', { name: 'Chore', seconds: HOUR, workerId: vera }).id;
  const cabin = decksOf(game).room(ship, 'Cabin');
  expect([game.get(vera).roomId, game.get(oskar).roomId, game.get(job).waiting]).toEqual([cabin, null, null]);
});

test('splitting keeps the air, and gives each door to its piece', () => {
  const { game, air, hall, between, ship } = twoRooms();
  game.do('place.edit', { id: ship, atmosphere: 'vacuum' });
  game.do('room.edit', { id: hall, air: 70 });
  const [piece] = game.do('room.split', {
    id: hall,
    line: [
      [6, 0],
      [6, 4],
    ],
  }).ids;
  expect([game.get(hall).volume, game.get(piece).volume, air(piece).percent]).toEqual([60, 20, 70]);
  expect(game.get(between).roomId).toBe(piece);
  expect(game.state().door.at(-1)).toMatchObject({
    type: 'opening',
    state: 'open',
    marks: [
      [6, 2],
      [6, 2],
    ],
  });
});

test('merging pools the air, and keeps all that both rooms held', () => {
  const { game, vera, air, put, hall, cabin, between, ship } = twoRooms();
  game.do('place.edit', { id: ship, atmosphere: 'vacuum' });
  put(cabin, vera);
  game.do('room.edit', { id: hall, air: 70 });
  const crate = game.do('item.add', { holderId: ship, roomId: cabin, name: 'Crate' }).id;
  game.do('room.merge', { id: hall, otherId: cabin });
  expect(game.get(hall)).toMatchObject({
    volume: 120,
    outline: expect.toSatisfy((corners) => corners.length === 4),
  });
  expect([
    air(hall).percent,
    game.get(vera).roomId,
    game.get(crate).roomId,
    game.get(between).archived,
  ]).toEqual([80, hall, hall, true]);
});

test('bad input is refused with its cause, and changes nothing', () => {
  const { game, ship, room, hall, cabin, between, vera } = twoRooms();
  const far = room(ship, 'Far', { outline: box(20, 0, 24, 4) });
  game.do('door.set', { id: between, state: 'locked' });
  const before = game.state();
  expect([
    game.refusal('door.create', { roomId: hall, toRoomId: hall }),
    game.refusal('room.create', {
      placeId: ship,
      outline: [
        [0, 0],
        [4, 4],
        [4, 0],
        [0, 4],
      ],
    }),
    game.refusal('room.create', {
      placeId: ship,
      outline: [
        [0, 0],
        [4, 4],
        [2, 2],
      ],
    }),
    game.refusal('room.remove', { id: hall }),
    game.refusal('deck.walk', { characterIds: [vera], roomId: cabin }),
    game.refusal('deck.walk', { characterIds: [vera], roomId: far }),
    game.refusal('room.merge', { id: hall, otherId: far }),
    game.refusal('room.split', {
      id: hall,
      line: [
        [2, 1],
        [2, 2],
      ],
    }),
    game.refusal('door.create', { roomId: hall, toRoomId: far, type: 'opening', state: 'locked' }),
    game.refusal('room.create', { placeId: ship, air: 101 }),
  ]).toEqual([
    'A door cannot lead from Hall to itself.',
    'The outline crosses itself. Go round the room corner by corner.',
    'The outline encloses no floor. It needs three corners that are not in a line.',
    'Move these people out of Hall first: Vera.',
    'There is no way to Tug, Cabin: the door between Hall and Cabin is locked.',
    'No door leads to Tug, Far.',
    'Hall and Far share no wall, so they cannot be merged.',
    'The line has to cross Hall from wall to wall.',
    'An opening is always open. Make it a door first.',
    expect.stringContaining('100'),
  ]);
  expect(game.state()).toEqual(before);
});

test('a template carries the plan, with its modules, breaches and air', () => {
  const { game, ship, hold, holdDoor, air } = plannedTug();
  const [module] = game.state().module;
  game.do('module.edit', { id: module.id, roomId: hold });
  game.do('door.set', { id: holdDoor, state: 'locked' });
  game.do('breach.create', { roomId: hold, size: 'gash' });
  const copy = game.do('template.use', { id: game.do('template.save', { id: ship }).id, ours: false }).id;
  const { rooms, doors } = game.do('view.decks', { id: copy }).plan;
  expect(
    rooms.map(({ name, volume, modules, breaches }) => [name, volume, modules.length, breaches.length]),
  ).toEqual([
    ['Bridge', 30, 0, 0],
    ['Corridor', 20, 0, 0],
    ['Hold', 100, 1, 1],
  ]);
  expect([doors.map(({ state }) => state), air(rooms[2].id).percent, rooms[0].known]).toEqual([
    ['open', 'locked'],
    0,
    false,
  ]);
});

test('`zone` stays valid on a plan: inside is the entry room, and a script meets no new stop', () => {
  const { game, vera, seal, wreck, a } = wreckAhead();
  seal(vera);
  game.do('eva.move', { characterIds: [vera], placeId: wreck, zone: 'inside' });
  expect(game.get(vera)).toMatchObject({ roomId: a, zone: 'airless' });
  expect(game.advanceThrough(6.9 * HOUR)).toEqual(['1 14:00']);
});

test('a script that goes out and in again finds its job waiting in any room, and an airless nook', () => {
  const { game, vera, door, hold, goOutside } = plannedTug();
  door(hold, null, { type: 'airlock' });
  const job = game.do('job.create', { name: 'Chore', seconds: HOUR, workerId: vera }).id;
  goOutside(vera);
  expect(game.get(job).waiting).toBe('away');
  game.do('eva.move', { characterIds: [vera], zone: 'inside' });
  expect([game.get(vera).roomId, game.get(job).waiting]).toEqual([hold, null]);
  game.do('eva.move', { characterIds: [vera], zone: 'airless' });
  expect(game.get(vera)).toMatchObject({ roomId: null, zone: 'airless', seal: 'sealed' });
});
