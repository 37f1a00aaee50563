import { expect, test } from 'vitest';
import { sampleFile } from '../../support/campaign';
import { fileOf } from '../../support/exchange';

function dock() {
  const file = sampleFile();
  const holderId = file.do('place.create', { name: 'Dock', type: 'site', ours: false }).id;
  const request = (text) => ({ files: [fileOf(text, { name: 'prices.csv', as: 'prices' })], holderId });
  const listed = () =>
    file
      .do('view.market', { portId: holderId, holderId, shipId: holderId })
      .wares.map(({ name, code, price }) => [code ?? name, price]);
  return { file, request, listed };
}

test.each([
  'Name,Price\nMachine parts,"1,200"\nFuel,15\nShard knife,9\nTea,2\n',
  'Dock prices\n\n#\tItem\tWeight\tCost (holos)\n1\tmachine part\t5\t1200 holos\n2\tFUEL\t1\t15\n3\tShard knife\t1\t9\n4\tTea\t0\t2\nTotal\t\t7\t1226\n',
  'Цена;Товар\r\n1 200;Машинные части\r\n15;топливо\r\n9,00;Нож из осколка\r\n2;Tea\r\n;Чайник\r\n',
])('a price list makes a place a port, and knows goods and templates in either language: %#', (text) => {
  const { file, request, listed } = dock();
  file.do('import.files', request(text));
  expect(listed()).toEqual([
    ['machineParts', 1200],
    ['fuel', 15],
    ['knife', 9],
    ['Tea', 2],
  ]);
});

test('a second list changes what is there and adds the rest, as one undo step', () => {
  const { file, request, listed } = dock();
  file.do('import.files', request('Name,Price\nTea,2\n'));
  file.do('import.files', request('Name,Price\ntea,3\nShard knife,9\n'));
  expect(listed()).toEqual([
    ['Tea', 3],
    ['knife', 9],
  ]);
  file.do('history.undo');
  expect(listed()).toEqual([['Tea', 2]]);
});

test('a list without prices, with two for one thing, or without a place says so', () => {
  const { file, request } = dock();
  expect(file.refusal('import.files', request('Name,Weight\nTea,2\n'))).toMatch(/No prices were found/);
  expect(file.refusal('import.files', request('Name,Price\nTea,2\nTea,3\n'))).toMatch(
    /two prices, in rows 2 and 3/,
  );
  expect(file.refusal('import.files', request('Name,Price\nTea,dear\n'))).toMatch(/row 2.*“dear”/i);
  expect(file.refusal('import.files', { ...request('Name,Price\nTea,2\n'), holderId: undefined })).toMatch(
    /Pick the port/,
  );
});
