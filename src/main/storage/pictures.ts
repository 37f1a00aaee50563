import { createHash } from 'node:crypto';
import { reject } from '#rules/core/rejection';
import { tables, type Sql, type Tables } from './sql';

/** The window scales a picture down to be `added`, and an import takes it as it is. */
export const PICTURE_MEGABYTES = { added: 4, imported: 16 };

const SIGNATURES: [type: string, start: RegExp][] = [
  ['image/png', /^89504e470d0a1a0a/],
  ['image/jpeg', /^ffd8ff/],
  ['image/webp', /^52494646.{8}57454250/],
];

export function hashOf(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('hex');
}

export function pictureType(bytes: Buffer): string | undefined {
  const start = bytes.toString('hex', 0, 12);
  return SIGNATURES.find(([, signature]) => signature.test(start))?.[0];
}

/** Pictures are named by their content and never change, so undo only ever moves a hash. */
export function addPicture(sql: Sql, bytes: Buffer, limit = PICTURE_MEGABYTES.imported): string {
  if (bytes.length > limit * 2 ** 20) reject('error.picture.tooBig', { limit });
  const type = pictureType(bytes) ?? reject('error.picture.unreadable');
  const hash = hashOf(bytes);
  sql.run(
    tables
      .insertInto('picture')
      .values({ hash, type, bytes })
      .onConflict((conflict) => conflict.doNothing()),
  );
  return hash;
}

export function readPicture(sql: Sql, hash: string): Tables['picture'] | undefined {
  return sql.first(tables.selectFrom('picture').selectAll().where('hash', '=', hash));
}

export function hasPicture(sql: Sql, hash: string): boolean {
  return sql.first(tables.selectFrom('picture').select('hash').where('hash', '=', hash)) !== undefined;
}

export function pictureHashes(sql: Sql): string[] {
  return sql.all(tables.selectFrom('picture').select('hash').orderBy('hash')).map(({ hash }) => hash);
}
