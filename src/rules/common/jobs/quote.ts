import type { Context } from '../../core/context';
import { chanceThat, maxOf, median, type Chance, type Distribution } from '../../core/odds';
import { content, message, type Message } from '../../core/words';
import { currentJobOf, titleOf } from '../model/job';
import { anyHolder, nameOf } from '../model/lookup';
import { playAhead } from '../model/play-ahead';
import { holding } from '../stock/stock';
import { placeOrder, staffingWarnings, type JobOrder } from './order';

/** A job before its dice are rolled. */
export interface JobPlan {
  order: JobOrder;
  /** Goods that it uses up, money included. */
  needs: { good: string; quantity: number }[];
  yields: { good: string; least: number; most: number }[];
  /** How long the work takes, in units of `unitSeconds`. */
  length: Distribution;
  unitSeconds: number;
  /** The dice behind the length, in words. */
  dice: Message | null;
  warnings: Message[];
}

export interface Estimate {
  work: number;
  /** `null` if it would never be reached as things stand. */
  finish: number | null;
  refills: number;
}

export interface Quote extends Pick<JobPlan, 'yields' | 'dice' | 'warnings'> {
  store: ReturnType<typeof nameOf>;
  needs: { good: string; quantity: number; free: number; short: number }[];
  shortest: Estimate;
  likely: Estimate;
  longest: Estimate;
  byDeadline: Chance | null;
  /** For a worker who is using up a suit: how much work its air covers, and the chance that this is enough. */
  air: { work: number; chance: Chance } | null;
}

interface DryRun {
  /** The stretches in which the job was being worked on. */
  stretches: { from: number; until: number }[];
  refillsAt: number[];
  ranDry: boolean;
  warnings: Message[];
}

/** Time on the clock for each second of work, allowing for shifts and refills. */
const SLOWEST_PACE = 4;

/** Only a countdown on the air aboard can hold up work; the rest would just lengthen the forecast. */
export function countdownHorizon(ctx: Context, work: number): number {
  const leaksAir = ctx.store
    .all('countdown')
    .some(({ targetId }) => ctx.store.find('gauge', targetId)?.role === 'air');
  return leaksAir ? ctx.now + work * SLOWEST_PACE : ctx.now;
}

/** Orders the job on a fork, as long as it could possibly be, and watches when the work gets done. */
function tryOut(ctx: Context, plan: JobPlan, autoRefill: boolean): DryRun {
  const fork = ctx.fork();
  const order = { ...plan.order, whenBusy: plan.order.whenBusy ?? 'queue', autoRefill };
  const seconds = maxOf(plan.length) * plan.unitSeconds;
  const ordered = placeOrder(fork, order, [{ seconds }]);
  const { id, workerId } = ordered;
  const dryRun: DryRun = {
    stretches: [],
    refillsAt: [],
    ranDry: false,
    warnings: [
      ...fork.events.flatMap(({ message: said }) => (said.code === 'event.crew.walk.blocked' ? said : [])),
      ...staffingWarnings(fork, ordered),
    ],
  };
  let workingSince: number | null = null;
  let wasRefilling = Boolean(ctx.store.find('character', workerId)?.refilling);

  playAhead(fork, {
    countdownsUntil: countdownHorizon(ctx, seconds),
    observe() {
      const job = fork.store.get('job', id);
      const refilling = Boolean(fork.store.find('character', workerId)?.refilling);
      if (workingSince !== null) dryRun.stretches.push({ from: workingSince, until: fork.now });
      if (refilling && !wasRefilling && job.waiting === 'refilling') dryRun.refillsAt.push(fork.now);
      workingSince = job.workingSince === null ? null : fork.now;
      wasRefilling = refilling;
      dryRun.ranDry = job.waiting === 'noAir';
      return job.state !== 'live' || dryRun.ranDry;
    },
  });
  const { waiting } = fork.store.get('job', id);
  if (
    waiting !== null &&
    waiting !== 'noWorker' &&
    waiting !== 'offShift' &&
    waiting !== 'refilling' &&
    waiting !== 'walking'
  ) {
    dryRun.warnings.push(message('quote.stalls', { why: content(`wait.${waiting}`) }));
  }
  return dryRun;
}

export function workBy({ stretches }: Pick<DryRun, 'stretches'>, deadline: number): number {
  return stretches.reduce((work, { from, until }) => work + Math.max(0, Math.min(until, deadline) - from), 0);
}

export function estimate(dryRun: Pick<DryRun, 'stretches' | 'refillsAt'>, work: number): Estimate {
  let left = work;
  for (const { from, until } of dryRun.stretches) {
    if (left <= until - from) {
      const finish = from + left;
      return { work, finish, refills: dryRun.refillsAt.filter((at) => at < finish).length };
    }
    left -= until - from;
  }
  return { work, finish: null, refills: 0 };
}

/** What the GM should know about the worker before ordering. */
function workerWarnings(ctx: Context, { hired, workerId = null, whenBusy }: JobOrder): Message[] {
  if (hired) return [];
  const who = ctx.store.find('character', workerId);
  if (!who) return [message('quote.noWorker')];
  const current = currentJobOf(ctx, who.id);
  if (!current) return [];
  return [
    message(whenBusy === 'switch' ? 'quote.switches' : 'quote.queues', { who, job: titleOf(ctx, current) }),
  ];
}

/** Times and odds come from playing the job ahead, so donning, shifts, queues and cables all count. */
export function quote(ctx: Context, plan: JobPlan, deadline: number | undefined): Quote {
  const { length, unitSeconds, order } = plan;
  const refilled = tryOut(ctx, plan, true);
  const unrefilled = order.hired ? refilled : tryOut(ctx, plan, false);
  const chanceWithin = (work: number): Chance => chanceThat(length, (units) => units * unitSeconds <= work);
  const airWork = workBy(unrefilled, Infinity);

  return {
    store: nameOf(anyHolder(ctx, order.storeId)),
    needs: plan.needs.map(({ good, quantity }) => {
      const { free } = holding(ctx, order.storeId, good);
      return { good, quantity, free, short: Math.max(0, quantity - free) };
    }),
    yields: plan.yields,
    dice: plan.dice,
    warnings: [...plan.warnings, ...refilled.warnings, ...workerWarnings(ctx, order)],
    shortest: estimate(refilled, length.min * unitSeconds),
    likely: estimate(refilled, median(length) * unitSeconds),
    longest: estimate(refilled, maxOf(length) * unitSeconds),
    byDeadline: deadline === undefined ? null : chanceWithin(workBy(refilled, deadline)),
    air: unrefilled.ranDry ? { work: airWork, chance: chanceWithin(airWork) } : null,
  };
}
