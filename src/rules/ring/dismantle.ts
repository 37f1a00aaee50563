import { z } from 'zod';
import { onePiece } from '../common/items/item';
import { addSteps, deadlineField, logOrder, placeOrder, workerFields } from '../common/jobs/order';
import { quote, type JobPlan } from '../common/jobs/quote';
import { getWearable, type Wearable } from '../common/model/condition';
import { liveJobs, titleOf } from '../common/model/job';
import { campaignOf, crewOf, inPlay } from '../common/model/lookup';
import { homeOf } from '../common/model/ship';
import type { Context } from '../core/context';
import { writeSum } from '../core/formula';
import { oneOf, sumOfDice } from '../core/odds';
import { command, query } from '../core/operation';
import { dice, sum } from '../core/prompts';
import { idSchema } from '../core/records';
import { reject } from '../core/rejection';
import { HOUR } from '../core/time';
import { content, message, type Message } from '../core/words';
import { hoursDie, partOf } from './parts';
import { COMPONENTS, itemStatsOf, MACHINE_PARTS } from './stats';

const dismantleInput = z.strictObject({ targetId: idSchema, ...workerFields, storeId: idSchema.optional() });
type DismantleInput = z.output<typeof dismantleInput>;

const D6_FACES = [1, 2, 3, 4, 5, 6];

function dismantlable(ctx: Context, id: number): Wearable {
  const what = inPlay(getWearable(ctx, id));
  const taken = liveJobs(ctx).some((job) => job.targetId === id && job.destroysTarget);
  if (taken || ('destroyed' in what && what.destroyed)) reject('error.destroyed', { what });
  if (id === campaignOf(ctx).storeId) reject('error.place.isStore');
  return what;
}

function peopleAboard(ctx: Context, place: Wearable): Message[] {
  const people = crewOf(ctx).filter(
    (person) => person.placeId === place.id && person.zone === 'inside' && person.seal !== 'sealed',
  );
  return people.length > 0 ? [message('event.job.ring.peopleAboard', { place, people })] : [];
}

/** The rules strip weapons, electronics and vehicles. Electronics are what has Condition and takes components. */
function isStrippable(what: Wearable): boolean {
  if ('atmosphere' in what) return what.type !== 'site';
  if ('holderId' in what && what.role === 'weapon') return !itemStatsOf(what).natural;
  return (
    what.condition !== null && what.role !== 'suit' && what.role !== 'armor' && partOf(what) === COMPONENTS
  );
}

/** A vehicle gives its Condition + d6 machine parts; a weapon or gadget gives one component. */
function planDismantling(
  ctx: Context,
  what: Wearable,
  { storeId, targetId: _target, ...worker }: DismantleInput,
): JobPlan {
  const part = partOf(what);
  const condition = what.condition ?? 0;
  const counts = part === MACHINE_PARTS ? D6_FACES.map((face) => condition + face) : [1];
  return {
    order: {
      name: content('ring.job.dismantle'),
      targetId: what.id,
      destroysTarget: true,
      storeId:
        storeId ??
        ctx.pin('storeId', () =>
          'holderId' in what && part !== MACHINE_PARTS ? what.holderId : homeOf(ctx, what.id).id,
        ),
      ...worker,
    },
    needs: [],
    yields: [{ good: part, least: Math.min(...counts), most: Math.max(...counts) }],
    length: oneOf(counts.map((count) => sumOfDice(count, hoursDie(part)))),
    unitSeconds: HOUR,
    dice:
      part === MACHINE_PARTS
        ? message('ring.hours.salvage', { condition })
        : message('ring.hours.dice', { number: 1, sides: 6 }),
    warnings: [
      ...(isStrippable(what) ? [] : [message('event.job.ring.notStrippable', { what })]),
      ...peopleAboard(ctx, what),
    ],
  };
}

function startDismantling(ctx: Context, input: DismantleInput): { id: number } {
  const what = onePiece(ctx, dismantlable(ctx, input.targetId).id);
  const { order, warnings } = planDismantling(ctx, what, input);
  const job = placeOrder(ctx, order, []);
  const part = partOf(what);

  let parts = 1;
  if (part === MACHINE_PARTS) {
    const condition = what.condition ?? 0;
    const face = ctx.rollOne('salvage', message('ring.prompt.salvage', { what, condition }), 6);
    parts = condition + face;
    ctx.log('event.job.ring.salvage', { what, condition, face, count: parts, job: titleOf(ctx, job) });
  }
  const reason = message('ring.prompt.hours', { job: titleOf(ctx, job) });
  const hours = ctx.roll({ key: 'hours', reason, dice: dice(parts, hoursDie(part)) });
  addSteps(
    ctx,
    job,
    hours.map((face) => ({ seconds: face * HOUR, good: part, yields: 1 })),
  );
  logOrder(ctx, job, writeSum(hours), sum(hours) * HOUR);
  for (const warning of warnings) ctx.emit('warning', warning);
  return { id: job.id };
}

export const dismantleOperations = {
  'ring.dismantle': command({
    about:
      'Starts stripping an item, module or vessel, which is destroyed when the work begins. Parts arrive at `storeId` one by one. Prompts: `salvage` (machine parts only), then `hours`. Result: `id`.',
    input: dismantleInput,
    run: startDismantling,
  }),
  'ring.quoteDismantle': query({
    about: 'The quote for `ring.dismantle`. See "Quotes".',
    input: dismantleInput.extend(deadlineField),
    run: (ctx, { deadline, ...input }) =>
      quote(ctx, planDismantling(ctx, dismantlable(ctx, input.targetId), input), deadline),
  }),
};
