// What Electron needs in order to start on Linux.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** From this version on, the graphics library is part of the program itself. */
const FIRST_WITH_BUILT_IN_GRAPHICS = 44;

/**
 * The fallback runtime comes without the library, and its GPU process would only crash and retry.
 * @param {string} electron
 * @param {string} [platform]
 * @returns {boolean}
 */
export function lacksGraphics(electron, platform = process.platform) {
  const folder = dirname(electron);
  if (platform !== 'linux' || existsSync(join(folder, 'libGLESv2.so'))) return false;
  const version = readFileSync(join(folder, 'version'), 'utf8').replace(/^v/, '');
  return Number.parseInt(version, 10) < FIRST_WITH_BUILT_IN_GRAPHICS;
}

/**
 * Ubuntu 24.04 denies Chromium its usual sandbox, and the other kind needs a helper that root owns.
 * @param {string} line of Chromium's log
 * @param {string} electron
 * @returns {string | undefined}
 */
export function sandboxAdvice(line, electron) {
  if (!/SUID sandbox helper|No usable sandbox/.test(line)) return undefined;
  const helper = `'${join(dirname(electron), 'chrome-sandbox').replaceAll("'", "'\\''")}'`;
  return `this system needs the sandbox set up once. Run: sudo chown root ${helper} && sudo chmod 4755 ${helper}`;
}

/**
 * Ubuntu 24.04 and Debian 13 renamed some libraries, and there the old name may stand for several packages.
 * @param {string} name
 * @param {(name: string) => boolean} exists
 * @returns {string}
 */
export function packageName(name, exists) {
  return exists(`${name}t64`) ? `${name}t64` : name;
}
