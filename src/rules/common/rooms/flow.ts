import { sum } from '../../core/prompts';
import { HOUR, MINUTE } from '../../core/time';
import type { Compartment } from '../model/deck-records';
import type { Campaign, Place } from '../model/records';
import { marksOf, UNITS_A_CUBIC_METRE } from '../model/room-air';

export type Flow = Pick<Compartment, 'air' | 'rate' | 'target' | 'cause'>;

/** What acts on the air of one compartment. */
export interface Forces {
  runs: boolean;
  /** It stands wide open to the outside of these places. */
  openTo: Place[];
  /** Its lesser breaches, each with the place whose outside it leads to. */
  breaches: { size: 'pinhole' | 'hole'; place: Place }[];
  ventilated(): boolean;
  breathers(): number;
}

const UNITS_AN_HOUR = (UNITS_A_CUBIC_METRE * HOUR) / MINUTE;
const LITRES_A_CUBIC_METRE = 1000;

/** The first of the ways in which air changes that applies. */
export function flowOf(rules: Campaign, air: number, capacity: number, forces: Forces): Flow {
  const towards = (target: number, speed: number, cause: Flow['cause']): Flow =>
    air === target || speed === 0
      ? { air, rate: 0, target: air, cause }
      : { air, rate: Math.sign(target - air) * speed, target, cause };

  if (!forces.runs) return towards(air, 0, 'still');
  if (forces.openTo.length > 0) {
    const level = forces.openTo.every(({ airOutside }) => airOutside) ? capacity : 0;
    return { air: level, rate: 0, target: level, cause: 'outside' };
  }
  // Where there is air outside, a breach lets it in, and the vents have no need to shut.
  const leaks = forces.breaches.filter(({ place }) => !place.airOutside);
  const through = (breaches: Forces['breaches']): number =>
    UNITS_AN_HOUR * sum(breaches.map(({ size }) => rules[`${size}Flow`]));
  if (leaks.length > 0) return towards(0, through(leaks), 'breach');
  const vents = forces.ventilated() ? UNITS_AN_HOUR * rules.supplyFlow : 0;
  if (vents > 0 || forces.breaches.length > 0)
    return towards(capacity, vents + through(forces.breaches), 'supply');
  const breath = Math.round((rules.breathLitres * UNITS_A_CUBIC_METRE) / LITRES_A_CUBIC_METRE);
  return towards(Math.min(air, marksOf(capacity).half), breath * forces.breathers(), 'breathing');
}
