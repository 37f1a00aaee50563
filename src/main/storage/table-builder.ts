// Shorthand for migrations. Released migrations depend on exactly what it generates, so it only ever grows.
import { sql, type ColumnDefinitionBuilder, type CreateTableBuilder } from 'kysely';
import { tables, type Sql } from './sql';

export interface Column {
  type: 'integer' | 'real' | 'text' | 'blob';
  nullable?: boolean;
  references?: string;
  indexed?: boolean;
  /** SQL in which `$` stands for the column. */
  check?: string;
}

export const integer: Column = { type: 'integer' };
export const real: Column = { type: 'real' };
export const count: Column = { type: 'integer', check: '$ >= 0' };
export const flag: Column = { type: 'integer', check: '$ in (0, 1)' };
export const text: Column = { type: 'text' };
export const json: Column = { type: 'text', check: 'json_valid($)' };

export function optional(column: Column): Column {
  return { ...column, nullable: true };
}

export function indexed(column: Column): Column {
  return { ...column, indexed: true };
}

export function oneOf(...values: string[]): Column {
  return { type: 'text', check: `$ in (${values.map((value) => `'${value}'`).join(', ')})` };
}

/** Indexed, or removing any record would scan this table for references to it. */
export function link(table: string): Column {
  return { type: 'integer', references: `${table}.id`, indexed: true };
}

/** The GM's own words in one column, or the key of shipped content in the other. */
export function words(name: string): Record<string, Column> {
  return {
    [name]: optional(text),
    [`${name}_key`]: { ...optional(text), check: `($ is null) <> ("${name}" is null)` },
  };
}

function define(name: string, column: Column): (builder: ColumnDefinitionBuilder) => ColumnDefinitionBuilder {
  return (builder) => {
    const required = column.nullable ? builder : builder.notNull();
    return column.check ? required.check(sql.raw(column.check.replaceAll('$', `"${name}"`))) : required;
  };
}

export function createTable(
  db: Sql,
  table: string,
  primaryKey: string[],
  columns: Record<string, Column>,
): void {
  let builder: CreateTableBuilder<string, string> = tables.schema.createTable(table);
  for (const [name, column] of Object.entries(columns)) {
    builder = builder.addColumn(name, column.type, define(name, column));
    const [target, targetColumn] = column.references?.split('.') ?? [];
    if (target && targetColumn) {
      builder = builder.addForeignKeyConstraint(`${table}_${name}`, [name], target, [targetColumn], (key) =>
        key.deferrable().initiallyDeferred(),
      );
    }
  }
  db.run(builder.addPrimaryKeyConstraint(`${table}_key`, primaryKey).modifyEnd(sql`strict`));
  for (const [name, column] of Object.entries(columns)) addIndex(db, table, name, column);
}

function addIndex(db: Sql, table: string, name: string, column: Column): void {
  if (!column.indexed) return;
  const index = tables.schema.createIndex(`${table}_by_${name}`).on(table).column(name);
  db.run(column.nullable ? index.where(sql.ref(name), 'is not', null) : index);
}

/** A table of one kind of record. Its ids are listed in `record`, which "a person or a place" can refer to. */
export function createRecordTable(db: Sql, table: string, columns: Record<string, Column>): void {
  createTable(db, table, ['id'], { id: { type: 'integer', references: 'record.id' }, ...columns });
}

/** Rows that are there already get `fallback`, which SQLite needs for a column that cannot be `null`. */
export function addColumn(
  db: Sql,
  table: string,
  name: string,
  column: Column,
  fallback?: string | number,
): void {
  db.run(
    tables.schema.alterTable(table).addColumn(name, column.type, (builder) => {
      const defined = define(name, column)(builder);
      if (column.references)
        return defined.references(column.references).modifyEnd(sql`deferrable initially deferred`);
      return fallback === undefined ? defined : defined.defaultTo(fallback);
    }),
  );
  addIndex(db, table, name, column);
}
