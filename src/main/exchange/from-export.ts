// Makes a campaign from the JSON that `exportJson` wrote.
import { z } from 'zod';
import { kindsOf } from '#rules/common/campaign/record-queries';
import { CHARACTER_FORMAT, noteBodySchema } from '#rules/common/exchange/character-file';
import { LIMITS } from '#rules/common/exchange/limits';
import { CAMPAIGN_ID } from '#rules/common/model/records';
import { effectsOf } from '#rules/core/execute';
import { isFields } from '#rules/core/fields';
import { CLOCK_ID, idSchema, type Kind } from '#rules/core/records';
import { locating, parseInput, reject } from '#rules/core/rejection';
import { AUDIENCES } from '#rules/core/store';
import { LANGUAGES, message, type Message } from '#rules/core/words';
import { isGameId } from '#rules/game-ids';
import { GAMES } from '#rules/games';
import type { Campaign } from '../campaign/campaign';
import { buildCampaign } from '../campaign/opening';
import { listsWithOldDice } from '../storage/migrations/002/old-dice';
import { MIGRATIONS, UPGRADES } from '../storage/migrations/index';
import { upgradeRecord } from '../storage/migrations/upgrade';
import { writeNote } from '../storage/notes';
import { keepInOrder } from '../storage/ranks';
import { DICE_MODES, PAPERS } from '../storage/sql';
import { writeState } from '../storage/state';
import { decode } from './decode';
import { checksumOf, dumpSchema, loadHistory } from './journal';
import { dropWords, parseJson } from './json';
import { CAMPAIGN_FORMAT, labelSchema, picturesSchema, storePictures } from './own-files';
import { readInput } from './read-input';

const notesSchema = z
  .array(z.object({ recordId: idSchema, audience: z.enum(AUDIENCES), body: noteBodySchema }))
  .default([]);

const exportSchema = z.object({
  preferences: z.object({ language: z.enum(LANGUAGES), paper: z.enum(PAPERS), dice: z.enum(DICE_MODES) }),
  records: z.record(z.string(), z.array(z.unknown())),
  notes: notesSchema,
  pictures: picturesSchema,
  journal: z.looseObject({ version: z.int().min(1) }).optional(),
});
type Export = z.output<typeof exportSchema>;

const journalSchema = z.object({
  version: z.int(),
  cursor: z.int(),
  nextId: z.int(),
  pending: z.string().nullable(),
  tables: dumpSchema,
  checksum: z.string(),
  notes: notesSchema,
  pictures: picturesSchema,
});

const recordSchema = z.looseObject({ id: idSchema });

function loadRecord({ game, records }: Campaign, kind: Kind, given: unknown): number {
  const upgraded = isFields(given)
    ? UPGRADES.reduce((old, upgrade) => upgradeRecord(upgrade, kind, old), given)
    : given;
  const record = parseInput(recordSchema, parseInput(game.kinds[kind] ?? recordSchema, upgraded, String));
  const stats = Object.entries(game.stats).find(([owner]) => owner === kind)?.[1];
  // Only checked: its defaults are filled in whenever it is read.
  if (stats) parseInput(stats, record['stats'], String);
  if (kind === 'timer' && !Object.hasOwn(game.timers, String(record['type'])))
    reject('error.input.invalid', { field: 'type' });
  if (records.kindOf(record.id)) reject('error.export.sameId', { id: String(record.id) });
  records.insert(kind, record);
  return record.id;
}

/** Returns the highest id. */
function loadRecords(campaign: Campaign, lists: Export['records']): number {
  const kinds = kindsOf(campaign);
  let highest = 0;
  for (const [name, list] of Object.entries(lists)) {
    const kind =
      kinds.find((each) => each === name) ??
      reject('error.input.unknownField', { names: `records.${name.slice(0, 60)}` });
    list.forEach((given, index) => {
      const place = (reason: Message): Message =>
        message('error.export.inRecord', { place: `records.${kind}[${index}]`, reason });
      highest = Math.max(
        highest,
        locating(place, () => loadRecord(campaign, kind, given)),
      );
    });
  }
  const { store } = campaign.context();
  store.get('clock', CLOCK_ID);
  store.get('campaign', CAMPAIGN_ID);
  return highest;
}

