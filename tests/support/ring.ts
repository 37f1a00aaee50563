import { Session } from './session';

/** Day 1 08:00: a ship with some machine parts, and Vera aboard with tools and a suit that is on in no time. */
export function ringTable({ condition = 3, conditionMax = 6, parts = 3, houseRules = {} } = {}) {
  const game = new Session({ houseRules });
  const ship = game.do('place.create', { name: 'Tug', condition, conditionMax }).id;
  if (parts > 0) game.do('stock.find', { holderId: ship, good: 'machineParts', quantity: parts });

  const give = (holderId, template, fields = {}) => game.do('item.add', { holderId, template, ...fields }).id;
  const hire = (name, stats = {}, fields = {}) =>
    game.do('character.create', { name, healthMax: 6, stats, ...fields }).id;
  const vera = hire('Vera', { body: 1 });
  const tools = give(vera, 'toolkit');
  const suit = give(vera, 'lightSuit', { donningSeconds: 0 });
  const goOutside = (...characterIds) => game.do('eva.suitUp', { characterIds, goOutside: true });
  const partsAboard = () => game.stock(ship, 'machineParts');
  return { game, ship, vera, tools, suit, give, hire, goOutside, parts: partsAboard };
}

/** Vera, with a revolver and Tech +2, has the first turn against raiders with Defense 12, 20 hit points and a knife each. */
export function ringFight({ foes = 1, foeStats = {} } = {}) {
  const table = ringTable();
  const { game, vera, give } = table;
  game.do('character.edit', { id: vera, stats: { tech: 2 } });
  const revolver = give(vera, 'revolver');
  const encounter = game.do('encounter.start', { characterIds: [vera] }).id;
  const { ids } = game.do('encounter.addFoes', {
    name: 'Raider',
    count: foes,
    healthMax: 20,
    items: ['knife'],
    stats: foeStats,
  });
  game.do('ring.pass', { toId: vera });
  const [foe] = ids;
  const attack = (faces, input = {}, answers = {}) =>
    game.do('ring.attack', { targetId: foe, ...input }, faces, answers).result;
  const edit = (characterId, patch) => game.do('encounter.editFighter', { characterId, ...patch });
  return { ...table, revolver, encounter, foe, foeIds: ids, attack, edit };
}
