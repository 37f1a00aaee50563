import { z } from 'zod';
import type { Context } from '#rules/core/context';
import type { Operation } from '#rules/core/operation';
import { answersSchema } from '#rules/core/prompts';
import { parseInput, reject } from '#rules/core/rejection';
import { soundnessOf } from '../storage/file';
import { mayBeDamage } from '../storage/soundness';
import { explainFailure } from '../system/file-errors';
import type { Campaign } from './campaign';
import type { Conducted } from './conducted';
import { done, type Outcome } from './outcome';
import { play, type Request } from './play';

const requestSchema = z.strictObject({
  name: z.string(),
  input: z.unknown().default({}),
  answers: answersSchema.optional(),
});

/** A command that is played and journalled like any other, but reads what the rules cannot: files and pictures. */
export interface FileCommand<Schema extends z.ZodType = z.ZodType, Result = unknown> extends Pick<
  Operation<Schema>,
  'type' | 'about' | 'input'
> {
  run(ctx: Context, input: z.output<Schema>, campaign: Campaign): Result;
}

export function fileCommand<Schema extends z.ZodType, Result>(
  declaration: Omit<FileCommand<Schema, Result>, 'type'>,
): FileCommand<Schema, Result> {
  return { type: 'command', ...declaration };
}

function asOperation(command: FileCommand, campaign: Campaign): Operation {
  return { ...command, run: (ctx, input) => command.run(ctx, input, campaign) };
}

export function playFileCommand(campaign: Campaign, command: FileCommand, request: Request): Outcome {
  return campaign.write(() => play(campaign, asOperation(command, campaign), request));
}

/** What can be called besides the operations of the campaign's game. */
export interface Table {
  services: Record<string, Operation<z.ZodType, unknown, Campaign>>;
  commands: Record<string, FileCommand>;
  conducted: Record<string, Conducted>;
}

export function own<Value>(table: Record<string, Value>, name: string): Value | undefined {
  return Object.hasOwn(table, name) ? table[name] : undefined;
}

function operationOf(campaign: Campaign, name: string): Operation {
  return (
    own(campaign.game.operations, name) ?? reject('error.request.unknownName', { name: name.slice(0, 100) })
  );
}

/** What a request is to do, and in which kind of transaction. */
interface Route {
  type: Operation['type'];
  work: () => Outcome;
}

function route({ services, commands, conducted }: Table, campaign: Campaign, request: Request): Route {
  const { name, input, answers = {} } = request;
  const conductor = own(conducted, name);
  if (conductor)
    return {
      type: conductor.type,
      work: () => conductor.run(campaign, parseInput(conductor.input, input), answers),
    };
  const service = own(services, name);
  if (service)
    return { type: service.type, work: () => done(service.run(campaign, parseInput(service.input, input))) };
  const command = own(commands, name);
  const operation = command ? asOperation(command, campaign) : operationOf(campaign, name);
  return {
    type: operation.type,
    work: () =>
      operation.type === 'command'
        ? play(campaign, operation, request)
        : done(operation.run(campaign.context(), parseInput(operation.input, input))),
  };
}

/** Damage to what is derived is mended on the spot, and the request is made again. */
function mending<Result>(campaign: Campaign, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!mayBeDamage(error) || campaign.damaged || campaign.sql.db.memory) throw error;
    // A file that was replaced under the connection reads as damaged, and is refused here as what it is.
    campaign.outsideVersion();
    if (soundnessOf(campaign.sql).state !== 'mendable') throw error;
    return campaign.mend() ? work() : reject('error.file.indexDamaged', { path: campaign.path });
  }
}

/**
 * Handles one request in one transaction. It never throws, and a `done` command is already on disk.
 * `instead` looks first, in the same transaction, and what it gives is the answer.
 */
export function dispatchBy<Other = never>(
  table: Table,
  campaign: Campaign,
  request: unknown,
  instead?: (request: Request) => Other | undefined,
): Outcome | Other {
  try {
    const parsed = parseInput(requestSchema, request);
    const asked = { ...parsed, input: parsed.input ?? {} };
    const { type, work } = route(table, campaign, asked);
    const answer = (): Outcome | Other => instead?.(asked) ?? work();
    return mending(campaign, () => (type === 'command' ? campaign.write(answer) : campaign.read(answer)));
  } catch (error) {
    const reason = explainFailure(error, campaign.path, 'writing');
    if (reason.code === 'error.file.damaged') campaign.markDamaged();
    return { status: 'rejected', reason };
  }
}
