import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../../support/runtime';

function mantineClasses(folder, ending) {
  return readdirSync(join(root, folder))
    .filter((name) => name.endsWith(ending))
    .flatMap((name) => readFileSync(join(root, folder, name), 'utf8').match(/\bm_[0-9a-f]{6,8}\b/g) ?? []);
}

test('theme/mantine.css has the styles of every Mantine component that is built in', () => {
  const included = new Set(mantineClasses('out/renderer/assets', '.css'));
  const used = new Set(mantineClasses('out/renderer/assets', '.js'));
  const styles = 'node_modules/@mantine/core/styles';
  const missing = readdirSync(join(root, styles)).filter(
    (name) =>
      !name.includes('.layer.') &&
      mantineClasses(styles, name).some((each) => used.has(each) && !included.has(each)),
  );
  expect(used.size).toBeGreaterThan(50);
  expect(missing).toEqual([]);
});
