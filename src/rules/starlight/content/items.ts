import { FULL_SUIT } from '../../common/air/tank';
import { worded, type ItemTemplate } from '../../common/model/starter-content';
import type { ItemStats, WeaponType } from '../stats';

type Fields = Omit<ItemTemplate, 'name' | 'stats'> & { stats?: Partial<ItemStats> };

function weapon(weaponType: WeaponType, price: number): Fields {
  return { role: 'weapon', price, stats: { weaponType } };
}

export const ITEMS = worded<Fields>('starlight.item', {
  fists: { role: 'weapon', stats: { weaponType: 'fists', natural: true } },
  knife: weapon('knife', 10),
  pistol: weapon('pistol', 120),
  revolver: weapon('pistol', 90),
  rifle: weapon('rifle', 300),
  blaster: weapon('blaster', 450),
  lasgun: weapon('lasgun', 900),
  leatherJacket: { role: 'armor', price: 60, stats: { protection: 1 } },
  spacesuit: { role: 'suit', price: 500, airMax: FULL_SUIT, stats: { protection: 2 } },
  bodyArmour: { role: 'armor', price: 700, stats: { protection: 3 } },
  toolkit: { role: 'tools', price: 80 },
  medkit: { price: 50 },
  communicator: { price: 30 },
  terminal: { price: 150 },
  lockPicks: { price: 40 },
  binoculars: { price: 35 },
  fangs: { role: 'weapon', stats: { weaponType: 'knife', natural: true } },
  plating: { role: 'armor', stats: { protection: 2, natural: true } },
});
