// Installs Hullwatch outside the checkout in each of three ways, and has each make a campaign, print its sheets,
// serve its phones and open it in a window. For Linux, with a display: `npm run prove:installs -- [package] [tarball] [git]`.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { fail, insist, isRoot, npm, root } from './shell.js';

const PATIENCE_SECONDS = 60;

/**
 * @param {string} spec
 * @param {string} folder
 */
function installGlobally(spec, folder) {
  insist('npm', ['install', '--global', '--prefix', folder, spec], { cwd: folder });
  return { program: join(folder, 'bin', 'hullwatch'), flags: [] };
}

/** @type {Record<string, (folder: string) => { program: string, flags: string[] }>} */
const WAYS = {
  package(folder) {
    npm(['run', 'package', '--', '--dir']);
    cpSync(join(root, 'dist', 'linux-unpacked'), join(folder, 'app'), { recursive: true });
    return {
      program: join(folder, 'app', 'hullwatch'),
      flags: ['--disable-gpu', ...(isRoot ? ['--no-sandbox'] : [])],
    };
  },
  tarball(folder) {
    npm(['pack', '--pack-destination', folder]);
    return installGlobally(join(folder, readdirSync(folder)[0] ?? ''), folder);
  },
  // What is committed, not what is in the working tree.
  git: (folder) =>
    installGlobally(`git+${pathToFileURL(root).href}#${insist('git', ['rev-parse', 'HEAD']).trim()}`, folder),
};

/**
 * A backup appears only once the window has drawn the campaign and the backup thread has run.
 * @param {string} home
 */
function hasBackup(home) {
  const backups = join(home, 'backups');
  return (
    existsSync(backups) &&
    readdirSync(backups, { recursive: true, encoding: 'utf8' }).some((name) => name.endsWith('.hullwatch'))
  );
}

const chosen = process.argv.slice(2);
for (const way of chosen.length > 0 ? chosen : Object.keys(WAYS)) {
  const folder = mkdtempSync(join(tmpdir(), 'hullwatch-install-'));
  const { program, flags } = (WAYS[way] ?? fail(`unknown way "${way}"`))(folder);
  const home = join(folder, 'home');
  const options = { cwd: folder, env: { ...process.env, HULLWATCH_HOME: home } };

  insist(program, [...flags, 'new', 'Проба.hullwatch', '--game', 'ring', '--sample'], options);
  insist(program, [...flags, 'sheets', 'Проба.hullwatch', '--out', 'sheets.pdf'], options);
  const pages = readFileSync(join(folder, 'sheets.pdf'), 'latin1').match(/\/Type \/Page\b/g)?.length ?? 0;
  assert.ok(pages > 1, `${way}: the PDF in ${folder} has ${pages} pages`);

  const server = spawn(program, [...flags, 'serve', 'Проба.hullwatch'], {
    ...options,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const stopped = once(server, 'close');
  const [line] = await once(createInterface({ input: server.stdout }), 'line');
  const url = /http:[^"]+/.exec(String(line))?.[0] ?? '';
  const script = /src="(.*?)"/.exec(await (await fetch(url)).text())?.[1] ?? '/missing';
  const { ok } = await fetch(new URL(script, url), { signal: AbortSignal.timeout(PATIENCE_SECONDS * 1000) });
  server.kill();
  await stopped;
  assert.ok(ok, `${way}: the phone's page was not served`);

  const app = spawn(program, [...flags, 'Проба.hullwatch'], { ...options, stdio: 'ignore' });
  const closed = once(app, 'close');
  for (let second = 0; second < PATIENCE_SECONDS && !hasBackup(home); second++) await sleep(1000);
  const opened = hasBackup(home);
  app.kill();
  await closed;
  assert.ok(opened && !existsSync(join(home, 'hullwatch.log')), `${way}: the window failed; see ${home}`);
  rmSync(folder, { recursive: true, maxRetries: 5 });
  console.log(
    `${way}: made a campaign, printed ${pages} pages, served its phones, opened it and backed it up.`,
  );
}
