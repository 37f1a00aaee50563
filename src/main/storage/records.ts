import type { CompiledQuery } from 'kysely';
import type { Game } from '#rules/core/game';
import type { Kind, Records } from '#rules/core/records';
import type { Audience, Change, Field, Scalar, Source } from '#rules/core/store';
import type { Text } from '#rules/core/words';
import { wordings } from '#words/translator';
import { Codec, snakeCase } from './codec';
import { readNote } from './notes';
import { affectsSearch, reindex } from './search';
import { recordTables, tables, type Row, type Sql } from './sql';
import { readState } from './state';

/** A row before and after a command. Undo and redo need nothing else. */
export interface Image {
  kind: string;
  id: number;
  before: Row | null;
  after: Row | null;
}

export function reversed({ kind, id, before, after }: Image): Image {
  return { kind, id, before: after, after: before };
}

/** The record tables of an open file, as the rules read them and as commands write them. */
export class RecordTables implements Source {
  private readonly sql: Sql;
  private readonly codecs: Map<string, Codec>;
  /** Reads differ only in one parameter, so each is compiled once. */
  private readonly lookups = new Map<string, CompiledQuery<Row>>();

  constructor(sql: Sql, game: Game) {
    this.sql = sql;
    this.codecs = new Map(Object.entries(game.kinds).map(([kind, schema]) => [kind, new Codec(schema)]));
  }

  nextId(): number {
    return readState(this.sql).next_id;
  }

  kindOf(id: number): Kind | undefined {
    const kind = this.rowsWhere('record', 'id', id)[0]?.['kind'];
    return this.isKind(kind) ? kind : undefined;
  }

  find<K extends Kind>(kind: K, id: number): Records[K] | undefined {
    return this.decode(kind, this.rowsWhere(kind, 'id', id))[0];
  }

  all<K extends Kind>(kind: K): Records[K][] {
    return this.decode(
      kind,
      this.sql.all(recordTables.selectFrom(snakeCase(kind)).selectAll().orderBy('id')),
    );
  }

  where<K extends Kind>(kind: K, field: Field<K>, value: Scalar): Records[K][] {
    return this.decode(kind, this.rowsWhere(kind, field, value));
  }

  note(recordId: number, audience: Audience): Text {
    return readNote(this.sql, recordId, audience);
  }

  wordings(text: Text): string[] {
    return typeof text === 'string' ? [text] : wordings(text, readState(this.sql).language);
  }

  decode<K extends Kind>(kind: K, rows: Row[]): Records[K][] {
    const codec = this.codec(kind);
    // The codec is built from this kind's schema, and the table's CHECKs guard the values.
    return rows.map((row) => codec.fromRow(row) as Records[K]);
  }

  imageOf({ kind, id, before, after }: Change): Image {
    const codec = this.codec(kind);
    return { kind, id, before: before && codec.toRow(before), after: after && codec.toRow(after) };
  }

  /** Foreign keys are deferred, so images can be applied in any order. */
  apply({ kind, id, before, after }: Image): void {
    const table = snakeCase(kind);
    if (!after) {
      this.sql.run(recordTables.deleteFrom(table).where('id', '=', id));
      this.sql.run(tables.deleteFrom('record').where('id', '=', id));
    } else if (before) {
      const changed = Object.entries(after).filter(([column, value]) => value !== before[column]);
      if (changed.length > 0)
        this.sql.run(recordTables.updateTable(table).set(Object.fromEntries(changed)).where('id', '=', id));
    } else {
      this.sql.run(tables.insertInto('record').values({ id, kind }));
      this.sql.run(recordTables.insertInto(table).values(after));
    }
    if (affectsSearch(before, after)) reindex(this.sql, id, after);
  }

  /** For when a record's notes have changed and its row has not. */
  refreshSearch(id: number): void {
    const kind = this.kindOf(id);
    if (kind) reindex(this.sql, id, this.rowsWhere(kind, 'id', id)[0] ?? null);
  }

  private rowsWhere(kind: string, field: string, value: Scalar): Row[] {
    const key = `${kind}.${field}`;
    const lookup =
      this.lookups.get(key) ??
      recordTables
        .selectFrom(snakeCase(kind))
        .selectAll()
        .where(snakeCase(field), '=', value)
        .orderBy('id')
        .compile();
    this.lookups.set(key, lookup);
    return this.sql.all<Row>({ ...lookup, parameters: [value] });
  }

  private isKind(name: unknown): name is Kind {
    return typeof name === 'string' && this.codecs.has(name);
  }

  private codec(kind: string): Codec {
    const codec = this.codecs.get(kind);
    if (!codec) throw new Error(`this game has no records of kind ${kind}`);
    return codec;
  }
}
