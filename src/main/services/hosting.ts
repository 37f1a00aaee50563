// What the window and the command line open a campaign with.
import { join } from 'node:path';
import { Host } from '../campaign/host';
import { inWorker } from '../campaign/long-work';
import { openCampaign } from '../campaign/opening';
import { resultOf } from '../campaign/outcome';
import { newProgress } from '../system/progress';
import type { WorkInput, WorkName, WorkResult } from './long-work';
import { dispatch, natureOf } from './table';

/** The build puts every file of main in one folder. */
const WORKER = join(import.meta.dirname, 'worker.js');

export function openHost(path: string, worker = WORKER): Host {
  return new Host(openCampaign(path), { dispatch, natureOf, worker });
}

type WithoutPath<Input> = Input extends unknown ? Omit<Input, 'path'> : never;

/** Long work on an open campaign, whose commands wait for it. */
export async function perform<Name extends WorkName>(
  host: Host,
  name: Name,
  input: WithoutPath<WorkInput<Name>>,
): Promise<WorkResult<Name>> {
  return resultOf(await host.perform<WorkResult<Name>>(name, input));
}

/** Long work that holds nothing up: on a file that is not open, or a backup that gives way to play. */
export async function performAside<Name extends WorkName>(
  name: Name,
  input: WorkInput<Name>,
): Promise<WorkResult<Name>> {
  return resultOf(await inWorker<WorkResult<Name>>(WORKER, { name, input, shared: newProgress() }));
}
