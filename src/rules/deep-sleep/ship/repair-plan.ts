// Each fault is put right by a roll in the field, which takes the GM's time, or goes on the yard's bill.
import { z } from 'zod';
import { logOrder } from '../../common/jobs/order';
import { nameOf } from '../../common/model/lookup';
import type { Job, Place } from '../../common/model/records';
import { ownVessels } from '../../common/model/ship';
import {
  handfulLabel,
  orderRepair,
  targetSchema,
  type Placed,
  type RepairModel,
  type Task,
} from '../../common/repairs/model';
import { repairPlanSchema, targetsOf } from '../../common/repairs/plan';
import { ABOUT_DAMAGE, ABOUT_PLAN, damageOf, quoteRepairs, startRepairs } from '../../common/repairs/planner';
import { Context } from '../../core/context';
import { PASS_OR_FAIL } from '../../core/figures';
import { command, query } from '../../core/operation';
import { dice, type Handful } from '../../core/prompts';
import { HOUR } from '../../core/time';
import { content, message, type Message } from '../../core/words';
import { skillOf } from '../crew/skills';
import { setShipStats, shipStatsOf, SPARES } from '../stats';
import {
  declared,
  logVerdict,
  resultOf,
  rollOnce,
  successChance,
  takesReroll,
  targetOf,
  THREE_DICE,
  type UnderRoll,
} from '../under-roll';
import { hull } from './model';
import { offersFor, type Offer } from './offers';
import { PATCH_CODE, planRepairRoll } from './repair';
import { orderService } from './service';
import { getShip, vesselOf } from './vessels';

const HULL = 'hitPoints';
const FIELD_SECONDS = HOUR;
const VITAL_FIRST = ['lifeSupportOut', 'enginesOut', HULL];

function needsOf(ctx: Context, ship: Place): Offer[] {
  const rank = ({ code }: Offer): number =>
    VITAL_FIRST.includes(code) ? VITAL_FIRST.indexOf(code) : VITAL_FIRST.length;
  return offersFor(ctx, ship)
    .filter(({ kind }) => kind === 'repair' || kind === 'replace')
    .toSorted((a, b) => rank(a) - rank(b));
}

function isOrdered(ctx: Context, shipId: number, code: string): boolean {
  return ctx.store
    .where('job', 'targetId', shipId)
    .some(
      ({ id, state }) =>
        state === 'live' && ctx.store.where('sleepWork', 'jobId', id).some((work) => work.code === code),
    );
}

/** What a field repair or a yard's job is still to put right. */
export function detailsOf(ctx: Context, job: Job): Message[] {
  const ship = ctx.store.find('place', job.targetId);
  const codes = ctx.store.where('sleepWork', 'jobId', job.id).map(({ code }) => code);
  return ship && codes.length > 0
    ? offersFor(ctx, ship).flatMap(({ code, label }) => (codes.includes(code) ? label : []))
    : [];
}

function rollOf(ctx: Context, { targetId }: Task, workerId: number): UnderRoll {
  return planRepairRoll(ctx, getShip(ctx, targetId), workerId);
}

/** All the rolls are made together, then any are made again, and then come the hit points of those that succeeded. */
function rollInField(ctx: Context, field: Placed[]): Map<Placed, number> {
  if (field.length === 0) return new Map();
  const handfuls = (all: Placed[], count: number) => (): Handful[] =>
    all.map((each) => ({ label: handfulLabel(ctx, each), count }));
  const { length: each } = THREE_DICE;
  const roll = ctx.judge({
    key: 'repair',
    reason: message('sleep.prompt.planRolls'),
    dice: field.flatMap(() => THREE_DICE),
    handfuls: handfuls(field, each),
    outcomes: PASS_OR_FAIL,
  });
  const mended = field.filter(({ task, order }, index) => {
    const planned = rollOf(ctx, task, order.workerId ?? 0);
    const faces = ctx.report(roll, index * each, (index + 1) * each);
    const result = roll.outcome
      ? declared(targetOf(planned), roll.outcome === 'success')
      : resultOf(planned, faces);
    logVerdict(ctx, planned, result);
    if (result.passed || roll.outcome) return result.passed;
    const key = `repair:${index}`;
    return takesReroll(ctx, key, planned) && rollOnce(ctx, `${key}:again`, planned).passed;
  });
  const patching = mended.filter(({ task }) => {
    const { value, max } = hull(getShip(ctx, task.targetId));
    return value < max;
  });
  const faces =
    patching.length === 0
      ? []
      : ctx.roll({
          key: 'patch',
          reason: message('sleep.prompt.planPatch'),
          dice: dice(patching.length, 6),
          handfuls: handfuls(patching, 1),
        });
  return new Map(mended.map((placed) => [placed, faces[patching.indexOf(placed)] ?? 0]));
}

