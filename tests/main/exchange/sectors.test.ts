import { expect, test } from 'vitest';
import { sampleFile } from '../../support/campaign';

const TABS = [
  '# A sector of our own',
  'Sector\tSS\tHex\tName\tUWP\tBases\tRemarks\tZone\tPBG\tAllegiance\tStars\t{Ix}',
  'Test\tA\t0101\tNew Tallow\tB564500-B\tN\tAg Ni\tA\t703\tLnUn\tG2 V\t{ 1 }',
  'Test\tA\t0402\t\tX??????-?\t\t\t\t000\tNaHu\t\t',
  'Test\tP\t3240\tBrück\tE100316-8\t\tLo Va\tR\t912\tLnUn\tM0 V\t',
];
const COLUMNS = [
  'Hex  Name         UWP       Remarks   B  Z PBG A    Stellar',
  '---- ------------ --------- --------- -- - --- ---- -------',
  '0101 New Tallow   B564500-B Ag Ni     N  A 703 LnUn G2 V',
  '0402              X??????-?           -  - 000 NaHu',
  '3240 Brück        E100316-8 Lo Va     -  R 912 LnUn M0 V',
];
const LEGACY = [
  'The data below was typed up for a test.',
  '@SUB-SECTOR: A',
  ' 1-14: Name',
  '....+....1....+....2....+....3',
  'New Tallow.   0101 B564500-B  N Ag Ni           A  703 LnUn G2 V',
  '.             0402 X??????-?                       000 Na',
  'Brück3240 E100316-8    Lo Va           R912LnUn M0 V',
];

function importing(name, contents) {
  const file = sampleFile({ sample: false });
  const files = [
    Buffer.isBuffer(contents) ? { name, base64: contents.toString('base64') } : { name, text: contents },
  ];
  const systems = () =>
    file.do('view.systems').map(({ id, name: called, column, row, factionId, known }) => ({
      called,
      hex: [column, row],
      known,
      faction: factionId && file.get(factionId).name,
      tags: file.do('view.entry', { id }).tags.map((tag) => tag.key ?? tag),
    }));
  return { file, input: { files }, systems };
}

test.each([
  ['tabs.txt', TABS.join('\r\n')],
  [
    'saved.csv',
    ['My sector;;', ...TABS.slice(1).map((line) => `"${line.replaceAll('\t', '";"')}"`), ';;'].join('\n'),
  ],
  ['columns.txt', `\ufeff${COLUMNS.join('\n')}\n\n`],
  ['legacy.sec', Buffer.from(LEGACY.join('\r\n'), 'latin1')],
])('%s gives the same hidden systems, as one undo step', (name, contents) => {
  const { file, input, systems } = importing(name, contents);
  file.do('import.files', input);
  expect(systems()).toEqual([
    {
      called: 'New Tallow',
      hex: [1, 1],
      known: false,
      faction: 'LnUn',
      tags: ['sector.zone.amber', 'Ag', 'Ni'],
    },
    { called: '0402', hex: [4, 2], known: false, faction: null, tags: [] },
    { called: 'Brück', hex: [32, 40], known: false, faction: 'LnUn', tags: ['sector.zone.red', 'Lo', 'Va'] },
  ]);
  expect(JSON.stringify(file.do('note.read', { id: file.find('Tallow'), audience: 'gm' }))).toMatch(
    /Starport B.*tech B.*Bases N.*G2 V/,
  );
  expect(file.refusal('import.files', input)).toMatch(/hex 0101, where the chart already has New Tallow/);
  file.do('history.undo');
  expect(systems()).toEqual([]);
});

test.each([
  ['cut.tab', [...TABS, 'Test\tA\t0505\tHalf\tB56'].join('\n'), /Line 6 is not a world/],
  ['twice.txt', [...COLUMNS, COLUMNS[2]].join('\n'), /both on hex 0101/],
  ['off.sec', 'Edge  0100 B564500-B', /Line 1 is not a world/],
  ['bare.tab', TABS.slice(0, 2).join('\n'), /no systems/],
  [
    'lost.json',
    JSON.stringify({ sector: {}, system: { a: { name: 'Lost', x: 2 } } }),
    /“Lost” cannot be read/,
  ],
])('%s is refused with its cause, and nothing changes', (name, text, cause) => {
  const { file, input, systems } = importing(name, text);
  expect(file.refusal('import.files', input)).toMatch(cause);
  expect(systems()).toEqual([]);
});

test('an export of Sectors Without Number keeps its distances, and its bodies go into the notes', () => {
  const tags = [
    { name: 'Old Debts', description: 'Everyone owes.', enemies: ['A clerk'], creator: 'account' },
  ];
  const { file, input, systems } = importing(
    'sector.json',
    JSON.stringify({
      sector: { s: { name: 'Test', columns: 8, rows: 10 } },
      system: { a: { name: 'Alpha', x: 1, y: 1, parent: 's', attributes: { description: null } } },
      blackHole: { b: { name: 'Maw', x: 2, y: 2, parent: 's' } },
      moon: { m: { name: 'Pebble', parent: 'p', attributes: {} } },
      planet: { p: { name: 'Mud', parent: 'a', attributes: { techLevel: 'TL4', tags } } },
      note: { n: { name: 'Stray', parent: 'n', attributes: { content: null } } },
    }),
  );
  const [{ created, lines }] = file.do('import.files', input).files;
  expect(systems().map(({ called, tags: own }) => [called, own])).toEqual([
    ['Alpha', ['Old Debts']],
    ['Maw', ['sector.blackHole']],
  ]);
  expect(file.do('chart.distance', { fromId: created[0].id, toId: created[1].id }).hexes).toBe(2);
  const note = JSON.stringify(file.do('note.read', { id: created[0].id, audience: 'gm' }));
  expect(note).toMatch(/Mud \(planet\).*tech level: TL4.*A clerk.*Pebble \(moon, Mud\)/);
  expect(note).not.toContain('account');
  expect(lines.at(-1).params.names).toEqual(['Stray']);
});
