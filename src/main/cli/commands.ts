import { basename, extname } from 'node:path';
import { z } from 'zod';
import { reject } from '#rules/core/rejection';
import { LAST_START_DAY, moment, parseTimeOfDay } from '#rules/core/time';
import { LANGUAGES, NAME_LIMIT } from '#rules/core/words';
import { GAME_IDS } from '#rules/games';
import { translator } from '#words/translator';
import { version } from '../../../package.json';
import { listBackups } from '../backups/shelf';
import { createCampaign, openCampaign, type Campaign } from '../campaign/campaign';
import { exportJson } from '../campaign/export';
import { explainFailure } from '../file-errors';
import { readArguments, USAGE } from './arguments';
import { print, runLines } from './run';

export type CliCommand = (args: string[]) => Promise<void> | void;

function openOrOfferBackup(file: string): Campaign {
  try {
    return openCampaign(file);
  } catch (error) {
    const [backup] = listBackups(file);
    if (!backup) throw error;
    return reject('error.cli.backupOnOffer', {
      reason: explainFailure(error, file, 'reading'),
      path: backup.file,
    });
  }
}

export async function withCampaign(file: string, work: (campaign: Campaign) => Promise<void>): Promise<void> {
  const campaign = openOrOfferBackup(file);
  try {
    await work(campaign);
  } finally {
    campaign.close();
  }
}

const newFlags = z.object({
  game: z.enum(GAME_IDS),
  lang: z.enum(LANGUAGES).default('en'),
  sample: z.boolean().default(false),
  name: z.string().trim().min(1).max(NAME_LIMIT).optional(),
  day: z.string().transform(Number).pipe(z.int().min(1).max(LAST_START_DAY)).default(1),
  time: z.string().default('08:00'),
});

function create(args: string[]): void {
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

const help: CliCommand = () => print(USAGE);

/** The commands that need no browser engine. */
export const PLAIN_COMMANDS: Record<string, CliCommand> = {
  new: create,
  run: (args) => withCampaign(readArguments(args, z.object({})).file, runLines),
  export(args) {
    const { file } = readArguments(args, z.object({ format: z.enum(['json']).default('json') }));
    return withCampaign(file, (campaign) => print(exportJson(campaign)));
  },
  help,
  '--help': help,
  '-h': help,
  '--version': () => print(`${version}\n`),
};

/** Runs a command and returns its exit status, with any failure told in one line. */
export async function runCommand(command: CliCommand, args: string[]): Promise<number> {
  // A reader that has seen enough, such as `head`, is no error.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));
  try {
    await command(args);
    return 0;
  } catch (error) {
    const cause = translator('en').say(explainFailure(error, args[0] ?? '', 'reading'));
    process.stderr.write(`hullwatch: ${cause.replace(/\s*\n\s*/g, ' ')}\n`);
    return 1;
  }
}
