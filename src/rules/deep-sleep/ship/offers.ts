// What a station or a shipyard can do for a ship as it stands, line by line.
import type { Place } from '../../common/model/records';
import { createModule } from '../../common/ships/modules';
import type { Context } from '../../core/context';
import { message, type Message } from '../../core/words';
import {
  houseRules,
  moduleStatsOf,
  setModuleStats,
  setShipStats,
  SHIP_CHARACTERISTICS,
  shipStatsOf,
} from '../stats';
import { faultsOf } from './faults';
import { fittedModules, USUAL_SHIELD } from './state';

export interface Offer {
  code: string;
  /** Stations only repair. */
  kind: 'repair' | 'replace' | 'upgrade' | 'install';
  label: Message;
  price: number;
  carryOut(): void;
}

const UPGRADES = [...SHIP_CHARACTERISTICS, 'shield', 'slots', 'cores'] as const;
/** A core is dearer than any other upgrade, by so many times. */
const CORE_PRICE_FACTOR = 3;

function repairs(ctx: Context, ship: Place): Offer[] {
  const { hitPointPrice, faultPrice } = houseRules(ctx);
  const { hitPoints, hitPointsMax } = shipStatsOf(ship);
  const lost = hitPointsMax - hitPoints;
  const hull: Offer = {
    code: 'hitPoints',
    kind: 'repair',
    label: message('sleep.offer.hitPoints', { lost }),
    price: lost * hitPointPrice,
    carryOut: () => setShipStats(ctx, ship.id, { hitPoints: hitPointsMax, patched: false }),
  };
  return [
    ...(lost > 0 ? [hull] : []),
    ...faultsOf(ctx, ship).map((fault): Offer => ({
      code: fault.code,
      kind: 'repair',
      label: fault.label,
      price: fault.size * faultPrice,
      carryOut: () => fault.mend(fault.size),
    })),
  ];
}

function replacements(ctx: Context, ship: Place): Offer[] {
  return fittedModules(ctx, ship)
    .filter((what) => moduleStatsOf(what).harm === 'destroyed')
    .map((what) => ({
      code: `replace:${what.id}`,
      kind: 'replace',
      label: message('sleep.offer.replace', { what }),
      price: moduleStatsOf(what).price,
      carryOut: () => setModuleStats(ctx, what.id, { harm: 'none' }),
    }));
}

function upgrades(ctx: Context, ship: Place): Offer[] {
  return UPGRADES.map((field) => {
    const from = shipStatsOf(ship)[field];
    const to = Math.min(99, field === 'shield' ? Math.max(USUAL_SHIELD.least, from + 1) : from + 1);
    return {
      code: `upgrade:${field}`,
      kind: 'upgrade',
      label: message('edit.fromTo', { field: { field }, from, to }),
      price: houseRules(ctx).upgradePrice * (field === 'cores' ? CORE_PRICE_FACTOR : 1),
      carryOut: () => setShipStats(ctx, ship.id, { [field]: to }),
    };
  });
}

function installations(ctx: Context, ship: Place): Offer[] {
  return Object.entries(ctx.game.templates.modules).map(([template, { name, stats = {} }]) => ({
    code: `install:${template}`,
    kind: 'install',
    label: message('sleep.offer.install', { name }),
    price: moduleStatsOf({ stats }).price,
    carryOut: () => createModule(ctx, ship.id, { template }),
  }));
}

export function offersFor(ctx: Context, ship: Place): Offer[] {
  return [
    ...repairs(ctx, ship),
    ...replacements(ctx, ship),
    ...upgrades(ctx, ship),
    ...installations(ctx, ship),
  ];
}
