import { appendFileSync } from 'node:fs';
import { Readable } from 'node:stream';
import { z } from 'zod';
import { LIMITS } from '#rules/common/exchange/limits';
import { reject } from '#rules/core/rejection';
import { translator } from '#words/translator';
import type { Campaign } from '../campaign/campaign';
import { dispatch } from '../campaign/dispatch';
import type { Outcome } from '../campaign/outcome';
import { decode } from '../exchange/decode';
import { parseJson, withWords } from '../exchange/json';
import { readInput } from '../exchange/read-input';
import { explainFailure, withFile } from '../file-errors';
import { writeOutput } from '../output-file';
import { readState } from '../storage/state';
import { readArguments } from './arguments';
import { linesOf } from './lines';
import { print } from './output';
import { withCampaign } from './with-campaign';

function handle(campaign: Campaign, line: string | undefined): Outcome {
  try {
    if (line === undefined) reject('error.limit.request', { limit: LIMITS.requestMegabytes });
    return dispatch(campaign, parseJson(line, 'error.request.notJson'));
  } catch (error) {
    return { status: 'rejected', reason: explainFailure(error, campaign.path, 'reading') };
  }
}

/** Answers each line after its commit. A bad line gets an answer like any other. */
async function runLines(
  campaign: Campaign,
  input: AsyncIterable<Buffer>,
  write: (text: string) => unknown,
): Promise<void> {
  const { say } = translator(readState(campaign.sql).language);
  for await (const raw of linesOf(input)) {
    // Trimming also drops the byte order mark that Windows shells put first.
    const line = raw?.trim();
    if (line === '') continue;
    const outcome = handle(campaign, line);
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
  await withCampaign(file, (campaign) => {
    if (out === undefined) return runLines(campaign, input, print);
    writeOutput(out, '');
    return runLines(campaign, input, (text) => withFile(out, 'writing', () => appendFileSync(out, text)));
  });
}
