export function moves({ one, id, flag }) {
  const rows = () => one(['1-2 [1d4] rats\n4 [Finds]', 'Dust\n[Loot]', '1-3 Ice\n3 [Nowhere]']);
  return {
    'rollTable.create': () => ({ name: one(['Finds', 'Loot']), rows: rows() }),
    'rollTable.edit': () => ({
      id: id('rollTable'),
      ...one([{ name: 'Loot' }, { rows: rows() }, { dice: '2d4' }]),
    }),
    'rollTable.roll': () => ({ id: id('rollTable') }),
    'library.remove': () => ({ id: id('rollTable'), removed: flag() }),
  };
}
