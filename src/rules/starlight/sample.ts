import { createCountdown } from '../common/countdowns/countdowns';
import { createItem } from '../common/items/item';
import { logOrder, placeOrder } from '../common/jobs/order';
import type { Character, Place } from '../common/model/records';
import { gaugesOf } from '../common/model/ship';
import { createModule } from '../common/ships/modules';
import { createPlace } from '../common/ships/places';
import { moveGoods } from '../common/stock/stock';
import type { Context } from '../core/context';
import { DAY, HOUR, moment } from '../core/time';
import { content } from '../core/words';
import { idealPerk, PERKS } from './content/perks';
import { recruit } from './creation';
import { profession, type Profession } from './professions';
import { CREDITS, HEALTH, SPARES, type Characteristic, type Perk } from './stats';

interface Member {
  key: 'zoya' | 'bruno' | 'ilse' | 'juno';
  ideals: [major: Characteristic, minor: Characteristic];
  professions: [main: Profession, secondary: Profession];
  perks: Perk[];
  items: string[];
  health: number;
  credits: number;
}

const CREW: Member[] = [
  {
    key: 'zoya',
    ideals: ['influence', 'action'],
    professions: ['pilot', 'administrator'],
    perks: [PERKS.famousFace, PERKS.gambler, PERKS.haggler],
    items: ['blaster', 'leatherJacket', 'communicator'],
    health: 8,
    credits: 140,
  },
  {
    key: 'bruno',
    ideals: ['action', 'stealth'],
    professions: ['cook', 'guard'],
    perks: [PERKS.giant, PERKS.softHeart, PERKS.marksman],
    items: ['rifle', 'knife', 'bodyArmour'],
    health: 8,
    credits: 35,
  },
  {
    key: 'ilse',
    ideals: ['craft', 'research'],
    professions: ['mechanic', 'medic'],
    perks: [PERKS.pedant, PERKS.badKnee],
    items: ['pistol', 'spacesuit', 'toolkit', 'medkit'],
    health: 8,
    credits: 60,
  },
  {
    key: 'juno',
    ideals: ['stealth', 'research'],
    professions: ['thief', 'navigator'],
    perks: [PERKS.voidBorn, PERKS.wanted, PERKS.lightStep],
    items: ['revolver', 'knife', 'leatherJacket', 'lockPicks'],
    health: 4,
    credits: 210,
  },
];

function enlist(
  ctx: Context,
  { key, ideals, professions, perks, items, health, credits }: Member,
): Character {
  const who = recruit(
    ctx,
    {
      name: content(`starlight.sample.${key}`),
      healthMax: HEALTH.hero,
      mainProfession: profession(professions[0]),
      secondaryProfession: profession(professions[1]),
      perks: [idealPerk(ideals[0], 2), idealPerk(ideals[1], 1), ...perks],
      items,
    },
    { concept: content(`starlight.sample.${key}.concept`), looks: content(`starlight.sample.${key}.looks`) },
  );
  moveGoods(ctx, { good: CREDITS, quantity: credits, toId: who.id, reason: 'found' });
  ctx.store.writeNote({ recordId: who.id, audience: 'sheet', body: content(`starlight.sample.${key}.note`) });
  ctx.store.writeNote({ recordId: who.id, audience: 'gm', body: content(`starlight.sample.${key}.secret`) });
  return ctx.store.update('character', who.id, { health });
}

function launchFreighter(ctx: Context): Place {
  const ship = createPlace(ctx, {
    name: content('starlight.sample.ship'),
    description: content('starlight.sample.ship.about'),
    type: 'ship',
    condition: 4,
    integrity: 80,
  });
  for (const template of ['workshop', 'hold']) createModule(ctx, ship.id, { template });
  createModule(ctx, ship.id, { template: 'turret', switchedOn: false });
  createItem(ctx, ship.id, { template: 'spacesuit', quantity: 3 });
  createItem(ctx, ship.id, { template: 'lasgun' });
  createItem(ctx, ship.id, { name: content('starlight.sample.cargo'), quantity: 12, price: 200 });
  for (const [good, quantity] of Object.entries({ [SPARES]: 5, [CREDITS]: 860 }))
    moveGoods(ctx, { good, quantity, toId: ship.id, reason: 'found' });

  for (const { id, role } of gaugesOf(ctx, ship.id)) {
    ctx.store.update('gauge', id, { value: role === 'fuel' ? 3 : 28 });
    if (role === 'fuel') continue;
    const name = content('starlight.sample.meals');
    createCountdown(ctx, {
      name,
      seconds: 10 * HOUR,
      every: DAY,
      stop: 'whenEmpty',
      targetId: id,
      change: -4,
    });
  }
  createCountdown(ctx, {
    name: content('starlight.sample.berth'),
    seconds: 15 * HOUR,
    every: DAY,
    stop: 'whenEmpty',
    targetId: ship.id,
    good: CREDITS,
    change: -40,
  });
  createCountdown(ctx, { name: content('starlight.sample.customs'), seconds: DAY + 5 * HOUR });
  return ship;
}

function startPatching(ctx: Context, worker: Character, ship: Place): void {
  const seconds = 6 * HOUR;
  const job = placeOrder(
    ctx,
    {
      name: content('starlight.sample.job'),
      targetId: ship.id,
      effect: 'integrity',
      storeId: ship.id,
      workerId: worker.id,
    },
    [
      { seconds: 0, good: SPARES, takes: 2 },
      { seconds, gain: 20 },
    ],
  );
  logOrder(ctx, job, '', seconds);
}

const PORT = { name: content('starlight.sample.port'), description: content('starlight.sample.port.about') };

function build(ctx: Context): Place[] {
  const ship = launchFreighter(ctx);
  createPlace(ctx, {
    ...PORT,
    type: 'site',
    ours: false,
  });
  for (const member of CREW) {
    const who = enlist(ctx, member);
    if (member.key === 'ilse') startPatching(ctx, who, ship);
  }
  return [ship];
}

/** A tramp freighter in port, with a cargo that customs should not see. */
export const sample = { name: content('game.starlight.sample'), start: moment(3, 9), port: PORT, build };
