// Each commit leaves a random token. A file that has ours among its latest is ours, written on by someone else.
import { randomBytes } from 'node:crypto';
import { tables, type Sql, type Tables } from './sql';

export type Token = Tables['token'];

/** The first token is never dropped: it tells one campaign from another, wherever their files are. */
const IDENTITY = 0;
export const TOKENS_KEPT = 4096;
const DROPPED_AT_ONCE = 256;

const tokens = tables.selectFrom('token').selectAll();
const LATEST = tokens.orderBy('id', 'desc').limit(1).compile();

export function latestToken(sql: Sql): Token {
  return sql.first(LATEST) ?? { id: IDENTITY - 1, value: '' };
}

export function identityOf(sql: Sql): string {
  return sql.first(tokens.where('id', '=', IDENTITY))?.value ?? '';
}

export function addToken(sql: Sql, latest = latestToken(sql)): Token {
  const token = { id: latest.id + 1, value: randomBytes(9).toString('base64url') };
  sql.insert('token', token);
  if (token.id % DROPPED_AT_ONCE === 0)
    sql.run(
      tables
        .deleteFrom('token')
        .where('id', '>', IDENTITY)
        .where('id', '<', token.id - TOKENS_KEPT),
    );
  return token;
}

/** Whether the file has been through that commit. One that lies further back than the chain is taken on trust. */
export function descendsFrom(sql: Sql, { id, value }: Token): boolean {
  const found = sql.first(tokens.where('id', '=', id));
  return found ? found.value === value : latestToken(sql).id - id >= TOKENS_KEPT;
}

/** Makes a file the next commit of another, so that whoever has the other open takes it for a second writer's work. */
export function continueChain(sql: Sql, previous: Sql): Token {
  sql.run(tables.deleteFrom('token'));
  for (const token of previous.all(tokens)) sql.insert('token', token);
  return addToken(sql);
}
