import { Context } from '../../core/context';
import { siteOf } from '../model/job';
import type { Character, Job, Wait } from '../model/records';
import { isSameSpot, located, spotOf } from '../model/spots';
import { dress, startWalk, walkOf } from '../walking/walk';
import { routeOf, whyNoWay } from '../ways/route';

/** Sends a worker to a job that has a site of its own, in a suit if the way or the work lacks air. */
export function summon(ctx: Context, job: Job, who: Character): void {
  const stored = siteOf(job);
  if (!stored) return;
  const site = located(ctx, stored);
  const route = routeOf(ctx, [who], spotOf(who), site);
  if (!route) return ctx.warn('event.crew.walk.blocked', { reason: whyNoWay(ctx, [who], spotOf(who), site) });
  startWalk(ctx, [who], route, site, { suitUp: true });
  // The air of a holed room will not last.
  if (job.effect === 'patch' && !ctx.store.get('place', site.placeId).airOutside) dress(ctx, [who]);
}

export function isOnTheWay(ctx: Context, job: Job, who: Character): boolean {
  const [walk, site] = [walkOf(ctx, who), siteOf(job)];
  return Boolean(
    walk && site && walk.stage !== 'halted' && isSameSpot(located(ctx, walk), located(ctx, site)),
  );
}

/** After these a worker sets out unasked. One whom the GM has sent elsewhere stays there. */
export const WAITS_BEFORE_SETTING_OUT: ReadonlySet<Wait | null> = new Set([
  'busy',
  'paused',
  'broke',
  'resting',
  'fighting',
  'down',
] as const);
