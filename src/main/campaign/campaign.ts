import { foundCampaign, type Founding } from '#rules/common/campaign';
import { Context } from '#rules/core/context';
import type { Game } from '#rules/core/game';
import { reject } from '#rules/core/rejection';
import type { Language } from '#rules/core/words';
import { isGameId, type GameId } from '#rules/game-ids';
import { GAMES } from '#rules/games';
import { withFile } from '../file-errors';
import { writeNewFile } from '../storage/disk';
import { blankDatabase, openFile } from '../storage/file';
import { FileGuard } from '../storage/guard';
import { History } from '../storage/history';
import { RecordTables } from '../storage/records';
import { tables, type Sql } from '../storage/sql';
import { readState, type State } from '../storage/state';

/** An open campaign file. Nothing is cached between requests, so a second writer is always seen. */
export class Campaign {
  readonly path: string;
  readonly sql: Sql;
  readonly gameId: GameId;
  readonly game: Game;
  readonly records: RecordTables;
  readonly history: History;
  /** Set once damage has been found. What can be read still is, but nothing more is written. */
  damaged = false;
  onDamage: (() => void) | undefined;
  /** A campaign that is still being built in memory has none. */
  readonly guard: FileGuard | undefined;

  constructor(path: string, sql: Sql) {
    const { game } = readState(sql);
    this.path = path;
    this.sql = sql;
    this.gameId = isGameId(game) ? game : reject('error.file.newer', { path });
    this.game = GAMES[this.gameId];
    this.records = new RecordTables(sql, this.game);
    this.history = new History(sql, this.records);
    this.guard = sql.db.memory ? undefined : new FileGuard(path, sql);
  }

  /** The rules' view of the campaign, for reading. */
  context(): Context {
    return new Context(this.game, this.records);
  }

  read<Result>(work: () => Result): Result {
    return this.sql.db.transaction(work).deferred();
  }

  /** Takes the write lock before reading anything, so that what was read still holds at the commit. */
  write<Result>(work: () => Result): Result {
    if (this.damaged) reject('error.file.damaged', { path: this.path });
    return this.guard ? this.guard.transact('immediate', work) : this.sql.db.transaction(work).immediate();
  }

  markDamaged(): void {
    if (this.damaged) return;
    this.damaged = true;
    this.onDamage?.();
  }

  /** Changes whenever another process has written. It rejects a file that was moved or replaced. */
  outsideVersion(): number {
    const { guard, sql } = this;
    const commits = (): number => Number(sql.db.pragma('data_version', { simple: true }));
    return guard ? guard.transact('deferred', () => commits() + guard.outsideChanges) : 0;
  }

  close(): void {
    if (!this.sql.db.open) return;
    this.sql.db.close();
    this.guard?.close();
  }
}

export function openCampaign(path: string): Campaign {
  const sql = openFile(path);
  try {
    return withFile(path, 'reading', () => new Campaign(path, sql));
  } catch (error) {
    sql.db.close();
    throw error;
  }
}

export interface NewCampaign extends Founding {
  game: GameId;
  language: Language;
}

/** The campaign is built in memory and written whole, so there is never half of one on disk. */
export function buildCampaign(
  path: string,
  settings: Pick<State, 'game' | 'language' | 'paper' | 'dice'>,
  fill: (campaign: Campaign) => void,
): void {
  const sql = blankDatabase();
  sql.run(tables.insertInto('state').values({ id: 1, ...settings, next_id: 1, cursor: 0, pending: null }));
  const campaign = new Campaign(path, sql);
  try {
    campaign.write(() => fill(campaign));
    withFile(path, 'writing', () => writeNewFile(path, sql.db.serialize()));
  } finally {
    campaign.close();
  }
}

export function createCampaign(path: string, { game, language, ...founding }: NewCampaign): void {
  const effects = foundCampaign(GAMES[game], founding);
  buildCampaign(path, { game, language, paper: 'a4', dice: 'app' }, ({ history }) =>
    history.commit({ name: 'campaign.found', input: founding, answers: {}, effects }),
  );
}
