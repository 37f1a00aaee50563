// The benchmark's campaigns, made through the real commands from Ring's sample.
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root, tell } from '../shell.js';
import { newCampaign, withEngine } from './engine.js';

const USUAL = { people: 20, items: 500, notes: 200, entries: 10_000 };
const PARTY = 6;
const NOTE_WORDS = 150;
const WORDS = [
  ...'hull reactor debt captain signal wreck cargo orbit airlock smuggler beacon treaty'.split(' '),
  ...'корпус реактор долг капитан сигнал обломки груз орбита шлюз контрабандист маяк договор'.split(' '),
];

export const CACHE = join(root, 'node_modules', '.cache', 'bench');

/** @param {number} seed */
function prose(seed) {
  return Array.from({ length: NOTE_WORDS }, (_, at) => {
    const pick = (seed * 7919 + at * at * 31) % 997;
    return pick < 200 ? WORDS[pick % WORDS.length] : `${WORDS[at % WORDS.length]}${pick}x`;
  }).join(' ');
}

/**
 * @param {import('./engine.js').Call} call
 * @param {number} scale
 */
async function fill(call, scale) {
  let entries = 0;
  /** @type {import('./engine.js').Call} */
  const play = (name, input) => {
    entries++;
    return call(name, input);
  };
  const list = (/** @type {string} */ kind) => call('record.list', { kind });

  // Years pass, which nobody would survive outside or on the sample's rations.
  for (const { id } of await list('countdown')) await play('countdown.remove', { id });
  for (const { id } of await list('job')) await play('job.cancel', { id });
  const people = (await list('character')).filter(({ type }) => type !== 'foe');
  const party = people.flatMap(({ id, type }) => (type === 'player' ? id : []));
  await play('eva.comeIn', { characterIds: party });
  const holderId = (await list('place')).find(({ type }) => type === 'ship')?.id;

  const holders = people.map(({ id }) => id);
  while (holders.length < USUAL.people * scale) {
    const type = party.length < PARTY ? 'player' : 'npc';
    const { id } = await play('character.create', { name: `Spacer ${holders.length}`, type, healthMax: 8 });
    holders.push(id);
    if (type === 'player') party.push(id);
  }
  for (let made = (await list('item')).length; made < USUAL.items * scale; made++) {
    // One in five is cargo.
    const holder = made % 5 === 0 ? holderId : holders[made % holders.length];
    await play('item.add', { holderId: holder, name: `${WORDS[made % WORDS.length]} ${made}`, slots: 0 });
  }
  for (let made = 0; made < USUAL.notes * scale; made++) {
    const { id } = await play('page.create', { name: `Rumour ${made}` });
    await call('note.write', { id, audience: 'gm', body: prose(made) });
  }
  for (let turn = 0; entries < USUAL.entries * scale; turn++) {
    const id = party[turn % party.length];
    await play('character.damage', { id, amount: 1 });
    await play('character.heal', { id, amount: 1 });
    await play('stock.find', { holderId, good: 'components', quantity: 1 });
    const takes = [{ good: 'components', quantity: 1 }];
    await play('job.create', { name: 'Upkeep', seconds: 3600, workerId: id, storeId: holderId, takes });
    for (let roll = 0; roll < 4; roll++) await play('dice.roll', { text: '1d20+2' });
    let { remaining } = await play('clock.advance', { seconds: 8 * 3600 });
    while (remaining > 0) ({ remaining } = await play('clock.continue'));
  }
}

/**
 * Builds the campaign unless it is in the cache, and returns a copy of it in `folder`.
 * @param {'usual' | 'large'} size
 * @param {string} folder
 */
export async function campaignOf(size, folder) {
  const name = `${size}.hullwatch`;
  if (!existsSync(join(CACHE, name))) {
    tell(`building the ${size} campaign…`);
    // In memory where the system offers that, since each command waits for the disk.
    const scratch = mkdtempSync(join(existsSync('/dev/shm') ? '/dev/shm' : tmpdir(), 'hullwatch-'));
    newCampaign(join(scratch, name));
    await withEngine(join(scratch, name), (call) => fill(call, size === 'large' ? 10 : 1));
    mkdirSync(CACHE, { recursive: true });
    copyFileSync(join(scratch, name), join(CACHE, name));
    rmSync(scratch, { recursive: true });
  }
  copyFileSync(join(CACHE, name), join(folder, name));
  return join(folder, name);
}
