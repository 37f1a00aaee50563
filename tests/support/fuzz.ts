// Random play. A move is a few numbers, which pick a command and aim it at whatever records exist by then.
import * as fc from 'fast-check';
import { HOUR, MINUTE } from './session';

const SPANS = [10, 5 * MINUTE, 45 * MINUTE, HOUR, 6 * HOUR, 7 * HOUR, 30 * HOUR];

export const span = fc.constantFrom(...SPANS);
export const moves = (maxLength) =>
  fc.array(fc.array(fc.nat(9999), { minLength: 8, maxLength: 8 }), { minLength: 5, maxLength, size: 'max' });

function commonMoves(game, { one, id, flag, small, good, fighter }) {
  const person = () => id('character');
  const holder = () => id('character', 'place');
  const people = () => ({ characterIds: [person()] });
  const lot = () => ({ holderId: holder(), good: good(), quantity: small() });
  return {
    'clock.advance': () => ({ seconds: one(SPANS) }),
    'clock.continue': () => ({}),
    'clock.next': () => ({}),
    'clock.stay': () => ({}),
    'campaign.edit': () =>
      flag() ? { workFrom: 6 * HOUR, workUntil: one([2, 22]) * HOUR } : { workFrom: null, workUntil: null },
    'countdown.create': () => ({
      name: 'Tick',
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
    'eva.move': () => ({ ...people(), placeId: id('place'), zone: one(['inside', 'airless', 'outside']) }),
    'eva.comeIn': people,
    'eva.openHelmet': people,
    'eva.takeOff': people,
    'eva.refill': people,
    'eva.cable': () => ({ ...people(), sourceId: one([null, id('place'), id('item')]) }),
    'place.create': () => ({ name: 'Dock', type: one(['ship', 'station', 'vehicle', 'site']) }),
    'place.edit': () => ({
      id: id('place'),
      ...one([{ condition: small() - 1 }, { integrity: 0 }, { atmosphere: one(['vacuum', 'breathable']) }]),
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

function ringMoves({ one, id, flag, small, fighter }) {
  const worker = () => ({
    workerId: id('character'),
    autoRefill: flag(),
    whenBusy: one(['queue', 'switch']),
  });
  const roller = () => ({
    characterId: id('character'),
    ability: one(['body', 'dexterity']),
    spendVoid: flag(),
  });
  const thing = () => id(one(['item', 'place', 'place', 'module']));
  return {
    'ring.randomCharacter': () => ({}),
    'ring.check': () => ({ rollers: [roller(), roller()], usedId: one([undefined, thing()]) }),
    'ring.opposed': () => ({ initiator: roller(), opponent: roller() }),
    'ring.corrupt': () => ({ characterId: id('character'), row: one([undefined, 1, 7, 11, 17, 19, 20]) }),
    'ring.mutate': () => ({ characterId: id('character'), row: one([undefined, 4, 4, 16, 17, 20]) }),
    'ring.useMutation': () => ({ id: id('ringMark') }),
    'ring.endMutation': () => ({ id: id('ringMark') }),
    'ring.editMark': () => ({ id: id('ringMark'), passive: flag(), counter: small() }),
    'ring.removeMark': () => ({ id: id('ringMark') }),
    'ring.pass': () => ({ toId: one([undefined, undefined, fighter()]) }),
    'ring.attack': () => ({
      attackerId: one([undefined, fighter()]),
      targetId: fighter(),
      risky: flag(),
      spendVoid: flag(),
    }),
    'ring.morale': () => ({ characterIds: [id('character')], unpaid: flag() }),
    'ring.answerMorale': () => ({ trigger: one(['halfDown', 'wounded']), skip: flag() }),
    'ring.reaction': () => ({}),
    'ring.wear': () => ({ ids: [thing()] }),
    'ring.repair': () => ({
      targetId: thing(),
      points: small(),
      paid: flag(),
      pricePerPoint: 10,
      ...worker(),
    }),
    'ring.dismantle': () => ({ targetId: thing(), ...worker() }),
  };
}

const GAME_MOVES = { ring: ringMoves };

/** These come up more often, or little time would pass, and there would be few suits and fights. */
const FAVOURITES = [
  'clock.advance',
  'clock.continue',
  'eva.suitUp',
  'ring.repair',
  'encounter.start',
  'encounter.addFoes',
  'ring.attack',
  'ring.pass',
];

export function movesOf(game, aim = {}) {
  return { ...commonMoves(game, aim), ...GAME_MOVES[game.id](aim) };
}

export function requestFor(game, source, [choice, ...numbers]) {
  let next = 0;
  const one = (options) => options[(numbers[next % numbers.length] + next++) % options.length];
  const table = movesOf(game, {
    one,
    id: (...kinds) => one(kinds.flatMap((kind) => source.all(kind)))?.id ?? 999_999,
    fighter: () => one(source.all('fighter'))?.characterId ?? 999_999,
    flag: () => one([true, false]),
    small: () => one([1, 2, 3, 4]),
    good: () => one(game.goods).id,
  });
  const names = [
    ...Object.keys(table),
    ...Array.from({ length: 5 }, () => FAVOURITES.filter((name) => name in table)).flat(),
  ];
  const name = names[choice % names.length];
  return { name, input: table[name]() };
}

/** The same faces in the same order for the same seed. */
export function seededDice(seed) {
  let state = seed + 1;
  return (sides) => {
    state = (state * 48_271) % 2_147_483_647;
    return (state % sides) + 1;
  };
}
