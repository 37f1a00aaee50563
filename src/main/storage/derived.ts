// The tables that are worked out from the others, and so can be thrown away and made again.
import { tables, type Sql } from './sql';

const DERIVED = ['search', 'note_link', 'event_subject'];

export function isDerived(table: string): boolean {
  // A search index keeps itself in tables named after it.
  return DERIVED.includes(table) || table.startsWith('search_');
}

const SCHEMA = tables.selectFrom('sqlite_schema').select(['type', 'name', 'tbl_name', 'sql']);

/** The tables that hold the campaign itself. */
export function sourceTables(sql: Sql): string[] {
  return sql
    .all(SCHEMA.where('type', '=', 'table').orderBy('name'))
    .flatMap(({ name }) => (isDerived(name) || name.startsWith('sqlite_') ? [] : name));
}

/**
 * Puts empty tables, as `model` has them, in place of the derived ones. A damaged table cannot be dropped, so
 * it is struck from the schema, and its pages stay until the next VACUUM.
 */
export function emptyDerivedTables(sql: Sql, model: Sql): void {
  const struck = sql.all(SCHEMA).flatMap(({ tbl_name: table }) => (isDerived(table) ? table : []));
  sql.db.unsafeMode(true).pragma('writable_schema = ON');
  try {
    sql.run(tables.deleteFrom('sqlite_schema').where('tbl_name', 'in', struck));
  } finally {
    sql.db.pragma('writable_schema = RESET');
    sql.db.unsafeMode(false);
  }
  for (const { sql: statement } of model.all(SCHEMA.where('tbl_name', 'in', DERIVED)))
    if (statement) sql.db.exec(statement);
}
