// What a ship leaves behind.
import type { Context } from '../../core/context';
import { isSame } from '../../core/store';
import { content, message } from '../../core/words';
import { arrive } from '../air/suit';
import { carriesPlayers } from '../chart/systems';
import { foesInPlay } from '../model/combatants';
import { about, liveJobs } from '../model/job';
import { crewOf, placesOf } from '../model/lookup';
import { isNear, placeAround } from '../model/nearness';
import type { Character, Place } from '../model/records';
import { inZone, outsideOf } from '../model/spots';
import { docksOf, undock } from '../rooms/door';
import { createPlace } from '../ships/places';
import { walkOf } from '../walking/walk';

export function castOff(ctx: Context, convoy: Place[]): void {
  const isAlong = (id: number | null): boolean => convoy.some((place) => place.id === id);
  for (const { id } of convoy)
    for (const { placeId, toPlaceId } of docksOf(ctx, id)) {
      const otherId = placeId === id ? toPlaceId : placeId;
      if (otherId !== null && !isAlong(otherId)) undock(ctx, id, otherId);
    }
}

/** A place that the players have explored is not near everything: it stays in the system that they leave. */
export function leaveExplored(ctx: Context, ship: Place, convoy: Place[]): void {
  if (ship.systemId === null || !carriesPlayers(ctx, ship)) return;
  for (const { id, ours, airStarted, systemId, voyageId } of placesOf(ctx))
    if (
      airStarted &&
      !ours &&
      systemId === null &&
      voyageId === null &&
      !convoy.some((place) => place.id === id)
    )
      ctx.store.update('place', id, { systemId: ship.systemId });
}

/** Ends whatever joined a place that has moved to what is now far from it: docks, cables, walks and work. */
export function breakTies(ctx: Context, placeId: number): void {
  const isCut = (oneId: number | null, otherId: number | null): boolean =>
    [oneId, otherId].some((id) => placeAround(ctx, id)?.id === placeId) && !isNear(ctx, oneId, otherId);

  for (const door of docksOf(ctx, placeId))
    if (isCut(door.placeId, door.toPlaceId)) undock(ctx, door.placeId, door.toPlaceId ?? undefined);
  for (const who of [...crewOf(ctx), ...foesInPlay(ctx)]) {
    if (who.cableId !== null && isCut(who.id, who.cableId)) {
      ctx.store.update('character', who.id, { cableId: null });
      ctx.log('event.air.uncabled', { who, source: null });
    }
    const goalId = walkOf(ctx, who)?.placeId ?? who.nextPlaceId;
    if (goalId !== null && isCut(who.id, goalId)) {
      ctx.store.update('character', who.id, {
        walkId: null,
        nextPlaceId: null,
        nextRoomId: null,
        nextZone: null,
      });
      ctx.log('event.crew.walk.stopped', { people: [who] });
    }
  }
  for (const job of liveJobs(ctx))
    if (job.hold === null && (isCut(job.workerId, job.targetId) || isCut(job.workerId, job.siteId))) {
      ctx.store.update('job', job.id, { hold: 'paused' });
      ctx.warn('event.job.leftBehind', about(ctx, job));
    }
}

/** Those on the hull, and the players' characters who are ashore. */
export function stragglersOf(ctx: Context, convoy: Place[]): { outside: Character[]; ashore: Character[] } {
  const living = crewOf(ctx).filter(({ status }) => status !== 'dead');
  const isAlong = ({ placeId }: Character): boolean => convoy.some(({ id }) => id === placeId);
  const [ship] = convoy;
  const isTheirs = ship && (ship.ours || convoy.some((place) => carriesPlayers(ctx, place)));
  return {
    outside: living.filter((who) => isAlong(who) && who.zone === 'outside'),
    ashore: isTheirs
      ? living.filter((who) => who.type === 'player' && !isAlong(who) && isNear(ctx, who.id, ship.id))
      : [],
  };
}

/** Someone who was outside a ship that is gone has to be somewhere. */
export function setAdrift(ctx: Context, { systemId, airOutside }: Place, people: Character[]): void {
  if (people.length === 0) return;
  const name = content(airOutside ? 'chart.landingSite' : 'chart.openSpace');
  const { id } =
    placesOf(ctx).find((place) => place.systemId === systemId && isSame(place.name, name)) ??
    createPlace(ctx, {
      name,
      type: 'site',
      ours: false,
      systemId,
      airOutside,
      ...(airOutside ? { gravity: 'full' } : { atmosphere: 'vacuum', gravity: 'zero' }),
    });
  for (const who of people) arrive(ctx, who, outsideOf(id));
}

/** Between systems there is nowhere to be left, so those who stay outside ride on the hull. */
export function askAboutStragglers(ctx: Context, ship: Place, convoy: Place[]): void {
  const isUnderWay = ship.voyageId !== null && ship.systemId === null;
  const { outside, ashore } = stragglersOf(ctx, convoy);
  const people = isUnderWay ? outside : [...outside, ...ashore];
  if (people.length === 0) return;
  const choice = ctx.ask({
    key: 'behind',
    reason: message('prompt.behind', { place: ship, people }),
    choices: [
      { id: 'aboard', label: message('prompt.behind.aboard') },
      { id: 'leave', label: message(isUnderWay ? 'prompt.behind.ride' : 'prompt.behind.leave') },
    ],
  });
  if (choice === 'aboard') return bringAboard(ctx, ship, people);
  if (isUnderWay) return;
  setAdrift(ctx, ship, outside);
  ctx.warn('event.ship.voyage.leftBehind', { place: ship, people });
}

export function bringAboard(ctx: Context, ship: Place, people: Character[]): void {
  for (const { id } of people) arrive(ctx, ctx.store.get('character', id), inZone(ctx, ship.id, 'inside'));
}
