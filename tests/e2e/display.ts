import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Gives this worker a virtual display of its own, since windows on one would take the focus from each other. */
export async function withOwnDisplay(work: () => Promise<void>) {
  if (!process.env.HULLWATCH_TEST_XVFB) return work();
  const server = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1600x1000x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [number] = await once(server.stdout, 'data');
  process.env.DISPLAY = `:${String(number).trim()}`;
  try {
    return await work();
  } finally {
    server.kill();
  }
}
