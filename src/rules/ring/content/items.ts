import { FULL_SUIT } from '../../common/air/tank';
import { worded, type ItemTemplate } from '../../common/model/starter-content';
import { HOUR, MINUTE } from '../../core/time';
import { COMPONENTS, type AttackKind, type ItemStats } from '../stats';

type Fields = Omit<ItemTemplate, 'name' | 'stats'> & { stats?: Partial<ItemStats> };

function device(conditionMax: number, price: number, fields: Fields = {}): Fields {
  return { conditionMax, price, part: COMPONENTS, ...fields };
}

function weapon(
  attack: AttackKind,
  damage: string,
  conditionMax: number,
  price: number,
  fields: Fields = {},
): Fields {
  return device(conditionMax, price, { role: 'weapon', stats: { attack, damage }, ...fields });
}

function natural(attack: AttackKind, damage: string): Fields {
  return { role: 'weapon', slots: 0, stats: { attack, damage, natural: true } };
}

export const ITEMS = worded<Fields>('ring.item', {
  lightSuit: { role: 'suit', slots: 3, price: 250, airMax: FULL_SUIT, donningSeconds: 5 * MINUTE },
  heavySuit: {
    role: 'suit',
    slots: 5,
    price: 600,
    airMax: FULL_SUIT,
    donningSeconds: 30 * MINUTE,
    stats: { armor: 2, armorAgainst: 'melee', heavy: true },
  },
  lifeSupportUnit: device(3, 200, { role: 'lifeSupport', slots: 3, airMax: 12 * HOUR }),
  thrusterPack: device(3, 180, { slots: 2, stats: { thrusters: true } }),
  toolkit: { role: 'tools', slots: 2, price: 40 },
  cuttingTorch: device(3, 70, { role: 'tools', slots: 2, stats: { attack: 'melee', damage: '1d6' } }),
  knife: weapon('melee', '1d4', 1, 8),
  crowbar: weapon('melee', '1d6', 1, 12),
  shockBaton: weapon('melee', '1d6', 3, 45),
  boardingAxe: weapon('melee', '1d8', 2, 50, { slots: 2 }),
  rivetGun: weapon('ranged', '1d4', 3, 25, { ammoMax: 12 }),
  revolver: weapon('ranged', '1d6', 3, 60, { ammoMax: 6 }),
  scattergun: weapon('ranged', '2d4', 3, 90, { slots: 2, ammoMax: 2 }),
  rifle: weapon('ranged', '1d8', 4, 140, { slots: 2, ammoMax: 8 }),
  harpoon: weapon('ranged', '1d10', 4, 160, { slots: 3, ammoMax: 1 }),
  paddedVest: { role: 'armor', slots: 1, price: 35, stats: { armor: 1, armorAgainst: 'melee' } },
  flakJacket: { role: 'armor', slots: 2, price: 110, stats: { armor: 1 } },
  hullPlate: { role: 'armor', slots: 4, price: 240, stats: { armor: 2 } },
  hatchShield: { role: 'armor', slots: 4, price: 60, stats: { shield: true } },
  flashlight: device(2, 6),
  radio: device(2, 20),
  scanner: device(4, 120),
  lockPick: device(4, 150),
  drone: device(5, 220, { slots: 2 }),
  tapeDeck: device(2, 15),
  multitool: { price: 10 },
  tether: { price: 8 },
  medkit: { price: 30 },
  rations: { price: 3 },
  sealant: { price: 9 },
  flares: { price: 6 },
  charm: { slots: 0, price: 1 },
  teeth: natural('melee', '1d4'),
  claws: natural('melee', '1d6'),
  crushingArm: natural('melee', '2d6'),
  coldTouch: natural('melee', '1d8'),
  mountedGun: natural('ranged', '1d8'),
});
