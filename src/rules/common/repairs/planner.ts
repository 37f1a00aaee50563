// The three operations that a game makes of its way of repairing.
import { Context } from '../../core/context';
import { reject } from '../../core/rejection';
import { message } from '../../core/words';
import { isConscious, playingTonight } from '../model/lookup';
import { homeOf } from '../model/ship';
import type { RepairModel, Worn } from './model';
import { planRepairs, type PlanInput, type RepairPlan, type Skipped } from './plan';

export interface Damage {
  things: Worn[];
  /** Those who would work unless the GM says otherwise. */
  workerIds: number[];
  storeId: number;
}

export function damageOf(ctx: Context, model: RepairModel): Damage {
  const able = playingTonight(ctx).filter(isConscious);
  const mechanics = able.filter((who) => model.isMechanic?.(who));
  return {
    things: model.worn(ctx),
    workerIds: (mechanics.length > 0 ? mechanics : able).map(({ id }) => id),
    storeId: homeOf(ctx).id,
  };
}

export function quoteRepairs(ctx: Context, model: RepairModel, input: PlanInput): RepairPlan {
  const { placed: _placed, ...plan } = planRepairs(ctx, model, input);
  return plan;
}

export interface Started {
  ids: number[];
  jobs: { id: number | undefined; targetId: number; workerId: number | null }[];
  skipped: Skipped[];
}

export function startRepairs(ctx: Context, model: RepairModel, input: PlanInput): Started {
  const { placed, jobs, skipped } = planRepairs(ctx, model, input);
  const reasons = skipped.map(({ what, why }) => message('event.job.leftOut', { what, why }));
  if (placed.length === 0)
    reject(reasons.length > 0 ? 'error.repairs.nothing' : 'error.repairs.noTargets', { reasons });
  const started = model.start(ctx, placed);
  for (const reason of reasons) ctx.emit('warning', reason);
  const ids = [...new Set(started.map(({ id }) => id))];
  ctx.title = message('repairs.started', { count: ids.length });
  return {
    ids,
    skipped,
    jobs: jobs.map(({ targetId, workerId }, index) => ({ id: started[index]?.id, targetId, workerId })),
  };
}

export const ABOUT_DAMAGE =
  "The crew's worn `things`, the most vital first, with the usual `workerIds` and `storeId` for a plan.";
export const ABOUT_PLAN =
  "Deals `targets` out in their order: each to its `workerId`, to a craftsman if `paid` (at `price`), or else to the one of `workerIds` who is likely to be free first. Result: `jobs` (`targetId`, `workerId`, the `likely` finish, the chance `byDeadline`, and `about` if walks were counted as work), `skipped` (`targetId`, `reason`), the workers who were `passedOver` (`workerId`, `reason`), `shopping` (`good`, `quantity`, its `price` at `portId`, and what a `craftsman` would charge) and the craftsmen's `bill`.";
