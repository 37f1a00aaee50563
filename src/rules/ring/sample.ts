import { sealSuit } from '../common/air/suit';
import { createCountdown } from '../common/countdowns/countdowns';
import { createCharacter } from '../common/crew/character';
import { createItem } from '../common/items/item';
import { logOrder, placeOrder } from '../common/jobs/order';
import type { Character, Place } from '../common/model/records';
import { gaugesOf } from '../common/model/ship';
import type { ItemTemplate } from '../common/model/starter-content';
import { createModule } from '../common/ships/modules';
import { createPlace } from '../common/ships/places';
import { moveGoods } from '../common/stock/stock';
import type { Context } from '../core/context';
import { writeSum } from '../core/formula';
import { sum } from '../core/prompts';
import { DAY, HOUR, moment } from '../core/time';
import { content } from '../core/words';
import { addMark, type MarkTable } from './marks';
import { COMPONENTS, HOLOS, MACHINE_PARTS, type CharacterStats } from './stats';

type Gear = Record<string, Partial<ItemTemplate>>;

interface Member {
  key: 'vera' | 'oskar' | 'mirai' | 'tick';
  health: [now: number, max: number];
  holos: number;
  stats: Partial<CharacterStats>;
  gear: Gear;
  marks?: [table: MarkTable, row: number][];
}

const CREW: Member[] = [
  {
    key: 'vera',
    health: [6, 6],
    holos: 24,
    stats: { body: 1, dexterity: -1, tech: 2, voidPoints: 1, debt: 40, experience: 3 },
    gear: {
      lightSuit: {},
      toolkit: {},
      rivetGun: { condition: 2, ammo: 7, equipped: true },
      flashlight: {},
      charm: {},
    },
  },
  {
    key: 'oskar',
    health: [8, 8],
    holos: 11,
    stats: { body: 2, savvy: -1, tech: 1, experience: 4 },
    gear: { heavySuit: { air: 5.5 * HOUR }, cuttingTorch: { equipped: true }, crowbar: {}, tether: {} },
  },
  {
    key: 'mirai',
    health: [3, 5],
    holos: 63,
    marks: [['mutation', 2]],
    stats: { body: -1, dexterity: 2, savvy: 2, voidPoints: 2, debt: 120, experience: 3 },
    gear: {
      lightSuit: {},
      revolver: { ammo: 4, equipped: true },
      flakJacket: { equipped: true },
      tapeDeck: { condition: 1 },
    },
  },
  {
    key: 'tick',
    health: [4, 4],
    holos: 17,
    marks: [
      ['mutation', 7],
      ['corruption', 4],
    ],
    stats: { body: -2, dexterity: 1, savvy: 1, tech: 3, experience: 2 },
    gear: { lightSuit: { air: 4 * HOUR }, scanner: { condition: 0 }, medkit: {}, knife: {} },
  },
];

function give(ctx: Context, holderId: number, gear: Gear, goods: Record<string, number>): void {
  for (const [template, fields] of Object.entries(gear)) createItem(ctx, holderId, { template, ...fields });
  for (const [good, quantity] of Object.entries(goods))
    moveGoods(ctx, { good, quantity, toId: holderId, reason: 'found' });
}

function enlist(ctx: Context, { key, health: [health, healthMax], holos, stats, gear }: Member): Character {
  const who = createCharacter(ctx, {
    name: content(`ring.sample.${key}`),
    health,
    healthMax,
    stats: {
      ...stats,
      origin: content(`ring.sample.${key}.origin`),
      background: content(`ring.sample.${key}.background`),
      drive: content(`ring.sample.${key}.drive`),
      looks: content(`ring.sample.${key}.looks`),
    },
  });
  give(ctx, who.id, gear, { [HOLOS]: holos });
  ctx.store.writeNote({ recordId: who.id, audience: 'sheet', body: content(`ring.sample.${key}.note`) });
  ctx.store.writeNote({ recordId: who.id, audience: 'gm', body: content(`ring.sample.${key}.secret`) });
  return who;
}

