// All that the players' screen gets. It is built field by field, and holds no ids: they would count what is secret.
import type { Context } from '../../core/context';
import type { NoteBody } from '../../core/document';
import { MINUTE } from '../../core/time';
import { content, type Message, type Text, type WordKey } from '../../core/words';
import { countsAir } from '../air/need';
import { airLeft } from '../air/tank';
import { runningEncounter } from '../encounters/encounter';
import type { Participant } from '../encounters/line-up';
import { inSightOf, isSeenFight } from '../encounters/sighting';
import { liveJobs, targetOf, workDone, workInAll } from '../jobs/job';
import { campaignOf, crewOf, placesOf } from '../lookup';
import { metersOfPerson, metersOfPlace, type Meter } from '../profile';
import type { Character, Job } from '../records';
import { isKnown, isOwn, isShown, noteForPlayers, spotForPlayers } from './secrecy';

export const PRESENTABLE = ['page', 'faction', 'character', 'place', 'item', 'plan'] as const;

export interface Handout {
  name: Text;
  portrait: string | null;
  body: NoteBody;
}

export interface Scene {
  campaign: Text;
  /** To the minute, or the seconds of a round that only hidden enemies fought would show. */
  now: number;
  crew: {
    name: Text;
    portrait: string | null;
    state: WordKey | null;
    where: Message;
    meters: Meter[];
    air: { left: number; max: number } | null;
  }[];
  ships: { name: Text; meters: Meter[] }[];
  jobs: { name: Text; target: Text | null; worker: Text | null; percent: number; left: number }[];
  countdowns: { name: Text; left: number }[];
  fight: {
    round: number;
    order: { name: Text; enemy: boolean; current: boolean; able: boolean; shape: Text }[];
  } | null;
  handout: Handout | null;
}

function stateOf({ status, suffocation, resting, zone }: Character): WordKey | null {
  if (status !== 'active') return `status.${status}`;
  if (suffocation) return `suffocation.${suffocation}`;
  return resting ? 'wait.resting' : zone === 'inside' ? null : `zone.${zone}.short`;
}

function member(ctx: Context, who: Character): Scene['crew'][number] {
  const suit = countsAir(ctx) ? ctx.store.find('item', who.suitId) : undefined;
  const left = suit ? Math.ceil(airLeft(suit, ctx.now) / MINUTE) * MINUTE : 0;
  return {
    name: who.name,
    portrait: who.portrait,
    state: stateOf(who),
    where: spotForPlayers(ctx, who),
    meters: metersOfPerson(ctx, who),
    air: suit ? { left, max: suit.airMax ?? 0 } : null,
  };
}

export function jobBar(ctx: Context, job: Job): Scene['jobs'][number] {
  return {
    name: job.name,
    target: (isKnown(ctx, job.targetId) && targetOf(ctx, job)?.name) || null,
    worker: ctx.store.find('character', job.workerId)?.name ?? null,
    percent: Math.floor((100 * workDone(ctx, job)) / (workInAll(ctx, job) || 1)),
    left: workInAll(ctx, job) - workDone(ctx, job),
  };
}

function shapeOf({ able, value, max }: Participant): Text {
  if (!able) return content('players.shape.out');
  const share = value / max;
  return content(
    share >= 1
      ? 'players.shape.whole'
      : share > 1 / 2
        ? 'players.shape.scratched'
        : share > 1 / 4
          ? 'players.shape.hurt'
          : 'players.shape.failing',
  );
}

function fightOf(ctx: Context): Scene['fight'] {
  const encounter = runningEncounter(ctx);
  if (!encounter || !isSeenFight(ctx, encounter)) return null;
  const seen = inSightOf(ctx, encounter).filter(({ left }) => !left);
  return {
    round: encounter.seenRound,
    order: seen.map((each) => ({
      name: each.name,
      enemy: each.side === 'enemy',
      current: each.id === encounter.seenTurnId,
      able: each.able,
      shape: shapeOf(each),
    })),
  };
}

function handoutOf(ctx: Context, id: number): Handout | null {
  const record = ctx.store.getAny(PRESENTABLE, id);
  return record.archived
    ? null
    : {
        name: record.name,
        portrait: 'portrait' in record ? record.portrait : null,
        body: noteForPlayers(ctx, id),
      };
}

export function sceneOf(ctx: Context): Scene {
  const presented = ctx.store.all('disclosure').find((each) => each.presented);
  return {
    campaign: campaignOf(ctx).name,
    now: ctx.now - (ctx.now % MINUTE),
    crew: crewOf(ctx).flatMap((who) => (who.type === 'player' ? member(ctx, who) : [])),
    ships: placesOf(ctx).flatMap((place) =>
      place.ours && place.type !== 'site' && !place.destroyed
        ? { name: place.name, meters: metersOfPlace(ctx, place) }
        : [],
    ),
    jobs: liveJobs(ctx).flatMap((job) => (isOwn(ctx, job.id) ? jobBar(ctx, job) : [])),
    countdowns: ctx.store
      .all('countdown')
      .filter(({ id }) => isShown(ctx, id))
      .toSorted((a, b) => a.due - b.due)
      .map(({ name, due }) => ({ name, left: due - ctx.now })),
    fight: fightOf(ctx),
    handout: presented ? handoutOf(ctx, presented.subjectId) : null,
  };
}
