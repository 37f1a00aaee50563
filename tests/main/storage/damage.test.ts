import { copyFileSync, readFileSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { backUp, restore } from '#main/backups/back-up';
import { listBackups } from '#main/backups/folder';
import { checkFile } from '#main/campaign/opening';
import { connect } from '#main/storage/disk';
import { addToken, TOKENS_KEPT } from '#main/storage/tokens';
import { OpenFile, sampleFile } from '../../support/campaign';
import { hullwatch } from '../../support/runtime';
import { exportJson } from '../../support/exported';

function flip(path, word, into) {
  writeFileSync(path, readFileSync(path, 'latin1').replaceAll(word, into), 'latin1');
}

function alter(path, statement) {
  const { db } = connect(path);
  db.unsafeMode(true).exec(statement);
  db.close();
}

test('check passes a sound file, and names a changed name or number', () => {
  const file = sampleFile();
  expect(hullwatch(['check', file.path])).toMatchObject({ status: 0, stderr: '' });
  for (const [copy, spoil] of [
    [`${file.path}.name`, (path) => flip(path, 'Plain', 'Plaim')],
    [`${file.path}.number`, (path) => alter(path, 'update item set price = price + 1')],
  ]) {
    file.do('item.add', { name: 'Plain' });
    copyFileSync(file.path, copy);
    spoil(copy);
    expect(hullwatch(['check', copy])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/row \d+ of its table/),
    });
  }
});

test('a changed row is noticed before it is rewritten or backed up', async () => {
  const file = sampleFile();
  const { id } = file.do('item.add', { name: 'Plain' });
  await backUp(file.path, 'play');
  const good = listBackups(file.path);
  file.do('dice.roll', { text: 'd6' });
  alter(file.path, "update item set name = 'Plaim' where name = 'Plain'");
  await expect(backUp(file.path, 'play')).rejects.toThrow('error.file.damaged');
  expect(listBackups(file.path)).toEqual(good);
  expect(file.refusal('item.edit', { id, price: 2 })).toContain('is damaged');
});

test('checksums and tokens stay out of records, images and exports', () => {
  const file = sampleFile();
  const { id } = file.do('item.add', { name: 'Rope' });
  const images = file.campaign.sql.db.prepare('select images from entry').pluck().all();
  expect(
    JSON.stringify([file.get(id), images, JSON.parse(exportJson(file.campaign)).journal.tables]),
  ).not.toMatch(/checksum|"token/);
});

test.each([
  "update search_data set block = x'00ff00ff' where id > 10",
  'delete from search_data',
  'drop table note_link',
])('a file is opened and mended after “%s”', (statement) => {
  const file = sampleFile();
  const vera = file.find('Vera');
  file.campaign.close();
  alter(file.path, statement);
  expect(checkFile(file.path)).toEqual({ state: 'mendable' });
  expect(new OpenFile(file.path).find('Vera')).toBe(vera);
  expect(checkFile(file.path)).toEqual({ state: 'sound' });
});

test('an index that breaks while the campaign is open is rebuilt by the request that meets it', () => {
  const file = sampleFile();
  const vera = file.find('Vera');
  alter(file.path, "update search_data set block = x'00ff00ff' where id > 10");
  expect(file.find('Vera')).toBe(vera);
  expect(file.campaign.damaged).toBe(false);
});

test('a second writer is welcome, and the chain of tokens stays bounded', () => {
  const file = sampleFile({ sample: false });
  const other = new OpenFile(file.path);
  for (const writer of [file, other, other, file]) writer.do('item.add', { name: 'Rope' });
  expect(file.present().records.item).toHaveLength(4);
  const { sql } = file.campaign;
  sql.db.transaction(() => {
    for (let commit = 0; commit < 2 * TOKENS_KEPT; commit++) addToken(sql);
  })();
  expect(sql.db.prepare('select count(*) from token').pluck().get()).toBeLessThanOrEqual(TOKENS_KEPT * 1.1);
});

test('a restore fails while another connection holds the lock, and otherwise takes the waiting question away', async () => {
  const file = sampleFile();
  const { file: from } = await backUp(file.path, 'play');
  file.do('preferences.set', { dice: 'ask' });
  file.try('ring.dismantle', { targetId: file.find('Halcyon'), workerId: file.find('Vera') });
  const holder = connect(file.path);
  holder.db.exec('begin immediate');
  await expect(restore(file.path, from)).rejects.toThrow('error.file.busy');
  holder.db.close();
  expect(file.do('campaign.status').prompt).not.toBeNull();
  await restore(file.path, from);
  expect(file.do('campaign.status').prompt).toBeNull();
}, 30_000);

test('backups follow a campaign that is moved, or reached by a link, but not a copy of it', async () => {
  const file = sampleFile();
  await backUp(file.path, 'checkpoint', 'Before');
  file.campaign.close();
  const [link, moved, copy] = ['link', 'moved', 'copy'].map((name) =>
    join(dirname(file.path), `${name}.hullwatch`),
  );
  const labels = (path) => listBackups(new OpenFile(path).path).map(({ label }) => label);
  symlinkSync(file.path, link);
  expect(listBackups(link)).toHaveLength(1);
  copyFileSync(file.path, copy);
  expect(labels(copy)).toEqual([]);
  renameSync(file.path, moved);
  expect(labels(moved)).toEqual(['Before']);
});
