// Work at a station or a shipyard: paid in advance, and done on the clock.
import { z } from 'zod';
import { logOrder, placeOrder } from '../../common/jobs/order';
import { liveJobs } from '../../common/model/job';
import { getHolder } from '../../common/model/lookup';
import { amountSchema, type Job } from '../../common/model/records';
import { warnAbout, warningsAbout } from '../../common/model/warnings';
import { counted, holding, moveGoods } from '../../common/stock/stock';
import type { Context } from '../../core/context';
import { command, query } from '../../core/operation';
import { sum } from '../../core/prompts';
import { idSchema } from '../../core/records';
import { reject } from '../../core/rejection';
import type { Change } from '../../core/store';
import { LONGEST_SPAN } from '../../core/time';
import { content, message, type Message } from '../../core/words';
import { CREDITS, shipStatsOf } from '../stats';
import { offersFor, type Offer } from './offers';
import { deliverFieldWork } from './repair';
import { fittedModules } from './state';
import { getShip } from './vessels';

export const YARDS = ['station', 'shipyard'] as const;

const order = z.strictObject({
  placeId: idSchema,
  at: z.enum(YARDS).default('station'),
  seconds: z.int().min(1).max(LONGEST_SPAN),
  purseId: idSchema.optional(),
  /** Left out, it is everything that such a place can put right. */
  lines: z
    .array(z.strictObject({ code: z.string(), price: amountSchema.optional() }))
    .max(100)
    .optional(),
});

type Line = Omit<Offer, 'carryOut'>;

function lineOf({ code, kind, label, price }: Offer): Line {
  return { code, kind, label, price };
}

function quote(
  ctx: Context,
  { placeId, at, seconds, purseId = placeId, lines: wanted }: z.output<typeof order>,
): { lines: Line[]; total: number; free: number; finish: number; warnings: Message[] } {
  const ship = getShip(ctx, placeId);
  const offers = offersFor(ctx, ship).map(lineOf);
  const lines =
    wanted?.map(({ code, price }) => {
      const offer =
        offers.find((each) => each.code === code) ??
        reject('error.input.notOneOf', { field: 'code', options: offers.map((each) => each.code) });
      return { ...offer, price: price ?? offer.price };
    }) ?? offers.filter(({ kind }) => kind === 'repair' || (kind === 'replace' && at === 'shipyard'));
  const ordered = liveJobs(ctx).flatMap((job) =>
    job.targetId === placeId ? ctx.store.where('sleepWork', 'jobId', job.id) : [],
  );
  const slots = shipStatsOf(ship).slots + lines.filter(({ code }) => code === 'upgrade:slots').length;
  const fitted = fittedModules(ctx, ship).length + lines.filter(({ kind }) => kind === 'install').length;
  return {
    lines,
    total: sum(lines.map(({ price }) => price)),
    free: holding(ctx, getHolder(ctx, purseId).id, CREDITS).free,
    finish: ctx.now + seconds,
    warnings: [
      ...lines
        .filter(({ kind }) => at === 'station' && kind !== 'repair')
        .map(({ label }) => message('event.job.sleep.yardOnly', { line: label })),
      ...lines
        .filter(({ code }) => ordered.some((work) => work.code === code))
        .map(({ label }) => message('event.job.sleep.ordered', { line: label })),
      ...(fitted > slots ? [message('event.ship.sleep.tooManyModules', { ship, fitted, slots })] : []),
    ],
  };
}

/** Each line is carried out on the ship as it is by then; what no longer needs doing is passed over. */
function deliver(ctx: Context, job: Job): void {
  const isField = !job.hired;
  for (const { code } of ctx.store.where('sleepWork', 'jobId', job.id)) {
    const ship = ctx.store.find('place', job.targetId);
    if (ship && isField) {
      deliverFieldWork(ctx, ship, code);
      continue;
    }
    const offer = ship && offersFor(ctx, ship).find((each) => each.code === code);
    if (!ship || !offer) continue;
    const known = warningsAbout(ctx, ship.id);
    offer.carryOut();
    ctx.log('event.job.sleep.done', { ship, line: offer.label });
    warnAbout(ctx, ship.id, known);
  }
}

export function settleService(ctx: Context, { kind, before, after }: Change): void {
  if (kind === 'job' && before?.state === 'live' && after?.state === 'done') deliver(ctx, after);
}

export function orderService(ctx: Context, input: z.output<typeof order>): Job {
  const { placeId, at, seconds, purseId = placeId } = input;
  const { lines, total, warnings } = quote(ctx, input);
  if (lines.length === 0) reject('error.sleep.nothingOrdered');
  const name = content(`sleep.service.${at}`);
  const job = placeOrder(ctx, { name, hired: true, paid: total, storeId: purseId, targetId: placeId }, [
    { seconds, gain: 1 },
  ]);
  for (const { code, price } of lines) ctx.store.create('sleepWork', { jobId: job.id, code, price });
  moveGoods(ctx, { good: CREDITS, quantity: total, fromId: purseId, reason: 'paid', jobId: job.id });
  logOrder(ctx, job, '', seconds);
  const bill = lines.map(({ label, price }) => message('sleep.service.line', { label, price }));
  ctx.log('event.job.sleep.paid', {
    purse: getHolder(ctx, purseId),
    price: counted(ctx, CREDITS, total),
    bill,
  });
  for (const warning of warnings) ctx.emit('warning', warning);
  return job;
}

export const serviceOperations = {
  'deep-sleep.offers': query({
    about: 'All that could be ordered for a ship: each line with its `code`, `kind`, `label` and `price`.',
    input: z.strictObject({ placeId: idSchema }),
    run: (ctx, { placeId }) => offersFor(ctx, getShip(ctx, placeId)).map(lineOf),
  }),
  'deep-sleep.serviceQuote': query({
    about:
      "The bill for `deep-sleep.service`: `lines`, `total`, the payer's `free` credits, `finish` and `warnings`.",
    input: order,
    run: quote,
  }),
  'deep-sleep.service': command({
    about:
      'Orders work at a station or shipyard, as a job of `seconds`. `lines` come from `deep-sleep.offers`, each at its `price` unless another is given; left out, they are a full repair. The ship or `purseId` pays in advance. Result: `id`.',
    input: order,
    run: (ctx, input) => ({ id: orderService(ctx, input).id }),
  }),
};
