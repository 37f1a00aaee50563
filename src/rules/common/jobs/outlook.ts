import type { Context } from '../../core/context';
import type { Change } from '../../core/store';
import type { Message } from '../../core/words';
import { currentJobOf, liveJobs, titleOf } from '../model/job';
import { crewOf } from '../model/lookup';
import { playAhead } from '../model/play-ahead';
import type { Character, Job } from '../model/records';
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

/** A lane that is being drawn, with what has been going on in it `since`. */
interface Drawn {
  lane: Lane;
  since: number;
  doing?: Doing;
  onAir: boolean;
  told: boolean;
}

/** Brings a lane's open stretches up to now, and opens new ones for what has just begun. */
function extend(fork: Context, drawn: Drawn): void {
  const { now } = fork;
  const { lane, since, doing, onAir, told } = drawn;
  const [lastDoing, lastAir] = [lane.doing.at(-1), lane.onAir.at(-1)];
  if (doing) {
    const continues =
      lastDoing?.until === since && lastDoing.activity === doing.activity && lastDoing.jobId === doing.jobId;
    if (continues) lastDoing.until = now;
    else lane.doing.push({ ...doing, from: since, until: now });
  }
  if (onAir) {
    if (lastAir?.until === since) lastAir.until = now;
    else lane.onAir.push({ from: since, until: now });
  }
  const person = fork.store.find('character', lane.id);
  if (person?.suffocation) lane.dryAt ??= now;
  if (person?.toldToTurnBack && !told) lane.turnBackAt ??= now;
  drawn.since = now;
  drawn.doing = doingOf(fork, lane.id);
  drawn.told = Boolean(person?.toldToTurnBack);
  drawn.onAir = Boolean(fork.store.find('item', person?.suitId ?? null)?.drainRate);
}

/** The people and jobs whose outlook a write may have changed. */
function affectedBy(fork: Context, { kind, id, before, after }: Change): (number | null | undefined)[] {
  if (kind === 'job') return [id, before?.workerId, after?.workerId];
  if (kind === 'timer') return [before?.subjectId, after?.subjectId];
  if (kind === 'item' || kind === 'walk')
    return fork.store.where('character', kind === 'item' ? 'suitId' : 'walkId', id).map((who) => who.id);
  return [id];
}

const PASSING_WAITS = new Set<Job['waiting']>(['refilling', 'resting', 'walking', 'donning']);

/** What will happen if the GM does nothing: at least until `horizon`, and on until all work has ended or stalled. */
export function outlook(ctx: Context, horizon: number): Outlook {
  const fork = ctx.fork();
  const live = liveJobs(ctx);
  const subjects = [
    ...crewOf(ctx).filter((person) => hasFuture(ctx, person)),
    ...live.filter((job) => job.hired),
  ];
  const lanes = new Map(
    subjects.map(({ id }): [number, Drawn] => [
      id,
      {
        lane: { id, doing: [], onAir: [], dryAt: null, turnBackAt: null },
        since: ctx.now,
        onAir: false,
        told: Boolean(ctx.store.find('character', id)?.toldToTurnBack),
      },
    ]),
  );
  const jobs = new Map(live.map((job): [number, JobOutlook] => [job.id, { finish: null, outOfAirAt: null }]));
  const moving = new Set<number>();
  // Looking at everyone after each instant would cost the square of the crew.
  const affected = new Set([...lanes.keys(), ...jobs.keys()]);
  fork.onWrites = (changes) => {
    for (const id of changes.flatMap((change) => affectedBy(fork, change))) if (id) affected.add(id);
  };

  function follow(job: Job, future: JobOutlook): void {
    if (job.state === 'done') future.finish = job.endedAt;
    if (job.waiting === 'noAir') future.outOfAirAt ??= fork.now;
    if (fork.timers.dueOf(JOB_TIMER, job.id) !== undefined || PASSING_WAITS.has(job.waiting))
      moving.add(job.id);
    else moving.delete(job.id);
  }

  playAhead(fork, {
    countdownsUntil: horizon,
    observe() {
      for (const id of affected) {
        const [drawn, future] = [lanes.get(id), jobs.get(id)];
        if (drawn) extend(fork, drawn);
        if (future) follow(fork.store.get('job', id), future);
      }
      affected.clear();
      return fork.now >= horizon && moving.size === 0;
    },
  });
  for (const drawn of lanes.values()) if (drawn.since < fork.now) extend(fork, drawn);
  return { lanes: [...lanes.values()].map(({ lane }) => lane), jobs };
}
