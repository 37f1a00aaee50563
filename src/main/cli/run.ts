import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { message } from '#rules/core/words';
import { translator } from '#words/translator';
import type { Campaign } from '../campaign/campaign';
import { dispatch } from '../campaign/dispatch';
import { withWords } from '../campaign/export';
import type { Outcome } from '../campaign/outcome';
import { readState } from '../storage/state';

export async function print(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

function handle(campaign: Campaign, line: string): Outcome {
  let request: unknown;
  try {
    request = JSON.parse(line);
  } catch (error) {
    return {
      status: 'rejected',
      reason: message('error.request.notJson', { detail: error instanceof Error ? error.message : '' }),
    };
  }
  return dispatch(campaign, request);
}

/** Answers each line after its commit. A bad line gets an answer like any other. */
export async function runLines(campaign: Campaign): Promise<void> {
  const { say } = translator(readState(campaign.sql).language);
  for await (const raw of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    // Trimming also drops the byte order mark that Windows shells put first.
    const line = raw.trim();
    if (line === '') continue;
    const outcome = handle(campaign, line);
    const reply =
      outcome.status === 'done'
        ? { ...outcome, events: outcome.events.map((event) => ({ ...event, text: say(event.message) })) }
        : { ...outcome, text: say(outcome.status === 'needs' ? outcome.prompt.reason : outcome.reason) };
    await print(`${JSON.stringify(reply, withWords)}\n`);
  }
}
