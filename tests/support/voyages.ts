import { DAY, Session } from './session';

/** Day 1 08:00 at 0101: fuel 6, a larder of 20, four aboard, two days and 1 fuel a hex. The goal is at 0401. */
export function voyageTable({ game = new Session(), fuel = 6, food = 20, aboard = 4, drive = {} } = {}) {
  const system = (name, column, row) => game.do('system.create', { name, column, row }).id;
  const [home, goal] = [system('Home', 1, 1), system('Goal', 4, 1)];
  const ship = game.do('place.create', { name: 'Tug' }).id;
  for (const { id } of game.do('record.list', { kind: 'gauge' })) game.do('gauge.remove', { id });
  const gauge = (name, role, value) => game.do('gauge.add', { placeId: ship, name, role, value }).id;
  const [tank, larder] = [gauge('Fuel', 'fuel', fuel), gauge('Food', 'food', food)];
  const crew = ['Vera', 'Oleg', 'Mira', 'Tom', 'Ada']
    .slice(0, aboard)
    .map((name) => game.do('character.create', { name, healthMax: 6 }).id);
  game.do('place.edit', {
    id: ship,
    systemId: home,
    larderId: larder,
    secondsPerHex: 2 * DAY,
    fuelPerHex: 1,
    ...drive,
  });

  const order = (toId = goal, rest = {}) => ({ placeId: ship, toId, ...rest });
  return {
    game,
    system,
    home,
    goal,
    ship,
    tank,
    larder,
    crew,
    order,
    quote: (toId?, rest?) => game.do('voyage.quote', order(toId, rest)),
    start: (toId?, rest?, answers?) => game.do('voyage.start', order(toId, rest), [], answers),
    station: (systemId, name = 'Dock') =>
      game.do('place.create', { name, type: 'station', ours: false, systemId }).id,
    left: () => [tank, larder].map((id) => game.get(id).value),
    where: () => game.get(ship).systemId,
  };
}
