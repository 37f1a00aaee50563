import type { Database, Statement, Transaction } from 'better-sqlite3';
import {
  DummyDriver,
  Kysely,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type Compilable,
  type CompiledQuery,
  type Generated,
} from 'kysely';
import type { GameEvent, Topic } from '#rules/core/context';
import type { Audience } from '#rules/core/store';
import type { Language } from '#rules/core/words';

export type Cell = string | number | null;
export type Row = Record<string, Cell>;

export const PAPERS = ['a4', 'letter'] as const;
export type Paper = (typeof PAPERS)[number];
export const DICE_MODES = ['app', 'ask'] as const;

export interface NoteCells {
  record_id: number;
  audience: Audience;
  body: string | null;
  body_key: string | null;
  /** 1 if `body` is the JSON of a document. */
  rich: number;
}

/** The tables that lie outside the rules' store, and so outside undo. */
export interface Tables {
  state: {
    id: number;
    game: string;
    language: Language;
    paper: Paper;
    dice: (typeof DICE_MODES)[number];
    /** Never goes back, so a note is never inherited by a later record. */
    next_id: number;
    /** The latest entry that is not undone. */
    cursor: number;
    pending: string | null;
  };
  record: { id: number; kind: string };
  entry: {
    /** Its position in the journal. */
    id: number;
    /** The id that it is known by, which lasts through corrections. */
    serial: number | null;
    trace: string | null;
    step: number;
    name: string;
    input: string;
    answers: string;
    pins: string;
    title: string;
    images: string;
  };
  /** It has its one row from the first correction on. */
  timeline: {
    id: number;
    /** No new entry gets an id up to this, since a shelf may hold one that has it. */
    reserved: number;
    /** How many shelves have been given a number. */
    shelves: number;
    aside: string | null;
  };
  revision: {
    /** Also the number of the shelf that holds the entries of the other side. */
    id: number;
    title: string;
    /** The position at which its two sides part. */
    first: number;
    cursor_before: number;
    cursor_after: number;
    aside_before: string | null;
    aside_after: string | null;
    /** 0 while it is in force; otherwise it counts itself and the entries that can be redone after it. */
    undone: number;
  };
  shelved_entry: { id: Generated<number>; shelf: number; entry: string; images: string };
  record_rank: { id: number; kind: string; rank: number };
  parked: {
    id: number;
    action: string;
    timer_type: string | null;
    timer_subject: number | null;
    /** The last answer went to it, and it has a further question. */
    latest: number;
  };
  journal_line: {
    id: Generated<number>;
    /** The entry after which it was written, and where that or the nearest before it now stands. */
    entry_id: number;
    position: number;
    at: number;
    body: string;
    told: number;
    struck: number;
  };
  event: {
    id: Generated<number>;
    entry_id: number;
    at: number;
    topic: Topic;
    tone: GameEvent['tone'];
    message: string;
    subjects: string;
    rolls: string;
    /** `null` until an event of format 1 has been judged. */
    told: string | null;
  };
  letter: {
    id: Generated<number>;
    character_id: number;
    type: 'move' | 'change' | 'whisper';
    state: 'open' | 'done' | 'declined';
    at: number;
    /** Its words, as a parameter of a message. */
    said: string;
    change: string | null;
  };
  /** By the id of the character. */
  player_note: { id: number; text: string };
  intent_reply: { id: Generated<number>; seat: string; key: string; reply: string };
  /** It has its one row from its first use on. */
  correspondence: {
    id: number;
    /** Players' changes wait for the GM. */
    nod: number;
    /** The last entry that a post has told of, where that stood, and the last of the GM's lines. */
    posted_entry: number;
    posted_position: number;
    posted_line: number;
  };
  token: { id: number; value: string };
  event_subject: { record_id: number; event_id: number };
  note: NoteCells & { typing_since: number | null };
  note_revision: NoteCells & { id: Generated<number>; replaced_at: number };
  /** Derived from the notes, as the search index is. */
  note_link: { record_id: number; audience: Audience; target_id: number };
  picture: { hash: string; type: string; bytes: Uint8Array };
  search: { rowid: number; title: string; body: string };
  sqlite_schema: { type: string; name: string; tbl_name: string; sql: string | null };
}

