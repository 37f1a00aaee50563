import type { Context } from '../../core/context';
import type { Message } from '../../core/words';
import { currentJobOf, liveJobs, titleOf } from '../model/job';
import { crewOf } from '../model/lookup';
import { playAhead } from '../model/play-ahead';
import type { Character } from '../model/records';
import { airOfRoom } from '../model/room-air';
import { walkOf } from '../walking/walk';
import { JOB_TIMER } from './progress';

export type Activity = 'work' | 'donning' | 'refilling' | 'resting' | 'walking' | 'searching' | 'offShift';

export interface Stretch {
  from: number;
  until: number;
}

export interface Lane {
  /** A person, or a hired job. */
  id: number;
  doing: (Stretch & { activity: Activity; jobId: number | null; title: Message | null })[];
  /** When their suit is draining. */
  onAir: Stretch[];
  dryAt: number | null;
  /** When the clock will stop to tell them to turn back. */
  turnBackAt: number | null;
}

export interface JobOutlook {
  finish: number | null;
  /** When its worker's air gives out with the job unfinished. */
  outOfAirAt: number | null;
}

export interface Outlook {
  lanes: Lane[];
  jobs: Map<number, JobOutlook>;
}

type Doing = Omit<Lane['doing'][number], keyof Stretch>;

function doingOf(ctx: Context, id: number): Doing | undefined {
  const person = ctx.store.find('character', id);
  if (person?.seal === 'donning') return { activity: 'donning', jobId: null, title: null };
  if (person?.refilling) return { activity: 'refilling', jobId: null, title: null };
  const stage = person && walkOf(ctx, person)?.stage;
  if (stage && stage !== 'halted')
    return { activity: stage === 'searching' ? stage : 'walking', jobId: null, title: null };
  if (person?.resting) return { activity: 'resting', jobId: null, title: null };
  const job = person ? currentJobOf(ctx, id) : ctx.store.get('job', id);
  if (job?.state !== 'live' || (job.waiting !== null && job.waiting !== 'offShift')) return undefined;
  return { activity: job.waiting ?? 'work', jobId: job.id, title: titleOf(ctx, job) };
}

export function hasFuture(ctx: Context, person: Character): boolean {
  return (
    person.suitId !== null ||
    person.resting !== null ||
    person.suffocation !== null ||
    person.walkId !== null ||
    (person.roomId !== null &&
      airOfRoom(ctx, { id: person.roomId, placeId: person.placeId }).thinAt !== null) ||
    currentJobOf(ctx, person.id) !== undefined
  );
}

/** Brings a lane's open stretches up to now, and opens new ones for what has just begun. */
function extend(
  fork: Context,
  lane: Lane,
  since: number,
  open: { doing?: Doing; onAir: boolean; told: boolean },
): typeof open {
  const { now } = fork;
  const [lastDoing, lastAir] = [lane.doing.at(-1), lane.onAir.at(-1)];
  if (open.doing) {
    const continues =
      lastDoing?.until === since &&
      lastDoing.activity === open.doing.activity &&
      lastDoing.jobId === open.doing.jobId;
    if (continues) lastDoing.until = now;
    else lane.doing.push({ ...open.doing, from: since, until: now });
  }
  if (open.onAir) {
    if (lastAir?.until === since) lastAir.until = now;
    else lane.onAir.push({ from: since, until: now });
  }
  const person = fork.store.find('character', lane.id);
  if (person?.suffocation) lane.dryAt ??= now;
  if (person?.toldToTurnBack && !open.told) lane.turnBackAt ??= now;
  return {
    doing: doingOf(fork, lane.id),
    told: Boolean(person?.toldToTurnBack),
    onAir: Boolean(fork.store.find('item', person?.suitId ?? null)?.drainRate),
  };
}

/** What will happen if the GM does nothing: at least until `horizon`, and on until all work has ended or stalled. */
export function outlook(ctx: Context, horizon: number): Outlook {
  const fork = ctx.fork();
  const live = liveJobs(ctx);
  const subjects = [
    ...crewOf(ctx).filter((person) => hasFuture(ctx, person)),
    ...live.filter((job) => job.hired),
  ];
  const lanes = subjects.map(({ id }): Lane => ({ id, doing: [], onAir: [], dryAt: null, turnBackAt: null }));
  const jobs = new Map(live.map((job): [number, JobOutlook] => [job.id, { finish: null, outOfAirAt: null }]));
  let open = lanes.map(({ id }): Parameters<typeof extend>[3] => ({
    onAir: false,
    told: Boolean(ctx.store.find('character', id)?.toldToTurnBack),
  }));
  let since = ctx.now;

  playAhead(fork, {
    countdownsUntil: horizon,
    observe() {
      open = lanes.map((lane, index) =>
        extend(fork, lane, since, open[index] ?? { onAir: false, told: false }),
      );
      since = fork.now;
      let moving = false;
      for (const [id, future] of jobs) {
        const job = fork.store.get('job', id);
        if (job.state === 'done') future.finish = job.endedAt;
        if (job.waiting === 'noAir') future.outOfAirAt ??= fork.now;
        moving ||=
          fork.timers.dueOf(JOB_TIMER, id) !== undefined ||
          job.waiting === 'refilling' ||
          job.waiting === 'resting' ||
          job.waiting === 'walking' ||
          job.waiting === 'donning';
      }
      return fork.now >= horizon && !moving;
    },
  });
  return { lanes, jobs };
}
