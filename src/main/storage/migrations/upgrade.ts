// A change of format, stated once. It reaches a record wherever one is kept: as a row, as an undo image, in a
// blueprint, in an export and in a character's file.
import { isFields, type Fields } from '#rules/core/fields';
import { snakeCase } from '../codec';
import { fromJson, recordTables, tables, type Cell, type Row, type Sql } from '../sql';
import { addColumn, type Column } from '../table-builder';
import { rewriteImages } from './rewrite-images';

interface NewField {
  column: Column;
  /** It is a state of play, which a blueprint does not hold. */
  live?: boolean;
  /** What an old record gets, given a reader of its other fields. */
  value(read: (field: string) => unknown): Cell | boolean;
}

export interface Upgrade {
  /** Changes all but the fields of records. */
  tables(sql: Sql): void;
  /** The fields that records gain, by kind. A released field keeps its name and its values. */
  fields: Record<string, Record<string, NewField>>;
  /** Brings the question that is waiting up to date. */
  question(pending: Fields): Fields;
}

/** One format's upgrade, from a part for each subject. */
export function joinUpgrades(parts: Partial<Upgrade>[]): Upgrade {
  const fields: Upgrade['fields'] = {};
  for (const [kind, gained] of parts.flatMap((part) => Object.entries(part.fields ?? {})))
    fields[kind] = { ...fields[kind], ...gained };
  return {
    tables: (sql) => parts.forEach((part) => part.tables?.(sql)),
    fields,
    question: (pending) => parts.reduce((sofar, part) => part.question?.(sofar) ?? sofar, pending),
  };
}

/** It only fills in what is missing, so it does no harm to a record that is up to date. */
export function upgradeRecord({ fields }: Pick<Upgrade, 'fields'>, kind: string, record: Fields): Fields {
  const gained = Object.entries(fields[kind] ?? {}).map(([name, field]): [string, unknown] => [
    name,
    field.value((other) => record[other]),
  ]);
  const blueprint = kind === 'template' && isFields(record['blueprint']) ? record['blueprint'] : undefined;
  return {
    ...record,
    ...Object.fromEntries(gained.filter(([name]) => !(name in record))),
    ...(blueprint && { blueprint: upgradeBlueprint({ fields }, String(record['type']), blueprint) }),
  };
}

/** Upgrades the records in some fields of a file or a blueprint. What is of the wrong shape is left for its schema to refuse. */
function upgradeParts(
  upgrade: Pick<Upgrade, 'fields'>,
  whole: Fields,
  kinds: Record<string, string>,
): Fields {
  const upgraded = { ...whole };
  for (const [field, kind] of Object.entries(kinds)) {
    const one = (part: unknown): unknown => (isFields(part) ? upgradeRecord(upgrade, kind, part) : part);
    const parts = whole[field];
    if (parts !== undefined) upgraded[field] = Array.isArray(parts) ? parts.map(one) : one(parts);
  }
  return upgraded;
}

function upgradeBlueprint({ fields }: Pick<Upgrade, 'fields'>, type: string, blueprint: Fields): Fields {
  const lasting = Object.entries(fields).map(([kind, gained]): [string, Record<string, NewField>] => [
    kind,
    Object.fromEntries(Object.entries(gained).filter(([, field]) => !field.live)),
  ]);
  const upgrade = { fields: Object.fromEntries(lasting) };
  // Every field of a place's blueprint is optional, so one that is absent stays so.
  const own =
    type === 'place' ? blueprint : upgradeRecord(upgrade, type === 'foe' ? 'character' : type, blueprint);
  return upgradeParts(upgrade, own, {
    gauges: 'gauge',
    parts: type === 'foe' ? 'item' : 'module',
  });
}

export function upgradeCharacterFile(upgrade: Pick<Upgrade, 'fields'>, file: Fields): Fields {
  const { records } = file;
  const personal = (each: unknown): unknown =>
    isFields(each) ? upgradeParts(upgrade, each, { fields: String(each['kind']) }) : each;
  return {
    ...upgradeParts(upgrade, file, { character: 'character', items: 'item' }),
    records: Array.isArray(records) ? records.map(personal) : records,
  };
}

function upgradeRow(upgrade: Upgrade, kind: string, row: Row): Row {
  const upgraded = { ...row };
  for (const [name, field] of Object.entries(upgrade.fields[kind] ?? {})) {
    const value = field.value((other) => row[snakeCase(other)]);
    upgraded[snakeCase(name)] = typeof value === 'boolean' ? Number(value) : value;
  }
  if (kind === 'template')
    upgraded['blueprint'] = JSON.stringify(
      upgradeBlueprint(upgrade, String(row['type']), fromJson(String(row['blueprint']))),
    );
  return upgraded;
}

export function migrationOf(upgrade: Upgrade): (sql: Sql) => void {
  return (sql) => {
    upgrade.tables(sql);
    const kinds = new Set([...Object.keys(upgrade.fields), 'template']);
    for (const kind of kinds) {
      const table = snakeCase(kind);
      for (const [name, { column }] of Object.entries(upgrade.fields[kind] ?? {}))
        addColumn(
          sql,
          table,
          snakeCase(name),
          column,
          column.nullable ? undefined : column.type === 'text' ? '' : 0,
        );
      for (const row of sql.all(recordTables.selectFrom(table).selectAll()))
        sql.run(
          recordTables
            .updateTable(table)
            .set(upgradeRow(upgrade, kind, row))
            .where('id', '=', Number(row['id'])),
        );
    }
    rewriteImages(sql, (kind, row) => (kinds.has(kind) ? upgradeRow(upgrade, kind, row) : row));
    const pending = sql.first(tables.selectFrom('state').select('pending'))?.pending;
    if (pending)
      sql.run(
        tables.updateTable('state').set({ pending: JSON.stringify(upgrade.question(fromJson(pending))) }),
      );
  };
}

/** A field that is the same for every old record. */
export function always(column: Column, value: Cell | boolean): NewField {
  return { column, value: () => value };
}

/** Likewise, but no blueprint gains it. */
export function live(column: Column, value: Cell | boolean): NewField {
  return { ...always(column, value), live: true };
}
