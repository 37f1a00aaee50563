import { closeSync, fstatSync, openSync, statSync } from 'node:fs';
import { sql as raw } from 'kysely';
import { reject } from '#rules/core/rejection';
import { formatIn, stampOf } from './disk';
import { formatOf } from './migrations/index';
import { tables, type Sql } from './sql';
import { addToken, descendsFrom, identityOf, latestToken, type Token } from './tokens';

const CHANGES = raw<{ count: number }>`select total_changes() as count`.compile(tables);

/**
 * Tells a second writer, which is welcome, from a file that was moved, or replaced by a sync tool or another
 * copy. SQLite would go on writing to a file that has no name, or trust pages that it cached from the old one.
 */
export class FileGuard {
  /** How many times the file was found changed by someone else. */
  outsideChanges = 0;
  /** How many transactions of this connection changed it. */
  commits = 0;
  private readonly path: string;
  private readonly sql: Sql;
  /** Held to the end, since closing any descriptor of a file drops the process's locks on it. */
  private readonly descriptor: number;
  private readonly inode: bigint;
  private readonly format: number;
  private readonly identity: string;
  private token: Token;
  private stamp: string;

  constructor(path: string, sql: Sql) {
    this.path = path;
    this.sql = sql;
    this.format = formatOf(sql);
    this.identity = identityOf(sql);
    this.token = latestToken(sql);
    const stats = statSync(path, { bigint: true });
    this.descriptor = openSync(path, 'r');
    this.inode = stats.ino;
    this.stamp = stampOf(stats);
  }

  /** Runs one transaction, unless the file is no longer the one that was opened. */
  transact<Result>(mode: 'deferred' | 'immediate', work: () => Result): Result {
    const stats = statSync(this.path, { bigint: true, throwIfNoEntry: false });
    if (stats?.ino !== this.inode || formatIn(this.descriptor) !== this.format) this.refuse();
    // A copy may have the size, the date and the count of commits of the file that it replaces.
    this.sql.db.pragma('shrink_memory');
    const [result, token] = this.sql.transact(mode, (): [Result, Token] => {
      this.acceptChanges(stampOf(stats));
      const before = this.sql.first(CHANGES)?.count;
      const done = work();
      return [done, this.sql.first(CHANGES)?.count === before ? this.token : addToken(this.sql, this.token)];
    });

    if (token !== this.token) this.commits++;
    this.token = token;
    if (mode === 'immediate') this.stamp = stampOf(fstatSync(this.descriptor, { bigint: true }));
    return result;
  }

  /** Whether the path has come to lead elsewhere, so that only this connection still sees the file. */
  isDetached(): boolean {
    return statSync(this.path, { bigint: true, throwIfNoEntry: false })?.ino !== this.inode;
  }

  close(): void {
    closeSync(this.descriptor);
  }

  private acceptChanges(stamp: string): void {
    const latest = latestToken(this.sql);
    const isOurs = latest.value === this.token.value;
    if (!isOurs && (identityOf(this.sql) !== this.identity || !descendsFrom(this.sql, this.token)))
      this.refuse();
    if (!isOurs || stamp !== this.stamp) this.outsideChanges++;
    this.token = latest;
    this.stamp = stamp;
  }

  private refuse(): never {
    return reject('error.file.moved', { path: this.path });
  }
}
