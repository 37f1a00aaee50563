import type { Context } from '../../core/context';
import { sum } from '../../core/prompts';
import type { StarSystem, Voyage, VoyageLeg } from './chart-records';
import { centreOf } from './hexes';
import { inPlay } from './lookup';
import { along, type Point, rounded } from './outline';
import type { Place } from './records';

export function getSystem(ctx: Context, id: number): StarSystem {
  return inPlay(ctx.store.get('system', id));
}

export function systemsOf(ctx: Context): StarSystem[] {
  return ctx.store.all('system').filter(({ archived }) => !archived);
}

export function legsOf(ctx: Context, { id }: Voyage): VoyageLeg[] {
  return ctx.store.where('voyageLeg', 'voyageId', id);
}

export function travellersOf(ctx: Context, { id }: Voyage): Place[] {
  return ctx.store.where('place', 'voyageId', id);
}

export function boundFor(ctx: Context, { toId }: Voyage): StarSystem | Place {
  return ctx.store.getAny(['system', 'place'], toId);
}

/** Seconds flown of the present leg. */
export function flownBy({ hold, progress, since }: Voyage, now: number): number {
  return hold ? progress : progress + Math.max(0, now - since);
}

/** For one that is held, it is as if it went on now. */
export function arrivalTime(ctx: Context, voyage: Voyage): number {
  return ctx.now + sum(legsOf(ctx, voyage).map(({ seconds }) => seconds)) - flownBy(voyage, ctx.now);
}

/** Where it is on the chart, if it is on it. */
export function positionOf(ctx: Context, voyage: Voyage, now = ctx.now): Point | undefined {
  const [leg] = legsOf(ctx, voyage);
  const end = leg && ctx.store.find('system', leg.toId);
  return end && rounded(along([leg.origin, centreOf(end)], Math.min(1, flownBy(voyage, now) / leg.seconds)));
}
