// The contract between the window and main. Every type is derived from the tables of operations.
import type { z } from 'zod';
import type { Signal } from '#channels/window';
import type { deskOperations } from '#main/app/desk-operations';
import type { Outcome } from '#main/campaign/outcome';
import type { PrintRequest } from '#main/print/request';
import type { ConductedName, Operations } from '#main/services/table';

export type { Outcome, PrintRequest };

interface Declared {
  input: z.ZodType;
  run: (...args: never[]) => unknown;
}
type InputOf<Operation extends Declared> = z.input<Operation['input']>;
type ResultOf<Operation extends Declared> = Awaited<ReturnType<Operation['run']>>;

type DoneIn<Reply> = Reply extends { status: 'done'; result: infer Value } ? Value : never;

export type Name = keyof Operations;
export type Input<N extends Name> = InputOf<Operations[N]>;
export type Result<N extends Name> = N extends ConductedName
  ? DoneIn<ResultOf<Operations[N]>>
  : ResultOf<Operations[N]>;

export type DeskName = keyof typeof deskOperations;
export type DeskInput<N extends DeskName> = InputOf<(typeof deskOperations)[N]>;
export type DeskResult<N extends DeskName> = ResultOf<(typeof deskOperations)[N]>;

export interface Bridge {
  call<N extends Name>(name: N, input: Input<N>): Promise<Outcome<Result<N>>>;
  /** The outcome as JSON. A long list crosses to the page several times faster as one string. */
  read<N extends Name>(name: N, input: Input<N>): Promise<string>;
  desk<N extends DeskName>(name: N, input: DeskInput<N>): Promise<Outcome<DeskResult<N>>>;
  /** Returns a function that stops listening. */
  onSignal(listener: (signal: Signal) => void): () => void;
  pathOf(file: File): string;
}

declare global {
  interface Window {
    hullwatch: Bridge;
    /** On the print page. It gives `null` once everything is laid out, or what went wrong. */
    layOutSheets?: (request: PrintRequest) => Promise<string | null>;
  }
}
