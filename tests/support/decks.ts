import { ringTable } from './ring';
import { clockText, Session } from './session';

/** Shorthand for building and reading plans in a session. */
export function decksOf(game: Session) {
  const room = (placeId, name, fields = {}) => game.do('room.create', { placeId, name, ...fields }).id;
  const door = (roomId, toRoomId, fields = {}) => game.do('door.create', { roomId, toRoomId, ...fields }).id;
  /** With its moments as times of day 1. */
  function air(roomId) {
    const found = game.do('deck.air', { roomId });
    const time = (at) => at && clockText(at).replace(/^1 /, '');
    return {
      ...found,
      thinAt: time(found.thinAt),
      vacuumAt: time(found.vacuumAt),
      breathableAt: time(found.breathableAt),
    };
  }
  const put = (roomId, ...characterIds) => game.do('eva.move', { characterIds, roomId });
  const walk = (roomId, ...characterIds) => game.do('deck.walk', { characterIds, roomId }).arrives;
  const where = (id) => (game.get(id).roomId ? game.get(game.get(id).roomId).name : game.get(id).zone);
  return { room, door, air, put, walk, where };
}

/** The tug has a bridge of 30 m³, a corridor of 20 and a hold of 100 in a row, with open doors. Vera is on the bridge. */
export function plannedTug() {
  const table = ringTable();
  const decks = decksOf(table.game);
  const [bridge, corridor, hold] = Object.entries({ Bridge: 30, Corridor: 20, Hold: 100 }).map(
    ([name, volume]) => decks.room(table.ship, name, { volume }),
  );
  const bridgeDoor = decks.door(bridge, corridor, { state: 'open' });
  const holdDoor = decks.door(corridor, hold, { state: 'open' });
  return { ...table, ...decks, bridge, corridor, hold, bridgeDoor, holdDoor };
}

/** A wreck in vacuum has rooms A, B and C in a row, and a door from A to outside. The tug has no plan. */
export function wreckAhead() {
  const table = ringTable();
  const { game, give, hire } = table;
  const decks = decksOf(game);
  const wreck = game.do('place.create', { name: 'Wreck', ours: false, atmosphere: 'vacuum' }).id;
  const [a, b, c] = ['A', 'B', 'C'].map((name) => decks.room(wreck, name));
  const [hatch, ab, bc] = [decks.door(a, null), decks.door(a, b), decks.door(b, c)];
  const seal = (...characterIds) => game.do('eva.suitUp', { characterIds });
  function spacer(name, suit = {}) {
    const id = hire(name);
    give(id, 'lightSuit', { donningSeconds: 0, ...suit });
    return id;
  }
  return { ...table, ...decks, wreck, a, b, c, hatch, ab, bc, seal, spacer };
}
