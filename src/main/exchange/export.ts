import { kindsOf } from '#rules/common/campaign/record-queries';
import { LIMITS, MEGABYTE } from '#rules/common/exchange/limits';
import { picturesOf } from '#rules/core/document';
import type { AnyRecord } from '#rules/core/records';
import { reject } from '#rules/core/rejection';
import type { Campaign } from '../campaign/campaign';
import { sizeOf } from '../storage/disk';
import { formatOf } from '../storage/migrations/index';
import { allNotes } from '../storage/notes';
import { pictureHashes, readPicture } from '../storage/pictures';
import { Sql } from '../storage/sql';
import { readState } from '../storage/state';
import { report } from '../system/progress';
import { checksumOf, dumpHistory } from './journal';
import { withWords } from './json';
import { CAMPAIGN_FORMAT } from './own-files';

function partition<Each>(list: Each[], isPresent: (each: Each) => boolean): [present: Each[], past: Each[]] {
  return [list.filter(isPresent), list.filter((each) => !isPresent(each))];
}

type Write = (piece: string) => void;

/** A whole number of base64's groups of three. */
const PICTURE_BYTES_A_PIECE = 3 * 2 ** 14;
const LETTERS_A_PIECE = 2 ** 16;

/** Only one picture is in memory at a time. `indent` goes before each. */
function writePictures(sql: Sql, hashes: string[], indent: string, write: Write): void {
  write('[');
  hashes.forEach((wanted, index) => {
    report('copying', index, hashes.length);
    const { hash, type, bytes } = readPicture(sql, wanted) ?? reject('error.picture.unreadable');
    write(`${index > 0 ? ',' : ''}${indent}${JSON.stringify({ hash, type, base64: '' }).slice(0, -2)}`);
    for (let start = 0; start < bytes.length; start += PICTURE_BYTES_A_PIECE)
      write(Buffer.from(bytes.subarray(start, start + PICTURE_BYTES_A_PIECE)).toString('base64'));
    write('"}');
  });
  write(']');
}

/** Writes small pieces together, and passes them on. */
function* written(pieces: Iterable<string>, write: Write): Generator<string> {
  let gathered = '';
  for (const piece of pieces) {
    if ((gathered += piece).length < LETTERS_A_PIECE) continue;
    write(gathered);
    yield gathered;
    gathered = '';
  }
  write(gathered);
  yield gathered;
}

/** Everything outside `journal` depends only on the present state, however the campaign got there. */
export function writeJson(campaign: Campaign, write: Write): void {
  campaign.read(() => {
    const { sql, records } = campaign;
    const limit = LIMITS.exportedCampaignMegabytes;
    if (sizeOf(sql) > limit * MEGABYTE) reject('error.limit.exportedCampaign', { limit });
    const { game, language, paper, dice, cursor, next_id: nextId, pending } = readState(sql);
    const lists = kindsOf(campaign).map((kind, index, kinds): [string, AnyRecord[]] => {
      report('reading', index, kinds.length);
      return [kind, records.all(kind)];
    });
    const shown = new Set(
      lists.flatMap(([, list]) => list.map((record) => ('portrait' in record ? record.portrait : null))),
    );
    const [notes, pastNotes] = partition(
      allNotes(sql),
      (note) => records.kindOf(note.recordId) !== undefined,
    );
    for (const { body } of notes) for (const hash of picturesOf(body)) shown.add(hash);
    const [pictures, pastPictures] = partition(pictureHashes(sql), (hash) => shown.has(hash));
    const present = JSON.stringify(
      {
        ...CAMPAIGN_FORMAT,
        game,
        preferences: { language, paper, dice },
        records: Object.fromEntries(lists),
        notes,
      },
      withWords,
      2,
    );
    write(`${present.slice(0, -2)},\n  "pictures": `);
    writePictures(sql, pictures, '\n    ', write);

    // The journal is opaque and by far the largest part, so it goes on one line of its own.
    const head = JSON.stringify({ version: formatOf(sql), cursor, nextId, pending, notes: pastNotes });
    write(`,\n  "journal": ${head.slice(0, -1)},"tables":`);
    const checksum = checksumOf([cursor, nextId, pending], written(dumpHistory(campaign), write));
    write(`,"checksum":"${checksum}","pictures":`);
    writePictures(sql, pastPictures, '', write);
    write('}\n}\n');
  });
}
