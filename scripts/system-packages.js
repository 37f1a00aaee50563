// On Debian and its relatives, makes sure of the system libraries that Electron needs.
import { packageName } from './linux.js';
import { capture, fail, insist, isOnPath, isRoot, tell } from './shell.js';

/** Package name to a library that it provides. */
const LIBRARIES = {
  'libgtk-3-0': 'libgtk-3.so.0',
  libnss3: 'libnss3.so',
  libasound2: 'libasound.so.2',
  libgbm1: 'libgbm.so.1',
};

/** Package name to a program that it provides. */
const VIRTUAL_DISPLAY = { xvfb: 'xvfb-run', xauth: 'xauth' };

/** @param {string[]} packages */
function install(packages) {
  if (packages.length === 0) return;
  /** @type {(name: string) => boolean} */
  const exists = (name) => capture('apt-cache', ['show', name]).stdout !== '';
  const named = () => packages.map((name) => packageName(name, exists));
  if (!isRoot || !isOnPath('apt-get')) {
    fail(`system packages are missing. Run: sudo apt-get install ${named().join(' ')}`);
  }
  tell(`installing system packages: ${packages.join(' ')}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  insist('apt-get', ['update'], { env });
  insist('apt-get', ['install', '-y', '--no-install-recommends', ...named()], { env });
}

export function ensureLibraries() {
  if (process.platform !== 'linux') return;
  const known = capture('/sbin/ldconfig', ['-p']);
  if (!known.ok) return;
  install(Object.entries(LIBRARIES).flatMap(([name, file]) => (known.stdout.includes(file) ? [] : [name])));
}

export function ensureVirtualDisplay() {
  install(Object.entries(VIRTUAL_DISPLAY).flatMap(([name, program]) => (isOnPath(program) ? [] : [name])));
}
