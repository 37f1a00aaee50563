// Kills `hullwatch run` at random moments while it writes, and checks that no acknowledged command is lost.
// It opens the database, so it runs on Electron's Node: `npm run prove:kills -- COUNT`.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import Database from 'better-sqlite3';
import { insist, root } from './shell.js';

const kills = Number(process.argv[2] ?? 200);
const LONGEST_WAIT_MS = 60;
const QUEUED = 2000;

const cli = join(root, 'out', 'main', 'cli.js');
const home = mkdtempSync(join(tmpdir(), 'hullwatch-kills-'));
const file = join(home, 'kills.hullwatch');
const env = { ...process.env, HULLWATCH_HOME: home };

/**
 * Commands take turns: an item long enough to span pages, then one second. So the file shows how many it has had.
 * @param {number} serial
 */
function commandLine(serial) {
  const command =
    serial % 2 === 0
      ? { name: 'item.add', input: { name: `Crate ${serial}`, description: 'rivets '.repeat(serial % 900) } }
      : { name: 'clock.advance', input: { seconds: 1 } };
  return `${JSON.stringify(command)}\n`;
}

/** @returns {number} how many commands the file holds, each of them whole */
function countCommands() {
  // The program itself is first to open the file, so it is the one that rolls back a cut-off write.
  insist(process.execPath, [cli, 'run', file], { env });
  const db = new Database(file, { readonly: true });
  /** @param {string} query */
  const column = (query) => db.prepare(query).pluck().all();
  assert.deepEqual(column('pragma integrity_check'), ['ok']);
  const [commands, entries, seconds] = [
    'cursor - 1 from state',
    'count(*) - 1 from entry',
    'now from clock',
  ].map((query) => Number(column(`select ${query}`)[0]));
  assert.ok(commands !== undefined && commands === entries);
  assert.equal(seconds, Math.floor(commands / 2));
  assert.deepEqual(
    column('select name from item order by id'),
    Array.from({ length: Math.ceil(commands / 2) }, (_, index) => `Crate ${index * 2}`),
  );
  db.close();
  return commands;
}

/**
 * @param {number} first the serial of the first command to send
 * @returns {Promise<number>} how many were acknowledged before the kill
 */
async function writeUntilKilled(first) {
  const child = spawn(process.execPath, [cli, 'run', file], { env, stdio: ['pipe', 'pipe', 'inherit'] });
  child.stdin.on('error', () => undefined);
  child.stdin.write(Array.from({ length: QUEUED }, (_, index) => commandLine(first + index)).join(''));
  let acknowledged = 0;
  createInterface({ input: child.stdout }).on('line', (line) => {
    assert.match(line, /^\{"status":"done"/);
    if (++acknowledged === 1) setTimeout(() => child.kill('SIGKILL'), Math.random() * LONGEST_WAIT_MS);
  });
  await once(child, 'close');
  assert.ok(acknowledged > 0);
  return acknowledged;
}

insist(process.execPath, [cli, 'new', file, '--game', 'ring', '--time', '00:00'], { env });
const totals = { held: 0, acknowledged: 0, midWrite: 0 };
for (let kill = 1; kill <= kills; kill++) {
  const acknowledged = await writeUntilKilled(totals.held);
  if (existsSync(`${file}-journal`)) totals.midWrite++;
  const held = countCommands();
  assert.ok(held >= totals.held + acknowledged, `kill ${kill} lost an acknowledged command of ${file}`);
  totals.held = held;
  totals.acknowledged += acknowledged;
}
rmSync(home, { recursive: true });
console.log(
  `${kills} kills, ${totals.midWrite} of them inside a transaction: ${totals.acknowledged} commands acknowledged, none lost.`,
);
