import { appendFileSync } from 'node:fs';
import { Readable } from 'node:stream';
import { z } from 'zod';
import { LIMITS } from '#rules/common/exchange/limits';
import { reject } from '#rules/core/rejection';
import type { Host } from '../campaign/host';
import type { Outcome } from '../campaign/outcome';
import { campaignWords } from '../campaign/words';
import { decode } from '../exchange/decode';
import { parseJson, withWords } from '../exchange/json';
import { readInput } from '../exchange/read-input';
import { writeOutput } from '../storage/output-file';
import { explainFailure, withFile } from '../system/file-errors';
import { readArguments } from './arguments';
import { linesOf } from './lines';
import { print } from './output';
import { withHost } from './with-host';

function handle(host: Host, line: string | undefined): Outcome | Promise<Outcome> {
  try {
    if (line === undefined) reject('error.limit.request', { limit: LIMITS.requestMegabytes });
    return host.call(parseJson(line, 'error.request.notJson'));
  } catch (error) {
    return { status: 'rejected', reason: explainFailure(error, host.campaign.path, 'reading') };
  }
}

/** Answers each line after its commit. A bad line gets an answer like any other. */
async function runLines(
  host: Host,
  input: AsyncIterable<Buffer>,
  write: (text: string) => unknown,
): Promise<void> {
  const { campaign } = host;
  let { say } = campaignWords(campaign);
  for await (const raw of linesOf(input)) {
    // Trimming also drops the byte order mark that Windows shells put first.
    const line = raw?.trim();
    if (line === '') continue;
    const outcome = await handle(host, line);
    // It may have changed the calendar.
    if (outcome.status === 'done') ({ say } = campaign.read(() => campaignWords(campaign)));
    const reply =
      outcome.status === 'done'
        ? { ...outcome, events: outcome.events.map((event) => ({ ...event, text: say(event.message) })) }
        : { ...outcome, text: say(outcome.status === 'needs' ? outcome.prompt.reason : outcome.reason) };
    await write(`${JSON.stringify(reply, withWords)}\n`);
  }
}

/** PowerShell saves a script's lines in UTF-16. */
function readScript(path: string): AsyncIterable<Buffer> {
  return Readable.from([Buffer.from(decode(readInput(path, LIMITS.importMegabytes, 'error.limit.import')))]);
}

export async function runScript(args: string[]): Promise<void> {
  const path = z.string().min(1).optional();
  const {
    file,
    flags: { in: script, out },
  } = readArguments(args, z.object({ in: path, out: path }));
  const input = script === undefined ? process.stdin : readScript(script);
  await withHost(file, (host) => {
    if (out === undefined) return runLines(host, input, print);
    writeOutput(out, '');
    return runLines(host, input, (text) => withFile(out, 'writing', () => appendFileSync(out, text)));
  });
}
