import { z } from 'zod';
import type { Context } from '../../core/context';
import { idSchema } from '../../core/records';
import { momentSchema } from '../../core/time';
import { message, type Message } from '../../core/words';
import { move, suitUp } from '../air/suit';
import { fightOf } from '../model/combatants';
import { about, currentJobOf, liveJobs, queueOf, targetOf, titleOf, worksiteOf } from '../model/job';
import { getCharacter, getHolder, isConscious } from '../model/lookup';
import { checkNear } from '../model/nearness';
import type { Character, Job, JobStep, Place } from '../model/records';
import { getRoom } from '../model/rooms';
import { destinationOf, inRoom, inZone, isBreathableSpot, outsideOf, type Spot } from '../model/spots';
import { reserve } from '../stock/stock';
import { walkOf } from '../walking/walk';
import { summon } from './summons';

export type JobOrder = Pick<Job, 'name' | 'storeId'> &
  Partial<
    Pick<Job, 'targetId' | 'effect' | 'destroysTarget' | 'hired' | 'paid' | 'workerId' | 'autoRefill'>
  > & {
    whenBusy?: WhenBusy;
    goThere?: boolean;
    walk?: boolean;
    roomId?: number;
    /** As `roomId`, for a site that may be no room. */
    site?: Spot;
  };
export type StepOrder = Pick<JobStep, 'seconds'> & Partial<Omit<JobStep, 'id' | 'jobId'>>;

export const whenBusySchema = z.enum(['queue', 'switch']);
type WhenBusy = z.output<typeof whenBusySchema>;

/** The input that every kind of own work shares. */
export const workerFields = {
  workerId: idSchema.nullable().default(null),
  autoRefill: z.boolean().default(false),
  whenBusy: whenBusySchema.optional(),
  /** The worker first goes to where the object is. */
  goThere: z.boolean().default(false),
  /** With `goThere`, they walk if the object lies in a room. Whoever has walked before always does. */
  walk: z.boolean().default(false),
  /** The work is in this room, and the worker walks there. */
  roomId: idSchema.optional(),
};

export const deadlineField = { deadline: momentSchema.optional() };

/** One job a worker: a second one goes ahead of the others or behind them, as the GM says. */
function turnFor(ctx: Context, who: Character, job: Job, whenBusy: WhenBusy | undefined): number {
  const turns = liveJobs(ctx)
    .filter((other) => other.workerId === who.id && other.id !== job.id)
    .map((other) => other.turn);
  const current = queueOf(ctx, who.id).find((other) => other.id !== job.id);
  const choice =
    current &&
    (whenBusy ??
      ctx.ask<WhenBusy>({
        key: 'busy',
        reason: message('prompt.busy', { who, job: titleOf(ctx, current) }),
        choices: [
          { id: 'queue', label: message('prompt.busy.queue') },
          { id: 'switch', label: message('prompt.busy.switch') },
        ],
      }));
  return choice === 'switch' ? Math.min(0, ...turns) - 1 : Math.max(0, ...turns) + 1;
}

function siteFields({ placeId, roomId, zone }: Spot): Pick<Job, 'siteId' | 'siteRoomId' | 'siteZone'> {
  return { siteId: placeId, siteRoomId: roomId, siteZone: zone };
}

/** Unless it has a room of its own, the work is done wherever the worker is, or is about to be, when it is given to them. */
export function assign(ctx: Context, job: Job, who: Character, whenBusy?: WhenBusy): Job {
  const turn =
    job.workerId === who.id && whenBusy === undefined ? job.turn : turnFor(ctx, who, job, whenBusy);
  if (job.siting !== 'fixed') {
    const walk = walkOf(ctx, who);
    return ctx.store.update('job', job.id, {
      workerId: who.id,
      turn,
      ...siteFields(walk ?? destinationOf(who)),
      siting: who.byRoom ? 'room' : null,
    });
  }
  const assigned = ctx.store.update('job', job.id, { workerId: who.id, turn });
  if (currentJobOf(ctx, who.id)?.id === job.id && isConscious(who) && !who.resting && !fightOf(ctx, who.id))
    summon(ctx, assigned, who);
  return assigned;
}

/** The place where a job's object is, if that is not where the worker is. */
function distantSite(ctx: Context, who: Character, job: Job): Place | undefined {
  const { targetId } = job;
  const target = targetOf(ctx, job);
  const place = ctx.store.find('place', target && worksiteOf(ctx, target));
  const carried = ctx.store.find('item', targetId)?.holderId === who.id;
  return carried ||
    place?.id === (job.siting === 'fixed' ? job.siteId : (walkOf(ctx, who) ?? destinationOf(who)).placeId)
    ? undefined
    : place;
}

