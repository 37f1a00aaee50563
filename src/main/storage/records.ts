import type { CompiledQuery } from 'kysely';
import type { NoteBody } from '#rules/core/document';
import type { Game } from '#rules/core/game';
import type { AnyRecord, Kind, Records } from '#rules/core/records';
import {
  changeOf,
  type Audience,
  type Change,
  type Field,
  type Scalar,
  type Source,
} from '#rules/core/store';
import type { Ranks } from '#rules/core/table';
import type { TimerName } from '#rules/core/trace';
import type { Text } from '#rules/core/words';
import { wordings } from '#words/translator';
import { intact, sealed } from './checksums';
import { Codec, snakeCase } from './codec';
import type { Image } from './image';
import { followImport } from './imported-notes';
import { readNote } from './notes';
import { heldTimers } from './parked';
import { readRanks } from './ranks';
import { affectsSearch, proseFields, reindex, textsOf } from './search';
import { recordTables, tables, type Row, type Sql } from './sql';
import { readState } from './state';

export function reversed({ kind, id, before, after }: Image): Image {
  return { kind, id, before: after, after: before };
}

/** The record tables of an open file, as the rules read them and as commands write them. */
export class RecordTables implements Source {
  private readonly sql: Sql;
  private readonly codecs: Map<string, Codec>;
  /** For each kind, the fields of its stat block that search covers. */
  private readonly prose: Map<string, string[]>;
  /** Reads differ only in one parameter, so each is compiled once. */
  private readonly lookups = new Map<string, CompiledQuery<Row>>();

  constructor(sql: Sql, game: Game) {
    this.sql = sql;
    this.codecs = new Map(Object.entries(game.kinds).map(([kind, schema]) => [kind, new Codec(schema)]));
    this.prose = new Map(Object.entries(game.stats).map(([kind, schema]) => [kind, proseFields(schema)]));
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
    const lookup =
      this.lookups.get(kind) ?? recordTables.selectFrom(snakeCase(kind)).selectAll().orderBy('id').compile();
    this.lookups.set(kind, lookup);
    const records = this.decode(kind, this.sql.all(lookup));
    const ranks = this.ranks(kind);
    const rankOf = ({ id }: AnyRecord): number => ranks.get(id) ?? id;
    return ranks.size > 0 ? records.toSorted((a, b) => rankOf(a) - rankOf(b)) : records;
  }

  ranks(kind: Kind): Ranks {
    return readRanks(this.sql, kind);
  }

  held(): TimerName[] {
    return heldTimers(this.sql);
  }

  where<K extends Kind>(kind: K, field: Field<K>, value: Scalar): Records[K][] {
    return this.decode(kind, this.rowsWhere(kind, field, value));
  }

  note(recordId: number, audience: Audience): NoteBody {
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

  /** Adds a record that has passed its kind's schema, outside of history. */
  insert(kind: Kind, record: { id: number }): void {
    this.write({ kind, id: record.id, before: null, after: this.codec(kind).toRow(record) });
  }

  changeOf({ kind, id, before, after }: Image): Change {
    if (!this.isKind(kind)) throw new Error(`this game has no records of kind ${kind}`);
    const record = (row: Row | null): AnyRecord | null => (row && this.decode(kind, [row])[0]) ?? null;
    return changeOf(kind, id, record(before), record(after));
  }

  /** Foreign keys are deferred, so images can be applied in any order. */
  apply(image: Image): void {
    this.write(image);
    const changed = image.kind === 'noteImport' ? followImport(this.sql, image) : undefined;
    if (changed !== undefined) this.refreshSearch(changed);
  }

  private write({ kind, id, before, after }: Image): void {
    const table = snakeCase(kind);
    const stored = before && intact(table, this.rowsWhere(kind, 'id', id)[0]);
    if (!after) {
      this.sql.run(recordTables.deleteFrom(table).where('id', '=', id));
      this.sql.run(tables.deleteFrom('record').where('id', '=', id));
    } else if (stored) {
      const changed = Object.entries(sealed({ ...stored, ...after })).filter(
        ([column, value]) => value !== stored[column],
      );
      if (changed.length > 0) this.sql.update(table, id, Object.fromEntries(changed));
    } else {
      this.sql.insert('record', sealed({ id, kind }));
      this.sql.insert(table, sealed(after));
    }
    const prose = this.prose.get(kind) ?? [];
    if (affectsSearch(before, after, prose)) reindex(this.sql, id, after, prose);
  }

  /** For when a record's notes have changed and its row has not. */
  refreshSearch(id: number): void {
    const kind = this.kindOf(id);
    if (kind) reindex(this.sql, id, this.rowsWhere(kind, 'id', id)[0] ?? null, this.prose.get(kind) ?? []);
  }

  /** Fills an empty search index. */
  indexAll(): void {
    for (const kind of this.codecs.keys())
      for (const row of this.sql.all(recordTables.selectFrom(snakeCase(kind)).selectAll()))
        reindex(this.sql, Number(row['id']), row, this.prose.get(kind) ?? []);
  }

  /** What search knows of a record, apart from its name and notes. */
  textsOf(id: number): Text[] {
    const kind = this.kindOf(id);
    return kind
      ? this.rowsWhere(kind, 'id', id).flatMap((row) => textsOf(row, this.prose.get(kind) ?? []))
      : [];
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
