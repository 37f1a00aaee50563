import type { z } from 'zod';
import { message, type Message, type Param, type ParamsFor, type WordKey } from './words';

export type ErrorCode = Extract<WordKey, `error.${string}`>;

/** Unwinds an operation that would corrupt the campaign. Nothing of it is written. */
export class Rejection extends Error {
  readonly reason: Message;

  constructor(reason: Message) {
    super(reason.code);
    this.reason = reason;
  }
}

export function reject<Code extends ErrorCode>(code: Code, ...params: ParamsFor<Code>): never {
  throw new Rejection(message(code, ...params));
}

export function unlessRejected<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Rejection) return undefined;
    throw error;
  }
}

/** Adds to a rejection where it happened. */
export function locating<Result>(place: (reason: Message) => Message, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof Rejection ? new Rejection(place(error.reason)) : error;
  }
}

type Label = (field: string) => Param;

function explain(issue: z.core.$ZodIssue, label: Label, outerPath: PropertyKey[] = []): Message {
  const path = [...outerPath, ...issue.path];
  const field = label(path.findLast((part) => typeof part === 'string') ?? 'input');
  switch (issue.code) {
    case 'too_small':
      return issue.origin === 'number'
        ? message('error.input.tooSmall', { field, limit: Number(issue.minimum) })
        : message('error.input.empty', { field });
    case 'too_big':
      return message(
        issue.origin === 'number' || issue.origin === 'int' ? 'error.input.tooBig' : 'error.input.tooLong',
        {
          field,
          limit: Number(issue.maximum),
        },
      );
    case 'invalid_type':
      if (issue.input === undefined) return message('error.input.missing', { field });
      return issue.expected === 'int' || issue.expected === 'number'
        ? message('error.input.notWhole', { field })
        : message('error.input.wrongType', { field, expected: issue.expected });
    case 'invalid_value':
      return message('error.input.notOneOf', { field, options: issue.values.map(String) });
    case 'unrecognized_keys':
      return message('error.input.unknownField', { names: issue.keys });
    case 'invalid_union': {
      const first = issue.errors[0]?.[0];
      return first ? explain(first, label, path) : message('error.input.invalid', { field });
    }
    default:
      return message('error.input.invalid', { field });
  }
}

/** Parses outside input, or rejects it with the field and the cause. */
export function parseInput<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
  label: Label = (field) => ({ field }),
): z.output<Schema> {
  const parsed = schema.safeParse(input, { reportInput: true });
  if (parsed.success) return parsed.data;
  // A misspelt field also shows up as a missing one; the misspelling is the better clue.
  const { issues } = parsed.error;
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
  throw new Rejection(
    issue ? explain(issue, label) : message('error.input.invalid', { field: label('input') }),
  );
}
