import { expect, test } from 'vitest';
import { parseTable } from '#rules/common/library/table-rows';
import { Session } from '../../../support/session';

const parseRows = (text) => parseTable(text).rows;

function withTables(tables) {
  const session = new Session();
  const ids = Object.entries(tables).map(([name, rows]) => session.do('rollTable.create', { name, rows }).id);
  return [session, ...ids];
}

test('numbered lines may wrap, even onto a figure, and a plain list is numbered', () => {
  expect(parseRows('1 A crate of\r\n20 rations\n\n2-3. Dust\nand ice\n4–00) Nothing')).toEqual([
    { low: 1, high: 1, text: 'A crate of 20 rations' },
    { low: 2, high: 3, text: 'Dust and ice' },
    { low: 4, high: 100, text: 'Nothing' },
  ]);
  expect(parseRows('Dust\n3 rats').map(({ low, text }) => [low, text])).toEqual([
    [1, 'Dust'],
    [2, '3 rats'],
  ]);
});

test.each([
  ['1-20 a', '1d20'],
  ['2-7 a\n8-12 b', '2d6'],
  ['0-9 a', '1d10−1'],
])('rows %j are rolled with %s', (rows, dice) => {
  expect(parseTable(rows).dice).toBe(dice);
});

test('a row rolls its dice and calls other tables by name, in any case, and the calls follow a rename', () => {
  const [session, finds, cargo] = withTables({
    Finds: '1 Dust\n2 [1д4] crates of [ТВЕРДОЕ]',
    Твёрдое: 'ice\nore',
  });
  expect(session.do('rollTable.roll', { id: finds }, [2, 3, 2])).toEqual({
    total: 2,
    text: '3 crates of ore',
  });
  expect(session.said).toEqual(['Finds, 2: 3 crates of ore']);

  session.do('rollTable.edit', { id: cargo, name: 'Cargo' });
  const real = { [`table:${finds}`]: [2], amount: [4], [`table:${cargo}`]: [1] };
  expect(session.do('rollTable.roll', { id: finds }, [], real).text).toBe('4 crates of ice');
});

test('gaps, overlaps, rows out of reach and calls to nothing are named, on saving and on rolling', () => {
  const session = new Session();
  const { id } = session.do('rollTable.create', {
    name: 'Odd',
    dice: 'd8',
    rows: '1-3 a\n3 b\n6 [Lost]\n9 d',
  });
  expect(session.warnings).toEqual([
    'The table “Odd” has a gap: no row for 4–5, 7–8',
    'Rows of the table “Odd” overlap at 3; the first one counts',
    'The dice of the table “Odd” never reach 9',
    'The table “Odd” calls a table that does not exist: Lost',
  ]);
  session.do('rollTable.roll', { id }, [5]);
  expect(session.warnings).toEqual(['The table “Odd” has a gap: no row for 5']);
  expect(session.do('rollTable.roll', { id }, [3]).text).toBe('a');
  expect(session.refusal('rollTable.edit', { id, rows: '5-2 a' })).toMatch('5–2 runs backwards');
  expect(session.refusal('rollTable.edit', { id, rows: ' ' })).toBe('Rows: must not be empty.');
});

test('a table that calls itself, even through another, is named and not followed', () => {
  const [session, first] = withTables({ A: 'a [B]', B: 'b [A]' });
  expect(session.warnings).toEqual(['The table “B” calls itself (B, A, B); that call is not rolled']);
  expect(session.do('rollTable.roll', { id: first }, [1, 1]).text).toBe('a b [A]');
  expect(session.warnings).toEqual(['The table “A” calls itself (A, B, A); that call is not rolled']);
});

test('calls that multiply without measure are refused', () => {
  const [session, id] = withTables({ A: '[B]'.repeat(11), B: '[C]'.repeat(11), C: 'c' });
  session.spareDice = () => 1;
  expect(session.refusal('rollTable.roll', { id })).toMatch('more than 100 others');
});
