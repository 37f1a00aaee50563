import { closeSync, openSync, readdirSync, readFileSync, writeFileSync, writeSync } from 'node:fs';
import { expect, test } from 'vitest';
import { backUp, restore } from '#main/backups/back-up';
import { saveCopy } from '#main/backups/copy';
import { backupFolderOf, listBackups } from '#main/backups/folder';
import { outdated } from '#main/backups/rotation';
import { OpenFile, sampleFile } from '../../support/campaign';
import { hullwatch } from '../../support/runtime';

const reasons = (file) => listBackups(file.path).map(({ reason, label }) => label || reason);
const code = (promise) => promise.catch(({ reason }) => reason.code);

function spoilMiddle(path) {
  const descriptor = openSync(path, 'r+');
  writeSync(descriptor, Buffer.alloc(40_960, 7), 0, 40_960, 40 * 4096);
  closeSync(descriptor);
}

test('a backup is the whole campaign, listed with its game time, and made only if the file changed', async () => {
  const file = sampleFile();
  await backUp(file.path, 'opened');
  await backUp(file.path, 'play');
  file.do('clock.advance', { seconds: 60 });
  await backUp(file.path, 'play');
  await backUp(file.path, 'import');
  await backUp(file.path, 'checkpoint', 'Перед абордажем');
  expect(reasons(file)).toEqual(['Перед абордажем', 'import', 'opened']);
  const [latest, , first] = listBackups(file.path);
  expect([latest.now, first.now]).toEqual([file.do('campaign.status').now, latest.now - 60]);
  expect(new OpenFile(latest.file).present()).toEqual(file.present());
});

test('a restore backs up what it replaces, so it can be taken back, and a second writer sees it', async () => {
  const file = sampleFile();
  const early = file.present();
  await backUp(file.path, 'opened');
  file.do('character.create', { name: 'Late' });
  const late = file.present();

  await restore(file.path, listBackups(file.path)[0].file);
  expect(file.present()).toEqual(early);
  expect(reasons(file)).toEqual(['restore', 'opened']);
  file.do('clock.advance', { seconds: 1 });
  await restore(file.path, listBackups(file.path)[0].file);
  expect(file.present()).toEqual(late);
});

test('a damaged campaign is never listed as a backup, and a damaged backup is never restored', async () => {
  const file = sampleFile();
  await backUp(file.path, 'opened');
  const [good] = listBackups(file.path);
  const whole = readFileSync(file.path);
  spoilMiddle(file.path);
  expect(await code(backUp(file.path, 'play'))).toBe('error.file.damaged');
  expect(readdirSync(backupFolderOf(file.path))).toHaveLength(2);
  expect(hullwatch(['export', file.path]).stderr).toContain(
    `is damaged and was left untouched. Its latest good backup is ${good.file}`,
  );

  writeFileSync(file.path, whole);
  spoilMiddle(good.file);
  expect(await code(restore(file.path, good.file))).toBe('error.file.damaged');
  expect(readFileSync(file.path).equals(whole)).toBe(true);
});

test('a copy made during play is whole, and never goes over a file', async () => {
  const file = sampleFile();
  const copying = saveCopy(file.path, `${file.path}.copy`);
  file.do('character.create', { name: 'Meanwhile' });
  await copying;
  expect(new OpenFile(`${file.path}.copy`).present()).toEqual(file.present());
  expect(await code(saveCopy(file.path, `${file.path}.copy`))).toBe('error.file.exists');
});

test('rotation removes files, and spares checkpoints', async () => {
  const file = sampleFile({ sample: false });
  await backUp(file.path, 'checkpoint', 'First');
  for (let round = 0; round < 13; round++) {
    file.do('clock.advance', { seconds: 1 });
    await backUp(file.path, 'play');
  }
  // Eleven if the test runs over midnight.
  expect([10, 11]).toContain(reasons(file).indexOf('First'));
  expect(readdirSync(backupFolderOf(file.path))).toHaveLength(reasons(file).length * 2);
});

test('backups thin out with age and stay under the cap', () => {
  const HOUR = 3_600_000;
  const kept = (size) => {
    const all = Array.from({ length: 2 * 365 * 4 }, (_, age) => ({
      id: age,
      reason: { 50: 'import', 2000: 'checkpoint' }[age] ?? 'play',
      madeAt: Date.UTC(2030, 0, 31, 23) - age * 6 * HOUR,
      size,
    }));
    const dropped = new Set(outdated(all));
    return all.filter((backup) => !dropped.has(backup)).map(({ id }) => id);
  };
  const [latest, days] = [
    [0, 1, 2, 3, 4, 5, 6, 7, 8, 9],
    [12, 16, 20, 24, 28, 32, 36, 40, 44, 48, 50, 52],
  ];
  const monthEnds = [31, 62, 92, 123, 153, 184, 215, 245, 276, 306, 337].map((day) => day * 4);
  expect(kept(1)).toEqual([...latest, ...days, ...monthEnds, 2000]);
  expect(kept(300 * 2 ** 20)).toEqual([0, 1, 2, 2000]);
  expect(kept(2 ** 31)).toEqual([0, 1, 2000]);
});
