import type { z } from 'zod';
import type { Context } from './context';

/** A command or query, declared once. IPC types, validation and the `run` reference all derive from it. */
export interface Operation<Schema extends z.ZodType = z.ZodType, Result = unknown, Scope = Context> {
  /** A `view` is a query shaped for one screen, which scripts cannot rely on. */
  type: 'command' | 'query' | 'view';
  about: string;
  input: Schema;
  /** It extends the latest undo step when that step began with one of these commands. */
  joins?: string[];
  /** A correction replays it as what it made, without running it. It is for imports, copies and generators. */
  verbatim?: boolean;
  run(scope: Scope, input: z.output<Schema>): Result;
}

type Declare<Scope> = <Schema extends z.ZodType, Result>(
  definition: Omit<Operation<Schema, Result, Scope>, 'type'>,
) => Operation<Schema, Result, Scope>;

export function declarer<Scope>(type: Operation['type']): Declare<Scope> {
  return (definition) => ({ type, ...definition });
}

export const command = declarer<Context>('command');
export const query = declarer<Context>('query');
export const view = declarer<Context>('view');
