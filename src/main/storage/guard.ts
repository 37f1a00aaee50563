import { closeSync, fstatSync, openSync, statSync } from 'node:fs';
import { reject } from '#rules/core/rejection';
import { readHeader, stampOf, type Header } from './disk';
import type { Sql } from './sql';
import { readState } from './state';

/**
 * Tells a second writer, which is welcome, from a file that was moved, or replaced by a sync tool or an older
 * copy. SQLite would go on writing to a file that has no name, or trust pages that it cached from the old one.
 */
export class FileGuard {
  /** How many times the file was found changed by someone else. */
  outsideChanges = 0;
  private readonly path: string;
  private readonly sql: Sql;
  /** Held to the end, since closing any descriptor of a file drops the process's locks on it. */
  private readonly descriptor: number;
  private readonly inode: bigint;
  private readonly game: string;
  private header: Header;
  private stamp: string;

  constructor(path: string, sql: Sql) {
    this.path = path;
    this.sql = sql;
    this.game = readState(sql).game;
    const stats = statSync(path, { bigint: true });
    this.descriptor = openSync(path, 'r');
    this.inode = stats.ino;
    this.stamp = stampOf(stats);
    this.header = readHeader(this.descriptor) ?? this.refuse();
  }

  /** Runs one transaction, unless the file is no longer the one that was opened. */
  transact<Result>(mode: 'deferred' | 'immediate', work: () => Result): Result {
    const stats = statSync(this.path, { bigint: true, throwIfNoEntry: false });
    if (stats?.ino !== this.inode) this.refuse();
    const changed = stampOf(stats) !== this.stamp;
    if (changed) {
      if (!readHeader(this.descriptor)) this.refuse();
      this.sql.db.pragma('shrink_memory');
    }
    const transaction = this.sql.db.transaction(() => {
      if (changed) this.acceptChange(stampOf(stats));
      return work();
    });
    const result = transaction[mode]();
    if (mode === 'immediate') this.noteOwnWrite();
    return result;
  }

  /** Whether the path has come to lead elsewhere, so that only this connection still sees the file. */
  isDetached(): boolean {
    return statSync(this.path, { bigint: true, throwIfNoEntry: false })?.ino !== this.inode;
  }

  close(): void {
    closeSync(this.descriptor);
  }

  private acceptChange(stamp: string): void {
    // This read takes the lock, so the header is not one that a writer is halfway through.
    const { game } = readState(this.sql);
    const header = readHeader(this.descriptor);
    if (game !== this.game || header?.format !== this.header.format || header.commits < this.header.commits)
      this.refuse();
    this.header = header;
    this.stamp = stamp;
    this.outsideChanges++;
  }

  private noteOwnWrite(): void {
    this.stamp = stampOf(fstatSync(this.descriptor, { bigint: true }));
    // Anything beyond our own commit is another writer's, and may yet be rolled back.
    const commits = Math.min(readHeader(this.descriptor)?.commits ?? 0, this.header.commits + 1);
    this.header = { ...this.header, commits };
  }

  private refuse(): never {
    return reject('error.file.moved', { path: this.path });
  }
}
