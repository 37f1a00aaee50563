// What differs by platform, with the platform passed in.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { separatorIn } from '#main/exchange/csv';
import { printOptions } from '#main/print/options';
import { fileStem, renamePatiently } from '#main/system/folders';
import { translator } from '#words/translator';
import { lacksGraphics, packageName, sandboxAdvice } from '../../../scripts/linux.js';
import { sampleFile, testFolder } from '../../support/campaign';
import { bin, hullwatch, root, userEnv } from '../../support/runtime';

test('only an old Linux runtime without its graphics library loses the GPU', () => {
  const folder = testFolder();
  const lacks = (version, platform = 'linux') => {
    writeFileSync(join(folder, 'version'), version);
    return lacksGraphics(join(folder, 'electron'), platform);
  };
  expect([lacks('41.1.0'), lacks('45.8.2'), lacks('41.1.0', 'win32')]).toEqual([true, false, false]);
});

test('Ubuntu 24.04 gets its own package names, and the command that sets the sandbox up', () => {
  expect(
    ['libasound2', 'libnss3'].map((name) => packageName(name, (each) => each === 'libasound2t64')),
  ).toEqual(['libasound2t64', 'libnss3']);
  const abort =
    '[1:FATAL:setuid_sandbox_host.cc(163)] The SUID sandbox helper binary was found, but is not configured correctly.';
  expect(sandboxAdvice(abort, '/opt/app/electron')).toContain("sudo chmod 4755 '/opt/app/chrome-sandbox'");
  expect(sandboxAdvice('anything else', '/opt/app/electron')).toBeUndefined();
});

test('a rename that is held up is tried again on Windows alone', () => {
  const held = () =>
    vi.fn<() => void>().mockImplementationOnce(() => {
      throw Object.assign(new Error('held'), { code: 'EPERM' });
    });
  const rename = held();
  renamePatiently('a', 'b', 'win32', rename);
  expect(rename).toHaveBeenCalledTimes(2);
  expect(() => renamePatiently('a', 'b', 'linux', held())).toThrow('held');
});

test('printing with no printer passes no options', () => {
  expect([printOptions('a4', 0), printOptions('letter', 1).pageSize]).toEqual([{}, 'Letter']);
});

test("a spreadsheet's separator goes by the region", () => {
  expect(['en-US', 'en-GB', 'C', 'de_DE@euro', 'ru-RU', 'en-DE'].map(separatorIn)).toEqual([
    'comma',
    'comma',
    'comma',
    'semicolon',
    'semicolon',
    'semicolon',
  ]);
});

test("an installer keeps the binding of its own system, whatever the build machine's", () => {
  expect(readFileSync(join(root, 'electron-builder.yml'), 'utf8')).not.toMatch(/\$\{platform\}/);
});

test('90 Chinese letters make a file name that fits, and a direction mark in a name turns nothing round', () => {
  writeFileSync(join(testFolder(), `${fileStem('船'.repeat(90))} 99.hullwatch-journal`), '');
  expect(translator('en').t('event.ship.added', { place: 'Tug\u202e' })).toBe('Added: Tug');
});

test('export --out and run --in and --out need no shell, and read what PowerShell saves', () => {
  const { path } = sampleFile();
  const [script, replies, csv] = ['script', 'replies', 'items.csv'].map((name) => join(testFolder(), name));
  writeFileSync(
    script,
    `\ufeff${JSON.stringify({ name: 'item.add', input: { name: 'Ёж' } })}\r\n`,
    'utf16le',
  );
  expect(hullwatch(['run', path, '--in', script, '--out', replies])).toMatchObject({ status: 0, stdout: '' });
  expect(JSON.parse(readFileSync(replies, 'utf8')).status).toBe('done');
  expect(
    hullwatch(['export', path, '--format', 'csv', '--separator', 'semicolon', '--out', csv]).status,
  ).toBe(0);
  expect(readFileSync(csv, 'utf8')).toContain('\r\nЁж;1;');
  expect(hullwatch(['export', path, '--out', path])).toMatchObject({ status: 1 });
});

test.skipIf(!existsSync('/dev/full')).each([
  ['ulimit -f 16;', 'cut.json'],
  ['', '/dev/full'],
])('an export that does not fit (%s %s) exits 1 with the cause', (limit, target) => {
  const { path } = sampleFile();
  hullwatch(['--version']);
  const script = `${limit} exec node "$0" export "$1" > "$2"`;
  const { status, stderr } = spawnSync('sh', ['-c', script, bin, path, target], {
    cwd: testFolder(),
    env: userEnv(),
    encoding: 'utf8',
  });
  expect([status, stderr]).toEqual([1, 'hullwatch: Cannot write stdout: the disk is full.\n']);
});
