// The time that `hullwatch import` takes over a folder of linked notes.
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { insist, root } from '../shell.js';
import { newCampaign } from './engine.js';
import { Samples } from './figures.js';

const ROUNDS = 3;
const SIZES = [500, 5000];
const PROSE = 'The **relay** fell silent after the second watch, and nobody aboard would say why. '.repeat(5);

/**
 * About 150 words, with properties, ten links, a comment, a task list and a table.
 * @param {number} index
 * @param {number} count
 */
function noteText(index, count) {
  const links = Array.from(
    { length: 10 },
    (_, step) => `[[Note ${(index * 31 + step * 97) % count}${step % 2 ? '|there' : ''}]]`,
  );
  return [
    `---\ntags: [act/${index % 7}, thread/${index % (count / 10)}]\ntype: place\n---`,
    `# Note ${index}\n\n${PROSE}${links.join(', ')}. %%Secret ${index}%%\n\n${PROSE}`,
    '- [ ] Ask the harbour master\n- [x] Refuel',
    '| d6 | Find |\n|---|---|\n| 1-3 | Dust |\n| 4-6 | Ice |\n',
  ].join('\n\n');
}

/**
 * @param {string} folder
 * @param {number} count
 */
export function writeVault(folder, count) {
  for (let index = 0; index < count; index++) {
    const place = join(folder, `Sector ${index % 20}`);
    mkdirSync(place, { recursive: true });
    writeFileSync(join(place, `Note ${index}.md`), noteText(index, count));
  }
}

/** @param {import('./index.js').Setting} setting */
export async function benchNotes({ folder }) {
  const [blank, file] = [join(folder, 'blank.hullwatch'), join(folder, 'notes.hullwatch')];
  newCampaign(blank);
  for (const count of SIZES) writeVault(join(folder, `vault-${count}`), count);
  const samples = new Samples();
  for (let round = 0; round < ROUNDS; round++)
    for (const count of SIZES) {
      copyFileSync(blank, file);
      const args = [join(root, 'out', 'main', 'cli.js'), 'import', file, join(folder, `vault-${count}`)];
      for (const name of ['notes', 'notes again'])
        await samples.time(`${count} ${name}`, () => insist(process.execPath, args));
    }
  for (const name of ['notes', 'notes again']) samples.compare(`5000 ${name}`, `500 ${name}`, 12);
}
