import { existsSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openHost, perform } from '#main/services/hosting';
import { OpenFile, sampleFile } from '../../support/campaign';
import { root } from '../../support/runtime';

function hosted() {
  const file = sampleFile({ sample: false });
  const host = openHost(file.path, join(root, 'out', 'main', 'worker.js'));
  onTestFinished(() => host.close());
  const commits = [];
  host.onCommit(({ fromOutside }) => commits.push(fromOutside));
  const call = (name, input = {}) => host.call({ name, input });
  const importRopes = (count) =>
    call('import.files', { files: [{ name: 'ropes.csv', text: `Name,Price\n${'Rope,1\n'.repeat(count)}` }] });
  return { file, host, commits, call, importRopes };
}

test("every commit is announced, a second writer's too, and nothing else is", async () => {
  const { file, host, commits, call } = hosted();
  for (const [name, input] of [
    ['item.add', { name: 'Rope' }],
    ['item.add', {}],
    ['campaign.status'],
    ['history.undo'],
  ])
    await call(name, input);
  file.do('dice.roll', { text: 'd6' });
  host.look();
  expect(commits).toEqual([false, false, true]);
});

test('during long work it touches no SQLite, answers with the last views, and holds commands in their order', async () => {
  const { file, host, commits, call, importRopes } = hosted();
  const items = () => call('record.list', { kind: 'item' });
  await items();
  const importing = importRopes(500);
  const statements = vi.spyOn(host.campaign.sql, 'prepare');
  const queued = ['First', 'Second'].map((name) => call('item.add', { name }));
  expect([(await items()).result, host.progress, statements.mock.calls]).toEqual([
    [],
    { stage: 'starting', percent: 0 },
    [],
  ]);
  await Promise.all([importing, ...queued]);
  expect(
    file
      .present()
      .records.item.slice(-3)
      .map(({ name }) => name),
  ).toEqual(['Rope', 'First', 'Second']);
  expect([commits, host.progress, (await items()).result.length]).toEqual([[true, false, false], null, 502]);
});

test('the undo of a large import is long work, even if it was asked for before the import ended', async () => {
  const { file, commits, call, importRopes } = hosted();
  await Promise.all([importRopes(1000), call('history.undo'), call('item.add', { name: 'Last' })]);
  expect(commits).toEqual([true, true, false]);
  expect(file.present().records.item.map(({ name }) => name)).toEqual(['Last']);
});

test('long work reports its progress, and when cancelled in the middle changes nothing', async () => {
  const { file, host, call, importRopes } = hosted();
  const before = readFileSync(file.path);
  const importing = importRopes(20_000);
  await vi.waitFor(() => expect(host.progress.percent).toBeGreaterThan(0), { timeout: 60_000, interval: 5 });
  host.cancelWork();
  expect((await importing).reason.code).toBe('error.work.cancelled');
  expect(readFileSync(file.path).equals(before)).toBe(true);
  expect((await call('dice.roll', { text: 'd6' })).status).toBe('done');
});

test('an export, a copy and a restore are long work, and none is done on a file that was moved', async () => {
  const { file, host, call } = hosted();
  const { file: from } = await perform(host, 'backUp', { reason: 'checkpoint', label: 'Empty' });
  await call('item.add', { name: 'Rope' });
  await perform(host, 'copy', { to: `${file.path}.copy` });
  await perform(host, 'restore', { from });
  await perform(host, 'export', { format: 'json', out: `${file.path}.json` });
  expect(JSON.parse(readFileSync(`${file.path}.json`, 'utf8')).records.item).toEqual([]);
  expect(new OpenFile(`${file.path}.copy`).present().records.item).toHaveLength(1);

  const troubles = [];
  host.onTrouble((reason) => troubles.push(reason?.code));
  renameSync(file.path, `${file.path}.moved`);
  await expect(perform(host, 'copy', { to: `${file.path}.again` })).rejects.toThrow('error.file.moved');
  renameSync(`${file.path}.moved`, file.path);
  host.look();
  expect([troubles, existsSync(`${file.path}.again`)]).toEqual([['error.file.moved', undefined], false]);
});

test("an import's entry and a copy's hold all that is needed to play them again", () => {
  const [source, target] = [sampleFile(), sampleFile({ sample: false })];
  source.do('record.copy', { id: source.find('Vera'), path: target.path });
  target.do('import.files', { files: [{ name: 'rope.csv', text: 'Name,Price\nRope,1\n' }] });
  const again = sampleFile({ sample: false });
  for (const { name, input } of target.campaign.sql.db
    .prepare('select name, input from entry where id > 1')
    .all())
    again.do(name, JSON.parse(input));
  expect(again.present()).toEqual(target.present());
});

test('a correction from far back is long work, and when cancelled changes nothing', async () => {
  const { file, host, call } = hosted();
  file.campaign.write(() => {
    for (let entry = 0; entry < 520; entry++) file.do('clock.advance', { seconds: 60 });
  });
  const request = { entryId: 2, input: { seconds: 120 } };
  const before = readFileSync(file.path);
  const correcting = call('history.amend', request);
  expect(host.progress).not.toBeNull();
  host.cancelWork();
  expect((await correcting).reason.code).toBe('error.work.cancelled');
  expect(readFileSync(file.path).equals(before)).toBe(true);
  expect((await call('history.amend', request)).result.changes).toMatchObject([
    { text: 'The clock: Day 1 16:40 → Day 1 16:41' },
  ]);
});

test('the undo and redo of a large import are long work, and those of a small one are not', async () => {
  const { host, call, importRopes } = hosted();
  const inWorker = async (name) => {
    const calling = call(name);
    const isLong = host.progress !== null;
    expect((await calling).status).toBe('done');
    return isLong;
  };
  await importRopes(2);
  expect([await inWorker('history.undo'), await inWorker('history.redo')]).toEqual([false, false]);
  await importRopes(1000);
  expect([await inWorker('history.undo'), await inWorker('history.redo')]).toEqual([true, true]);
  expect((await call('record.list', { kind: 'item' })).result).toHaveLength(1002);
});
