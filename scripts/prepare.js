// npm runs this before it packs the project or installs it from git, so that the package holds the built app.
import { cpSync, existsSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { electronVite, ensureBuilt, ensurePackages } from './setup.js';
import { root } from './shell.js';

/**
 * For `npm install --global` from git, npm first runs an inner install in its temporary clone. That inherits
 * `--global` and links the clone into place; the package is then unpacked through the link and deleted with
 * the clone. So once the inner install is over, the link has to become a folder again, with the one
 * dependency that npm takes to be there already.
 */
function unlinkTemporaryClone() {
  const { npm_config_global_prefix: prefix, _PACOTE_NO_PREPARE_: isInner } = process.env;
  if (!prefix || isInner || !basename(root).startsWith('git-clone')) return;
  const link = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', 'hullwatch');
  if (!existsSync(link) || realpathSync(link) !== realpathSync(root)) return;
  unlinkSync(link);
  const binding = join('node_modules', 'better-sqlite3');
  cpSync(join(root, binding), join(link, binding), { recursive: true });
}

if (!existsSync(electronVite)) ensurePackages();
ensureBuilt();
unlinkTemporaryClone();
