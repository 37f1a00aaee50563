import {
  chmodSync,
  copyFileSync,
  existsSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { listBackups } from '#main/backups/folder';
import { openFile } from '#main/campaign/open-file';
import { checkFile } from '#main/campaign/opening';
import { readFormat } from '#main/storage/disk';
import { migrate, MIGRATIONS } from '#main/storage/migrations/index';
import { rewriteImages } from '#main/storage/migrations/rewrite-images';
import { dumpTables, OpenFile, sampleFile } from '../../support/campaign';

/**
 * Runs `work` again and again with a disk error at its first statement, then its second, and so on up to and
 * including the commit, until it gets through. Returns how many times it failed.
 */
function failAtEveryStatement({ db }, work, afterFailure) {
  const statement = Object.getPrototypeOf(db.prepare('select 1'));
  let left = -1;
  const spies = ['run', 'get', 'all'].map((method) => {
    const original = statement[method];
    return vi.spyOn(statement, method).mockImplementation(function (...parameters) {
      if (left-- === 0) throw Object.assign(new Error('injected'), { code: 'SQLITE_IOERR_WRITE' });
      return original.apply(this, parameters);
    });
  });
  const restore = () => spies.forEach((spy) => spy.mockRestore());
  onTestFinished(restore);
  for (let failures = 0; ; failures++) {
    left = failures;
    const outcome = work();
    const failed = left < 0;
    left = -1;
    if (!failed) {
      restore();
      return failures;
    }
    afterFailure(outcome);
  }
}

test('a failure at any statement of a command or an undo changes nothing, and is named', () => {
  const file = sampleFile();
  const { sql } = file.campaign;
  file.do('dice.roll', { text: 'd6' });
  file.do('history.undo');
  for (const [name, input] of [
    ['item.add', { name: 'Rope', holderId: file.find('Vera'), paid: 1 }],
    ['history.undo', {}],
  ]) {
    const before = readFileSync(file.path);
    const failures = failAtEveryStatement(
      sql,
      () => file.refusal(name, input),
      (refusal) => {
        expect(refusal).toBe(`Cannot write ${file.path}: the disk is full, over its quota or failing.`);
        expect([sql.db.inTransaction, readFileSync(file.path).equals(before)]).toEqual([false, true]);
      },
    );
    expect(failures).toBeGreaterThan(10);
    expect(readFileSync(file.path).equals(before)).toBe(false);
  }
});

test('once a request has met damage, nothing more is written', () => {
  const file = sampleFile();
  const { db } = file.campaign.sql;
  const page = db.prepare("select rootpage from sqlite_schema where name = 'item'").pluck().get();
  const spoilt = readFileSync(file.path).fill(7, (page - 1) * 4096, page * 4096);
  writeFileSync(file.path, spoilt);
  db.pragma('shrink_memory');
  file.campaign.onDamage = vi.fn<() => void>();
  expect(file.refusal('record.list', { kind: 'item' })).toContain('is damaged');
  expect(file.refusal('dice.roll', { text: 'd6' })).toContain('is damaged');
  expect(file.campaign.onDamage).toHaveBeenCalledOnce();
  expect(readFileSync(file.path).equals(spoilt)).toBe(true);
});

/** What a later format might do: prices in hundredths. */
function centPrices(sql) {
  sql.db.prepare('create table later (id integer) strict').run();
  sql.db.prepare('update item set price = price * 100').run();
  rewriteImages(sql, (kind, row) => (kind === 'item' ? { ...row, price: row.price * 100 } : row));
}

function playedFile() {
  const file = sampleFile({ sample: false });
  const { id } = file.do('item.add', { name: 'Rope', price: 3 });
  for (const price of [4, 5]) file.do('item.edit', { id, price });
  file.do('history.undo');
  return { file, id };
}

test('a failure at any statement of a migration leaves the old format whole', () => {
  const { file } = playedFile();
  const { sql } = file.campaign;
  const before = readFileSync(file.path);
  const upgrade = () => {
    try {
      migrate(sql, [...MIGRATIONS, centPrices]);
    } catch (error) {
      return error.message;
    }
  };
  const failures = failAtEveryStatement(sql, upgrade, (failure) =>
    expect([failure, readFileSync(file.path).equals(before)]).toEqual(['injected', true]),
  );
  expect(failures).toBeGreaterThan(8);
  expect(readFormat(file.path)).toBe(MIGRATIONS.length + 1);
});

test('a migration is preceded by a backup, and undo and redo go on in the new shape', () => {
  const { file, id } = playedFile();
  const before = dumpTables(file.campaign.sql);
  file.campaign.close();
  const { sql } = openFile(file.path, [...MIGRATIONS, centPrices]);
  sql.db.pragma(`user_version = ${MIGRATIONS.length}`);
  sql.db.close();
  file.restart();

  const prices = ['history.undo', 'history.redo', 'history.redo'].map((name) => {
    file.do(name);
    return file.get(id).price;
  });
  expect(prices).toEqual([300, 400, 500]);
  const [backup] = listBackups(file.path);
  expect(backup.reason).toBe('upgrade');
  expect(dumpTables(new OpenFile(backup.file).campaign.sql)).toEqual(before);
});

// Windows lets nobody move or delete an open database, and has no user ids.
describe.skipIf(process.platform === 'win32')('while a campaign is open', () => {
  test.each([
    ['moved', (path) => renameSync(path, `${path}.moved`)],
    ['deleted', (path) => rmSync(path)],
    ['replaced by a rename', (path) => renameSync(`${path}.old`, path)],
    ['overwritten with an older copy', (path) => writeFileSync(path, readFileSync(`${path}.old`))],
    ['overwritten with text', (path) => writeFileSync(path, 'Dear diary')],
  ])('its file is %s: the next command is refused and writes nothing', (_name, disturb) => {
    const file = sampleFile({ sample: false });
    copyFileSync(file.path, `${file.path}.old`);
    file.do('clock.advance', { seconds: 1 });
    disturb(file.path);
    const contents = () => existsSync(file.path) && readFileSync(file.path, 'base64');
    const before = contents();
    expect(file.refusal('clock.advance', { seconds: 1 })).toContain(
      'was moved or replaced while it was open',
    );
    expect(contents()).toBe(before);
  });

  test('a copy that went its own way for as many commands is noticed, and opens sound', () => {
    const file = sampleFile({ sample: false });
    copyFileSync(file.path, `${file.path}.twin`);
    new OpenFile(`${file.path}.twin`).do('item.add', { name: 'Theirs' });
    file.do('item.add', { name: 'Ours' });
    file.do('search', { text: 'Ours' });
    writeFileSync(file.path, readFileSync(`${file.path}.twin`));
    expect(file.refusal('item.add', { name: 'Next' })).toContain('was moved or replaced');
    file.restart();
    file.do('item.add', { name: 'Next' });
    expect(checkFile(file.path)).toEqual({ state: 'sound' });
    expect(file.present().records.item.map(({ name }) => name)).toEqual(['Theirs', 'Next']);
  });

  test('a read-only file can be read, and a command says why it cannot be written', () => {
    const file = sampleFile();
    chmodSync(file.path, 0o444);
    chmodSync(dirname(file.path), 0o755);
    // Root may write to anything.
    const isRoot = process.geteuid() === 0;
    if (isRoot) process.seteuid(65_534);
    try {
      file.restart();
    } finally {
      if (isRoot) process.seteuid(0);
    }
    expect(file.do('search', { text: 'Vera' })).not.toEqual([]);
    expect(file.refusal('clock.advance', { seconds: 1 })).toContain('the file or its folder is read-only');
  });
});
