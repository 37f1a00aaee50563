// Opens, makes and checks campaign files.
import { foundCampaign, type Founding } from '#rules/common/campaign/founding';
import type { Language } from '#rules/core/words';
import type { GameId } from '#rules/game-ids';
import { GAMES } from '#rules/games';
import { claimBackups } from '../backups/folder';
import { sealTables } from '../storage/checksums';
import { writeNewFile } from '../storage/disk';
import { hasUnjudgedEvents } from '../storage/events';
import { blankDatabase, connectToCampaign, soundnessOf } from '../storage/file';
import { migrate, MIGRATIONS } from '../storage/migrations/index';
import { isIndexEmpty } from '../storage/search';
import type { Soundness } from '../storage/soundness';
import { tables, type Sql } from '../storage/sql';
import type { State } from '../storage/state';
import { withFile } from '../system/file-errors';
import { Campaign } from './campaign';
import { openFile } from './open-file';
import { judgePastEvents } from './past-events';
import { revisitPending } from './questions';

/** The part of an upgrade that takes the rules. It is one transaction, and is taken up again if it was cut short. */
function finishUpgrade(campaign: Campaign): void {
  if (isIndexEmpty(campaign.sql)) campaign.write(() => campaign.records.indexAll());
  if (!hasUnjudgedEvents(campaign.sql)) return;
  campaign.write(() => {
    judgePastEvents(campaign);
    revisitPending(campaign);
  });
}

export function openCampaign(path: string): Campaign {
  const { sql, mendable } = openFile(path);
  let campaign: Campaign | undefined;
  try {
    return withFile(path, 'reading', () => {
      campaign = new Campaign(path, sql);
      if (mendable) campaign.mend();
      finishUpgrade(campaign);
      claimBackups(path, campaign.identity);
      // It stands for a file that cannot be written.
      if (sql.db.memory) sql.db.pragma('query_only = ON');
      return campaign;
    });
  } catch (error) {
    campaign?.close();
    sql.db.close();
    throw error;
  }
}

/** Runs the full check on a file of any format, and writes nothing. */
export function checkFile(path: string): Soundness {
  return withFile(path, 'reading', () => {
    const sql = connectToCampaign(path);
    try {
      return soundnessOf(sql);
    } finally {
      sql.db.close();
    }
  });
}

export interface NewCampaign extends Founding {
  game: GameId;
  language: Language;
}

/** A history to start from, which is loaded in the format that it was written in. */
export interface Past {
  format: number;
  state: Pick<State, 'cursor' | 'pending'>;
  load(sql: Sql): void;
}

/** The campaign is built in memory and written whole, so there is never half of one on disk. */
export function buildCampaign(
  path: string,
  settings: Pick<State, 'game' | 'language' | 'paper' | 'dice'>,
  fill: (campaign: Campaign) => void,
  past?: Past,
): void {
  const sql = blankDatabase(MIGRATIONS.slice(0, past?.format));
  try {
    sql.db.transaction(() => {
      sql.run(
        tables
          .insertInto('state')
          .values({ id: 1, ...settings, next_id: 1, cursor: 0, pending: null, ...past?.state }),
      );
      past?.load(sql);
      migrate(sql);
      sealTables(sql);
      const campaign = new Campaign(path, sql);
      fill(campaign);
      finishUpgrade(campaign);
    })();
    withFile(path, 'writing', () => writeNewFile(path, sql.db.serialize()));
  } finally {
    sql.db.close();
  }
}

export function createCampaign(path: string, { game, language, ...founding }: NewCampaign): void {
  const effects = foundCampaign(GAMES[game], founding);
  buildCampaign(path, { game, language, paper: 'a4', dice: 'app' }, ({ history }) =>
    history.commit({ name: 'campaign.found', input: founding, answers: {}, pins: {}, effects }),
  );
}
