// What the Bridge lists as needing attention.
import { concerns, type Concern, type Finding } from '../common/model/concerns';
import { crewOf, placesOf } from '../common/model/lookup';
import type { Place } from '../common/model/records';
import type { Context } from '../core/context';
import { faultsOf } from './ship/faults';
import { airRunsOutAt } from './ship/life-support';
import { isInEmergency } from './ship/state';
import { shipStatsOf, statsOf } from './stats';

function shipConcerns(ctx: Context, ship: Place): Concern[] {
  const faults = faultsOf(ctx, ship).filter(({ code }) => !code.startsWith('module:'));
  return concerns({ kind: 'place', id: ship.id }, { ship }, [
    [isInEmergency(ship), true, 'event.ship.sleep.emergency'],
    [airRunsOutAt(ctx, ship), true, 'sleep.attention.air', { at: { moment: airRunsOutAt(ctx, ship) ?? 0 } }],
    [shipStatsOf(ship).staleAir, true, 'event.ship.sleep.staleAir'],
    ...faults.map(({ code, label }): Finding => [
      true,
      code === 'lifeSupportOut',
      'event.ship.sleep.harm.outage',
      { fault: label },
    ]),
  ]);
}

export function sleepConcerns(ctx: Context): Concern[] {
  return [
    ...placesOf(ctx).flatMap((ship) =>
      ship.ours && !shipStatsOf(ship).wrecked ? shipConcerns(ctx, ship) : [],
    ),
    ...crewOf(ctx).flatMap((who) =>
      concerns({ kind: 'character', id: who.id }, { who }, [
        [who.status !== 'dead' && statsOf(who).stress === 0, true, 'sleep.attention.stress'],
      ]),
    ),
  ];
}
