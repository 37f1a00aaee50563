export function moves({ one, id, flag, small }) {
  const rows = () => one(['1-2 [1d4] rats\n4 [Finds]', 'Dust\n[Loot]', '1-3 Ice\n3 [Nowhere]']);
  return {
    'rollTable.create': () => ({ name: one(['Finds', 'Loot']), rows: rows() }),
    'rollTable.edit': () => ({
      id: id('rollTable'),
      ...one([{ name: 'Loot' }, { rows: rows() }, { dice: '2d4' }]),
    }),
    'rollTable.roll': () => ({ id: id('rollTable') }),
    'note.roll': () => ({ id: id('page'), audience: 'gm' }),
    'dice.rollSpan': () => ({ text: one(['1d6 hours', '2d4+1 rounds']) }),
    'library.remove': () => ({ id: id('rollTable', 'page', 'template'), removed: flag() }),
    'page.create': () => ({ name: 'Rumours' }),
    'faction.create': () => ({ name: 'Guild' }),
    'library.edit': () => ({ id: id('page', 'faction', 'place'), name: 'Renamed' }),
    'library.tag': () => ({ id: id('page', 'character', 'place'), tags: one([[], ['debt', 'Act 1']]) }),
    'template.save': () => ({ id: id(one(['item', 'module', 'character', 'place'])) }),
    'template.create': () => ({
      name: 'Stock',
      type: one(['item', 'module', 'foe', 'place']),
      blueprint: { healthMax: small() },
    }),
    'template.edit': () => ({ id: id('template'), blueprint: { conditionMax: small() } }),
    'template.use': () => ({ id: id('template'), holderId: id('place') }),
    'generate.names': () => ({ of: one(['person', 'ship', 'place', 'faction']) }),
    'generate.npc': () => ({}),
    'generate.wreck': () => ({}),
    'generate.salvage': () => ({ holderId: id('character', 'place'), count: small() }),
  };
}
