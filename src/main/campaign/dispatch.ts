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

export function playFileCommand(campaign: Campaign, command: FileCommand, request: Request): Outcome {
  const operation: Operation = { ...command, run: (ctx, input) => command.run(ctx, input, campaign) };
  return campaign.write(() => play(campaign, operation, request));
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

function route({ services, commands, conducted }: Table, campaign: Campaign, request: Request): Outcome {
  const { name, input, answers = {} } = request;
  const conductor = own(conducted, name);
  if (conductor) {
    const work = (): Outcome => conductor.run(campaign, parseInput(conductor.input, input), answers);
    return conductor.type === 'command' ? campaign.write(work) : campaign.read(work);
  }
  const command = own(commands, name);
  if (command) return playFileCommand(campaign, command, request);
  const service = own(services, name);
  if (service) {
    const work = (): Outcome => done(service.run(campaign, parseInput(service.input, input)));
    return service.type === 'command' ? campaign.write(work) : campaign.read(work);
  }
  const operation = operationOf(campaign, name);
  if (operation.type === 'command') return campaign.write(() => play(campaign, operation, request));
  return campaign.read(() => done(operation.run(campaign.context(), parseInput(operation.input, input))));
}

/** Damage to what is derived is mended on the spot, and the request is made again. */
function mending(campaign: Campaign, work: () => Outcome): Outcome {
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

/** Handles one request in one transaction. It never throws, and a `done` command is already on disk. */
export function dispatchBy(table: Table, campaign: Campaign, request: unknown): Outcome {
  try {
    const { input, ...rest } = parseInput(requestSchema, request);
    return mending(campaign, () => route(table, campaign, { ...rest, input: input ?? {} }));
  } catch (error) {
    const reason = explainFailure(error, campaign.path, 'writing');
    if (reason.code === 'error.file.damaged') campaign.markDamaged();
    return { status: 'rejected', reason };
  }
}
