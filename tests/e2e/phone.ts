import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { _electron, type ElectronApplication, type Page } from '@playwright/test';
import { electron, userEnv } from '../support/runtime';
import { expect, test as base, type Table } from './table';

/** A page on 127.0.0.1 counts as secure, and one on a home network does not. */
function loseSecureContext() {
  for (const name of ['randomUUID', 'subtle']) delete Crypto.prototype[name];
  for (const name of ['clipboard', 'wakeLock', 'serviceWorker', 'storage', 'locks', 'share'])
    delete Navigator.prototype[name];
  delete window.caches;
  Object.defineProperty(window, 'isSecureContext', { value: false });
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Turns the server on from the Phones screen, for this computer only. */
export async function invitePhones(table: Table) {
  await table.page.evaluate(() => (location.hash = '#/phones'));
  await table.page.getByRole('combobox', { name: /Address|Адрес/ }).selectOption('127.0.0.1');
  await table.field(/^(Port|Порт)$/).fill(String(await freePort()));
  await table.button(/Invite phones|Пригласить телефоны/).click();
}

export function shownLink(table: Table) {
  return table.field(/^(Link|Ссылка)$/).inputValue();
}

export const test = base.extend<{ phone: Page }>({
  phone: async ({ table }, provide) => {
    const flags = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
    const browser: ElectronApplication = await _electron.launch({
      executablePath: electron,
      args: [
        ...flags,
        '--disable-gpu',
        `--user-data-dir=${join(table.home, 'phone')}`,
        join(import.meta.dirname, 'phone-browser.cjs'),
      ],
      env: userEnv({ LANGUAGE: 'en' }),
    });
    const page = await browser.firstWindow();
    const errors = [];
    page.on('pageerror', (error) => errors.push(String(error)));
    // A refusal and a lost connection are logged as resources that failed to load.
    page.on(
      'console',
      (line) =>
        line.type() === 'error' && !line.text().startsWith('Failed to load') && errors.push(line.text()),
    );
    await page.waitForLoadState();
    await page.addInitScript(loseSecureContext);
    await page.setViewportSize({ width: 360, height: 740 });
    await provide(page);
    await browser.close();
    expect(errors).toEqual([]);
  },
});
