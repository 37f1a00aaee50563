import { once } from 'node:events';
import { LIMITS } from '#rules/common/exchange/limits';
import { reject } from '#rules/core/rejection';
import { translator } from '#words/translator';
import type { Campaign } from '../campaign/campaign';
import { dispatch } from '../campaign/dispatch';
import type { Outcome } from '../campaign/outcome';
import { parseJson, withWords } from '../exchange/json';
import { explainFailure } from '../file-errors';
import { readState } from '../storage/state';
import { linesOf } from './lines';

export async function print(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

function handle(campaign: Campaign, line: string | undefined): Outcome {
  try {
    if (line === undefined) reject('error.limit.request', { limit: LIMITS.requestMegabytes });
    return dispatch(campaign, parseJson(line, 'error.request.notJson'));
  } catch (error) {
    return { status: 'rejected', reason: explainFailure(error, campaign.path, 'reading') };
  }
}

/** Answers each line after its commit. A bad line gets an answer like any other. */
export async function runLines(campaign: Campaign): Promise<void> {
  const { say } = translator(readState(campaign.sql).language);
  for await (const raw of linesOf(process.stdin)) {
    // Trimming also drops the byte order mark that Windows shells put first.
    const line = raw?.trim();
    if (line === '') continue;
    const outcome = handle(campaign, line);
    const reply =
      outcome.status === 'done'
        ? { ...outcome, events: outcome.events.map((event) => ({ ...event, text: say(event.message) })) }
        : { ...outcome, text: say(outcome.status === 'needs' ? outcome.prompt.reason : outcome.reason) };
    await print(`${JSON.stringify(reply, withWords)}\n`);
  }
}