/** `points` is `undefined` after a failed roll, whose time is spent all the same. */
function orderFieldRepair(ctx: Context, placed: Placed, points: number | undefined): Job {
  const { targetId, code, seconds, good, parts } = placed.task;
  const ship = getShip(ctx, targetId);
  const job = orderRepair(
    ctx,
    placed,
    { name: content(points === undefined ? 'sleep.job.failedRepair' : 'sleep.job.fieldRepair'), targetId },
    [{ seconds, gain: 1, good, takes: parts }],
  );
  const codes = points === undefined ? [] : [code ?? HULL, ...(points > 0 ? [`${PATCH_CODE}${points}`] : [])];
  for (const each of codes) ctx.store.create('sleepWork', { jobId: job.id, code: each, price: 0 });
  logOrder(ctx, job, '', seconds);
  if (shipStatsOf(ship).patched) ctx.warn('event.ship.sleep.repair.repeated', { ship });
  setShipStats(ctx, targetId, { patched: true });
  return job;
}

const model: RepairModel = {
  worn: (ctx) =>
    ownVessels(ctx).flatMap((ship) =>
      needsOf(ctx, ship).map(({ code, label }) => {
        const { value, max } = hull(ship);
        return {
          id: ship.id,
          code,
          what: code === HULL ? { field: HULL } : label,
          holder: nameOf(ship),
          level: code === HULL ? { value, max } : null,
        };
      }),
    ),

  taskOf(ctx, { id, code = HULL, seconds = FIELD_SECONDS, parts = 0, paid = false, price }, { yardSeconds }) {
    const ship = getShip(ctx, id);
    const offer = needsOf(ctx, ship).find((each) => each.code === code);
    const needsYard = !paid && (offer?.kind === 'replace' || shipStatsOf(ship).wrecked);
    return {
      targetId: id,
      code,
      what: offer?.label ?? nameOf(ship),
      points: 1,
      seconds: paid ? yardSeconds : seconds,
      dice: [],
      unitSeconds: 1,
      good: SPARES,
      parts,
      paid,
      price: price ?? offer?.price ?? 0,
      bar: !offer ? 'whole' : isOrdered(ctx, id, code) ? 'underWay' : needsYard ? 'yardOnly' : undefined,
    };
  },

  isMechanic: (who) => skillOf(who, 'repair') !== undefined,

  successOf: (ctx, task, who) => successChance(targetOf(rollOf(ctx, task, who.id)).target),

  start(ctx, placed) {
    const field = placed.filter(({ task }) => !task.paid);
    for (const id of new Set(field.map(({ task }) => task.targetId)))
      if (vesselOf(ctx, id))
        ctx.forbid(`fighting:${id}`, message('sleep.forbid.repairInFight', { ship: getShip(ctx, id) }));
    const mended = rollInField(ctx, field);
    const bills = new Map<number, Job>();
    return placed.map((each) => {
      const { targetId: placeId, paid, seconds } = each.task;
      if (!paid) return orderFieldRepair(ctx, each, mended.get(each));
      const lines = placed.flatMap(({ task }) =>
        task.paid && task.targetId === placeId ? { code: task.code ?? HULL, price: task.price } : [],
      );
      const at = lines.some(({ code }) => code.startsWith('replace:')) ? 'shipyard' : 'station';
      const job =
        bills.get(placeId) ?? orderService(ctx, { placeId, at, seconds, lines, purseId: each.order.storeId });
      bills.set(placeId, job);
      return job;
    });
  },
};

const input = repairPlanSchema.extend({ targets: targetsOf(targetSchema.omit({ points: true })) });

export const repairPlanOperations = {
  'deep-sleep.worn': query({
    about: ABOUT_DAMAGE,
    input: z.strictObject({}),
    run: (ctx) => damageOf(ctx, model),
  }),

  'deep-sleep.planRepairs': query({
    about: `${ABOUT_PLAN} A target is a ship and a \`code\` of \`deep-sleep.offers\` (by default its hit points). In the field it takes \`seconds\` (an hour) and \`parts\` (none), and its chance counts the roll. What is \`paid\` goes on one bill for each ship, and takes \`yardSeconds\`.`,
    input,
    run: (ctx, plan) => quoteRepairs(ctx, model, plan),
  }),

  'deep-sleep.startRepairs': command({
    about:
      'Starts the jobs of `deep-sleep.planRepairs`. Field repairs are rolled now, and take effect when their time is up. Prompts: `repair` (3d6 for each), `repair:N:reroll` for the Nth from 0, `patch`. Result: `ids`, `jobs`, `skipped`.',
    input,
    run: (ctx, plan) => startRepairs(ctx, model, plan),
  }),
};
