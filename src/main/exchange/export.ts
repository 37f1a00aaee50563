import { kindsOf } from '#rules/common/campaign/record-queries';
import { LIMITS, MEGABYTE } from '#rules/common/exchange/limits';
import { picturesOf } from '#rules/core/document';
import type { AnyRecord } from '#rules/core/records';
import { reject } from '#rules/core/rejection';
import type { Campaign } from '../campaign/campaign';
import { sizeOf } from '../storage/disk';
import { formatOf } from '../storage/migrations/index';
import { allNotes } from '../storage/notes';
import { allPictures } from '../storage/pictures';
import { readState } from '../storage/state';
import { report } from '../system/progress';
import { checksumOf, dumpHistory } from './journal';
import { withWords } from './json';
import { CAMPAIGN_FORMAT, packPicture } from './own-files';

function partition<Each>(list: Each[], isPresent: (each: Each) => boolean): [present: Each[], past: Each[]] {
  return [list.filter(isPresent), list.filter((each) => !isPresent(each))];
}

/** Everything outside `journal` depends only on the present state, however the campaign got there. */
export function exportJson(campaign: Campaign): string {
  return campaign.read(() => {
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
    const [pictures, pastPictures] = partition(allPictures(sql).map(packPicture), ({ hash }) =>
      shown.has(hash),
    );
    const present = JSON.stringify(
      {
        ...CAMPAIGN_FORMAT,
        game,
        preferences: { language, paper, dice },
        records: Object.fromEntries(lists),
        notes,
        pictures,
      },
      withWords,
      2,
    );
    const tables = dumpHistory(campaign);
    const journal = JSON.stringify({
      version: formatOf(sql),
      cursor,
      nextId,
      pending,
      checksum: checksumOf(cursor, nextId, pending, tables),
      tables,
      notes: pastNotes,
      pictures: pastPictures,
    });
    // The journal is opaque and by far the largest part, so it goes on one line of its own.
    return `${present.slice(0, -2)},\n  "journal": ${journal}\n}\n`;
  });
}
