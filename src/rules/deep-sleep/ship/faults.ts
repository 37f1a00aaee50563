// Lasting damage other than hit points. Each fault has a code, by which repairs name it.
import type { Module, Place } from '../../common/model/records';
import type { Context } from '../../core/context';
import { message, type Message } from '../../core/words';
import {
  moduleStatsOf,
  OUTAGES,
  setModuleStats,
  setShipStats,
  SHIP_CHARACTERISTICS,
  shipStatsOf,
  type ShipCharacteristic,
} from '../stats';
import { fittedModules } from './state';

export interface Fault {
  code: string;
  label: Message;
  /** How many repairs it takes. */
  size: number;
  /** Undoes so many of them. */
  mend(points: number): void;
}

export function lower(ctx: Context, id: number, field: ShipCharacteristic, points: number): void {
  const { [field]: before = 0, ...others } = shipStatsOf(ctx.store.get('place', id)).lowered;
  const after = Math.min(99, before + points);
  setShipStats(ctx, id, { lowered: after > 0 ? { ...others, [field]: after } : others });
}

/** A module that is hit while disabled blows up. */
export function harmModule(ctx: Context, ship: Place, what: Module): void {
  const harm = moduleStatsOf(what).harm === 'none' ? 'disabled' : 'destroyed';
  setModuleStats(ctx, what.id, { harm });
  // It has to be activated again once it is repaired, unless that is free.
  if (moduleStatsOf(what).energyCost > 0) ctx.store.update('module', what.id, { switchedOn: false });
  ctx.warn(`event.ship.sleep.harm.${harm}`, { ship, what });
}

/** What can be repaired. A destroyed module can only be replaced. */
export function faultsOf(ctx: Context, ship: Place): Fault[] {
  const stats = shipStatsOf(ship);
  const faults: Fault[] = [
    ...OUTAGES.map((outage) => ({
      code: outage,
      label: message(`field.${outage}`),
      size: Number(stats[outage]),
      mend: () => setShipStats(ctx, ship.id, { [outage]: false }),
    })),
    ...fittedModules(ctx, ship).map((what) => ({
      code: `module:${what.id}`,
      label: message('sleep.fault.module', { what }),
      size: Number(moduleStatsOf(what).harm === 'disabled'),
      mend: () => setModuleStats(ctx, what.id, { harm: 'none' }),
    })),
    {
      code: 'aiGlitches',
      label: message('sleep.fault.aiGlitches', { points: stats.aiGlitches }),
      size: stats.aiGlitches,
      mend: (points) => setShipStats(ctx, ship.id, { aiGlitches: stats.aiGlitches - points }),
    },
    ...SHIP_CHARACTERISTICS.map((field) => ({
      code: `lowered:${field}`,
      label: message('sleep.fault.lowered', { field: { field }, points: stats.lowered[field] ?? 0 }),
      size: stats.lowered[field] ?? 0,
      mend: (points: number) => lower(ctx, ship.id, field, -points),
    })),
  ];
  return faults.filter(({ size }) => size > 0);
}
