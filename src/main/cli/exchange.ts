import { createReadStream, fstatSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { z } from 'zod';
import { IMPORT_KINDS } from '#rules/common/exchange/arrival';
import { LIMITS, MEGABYTE, megabytesByPath } from '#rules/common/exchange/limits';
import { reject } from '#rules/core/rejection';
import { resultOf } from '../campaign/outcome';
import { campaignWords } from '../campaign/words';
import { CSV_TABLES } from '../exchange/csv';
import { readInput } from '../exchange/read-input';
import type { FileReport } from '../exchange/import-services';
import { perform } from '../services/hosting';
import type { ExportRequest } from '../services/long-work';
import { withFile } from '../system/file-errors';
import { readArguments } from './arguments';
import { print } from './output';
import { withHost } from './with-host';

const idFlag = z.string().transform(Number).pipe(z.int().min(1)).optional();

const exportFlags = z.object({
  format: z.enum(['json', 'csv', 'markdown', 'bbcode', 'notes']).default('json'),
  players: z.boolean().optional(),
  table: z.enum(CSV_TABLES).optional(),
  character: idFlag,
  separator: z.enum(['comma', 'semicolon']).optional(),
  out: z.string().min(1).optional(),
});

function exportRequest(flags: z.output<typeof exportFlags>): ExportRequest {
  const { format, table, character, separator, players = false } = flags;
  if (separator !== undefined && format !== 'csv')
    reject('error.cli.needsFlag', { flag: '--separator', other: '--format csv' });
  if (table !== undefined && format !== 'csv')
    reject('error.cli.needsFlag', { flag: '--table', other: '--format csv' });
  if (character !== undefined && format !== 'json')
    reject('error.cli.needsFlag', { flag: '--character', other: '--format json' });
  if (format === 'markdown' || format === 'bbcode') return { format, players };
  if (players) reject('error.cli.needsFlag', { flag: '--players', other: '--format markdown|bbcode' });
  return format === 'csv' ? { format, table: table ?? 'items', separator } : { format: 'json', character };
}

export function exportCommand(args: string[]): Promise<void> {
  const { file, flags } = readArguments(args, exportFlags);
  const request = exportRequest(flags);
  if (flags.format === 'notes') {
    const out = flags.out ?? reject('error.cli.needsFlag', { flag: '--format notes', other: '--out FOLDER' });
    return withHost(file, (host) => perform(host, 'exportNotes', { out }));
  }
  return withHost(file, async (host) => {
    const { fd } = process.stdout;
    if (flags.out !== undefined || fstatSync(fd).isFile())
      return perform(host, 'export', { ...request, out: flags.out ?? fd });
    // Through a file, so that a slow reader neither fills the memory nor keeps the campaign locked.
    const folder = withFile(tmpdir(), 'writing', () => mkdtempSync(join(tmpdir(), 'hullwatch-')));
    process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
    const out = join(folder, 'export');
    await perform(host, 'export', { ...request, out });
    for await (const piece of createReadStream(out, 'utf8')) await print(String(piece));
  });
}

export function importCommand(args: string[]): Promise<void> {
  const { file, inputs, flags } = readArguments(
    args,
    z.object({ as: z.enum(IMPORT_KINDS).optional(), to: idFlag, sheet: z.string().optional() }),
    true,
  );
  if (inputs.length === 0) reject('error.cli.noInput');
  const limit = LIMITS.importMegabytes;
  let total = 0;
  const files = inputs.map((path) => {
    const own = { name: basename(resolve(path)), as: flags.as, sheet: flags.sheet };
    // The worker reads these itself, as it needs them.
    if (megabytesByPath(path) || statSync(path, { throwIfNoEntry: false })?.isDirectory())
      return { ...own, path: resolve(path) };
    const bytes = readInput(path, limit, 'error.limit.import');
    if ((total += bytes.length) > limit * MEGABYTE) reject('error.limit.import', { limit });
    return { ...own, base64: bytes.toString('base64') };
  });
  return withHost(file, async (host) => {
    const request = { name: 'import.files', input: { files, holderId: flags.to } };
    const report = resultOf(await host.perform<{ files: FileReport[] }>('request', { request }));
    const { say } = campaignWords(host.campaign);
    const text = report.files.flatMap(({ name, lines, warnings }) => [
      name,
      ...[...lines, ...warnings].map((line) => `  ${say(line)}`),
    ]);
    return print(`${text.join('\n')}\n`);
  });
}