function launchTug(ctx: Context): Place {
  const tug = createPlace(ctx, {
    name: content('ring.sample.tug'),
    description: content('ring.sample.tug.about'),
    type: 'ship',
    condition: 3,
    conditionMax: 8,
    integrity: 70,
  });
  const placeId = tug.id;
  for (const fuel of gaugesOf(ctx, placeId)) ctx.store.update('gauge', fuel.id, { value: 4 });
  createModule(ctx, placeId, { template: 'workshop' });
  createModule(ctx, placeId, { template: 'grapple', condition: 3 });
  createModule(ctx, placeId, { template: 'hydroponics', switchedOn: false });
  give(
    ctx,
    placeId,
    { lifeSupportUnit: {}, rifle: { condition: 0, ammo: 5 }, sealant: { quantity: 4 } },
    {
      [COMPONENTS]: 4,
      [MACHINE_PARTS]: 6,
      [HOLOS]: 410,
    },
  );

  const food = ctx.store.create('gauge', {
    name: content('content.food'),
    placeId,
    role: 'other',
    value: 36,
    max: 60,
    archived: false,
  });
  createCountdown(ctx, {
    name: content('ring.sample.meals'),
    seconds: 11 * HOUR,
    every: DAY,
    stop: 'whenEmpty',
    targetId: food.id,
    change: -4,
  });
  createCountdown(ctx, {
    name: content('ring.sample.loan'),
    seconds: 4 * DAY,
    every: 7 * DAY,
    targetId: placeId,
    good: HOLOS,
    change: -75,
  });
  createCountdown(ctx, { name: content('ring.sample.rivals'), seconds: 2 * DAY + 4 * HOUR });
  return tug;
}

/** Gives the wreck that is still to be explored. */
function startStripping(ctx: Context, worker: Character, storeId: number): Place {
  const derelict = { type: 'vehicle', ours: false, atmosphere: 'vacuum', gravity: 'zero' } as const;
  const probe = createPlace(ctx, {
    ...derelict,
    name: content('ring.sample.probe'),
    condition: 0,
    integrity: 15,
  });
  ctx.store.create('disclosure', { subjectId: probe.id, presented: false });
  const wreck = createPlace(ctx, {
    ...derelict,
    name: content('ring.sample.wreck'),
    description: content('ring.sample.wreck.about'),
    condition: 2,
    conditionMax: 7,
    integrity: 35,
  });
  give(ctx, wreck.id, { radio: { condition: 1 }, rations: { quantity: 6 } }, { [COMPONENTS]: 2 });

  const [suit] = ctx.store.where('item', 'holderId', worker.id);
  ctx.store.update('character', worker.id, { suitId: suit?.id, placeId: probe.id, zone: 'outside' });
  sealSuit(ctx, worker.id);
  const hours = [9, 14, 6];
  const job = placeOrder(
    ctx,
    {
      name: content('ring.job.dismantle'),
      targetId: probe.id,
      destroysTarget: true,
      storeId,
      workerId: worker.id,
      autoRefill: true,
    },
    hours.map((face) => ({ seconds: face * HOUR, good: MACHINE_PARTS, yields: 1 })),
  );
  logOrder(ctx, job, writeSum(hours), sum(hours) * HOUR);
  return wreck;
}

function build(ctx: Context): Place[] {
  const tug = launchTug(ctx);
  const planned = [tug];
  for (const member of CREW) {
    const who = enlist(ctx, member);
    for (const mark of member.marks ?? []) addMark(ctx, who, ...mark);
    if (member.key === 'oskar') planned.push(startStripping(ctx, who, tug.id));
  }
  return planned;
}

/** A salvage tug, two days ahead of its rivals at a wreck. */
export const sample = {
  name: content('game.ring.sample'),
  start: moment(12, 8),
  port: { name: content('ring.sample.port'), description: content('ring.sample.port.about') },
  build,
};
