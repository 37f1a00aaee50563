import type { Context } from '../../core/context';
import type { Change } from '../../core/store';
import { foesInPlay } from '../model/combatants';
import type { Feature } from '../model/feature';
import { crewOf } from '../model/lookup';
import { ifOwn, ifWatched, tellEach } from '../model/telling';
import { settleBreathing } from './breathing';
import { airOperations } from './commands';
import { leakOperations } from './leaks';
import { placeOfAirChange } from './need';
import { rulingTimers } from './no-air-ruling';
import { settleTank } from './tank';
import { airTimers } from './timers';

function peopleWith(ctx: Context, id: number, fields: ('placeId' | 'cableId' | 'suitId')[]): number[] {
  return fields.flatMap((field) => ctx.store.where('character', field, id).map((who) => who.id));
}

function isTank(change: Change): boolean {
  return change.kind === 'item' && Boolean(change.before?.airMax || change.after?.airMax);
}

export const airFeature = {
  operations: { ...airOperations, ...leakOperations },
  timers: { ...airTimers, ...rulingTimers },
  watch(ctx, change) {
    if (isTank(change)) return peopleWith(ctx, change.id, ['suitId', 'cableId']);
    if (
      change.kind === 'campaign' &&
      (change.before?.suitAir !== change.after?.suitAir ||
        change.before?.leakFactor !== change.after?.leakFactor)
    )
      return [...crewOf(ctx), ...foesInPlay(ctx)].map(({ id }) => id);
    const placeId = placeOfAirChange(change);
    return placeId === undefined ? [] : peopleWith(ctx, placeId, ['placeId', 'cableId']);
  },
  settle(ctx, { changes, people }) {
    for (const id of people) settleBreathing(ctx, id);
    const tanks = changes.flatMap((change) =>
      change.kind === 'character'
        ? [change.before?.suitId, change.before?.cableId]
        : isTank(change)
          ? [change.id]
          : [],
    );
    for (const id of new Set(tanks)) settleTank(ctx, id ?? null);
  },
  tellings: {
    ...tellEach(ifOwn('who'), [
      'event.air.breathes',
      'event.air.cabled',
      'event.air.deadCable',
      'event.air.donning',
      'event.air.dry',
      'event.air.holdsOut',
      'event.air.foamed',
      'event.air.lastStage',
      'event.air.leaks',
      'event.air.moved',
      'event.air.none',
      'event.air.opened',
      'event.air.punctured',
      'event.air.refilled',
      'event.air.refilling',
      'event.air.sealed',
      'event.air.sealedUncounted',
      'event.air.uncabled',
      'event.air.willMove',
      'event.air.tookOff',
    ]),
    'event.air.passesOut': ifWatched('who'),
    'event.air.shared': ifOwn('who', 'other'),
    'event.air.unitEmpty': ifOwn('what'),
  },
} satisfies Feature;
