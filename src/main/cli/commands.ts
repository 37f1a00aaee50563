import { basename, extname } from 'node:path';
import { z } from 'zod';
import { reject } from '#rules/core/rejection';
import { LAST_START_DAY, moment } from '#rules/core/time';
import { parseTimeOfDay } from '#rules/core/typed-time';
import { LANGUAGES, NAME_LIMIT } from '#rules/core/words';
import { GAME_IDS } from '#rules/game-ids';
import { translator } from '#words/translator';
import { version } from '../../../package.json';
import { checkFile, createCampaign } from '../campaign/opening';
import { createFromExport } from '../exchange/from-export';
import { explainFailure } from '../system/file-errors';
import { readArguments, USAGE } from './arguments';
import { exportCommand, importCommand } from './exchange';
import type { PlainName } from './names';
import { print } from './output';
import { runScript } from './run';

export type CliCommand = (args: string[]) => Promise<void> | void;

const newFlags = z.object({
  game: z.enum(GAME_IDS),
  lang: z.enum(LANGUAGES).default('en'),
  sample: z.boolean().default(false),
  name: z.string().trim().min(1).max(NAME_LIMIT).optional(),
  day: z.string().transform(Number).pipe(z.int().min(1).max(LAST_START_DAY)).default(1),
  time: z.string().default('08:00'),
});

function create(args: string[]): void {
  if (args.some((arg) => /^--from(=|$)/.test(arg))) {
    const { file, flags } = readArguments(args, z.object({ from: z.string().min(1) }));
    return createFromExport(file, flags.from);
  }
  const { file, flags } = readArguments(args, newFlags);
  const time = parseTimeOfDay(flags.time) ?? reject('error.time.unreadableClock', { text: flags.time });
  const name = flags.name ?? (basename(file, extname(file)).trim().slice(0, NAME_LIMIT) || 'Hullwatch');
  createCampaign(file, {
    game: flags.game,
    language: flags.lang,
    sample: flags.sample,
    name,
    start: moment(flags.day) + time,
  });
}

async function check(args: string[]): Promise<void> {
  const { file: path } = readArguments(args, z.object({}));
  const found = checkFile(path);
  if (found.state === 'damaged') reject('error.check.damaged', { path, cause: found.cause });
  if (found.state === 'mendable') reject('error.check.index', { path });
  await print(`${translator('en').t('check.sound', { path })}\n`);
}

const help: CliCommand = () => print(USAGE);

export const PLAIN_COMMANDS: Record<PlainName, CliCommand> = {
  new: create,
  run: runScript,
  check,
  export: exportCommand,
  import: importCommand,
  serve: async (args) => (await import('./serve')).serveCommand(args),
  help,
  '--help': help,
  '-h': help,
  '--version': () => print(`${version}\n`),
};

/** Runs a command and returns its exit status, with any failure told in one line. */
export async function runCommand(command: CliCommand, args: string[]): Promise<number> {
  // Whoever was writing is told too, and names the cause.
  process.stdout.on('error', () => undefined);
  try {
    await command(args);
    return 0;
  } catch (error) {
    const cause = translator('en').say(explainFailure(error, args[0] ?? '', 'reading'));
    process.stderr.write(`hullwatch: ${cause.replace(/\s*\n\s*/g, ' ')}\n`);
    return 1;
  }
}
