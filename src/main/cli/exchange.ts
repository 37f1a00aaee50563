import { basename } from 'node:path';
import { z } from 'zod';
import { IMPORT_KINDS } from '#rules/common/exchange/arrival';
import { LIMITS, MEGABYTE } from '#rules/common/exchange/limits';
import { parseInput, reject } from '#rules/core/rejection';
import { translator } from '#words/translator';
import type { Campaign } from '../campaign/campaign';
import { exportJson } from '../campaign/export';
import { CSV_TABLES, exportCsv } from '../exchange/csv';
import { readInput } from '../exchange/read-input';
import { exchangeServices, exportCharacter } from '../exchange/services';
import { withFile } from '../file-errors';
import { writeOutput } from '../output-file';
import { exportMarkup } from '../posts/services';
import { readState } from '../storage/state';
import { readArguments } from './arguments';
import { print } from './output';
import { withCampaign } from './with-campaign';

const idFlag = z.string().transform(Number).pipe(z.int().min(1)).optional();

const exportFlags = z.object({
  format: z.enum(['json', 'csv', 'markdown', 'bbcode']).default('json'),
  players: z.boolean().optional(),
  table: z.enum(CSV_TABLES).optional(),
  character: idFlag,
  separator: z.enum(['comma', 'semicolon']).optional(),
  out: z.string().min(1).optional(),
});

function exported(campaign: Campaign, flags: z.output<typeof exportFlags>): string {
  const { format, table, character, separator, players = false } = flags;
  if (separator !== undefined && format !== 'csv')
    reject('error.cli.needsFlag', { flag: '--separator', other: '--format csv' });
  if (table !== undefined && format !== 'csv')
    reject('error.cli.needsFlag', { flag: '--table', other: '--format csv' });
  if (character !== undefined && format !== 'json')
    reject('error.cli.needsFlag', { flag: '--character', other: '--format json' });
  if (format === 'markdown' || format === 'bbcode') return exportMarkup(campaign, format, players);
  if (players) reject('error.cli.needsFlag', { flag: '--players', other: '--format markdown|bbcode' });
  if (format === 'csv') return campaign.read(() => exportCsv(campaign, table ?? 'items', separator));
  if (character === undefined) return exportJson(campaign);
  return `${JSON.stringify(
    campaign.read(() => exportCharacter(campaign, character)),
    null,
    2,
  )}\n`;
}

export function exportCommand(args: string[]): Promise<void> {
  const { file, flags } = readArguments(args, exportFlags);
  return withCampaign(file, async (campaign) => {
    const text = withFile(file, 'reading', () => exported(campaign, flags));
    if (flags.out === undefined) await print(text);
    else writeOutput(flags.out, text);
  });
}

export function importCommand(args: string[]): Promise<void> {
  const { file, inputs, flags } = readArguments(
    args,
    z.object({ as: z.enum(IMPORT_KINDS).optional(), to: idFlag }),
    true,
  );
  if (inputs.length === 0) reject('error.cli.noInput');
  const limit = LIMITS.importMegabytes;
  let total = 0;
  const files = inputs.map((path) => {
    const bytes = readInput(path, limit, 'error.limit.import');
    if ((total += bytes.length) > limit * MEGABYTE) reject('error.limit.import', { limit });
    return { name: basename(path), base64: bytes.toString('base64'), as: flags.as };
  });
  return withCampaign(file, (campaign) => {
    const service = exchangeServices['import.files'];
    const input = parseInput(service.input, { files, holderId: flags.to });
    const report = withFile(file, 'writing', () => campaign.write(() => service.run(campaign, input)));
    const { say } = translator(readState(campaign.sql).language);
    const text = report.files.flatMap(({ name, lines, warnings }) => [
      name,
      ...[...lines, ...warnings].map((line) => `  ${say(line)}`),
    ]);
    return print(`${text.join('\n')}\n`);
  });
}
