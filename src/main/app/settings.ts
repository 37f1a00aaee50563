import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { CALENDARS } from '#rules/core/calendar';
import { LANGUAGES, nameSchema } from '#rules/core/words';
import { GAME_IDS } from '#rules/game-ids';
import { dataFolder, renamePatiently } from '../system/folders';

export const THEMES = ['dark', 'light', 'system'] as const;

/** Each falls back by itself, so one bad value does not cost the rest. */
const settingsSchema = z.object({
  theme: z.enum(THEMES).catch('dark'),
  language: z.enum(LANGUAGES).optional().catch(undefined),
  recent: z
    .array(
      z.object({
        path: z.string(),
        name: nameSchema,
        game: z.enum(GAME_IDS),
        now: z.int(),
        calendar: z.enum(CALENDARS).default('days'),
        firstDay: z.int().default(0),
      }),
    )
    .catch([]),
  bounds: z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int() }).optional().catch(undefined),
  maximized: z.boolean().catch(false),
  lastFolder: z.string().optional().catch(undefined),
});

/** What belongs to this computer rather than to a campaign. */
export type Settings = z.output<typeof settingsSchema>;

let current: Settings | undefined;

function settingsFile(): string {
  return join(dataFolder(), 'settings.json');
}

export function readSettings(): Settings {
  if (current) return current;
  try {
    current = settingsSchema.parse(JSON.parse(readFileSync(settingsFile(), 'utf8')), { jitless: true });
  } catch {
    current = settingsSchema.parse({});
  }
  return current;
}

export function writeSettings(patch: Partial<Settings>): void {
  current = { ...readSettings(), ...patch };
  try {
    mkdirSync(dataFolder(), { recursive: true });
    const draft = `${settingsFile()}.${process.pid}`;
    writeFileSync(draft, JSON.stringify(current, null, 2));
    renamePatiently(draft, settingsFile());
  } catch (error) {
    // They still hold until the app is closed, and play must not stop for the sake of a window size.
    console.error('Settings could not be saved:', error);
  }
}
