import type { GameRules } from '../../common/model/game';
import { worded, type ModuleTemplate, type PlaceTemplate } from '../../common/model/starter-content';
import type { ModuleStats, ShipStats } from '../stats';

/** One that costs energy to activate starts idle. */
function module(price: number, stats: Partial<ModuleStats> = {}): Omit<ModuleTemplate, 'name'> {
  return { switchedOn: !stats.energyCost, stats: { ...stats, price } };
}

export const MODULES = worded('sleep.module', {
  shieldProjector: module(3000, { energyCost: 2, shield: 5 }),
  stealthShroud: module(4500, { energyCost: 2, stealth: true }),
  droneBay: module(3500, { energyCost: 2, crewRole: 'sensorOfficer', damage: '3d6' }),
  railgun: module(4000, { energyCost: 1, crewRole: 'gunner', damage: '2d6+4' }),
  capacitors: module(2500, { coreBonus: 1 }),
  afterburner: module(1500, { energyCost: 1, crewRole: 'pilot', boosts: 'manoeuvrability' }),
  fireControl: module(2200, { boosts: 'firepower' }),
  deepScanner: module(1800, { boosts: 'sensors' }),
  heatSinks: module(1600, { boosts: 'systems' }),
  jumpPlotter: module(2000, { boosts: 'hypernavigation' }),
  sleepPods: module(1200),
  sickBay: module(1400),
  hiddenHold: module(900),
  psiAmplifier: module(5000, { energyCost: 2 }),
});

type Figures = [
  hull: number,
  manoeuvrability: number,
  firepower: number,
  sensors: number,
  systems: number,
  hypernavigation: number,
];

function ship(
  [hull, manoeuvrability, firepower, sensors, systems, hypernavigation]: Figures,
  stats: Partial<ShipStats>,
  modules: string[],
): { stats: Partial<ShipStats>; modules: string[] } {
  return {
    stats: { hull, manoeuvrability, firepower, sensors, systems, hypernavigation, ...stats },
    modules,
  };
}

export const SHIPS = worded('sleep.ship', {
  raider: ship([6, 12, 11, 9, 8, 9], { slots: 3, crewSkill: 1 }, ['afterburner', 'hiddenHold']),
  surveyor: ship([8, 10, 10, 12, 11, 11], { shield: 3, ai: 'sensors', crewSkill: 1 }, [
    'sleepPods',
    'stealthShroud',
    'droneBay',
  ]),
  hauler: ship([13, 7, 7, 8, 11, 10], { shield: 2, slots: 5, crewSkill: 0 }, ['sleepPods', 'sickBay']),
  cutter: ship([9, 11, 11, 11, 10, 9], { shield: 3, crewSkill: 2 }, [
    'fireControl',
    'deepScanner',
    'shieldProjector',
  ]),
  frigate: ship(
    [14, 8, 13, 10, 12, 10],
    { shield: 4, cores: 2, slots: 5, damage: '3d6', ai: 'firepower', crewSkill: 2 },
    ['railgun', 'droneBay', 'heatSinks', 'sickBay'],
  ),
  ghost: ship([7, 13, 9, 12, 7, 14], { ai: 'manoeuvrability', aiGlitches: 2, crewSkill: 0 }, [
    'stealthShroud',
    'psiAmplifier',
    'capacitors',
  ]),
});

const BARE: PlaceTemplate = { fields: { gravity: 'full' }, gauges: [], modules: [] };

export const PLACES: GameRules['templates']['places'] = {
  ship: BARE,
  station: BARE,
  vehicle: BARE,
  site: BARE,
};