/** Given a bare `?` in a limit or against an index, SQLite plans the statement anew on every run, which takes ten times as long. */
class PlanOnceCompiler extends SqliteQueryCompiler {
  protected override getCurrentParameterPlaceholder(): string {
    return '+?';
  }
}

function builder<Schema>(): Kysely<Schema> {
  return new Kysely<Schema>({
    dialect: {
      createAdapter: () => new SqliteAdapter(),
      createDriver: () => new DummyDriver(),
      createIntrospector: (db) => new SqliteIntrospector(db),
      createQueryCompiler: () => new PlanOnceCompiler(),
    },
  });
}

// Kysely only builds queries here: its own transactions are asynchronous, and a command must not be.
export const tables = builder<Tables>();
/** The tables of records, whose columns come from the rules' schemas. */
export const recordTables = builder<Record<string, Row>>();

type Query<Result> = Compilable<Result> | CompiledQuery<Result>;

/** Runs Kysely's queries synchronously, preparing each distinct one once. */
export class Sql {
  readonly db: Database;
  private readonly statements = new Map<string, Statement>();
  private readonly shapes = new Map<string, CompiledQuery>();
  private readonly transaction: Transaction<(work: () => unknown) => unknown>;

  constructor(db: Database) {
    this.db = db;
    this.transaction = db.transaction((work) => work());
  }

  /** Inside another transaction it is a savepoint. */
  transact<Result>(mode: 'deferred' | 'immediate', work: () => Result): Result {
    // The one wrapper serves all work, so it cannot know the type of a result.
    return this.transaction[mode](work) as Result;
  }

  all<Result>(query: Query<Result>): Result[] {
    const { statement, parameters } = this.prepare(query);
    return statement.all(parameters);
  }

  first<Result>(query: Query<Result>): Result | undefined {
    const { statement, parameters } = this.prepare(query);
    return statement.get(parameters);
  }

  /** Returns the id of the row, if it inserted one. */
  run(query: Query<unknown>): number {
    const { statement, parameters } = this.prepare(query);
    return Number(statement.run(parameters).lastInsertRowid);
  }

  /** Returns the id of the row. */
  insert(table: string, row: Row): number {
    return this.runShaped(`insert ${table}`, row, [], () => recordTables.insertInto(table).values(row));
  }

  update(table: string, id: number, cells: Row): void {
    this.runShaped(`update ${table}`, cells, [id], () =>
      recordTables.updateTable(table).set(cells).where('id', '=', id),
    );
  }

  /** Building a query costs more than running it, so each set of columns is built once. */
  private runShaped(verb: string, cells: Row, more: Cell[], build: () => Compilable): number {
    const shape = `${verb} ${Object.keys(cells).join()}`;
    const query = this.shapes.get(shape) ?? build().compile();
    this.shapes.set(shape, query);
    return this.run({ ...query, parameters: [...Object.values(cells), ...more] });
  }

  private prepare<Result>(query: Query<Result>): {
    statement: Statement<unknown[], Result>;
    parameters: readonly unknown[];
  } {
    const { sql, parameters } = 'compile' in query ? query.compile() : query;
    const statement = this.statements.get(sql) ?? this.db.prepare(sql);
    this.statements.set(sql, statement);
    // Kysely knows the shape of the rows; the cache of statements cannot.
    return { statement: statement as Statement<unknown[], Result>, parameters };
  }
}

/** Reads a JSON column that this program wrote. */
export const fromJson: <Shape>(text: string) => Shape = JSON.parse;

/** A query that was compiled once, with other values in place of all its parameters. */
export function bound<Result>(query: CompiledQuery<Result>, ...parameters: Cell[]): CompiledQuery<Result> {
  return { ...query, parameters };
}
