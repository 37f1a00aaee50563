import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../../support/session';
import { voyageTable } from '../../../support/voyages';

/** Vera is suited, outside an airless wreck three hexes from the tug. */
function apart() {
  const table = voyageTable({ food: 99 });
  const { game, goal, ship, crew } = table;
  const [vera, oleg] = crew;
  const wreck = game.do('place.create', { name: 'Wreck', ours: false, atmosphere: 'vacuum' }).id;
  game.do('item.add', { holderId: vera, template: 'lightSuit', donningSeconds: 0 });
  game.do('eva.suitUp', { characterIds: [vera] });
  game.do('eva.move', { characterIds: [vera], placeId: wreck, zone: 'outside' });
  game.do('place.edit', { id: wreck, systemId: goal });
  game.do('stock.find', { holderId: ship, good: 'components', quantity: 5 });
  const rifle = game.do('item.add', { holderId: vera, template: 'rifle', condition: 1 }).id;
  return { ...table, vera, oleg, wreck, rifle };
}

const FAR = {
  'item.give': ({ rifle, oleg }) => ({ id: rifle, toId: oleg }),
  'stock.move': ({ ship, vera }) => ({ holderId: ship, toId: vera, good: 'components', quantity: 1 }),
  'stock.takeAll': ({ ship, vera }) => ({ fromId: ship, toId: vera }),
  'eva.cable': ({ vera, ship }) => ({ characterIds: [vera], sourceId: ship }),
  'eva.refill': ({ vera }) => ({ characterIds: [vera] }),
  'eva.move': ({ vera, ship }) => ({ characterIds: [vera], placeId: ship, zone: 'inside' }),
  'deck.walk': ({ vera, ship }) => ({ characterIds: [vera], placeId: ship }),
  'place.dock': ({ ship, wreck }) => ({ id: ship, toId: wreck }),
  'job.create': ({ oleg, rifle }) => ({
    name: 'Mend',
    seconds: HOUR,
    workerId: oleg,
    effect: { type: 'condition', targetId: rifle, amount: 1 },
  }),
};

test.each(Object.keys(FAR))('%s between systems asks to be overruled, and within one does not', (name) => {
  const [far, near] = [apart(), apart()];
  expect(far.game.try(name, FAR[name](far)).prompt).toMatchObject({ key: 'far' });
  expect(far.game.try(name, FAR[name](far), [], { far: 'overrule' }).status).toBe('done');
  near.game.do('place.edit', { id: near.wreck, systemId: near.home });
  expect(near.game.try(name, FAR[name](near)).status).toBe('done');
});

test('loot is not taken to another system unasked', () => {
  const { game, vera, ship } = apart();
  game.do('encounter.start', { characterIds: [vera] });
  game.do('encounter.addFoes', { name: 'Raider', healthMax: 5, items: ['knife'] });
  const loot = [{ id: game.do('encounter.checklist').loot[0].id, toId: ship }];
  expect(game.try('encounter.end', { loot }).prompt.key).toBe('far');
});

test('no default reaches into another system', () => {
  const { game, vera, rifle, ship } = apart();
  expect(game.refusal('eva.comeIn', { characterIds: [vera] })).not.toBe('done');
  game.do('players.show', { id: ship });
  expect(game.do('deck.wayBack', { characterId: vera }).seconds).toBeNull();
  expect(game.do('ring.quoteRepair', { targetId: rifle, workerId: vera }).store.id).not.toBe(ship);
  const { id } = game.do('job.create', { name: 'Think', seconds: HOUR, workerId: vera });
  expect(game.get(id).storeId).not.toBe(ship);
});

test('a place off the chart is near everything, and a ship under way is near what travels with it', () => {
  const { game, ship, home, goal, station, start } = voyageTable({ food: 99 });
  const [boat, dock, nowhere] = [station(home, 'Boat'), station(home), station(null, 'Nowhere')];
  for (const toId of [boat, dock]) game.do('place.dock', { id: ship, toId });
  start(goal, { withIds: [boat] });
  const give = (toId) =>
    game.try('item.give', { id: game.do('item.add', { holderId: ship, name: 'Box' }).id, toId }).status;
  expect([boat, dock, nowhere].map(give)).toEqual(['done', 'needs', 'done']);
  expect(game.state().door.map(({ toPlaceId, archived }) => [toPlaceId, archived])).toEqual([
    [boat, false],
    [dock, true],
  ]);
  game.advance(6 * DAY);
  expect(game.get(boat)).toMatchObject({ systemId: goal, voyageId: null });
});

test('leaving someone outside or ashore is asked about first', () => {
  for (const behind of ['aboard', 'leave']) {
    const {
      game,
      ship,
      home,
      goal,
      station,
      order,
      start,
      crew: [vera, oleg],
    } = voyageTable();
    const dock = station(home);
    game.do('eva.move', { characterIds: [oleg], placeId: dock, zone: 'inside' });
    game.do('item.add', { holderId: vera, template: 'lightSuit', donningSeconds: 0 });
    game.do('eva.suitUp', { characterIds: [vera], goOutside: true });
    game.do('eva.cable', { characterIds: [vera], sourceId: ship });
    expect(game.try('voyage.start', order()).prompt.reason.params.people.map(({ id }) => id)).toEqual([
      vera,
      oleg,
    ]);
    start(goal, {}, { behind });
    const systems = [vera, oleg].map((id) => game.get(game.get(id).placeId).systemId);
    expect([systems, game.get(vera).cableId]).toEqual([
      behind === 'aboard' ? [null, null] : [home, home],
      null,
    ]);
  }
});

test('work on what is left behind is paused, and work aboard goes on', () => {
  const { game, ship, home, station, start, crew } = voyageTable();
  const [far, near] = [station(home), ship].map(
    (targetId, index) =>
      game.do('job.create', {
        name: 'Patch',
        seconds: HOUR,
        workerId: crew[index],
        effect: { type: 'integrity', targetId, amount: 1 },
      }).id,
  );
  start();
  game.advance(HOUR);
  expect([game.get(far).hold, game.get(near).state]).toEqual(['paused', 'done']);
  expect(game.try('job.pause', { id: far, paused: false }).prompt.key).toBe('far');
});
