import { worded, type FoeTemplate } from '../../common/model/starter-content';
import type { CharacterStats } from '../stats';

type Fields = Omit<FoeTemplate, 'name' | 'description'>;

/** A person has abilities, and a Defense that follows from Dexterity and armour. */
function person(healthMax: number, stats: Partial<CharacterStats>, items: string[], money: number): Fields {
  return { healthMax, stats, items, money };
}

/** A creature or machine has one attack bonus, and needs no air. */
function creature(
  healthMax: number,
  fixedDefense: number,
  attackBonus: number,
  morale: number | null,
  weapon: string,
): Fields {
  return {
    healthMax,
    stats: { fixedDefense, attackBonus, morale, breathless: true },
    items: [weapon],
    money: 0,
  };
}

export const FOES = worded<Fields>('ring.foe', {
  scavenger: person(4, { tech: 1, morale: 6 }, ['rivetGun'], 5),
  claimJumper: person(6, { body: 1, dexterity: 1, morale: 7 }, ['scattergun', 'paddedVest'], 15),
  dockEnforcer: person(8, { body: 2, dexterity: -1, morale: 8 }, ['shockBaton', 'flakJacket'], 20),
  debtCollector: person(7, { savvy: 2, tech: 2, morale: 9, important: true }, ['revolver', 'flakJacket'], 90),
  staticPreacher: person(5, { body: 1, savvy: 2, morale: 11 }, ['knife', 'radio'], 0),
  hiredGun: person(7, { dexterity: 1, tech: 2, morale: 7, contractor: true }, ['rifle'], 30),
  hullLouse: creature(2, 13, 0, 5, 'teeth'),
  ductHound: creature(6, 13, 2, 7, 'claws'),
  cargoLoader: creature(18, 9, 1, null, 'crushingArm'),
  sentryGun: creature(8, 14, 2, null, 'mountedGun'),
  emptySuit: creature(10, 11, 2, null, 'coldTouch'),
  cableKnot: creature(14, 12, 3, 9, 'claws'),
});
