// Ready-made jobs on a deck plan: patching a breach, and cutting through a locked door.
import { z } from 'zod';
import type { Context } from '../../core/context';
import { constant } from '../../core/odds';
import { command, query } from '../../core/operation';
import { idSchema } from '../../core/records';
import { reject } from '../../core/rejection';
import { HOUR, LONGEST_SPAN, MINUTE } from '../../core/time';
import { content } from '../../core/words';
import type { Door } from '../model/deck-records';
import { liveJobs, titleOf } from '../model/job';
import { kindAmong } from '../model/lookup';
import { describeDoor, getDoor, getRoom } from '../model/rooms';
import { homeOf } from '../model/ship';
import { inRoom, located, spotOf, type Spot } from '../model/spots';
import { getBreach } from '../rooms/door';
import { endsOf } from '../ways/passages';
import { routeOf } from '../ways/route';
import { deadlineField, logOrder, placeOrder, workerFields } from './order';
import { quote, type JobPlan } from './quote';

export const USUAL_WORK = { pinhole: 5 * MINUTE, hole: 30 * MINUTE, gash: 2 * HOUR, door: 30 * MINUTE };

const fixtureJob = z.strictObject({
  targetId: idSchema,
  seconds: z.int().min(1).max(LONGEST_SPAN).optional(),
  workerId: workerFields.workerId,
  autoRefill: workerFields.autoRefill,
  whenBusy: workerFields.whenBusy,
});

/** The side of a door that a worker reaches first. */
function nearSide(ctx: Context, door: Door, workerId: number | null): Spot {
  const who = ctx.store.find('character', workerId);
  const [one, other] = endsOf(door);
  const seconds = (side: Spot): number =>
    (who && routeOf(ctx, [who], spotOf(who), side)?.seconds) ?? Infinity;
  return located(ctx, seconds(other) < seconds(one) ? other : one);
}

function plan(ctx: Context, { targetId, seconds, ...worker }: z.output<typeof fixtureJob>): JobPlan {
  const target =
    kindAmong(ctx, ['breach', 'door'], targetId) === 'breach'
      ? getBreach(ctx, targetId)
      : getDoor(ctx, targetId);
  const isBreach = 'size' in target;
  if (!isBreach && target.state !== 'locked')
    reject('error.door.notLocked', { door: describeDoor(ctx, target) });
  const rival = liveJobs(ctx).find((job) => job.targetId === targetId);
  if (rival) reject('error.job.underWay', { job: titleOf(ctx, rival) });
  return {
    order: {
      ...worker,
      name: content(isBreach ? 'job.patch' : 'job.cut'),
      effect: isBreach ? 'patch' : 'cut',
      targetId,
      storeId: homeOf(ctx, targetId).id,
      site: isBreach ? inRoom(ctx, getRoom(ctx, target.roomId)) : nearSide(ctx, target, worker.workerId),
    },
    needs: [],
    yields: [],
    length: constant(seconds ?? USUAL_WORK[isBreach ? target.size : 'door']),
    unitSeconds: 1,
    dice: null,
    warnings: [],
  };
}

export const fixtureJobOperations = {
  'deck.job': command({
    about:
      'Patches a breach or cuts through a locked door, as a job that the worker walks to. Without `seconds` it takes the usual time. Result: `id`.',
    input: fixtureJob,
    run(ctx, input) {
      const { order, length } = plan(ctx, input);
      const job = placeOrder(ctx, order, [{ seconds: length.min, gain: 1 }]);
      logOrder(ctx, job, '', length.min);
      return { id: job.id };
    },
  }),

  'deck.quoteJob': query({
    about: 'The quote for `deck.job`, with the chance of finishing by `deadline`. See "Quotes".',
    input: fixtureJob.extend(deadlineField),
    run: (ctx, { deadline, ...input }) => quote(ctx, plan(ctx, input), deadline),
  }),
};