/** What the GM should know about this worker and this job. */
export function staffingWarnings(ctx: Context, job: Job): Message[] {
  const who = ctx.store.find('character', job.workerId);
  if (!who) return [];
  const place = distantSite(ctx, who, job);
  return [
    ...(place ? [message('event.job.notThere', { who, place })] : []),
    ...(ctx.game.jobs?.workWarnings?.(ctx, job, who) ?? []),
  ];
}

type JobObject = Partial<Pick<Job, 'targetId' | 'destroysTarget'>>;

/** Work on a place is done from outside if there is no air in it, or the job will let it out. */
export function sideOf(ctx: Context, place: Place, job: JobObject): Spot {
  const inside = inZone(ctx, place.id, 'inside');
  return isBreathableSpot(ctx, inside) && !(job.destroysTarget && job.targetId === place.id)
    ? inside
    : outsideOf(place.id);
}

/** Where a worker walks to, to get at an object. */
function siteOfObject(ctx: Context, who: Character, job: JobObject, walk = false): Spot | undefined {
  const target = targetOf(ctx, { targetId: job.targetId ?? null, effect: null });
  const room = target && 'roomId' in target ? ctx.store.find('room', target.roomId) : undefined;
  if (room) return walk || who.byRoom ? inRoom(ctx, room) : undefined;
  const place = who.byRoom ? ctx.store.find('place', target && worksiteOf(ctx, target)) : undefined;
  return place && place.id !== who.placeId ? sideOf(ctx, place, job) : undefined;
}

/** Puts a worker at a job's object at once, in a suit if need be. */
function travel(ctx: Context, who: Character, job: Job): void {
  const place = distantSite(ctx, who, job);
  if (!place) return;
  const spot = sideOf(ctx, place, job);
  if (spot.zone === 'outside') suitUp(ctx, who);
  move(ctx, getCharacter(ctx, who.id), spot);
}

/** Work in another system takes an overrule. */
export function checkReach(
  ctx: Context,
  { workerId, targetId, siteId }: Pick<Job, 'workerId' | 'targetId' | 'siteId'>,
): void {
  for (const id of [targetId, siteId]) checkNear(ctx, workerId, id);
}

/** Makes the job and its steps, and reserves its parts. Work begins when the rules next settle. */
export function placeOrder(
  ctx: Context,
  { whenBusy, goThere, walk, roomId, site: spot, workerId = null, ...order }: JobOrder,
  steps: StepOrder[],
): Job {
  getHolder(ctx, order.storeId);
  const worker = ctx.store.find('character', workerId);
  const atObject = goThere && worker ? siteOfObject(ctx, worker, order, walk) : undefined;
  const site = roomId === undefined ? (spot ?? atObject) : inRoom(ctx, getRoom(ctx, roomId));
  checkReach(ctx, { workerId, targetId: order.targetId ?? null, siteId: site?.placeId ?? null });

  if (steps.some(({ good }) => good) || order.destroysTarget)
    checkNear(ctx, order.storeId, order.targetId ?? workerId);
  let job = ctx.store.create('job', {
    targetId: null,
    effect: null,
    destroysTarget: false,
    hired: false,
    paid: 0,
    autoRefill: false,
    ...order,
    workerId: null,
    turn: 0,
    siteId: null,
    siteZone: null,
    siteRoomId: null,
    siting: null,
    ...(site && { ...siteFields(site), siting: 'fixed' }),
    state: 'live',
    hold: null,
    waiting: null,
    stepsBegun: 0,
    stepsDone: 0,
    progress: 0,
    workingSince: null,
    orderedAt: ctx.now,
    endedAt: null,
  });
  if (workerId !== null && goThere && !site) travel(ctx, getCharacter(ctx, workerId), job);
  if (workerId !== null) job = assign(ctx, job, getCharacter(ctx, workerId), whenBusy);
  addSteps(ctx, job, steps);
  return job;
}

export function addSteps(ctx: Context, job: Job, steps: StepOrder[]): void {
  const needed = new Map<string, number>();
  for (const fields of steps) {
    const { good, takes } = ctx.store.create('jobStep', {
      good: null,
      takes: 0,
      yields: 0,
      gain: 0,
      ...fields,
      jobId: job.id,
    });
    if (good !== null) needed.set(good, (needed.get(good) ?? 0) + takes);
  }
  for (const [good, quantity] of needed) reserve(ctx, job.storeId, good, quantity);
}

export function logOrder(ctx: Context, job: Job, sum: string, seconds: number): void {
  const params = { ...about(ctx, job), sum, span: { span: seconds, inHours: true } };
  ctx.log(sum === '' ? 'event.job.ordered' : 'event.job.orderedWithDice', params);
  ctx.title = ctx.events.at(-1)?.message;
  for (const warning of staffingWarnings(ctx, job)) ctx.emit('warning', warning);
}
