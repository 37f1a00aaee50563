import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, test } from 'vitest';
import { checkFile } from '#main/campaign/opening';
import { journalTable } from '../../support/history';
import { root } from '../../support/runtime';

test('a kill during a correction leaves the old history or the new', async () => {
  const { file, vera, ship, entry, hours } = journalTable();
  const entryId = entry('character.damage', { id: vera, amount: 5 });
  for (let turn = 0; turn < 30; turn++) {
    file.do('item.add', { holderId: ship, name: 'Crate', description: 'rivets '.repeat(500) });
    hours(1);
  }
  const history = () => [file.present(), file.do('journal.list')];
  const amend = (amount) => ({ name: 'history.amend', input: { entryId, input: { amount } } });
  const sides = [2, 5].map((amount) => {
    file.do('history.amend', amend(amount).input);
    return history();
  });
  const requests = Array.from(
    { length: 200 },
    (_, index) => `${JSON.stringify(amend(index % 2 ? 5 : 2))}\n`,
  ).join('');

  for (const wait of [3, 11, 23]) {
    file.campaign.close();
    const child = spawn(process.execPath, [join(root, 'out', 'main', 'cli.js'), 'run', file.path]);
    child.stdin.on('error', () => undefined).write(requests);
    const [reply] = await once(createInterface({ input: child.stdout }), 'line');
    expect(JSON.parse(reply).status).toBe('done');
    setTimeout(() => child.kill('SIGKILL'), wait);
    await once(child, 'close');
    file.restart();
    expect(sides).toContainEqual(history());
    expect(checkFile(file.path)).toEqual({ state: 'sound' });
  }
});
