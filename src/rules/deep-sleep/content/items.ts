import { FULL_SUIT } from '../../common/air/tank';
import { worded, type ItemTemplate } from '../../common/model/starter-content';
import { MINUTE } from '../../core/time';
import type { ItemStats } from '../stats';

type Fields = Omit<ItemTemplate, 'name' | 'stats'> & { stats?: Partial<ItemStats> };

function weapon(
  skill: string,
  damage: string,
  price: number,
  ammoMax: number | null = null,
  harms: ItemStats['harms'] = 'health',
): Fields {
  return { role: 'weapon', price, ammoMax, stats: { skill, damage, harms } };
}

function natural(skill: string, damage: string, harms: ItemStats['harms'] = 'health'): Fields {
  return { role: 'weapon', stats: { skill, damage, harms, natural: true } };
}

export const ITEMS = worded<Fields>('sleep.item', {
  knife: weapon('melee', '1d6', 20),
  wrench: weapon('melee', '1d6+1', 15),
  plasmaCutter: weapon('melee', '2d6', 220),
  pistol: weapon('shooting', '2d6', 150, 12),
  carbine: weapon('shooting', '2d6+2', 320, 24),
  shotgun: weapon('shooting', '3d6', 280, 5),
  stunner: weapon('shooting', '2d6', 180, 8, 'stress'),
  railRifle: weapon('heavyWeapons', '4d6', 900, 3),
  charge: weapon('demolitions', '4d6', 120, 1),
  suit: { role: 'suit', price: 500, airMax: FULL_SUIT, donningSeconds: 5 * MINUTE },
  toolkit: { role: 'tools', price: 90 },
  medkit: { price: 60 },
  handScanner: { price: 140 },
  comlink: { price: 30 },
  wakeUpShot: { price: 25 },
  rations: { price: 5 },
  claws: natural('melee', '2d6'),
  turret: natural('shooting', '2d6'),
  whisper: natural('telepathy', '2d6', 'stress'),
});
