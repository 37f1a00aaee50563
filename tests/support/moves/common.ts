import { HOUR, MINUTE } from '../session';

export const SPANS = [10, 5 * MINUTE, 45 * MINUTE, HOUR, 6 * HOUR, 7 * HOUR, 30 * HOUR];

/** These come up more often, or little time would pass, and there would be few suits and fights. */
export const favourites = [
  'clock.advance',
  'clock.continue',
  'eva.suitUp',
  'encounter.start',
  'encounter.addFoes',
];

export function moves({ game, one, id, flag, small, good, fighter, source }) {
  const person = () => id('character');
  const holder = () => id('character', 'place');
  const people = () => ({ characterIds: [person()] });
  function larder() {
    const gauge = one(source.all('gauge'));
    return gauge ? { id: gauge.placeId, larderId: gauge.id } : {};
  }
  const lot = () => ({ holderId: holder(), good: good(), quantity: small() });
  return {
    'clock.advance': () => ({ seconds: one(SPANS) }),
    'clock.continue': () => ({}),
    'clock.next': () => ({}),
    'clock.stay': () => ({}),
    'campaign.edit': () =>
      one([
        { workFrom: 6 * HOUR, workUntil: one([2, 22]) * HOUR },
        { workFrom: null, workUntil: null },
        { suitAir: true },
        { suitAir: flag() },
      ]),
    'countdown.create': () => ({
      name: 'Tick',
      monthly: small() === 1,
      every: one(SPANS.slice(2)),
      times: small(),
      stop: one(['always', 'never', 'whenEmpty']),
      change: -small(),
      ...(flag() ? { targetId: id('gauge') } : { targetId: holder(), good: good() }),
    }),
    'countdown.edit': () => ({ id: id('countdown'), seconds: one(SPANS) }),
    'countdown.remove': () => ({ id: id('countdown') }),
    'character.create': () => ({ name: 'Ёж', type: one(['player', 'npc']) }),
    'character.edit': () => ({ id: person(), status: one(['active', 'down', 'dead']), healthMax: small() }),
    'character.duplicate': () => ({ id: person() }),
    'character.retire': () => ({ id: person(), retired: flag() }),
    'character.damage': () => ({ id: person(), amount: small() }),
    'character.heal': () => ({ id: person(), amount: small() }),
    'item.add': () => ({
      holderId: holder(),
      name: 'Thing',
      role: one(['suit', 'lifeSupport', 'tools']),
      conditionMax: small(),
      quantity: small(),
    }),
    'item.edit': () => ({
      id: id('item'),
      ...one([
        { air: one([0, ...SPANS]) },
        { condition: small() - 1 },
        { role: 'gear' },
        { quantity: 0 },
        { airMax: HOUR },
      ]),
    }),
    'item.give': () => ({ id: id('item'), toId: holder(), quantity: 1 }),
    'item.drop': () => ({ id: id('item') }),
    'item.equip': () => ({ id: id('item'), equipped: flag() }),
    'item.sell': () => ({ id: id('item'), price: small() }),
    'item.remove': () => ({ id: id('item') }),
    'eva.suitUp': () => ({ ...people(), goOutside: flag() }),
    'eva.move': () => ({
      ...people(),
      placeId: id('place'),
      zone: one(['inside', 'airless', 'outside']),
      ...one([{}, {}, { placeId: undefined, zone: undefined, roomId: id('room') }]),
      suitUp: one([true, false]),
    }),
    'eva.comeIn': people,
    'eva.openHelmet': people,
    'eva.takeOff': people,
    'eva.refill': people,
    'eva.cable': () => ({
      characterIds: [
        one(source.all('character').filter(({ suitId }) => suitId !== null))?.id ?? id('character'),
      ],
      sourceId: one([null, id('place'), id('item')]),
    }),
    'place.create': () => ({ name: 'Dock', type: one(['ship', 'station', 'vehicle', 'site']) }),
    'place.edit': () => ({
      id: id('place'),
      ...one([
        { condition: small() - 1 },
        { integrity: 0 },
        { atmosphere: one(['vacuum', 'breathable']) },
        { systemId: id('system') },
        { longestLeg: small(), travelTableId: id('rollTable') },
        larder(),
      ]),
    }),
    'place.remove': () => ({ id: id('place'), removed: flag() }),
    'module.add': () => ({ placeId: id('place'), name: 'Box', powerDraw: small() }),
    'module.edit': () => ({ id: id('module'), condition: small() - 1 }),
    'module.install': () => ({ id: id('module'), installed: flag(), placeId: id('place') }),
    'module.switch': () => ({ id: id('module'), on: flag() }),
    'module.remove': () => ({ id: id('module') }),
    'gauge.add': () => ({ placeId: id('place'), name: 'Air', role: 'air', value: small() }),
    'gauge.edit': () => ({ id: id('gauge'), value: small() - 1 }),
    'gauge.remove': () => ({ id: id('gauge') }),
    'stock.find': lot,
    'stock.set': lot,
    'stock.buy': () => ({ ...lot(), price: small() }),
    'stock.sell': () => ({ ...lot(), price: small() }),
    'stock.move': () => ({ ...lot(), toId: holder() }),
    'job.create': () => ({
      name: 'Chore',
      seconds: one(SPANS),
      workerId: person(),
      hired: flag(),
      whenBusy: 'queue',
      roomId: one([undefined, undefined, id('room')]),
      takes: [{ good: good(), quantity: 1 }],
      yields: [{ good: good(), quantity: 1 }],
    }),
    'job.pause': () => ({ id: id('job'), paused: flag() }),
    'job.assign': () => ({
      id: id('job'),
      workerId: one([null, person(), person()]),
      whenBusy: one(['queue', 'switch']),
    }),
    'job.autoRefill': () => ({ id: id('job'), on: flag() }),
    'job.addWork': () => ({ id: id('job'), seconds: one(SPANS) }),
    'job.cancel': () => ({ id: id('job') }),
    'character.revive': () => ({ id: person() }),
    'rest.start': () => ({
      ...people(),
      kind: one(game.rest.kinds).id,
      foodId: one([undefined, id('gauge')]),
    }),
    'rest.stop': people,
    'encounter.start': () => ({ characterIds: [person(), person(), person()] }),
    'encounter.edit': () => ({ placeId: id('place'), zone: one(['inside', 'outside']) }),
    'encounter.pause': () => ({ encounterId: id('encounter'), paused: flag() }),
    'encounter.join': () => ({ ...people(), side: one(['crew', 'enemy']) }),
    'encounter.leave': () => ({ characterId: fighter() }),
    'encounter.editFighter': () => ({ characterId: fighter(), hidden: flag(), guardingId: fighter() }),
    'encounter.addFoes': () => ({
      template: one(Object.keys(game.templates.foes)),
      count: small(),
      hidden: flag(),
    }),
    'encounter.end': () => ({
      loot: [{ id: one([id('item'), fighter()]), toId: holder() }],
      keepIds: [fighter()],
    }),
    'table.reword': () => ({
      table: one(game.reference.flatMap(({ table }) => table?.key ?? [])),
      text: one(['', '1-4 Own words']),
    }),
    'dice.roll': () => ({ text: `${small()}d6+1` }),
  };
}
