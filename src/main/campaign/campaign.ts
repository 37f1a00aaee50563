import { Context } from '#rules/core/context';
import type { Game } from '#rules/core/game';
import { reject } from '#rules/core/rejection';
import { isGameId, type GameId } from '#rules/game-ids';
import { GAMES } from '#rules/games';
import { emptyDerivedTables } from '../storage/derived';
import { indexAllSubjects } from '../storage/events';
import { blankDatabase } from '../storage/file';
import { FileGuard } from '../storage/guard';
import { History } from '../storage/history';
import { allNotes, indexLinks } from '../storage/notes';
import { RecordTables } from '../storage/records';
import type { Sql } from '../storage/sql';
import { readState } from '../storage/state';
import { identityOf } from '../storage/tokens';
import { logError } from '../system/log';

/** An open campaign file. Nothing is cached between requests, so a second writer is always seen. */
export class Campaign {
  readonly path: string;
  readonly sql: Sql;
  /** The same in every copy of the file, and in no other campaign. */
  readonly identity: string;
  readonly gameId: GameId;
  readonly game: Game;
  readonly records: RecordTables;
  readonly history: History;
  /** Set once damage has been found. What can be read still is, but nothing more is written. */
  damaged = false;
  onDamage: (() => void) | undefined;
  onCommit: (() => void) | undefined;
  /** A worker has the file. Until it is done, this connection would only wait for its lock, or hold it up. */
  isLent = false;
  /** The characters whose players have joined by phone. Their dice wait for them, whoever rolls the rest. */
  readonly seated = new Set<number>();
  /** A campaign that is still being built in memory has none. */
  readonly guard: FileGuard | undefined;

  constructor(path: string, sql: Sql) {
    const { game } = readState(sql);
    this.path = path;
    this.sql = sql;
    this.identity = identityOf(sql);
    this.gameId = isGameId(game) ? game : reject('error.file.newer', { path });
    this.game = GAMES[this.gameId];
    this.records = new RecordTables(sql, this.game);
    this.history = new History(sql, this.records);
    this.guard = sql.db.memory ? undefined : new FileGuard(path, sql);
  }

  /** The rules' view of the campaign, for reading. */
  context(): Context {
    this.checkNotLent();
    return new Context(this.game, this.records);
  }

  read<Result>(work: () => Result): Result {
    this.checkNotLent();
    return this.sql.transact('deferred', work);
  }

  /** Takes the write lock before reading anything, so that what was read still holds at the commit. */
  write<Result>(work: () => Result): Result {
    if (this.damaged) reject('error.file.damaged', { path: this.path });
    this.checkNotLent();
    const { guard } = this;
    if (!guard) return this.sql.transact('immediate', work);
    const { commits } = guard;
    const result = guard.transact('immediate', work);
    if (guard.commits !== commits) this.onCommit?.();
    return result;
  }

  private checkNotLent(): void {
    if (this.isLent) reject('error.file.busy', { path: this.path });
  }

  /** Makes the search index and the other derived tables anew. Says whether the file let it. */
  mend(): boolean {
    const model = blankDatabase();
    try {
      this.write(() => {
        emptyDerivedTables(this.sql, model);
        this.records.indexAll();
        for (const note of allNotes(this.sql)) indexLinks(this.sql, note);
        indexAllSubjects(this.sql);
      });
      this.sql.db.exec('vacuum');
      return true;
    } catch (error) {
      logError(`The search index of ${this.path} could not be rebuilt:`, error);
      return false;
    } finally {
      model.db.close();
    }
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
