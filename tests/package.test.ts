import { globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from './support/runtime';

test('the package holds every script that its command imports', () => {
  const { bin, files } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const shipped = [bin.hullwatch, ...globSync(files, { cwd: root })].map((file) => join(root, file));
  const imported = shipped
    .filter((file) => file.endsWith('.js'))
    .flatMap((file) =>
      [...readFileSync(file, 'utf8').matchAll(/from '(\.[^']+)'/g)].map(([, path]) =>
        join(dirname(file), path),
      ),
    );
  expect(imported.length).toBeGreaterThan(4);
  expect(imported.filter((file) => !shipped.includes(file))).toEqual([]);
});
