// The app's command line, as the benchmark drives it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fail, insist, root } from '../shell.js';

export const cli = join(root, 'out', 'main', 'cli.js');

/** @param {string} file */
export function newCampaign(file, game = 'ring') {
  insist(process.execPath, [cli, 'new', file, '--game', game, '--sample']);
}

/** @typedef {{ id: number, remaining: number } & { id: number, type: string, entryId?: number, now?: number }[]} Result */
/** @typedef {(name: string, input?: object) => Promise<Result>} Call */

/**
 * Keeps one `hullwatch run` going for as long as `work` does.
 * @template Value
 * @param {string} file
 * @param {(call: Call) => Promise<Value>} work
 */
export async function withEngine(file, work) {
  const child = spawn(process.execPath, [cli, 'run', file], { stdio: ['pipe', 'pipe', 'inherit'] });
  const replies = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const value = await work(async (name, input = {}) => {
    child.stdin.write(`${JSON.stringify({ name, input })}\n`);
    const { status, result, text } = JSON.parse(String((await replies.next()).value));
    return status === 'done' ? result : fail(`${name}: ${text}`);
  });
  child.stdin.end();
  await once(child, 'close');
  return value;
}
