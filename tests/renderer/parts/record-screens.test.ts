import { expect, test } from 'vitest';
import { hrefOf } from '../../../src/renderer/parts/routes/record-screens';

test.each([
  ['character', null, '#/party/7'],
  ['item', 'character', '#/party/3'],
  ['item', 'place', '#/stock/3'],
  ['module', 'place', '#/ship/3'],
  ['job', 'item', '#/jobs/7'],
  ['unlisted', 'page', '#/library/3'],
  ['unlisted', null, '#/library/7'],
])('a record of the kind %s, held by %s, opens at %s', (kind, holder, address) => {
  expect(hrefOf({ id: 7, kind, holder: holder && { id: 3, kind: holder } })).toBe(address);
});
