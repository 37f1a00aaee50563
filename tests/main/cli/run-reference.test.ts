import { expect, test } from 'vitest';
import { runReference } from '#main/cli/reference';

test('the reference of run names is up to date (npm run docs rewrites it)', async () => {
  await expect(runReference()).toMatchFileSnapshot('../../../docs/run-reference.md');
});