type Journal = z.output<typeof journalSchema>;

function readJournal(given: unknown): Journal {
  const journal = journalSchema.safeParse(given).data ?? reject('error.export.journalChanged');
  const { cursor, nextId, pending, tables, checksum } = journal;
  return checksum === checksumOf([cursor, nextId, pending], [JSON.stringify(tables)])
    ? journal
    : reject('error.export.journalChanged');
}

function load(campaign: Campaign, { records, notes, pictures }: Export, journal: Journal | undefined): void {
  const { sql } = campaign;
  storePictures(sql, [...pictures, ...(journal?.pictures ?? [])]);
  // Notes go first, so that each record is indexed for search once, with them.
  for (const note of [...notes, ...(journal?.notes ?? [])]) writeNote(sql, note);
  writeState(sql, { next_id: Math.max(loadRecords(campaign, records) + 1, journal?.nextId ?? 0) });
  const dangling = z
    .array(z.object({ table: z.string(), rowid: z.number() }))
    .parse(sql.db.pragma('foreign_key_check'))[0];
  if (dangling) reject('error.export.dangling', { table: dangling.table, id: String(dangling.rowid) });
  if (journal) return;
  // An export lists its records in order of creation.
  for (const [kind, list] of Object.entries(records))
    keepInOrder(
      sql,
      kind,
      list.map((record) => recordSchema.parse(record).id),
    );
  const ctx = campaign.context();
  ctx.log('event.campaign.began', { what: ctx.store.get('campaign', CAMPAIGN_ID) });
  campaign.history.commit({
    name: 'campaign.found',
    input: {},
    answers: {},
    pins: {},
    effects: effectsOf(ctx),
  });
}

function isConstraintFailure(error: unknown): error is Error {
  return error instanceof Error && 'code' in error && String(error.code).startsWith('SQLITE_CONSTRAINT');
}

/** Without its `journal`, an export gives the same present and no history. */
export function createFromExport(path: string, source: string): void {
  const bytes = readInput(source, LIMITS.exportMegabytes, 'error.limit.export');
  const inFile = (reason: Message): Message => message('error.import.inFile', { name: source, reason });
  const { game, contents, journal } = locating(inFile, () => {
    const json = parseJson(decode(bytes), 'error.import.notJson');
    const label = labelSchema.safeParse(json).data;
    if (label?.format === CHARACTER_FORMAT.format) reject('error.export.isCharacter');
    if (label?.format !== CAMPAIGN_FORMAT.format) reject('error.export.foreign');
    if (label.version > CAMPAIGN_FORMAT.version || !isGameId(label.game)) reject('error.import.newer');
    dropWords(json);
    const parsed = parseInput(exportSchema, json, String);
    if ((parsed.journal?.version ?? 0) > MIGRATIONS.length) reject('error.import.newer');
    // Only a later format lists this kind, and an export need not have a journal to tell its format by.
    const isFormat1 = parsed.journal ? parsed.journal.version === 1 : !('noteImport' in parsed.records);
    if (isFormat1) parsed.records = listsWithOldDice(parsed.records);
    return { game: label.game, contents: parsed, journal: parsed.journal && readJournal(parsed.journal) };
  });
  const naming = (work: () => void): void =>
    locating(inFile, () => {
      try {
        work();
      } catch (error) {
        if (isConstraintFailure(error)) reject('error.export.impossible', { detail: error.message });
        throw error;
      }
    });
  buildCampaign(
    path,
    { game, ...contents.preferences },
    (campaign) => naming(() => load(campaign, contents, journal)),
    journal && {
      format: journal.version,
      state: { cursor: journal.cursor, pending: journal.pending },
      load: (sql) => naming(() => loadHistory(sql, GAMES[game], journal.tables)),
    },
  );
}
