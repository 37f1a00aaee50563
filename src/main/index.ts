// Switches on the cache of compiled code, which only serves what is loaded afterwards.
import { enableCompileCache, flushCompileCache } from 'node:module';
import { join } from 'node:path';
import { app } from 'electron';
import { dataFolder } from './system/folders';

const profile = join(dataFolder(), 'chromium');
app.setPath('userData', profile);
enableCompileCache(join(profile, 'Main Code Cache'));
// `app.exit` skips the moment at which Node would write it.
app.once('quit', () => flushCompileCache());
await import('./start');
