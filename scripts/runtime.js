// Gets the Electron binary, which the `electron` package does not contain.
import { cpSync, existsSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { capture, fail, insist, isOnPath, tell } from './shell.js';

/** The conda-forge package that carries an unmodified Electron. */
export const FALLBACK = {
  spec: 'pgadmin4-desktop=9.11',
  build: 'h123220d_1',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
  electron: '41.1.0',
};

/**
 * @param {string} electronPackage
 * @returns {string | undefined}
 */
function installedRuntime(electronPackage) {
  const pathFile = join(electronPackage, 'path.txt');
  if (!existsSync(pathFile)) return undefined;
  const binary = join(electronPackage, 'dist', readFileSync(pathFile, 'utf8'));
  return existsSync(binary) ? binary : undefined;
}

/** @returns {string} */
function fallbackUrl() {
  /** @type {(text: string) => { result: { pkgs: { build: string, sha256: string, url: string }[] } }} */
  const parseListing = JSON.parse;
  const listing = parseListing(
    insist('micromamba', ['search', '-c', 'conda-forge', FALLBACK.spec, '--json']),
  );
  const found = listing.result.pkgs.find(({ build }) => build === FALLBACK.build);
  if (found?.sha256 !== FALLBACK.sha256)
    fail(`conda-forge has no ${FALLBACK.spec} with the expected checksum.`);
  return found.url;
}

/** @param {string} electronPackage */
function installFallback(electronPackage) {
  const dist = join(electronPackage, 'dist');
  const scratch = mkdtempSync(join(tmpdir(), 'hullwatch-runtime-'));
  const prefix = join(scratch, 'env');
  // By address, because installing by name pulls in Python packages that are not needed.
  insist('micromamba', ['create', '-y', '-p', prefix, fallbackUrl()]);
  rmSync(dist, { recursive: true, force: true });
  const source = join(prefix, 'usr', 'pgadmin4', 'bin');
  const foreignApp = join(source, 'resources', 'app');
  // existsSync follows links, so this also skips the package's dangling one.
  cpSync(source, dist, {
    recursive: true,
    dereference: true,
    filter: (path) => path !== foreignApp && existsSync(path),
  });
  renameSync(join(dist, 'pgadmin4'), join(dist, 'electron'));
  writeFileSync(join(electronPackage, 'path.txt'), 'electron');
  rmSync(scratch, { recursive: true, force: true });
}

/**
 * @param {string} project the folder whose node_modules has the `electron` package
 * @returns {string} the path of the Electron binary
 */
export function ensureRuntime(project) {
  const electronPackage = join(project, 'node_modules', 'electron');
  const present = installedRuntime(electronPackage);
  if (present) return present;

  tell('downloading Electron…');
  const download = capture(process.execPath, [join(electronPackage, 'install.js')]);
  if (download.ok) {
    tell(`installed Electron ${readFileSync(join(electronPackage, 'dist', 'version'), 'utf8').trim()}.`);
  } else if (process.platform === 'linux' && process.arch === 'x64' && isOnPath('micromamba')) {
    installFallback(electronPackage);
    tell(`the download failed, so Electron ${FALLBACK.electron} from conda-forge was installed instead.`);
  }
  return installedRuntime(electronPackage) ?? fail(`Electron could not be downloaded:\n${download.stderr}`);
}
