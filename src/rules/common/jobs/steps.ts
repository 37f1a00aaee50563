import type { Context } from '../../core/context';
import { getWearable, shiftCondition } from '../model/condition';
import { about, fixtureOf, stepsOf, targetOf } from '../model/job';
import { anyHolder } from '../model/lookup';
import type { Job, JobStep } from '../model/records';
import { describeDoor } from '../model/rooms';
import { sealBreach } from '../rooms/door';
import { shiftGauge } from '../ships/gauges';
import { reportEmergency } from '../ships/places';
import { counted, moveGoods, reserve } from '../stock/stock';

/** Unlike broken, destroyed is final. A place stays, so that people can go on stripping it. */
function destroy(ctx: Context, job: Job, id: number): void {
  const what = getWearable(ctx, id);
  const condition = what.condition === null ? null : 0;
  const kind = ctx.store.kindOf(id);
  if (kind === 'place') ctx.store.update('place', id, { condition, destroyed: true });
  else if (kind === 'module') ctx.store.update('module', id, { condition, archived: true });
  else ctx.store.update('item', id, { condition, destroyed: true, archived: true, equipped: false });
  ctx.log('event.job.destroyed', { ...about(ctx, job), what });
}

export function beginStep(ctx: Context, job: Job, { good, takes }: JobStep): Job {
  if (job.stepsBegun === 0 && job.destroysTarget && job.targetId !== null) destroy(ctx, job, job.targetId);
  const target = job.effect === 'condition' && takes > 0 ? targetOf(ctx, job) : null;
  if (target && 'condition' in target && target.condition === target.conditionMax)
    ctx.warn('event.job.alreadyWhole', { ...about(ctx, job), what: target });
  if (good !== null) {
    reserve(ctx, job.storeId, good, -takes);
    moveGoods(ctx, { good, quantity: takes, fromId: job.storeId, reason: 'used', jobId: job.id });
  }
  return ctx.store.update('job', job.id, { stepsBegun: job.stepsBegun + 1 });
}

function applyGain(ctx: Context, job: Job, targetId: number, gain: number): void {
  const place = ctx.store.find('place', targetId);
  const fixture = fixtureOf(ctx, job);
  if (fixture && 'size' in fixture) {
    sealBreach(ctx, fixture);
  } else if (fixture) {
    ctx.log('event.ship.door.cut', {
      door: describeDoor(ctx, ctx.store.update('door', fixture.id, { state: 'closed' })),
    });
  } else if (job.effect === 'condition') {
    const { condition, conditionMax } = shiftCondition(ctx, getWearable(ctx, targetId), gain);
    ctx.log('event.job.condition', { ...about(ctx, job), condition, max: conditionMax });
  } else if (job.effect === 'gauge') {
    const gauge = ctx.store.get('gauge', targetId);
    ctx.log('event.job.gauge', {
      ...about(ctx, job),
      from: gauge.value,
      to: shiftGauge(ctx, gauge, gain).value,
    });
  } else if (job.effect === 'integrity' && place) {
    ctx.game.ships.mend(ctx, place, gain, about(ctx, job));
  }
  if (place) reportEmergency(ctx, place);
}

export function finishStep(ctx: Context, job: Job, { good, yields, gain, seconds }: JobStep): Job {
  const stepsDone = job.stepsDone + 1;
  const steps = stepsOf(ctx, job).length;
  if (good !== null && yields > 0) {
    moveGoods(ctx, { good, quantity: yields, toId: job.storeId, reason: 'salvaged', jobId: job.id });
    const store = anyHolder(ctx, job.storeId);
    ctx.log('event.job.yielded', { ...about(ctx, job), goods: counted(ctx, good, yields), store });
  } else if (gain === 0 && seconds > 0 && stepsDone < steps) {
    ctx.log('event.job.step', { ...about(ctx, job), done: stepsDone, steps });
  }
  if (gain !== 0 && job.targetId !== null) applyGain(ctx, job, job.targetId, gain);
  return ctx.store.update('job', job.id, { stepsDone, progress: 0, workingSince: null });
}

/** Frees the parts of steps that have not begun. */
export function releaseParts(ctx: Context, job: Job): void {
  for (const { good, takes } of stepsOf(ctx, job).slice(job.stepsBegun)) {
    if (good !== null) reserve(ctx, job.storeId, good, -takes);
  }
}
