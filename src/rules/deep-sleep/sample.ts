import { createCountdown } from '../common/countdowns/countdowns';
import { createCharacter } from '../common/crew/character';
import { createItem } from '../common/items/item';
import { logOrder, placeOrder } from '../common/jobs/order';
import type { GameRules } from '../common/model/game';
import { CAMPAIGN_ID, type Character, type Place } from '../common/model/records';
import { modulesOf } from '../common/model/ship';
import { createPlace } from '../common/ships/places';
import { moveGoods } from '../common/stock/stock';
import type { Context } from '../core/context';
import { DAY, HOUR, moment } from '../core/time';
import { content } from '../core/words';
import { skillsAt } from './content/foes';
import { withTrait } from './crew/traits';
import { buildShip } from './fight/fleet';
import {
  CREDITS,
  setHouseRules,
  setModuleStats,
  setShipStats,
  setStats,
  SPARES,
  type CharacterStats,
  type Trait,
} from './stats';

interface Member {
  key: 'irena' | 'dov' | 'sana' | 'luka' | 'noor';
  stats: Partial<CharacterStats>;
  skills: Record<string, number>;
  traits: string[];
  gear: string[];
  credits: number;
}

const CREW: Member[] = [
  {
    key: 'irena',
    stats: { crewRole: 'captain', body: 9, charisma: 12, will: 11 },
    skills: { command: 2, persuasion: 1, shooting: 1, tactics: 1 },
    traits: ['oldFriends', 'honestFace', 'inDebt'],
    gear: ['pistol', 'comlink', 'suit'],
    credits: 265,
  },
  {
    key: 'dov',
    stats: { crewRole: 'pilot', reflexes: 13, charisma: 9, fate: 2 },
    skills: { piloting: 2, navigation: 2, shooting: 1 },
    traits: ['lucky', 'voidborn', 'wanted'],
    gear: ['stunner', 'comlink', 'suit'],
    credits: 175,
  },
  {
    key: 'sana',
    stats: { crewRole: 'engineer', body: 11, mind: 13, charisma: 8 },
    skills: { repair: 2, systems: 1, melee: 1, spacewalking: 1 },
    traits: ['scrounger', 'machineEar', 'blunt'],
    gear: ['plasmaCutter', 'toolkit', 'suit'],
    credits: 220,
  },
  {
    key: 'luka',
    stats: { crewRole: 'gunner', body: 12, reflexes: 12, mind: 9, charisma: 9 },
    skills: { shooting: 2, melee: 1, athletics: 1, demolitions: 1 },
    traits: ['steadyHands', 'stubborn', 'tightSpaces'],
    gear: ['carbine', 'knife', 'suit'],
    credits: 90,
  },
  {
    key: 'noor',
    stats: { crewRole: 'sensorOfficer', body: 8, mind: 12, will: 12, fate: 4 },
    skills: { sensors: 2, medicine: 2, attention: 1 },
    traits: ['keenMemory', 'lightSleeper', 'nightmares'],
    gear: ['pistol', 'handScanner', 'medkit', 'suit'],
    credits: 410,
  },
];

function enlist(ctx: Context, { key, stats, skills, traits, gear, credits }: Member): Character {
  const who = createCharacter(ctx, {
    name: content(`sleep.sample.${key}`),
    stats: {
      ...stats,
      skills: skillsAt(skills),
      traits: traits.reduce<Trait[]>((all, code) => withTrait(all, { code }), []),
      looks: content(`sleep.sample.${key}.looks`),
      temper: content(`sleep.sample.${key}.temper`),
      history: content(`sleep.sample.${key}.history`),
    },
  });
  gear.forEach((template, index) => createItem(ctx, who.id, { template, equipped: index === 0 }));
  moveGoods(ctx, { good: CREDITS, quantity: credits, toId: who.id, reason: 'found' });
  return who;
}

function build(ctx: Context): Place[] {
  setHouseRules(ctx, CAMPAIGN_ID, { mission: 1 });
  const ship = buildShip(ctx, 'surveyor', { name: content('sleep.sample.ship'), ours: true });
  ctx.store.update('place', ship.id, { description: content('sleep.sample.ship.about') });
  const food = ctx.store.create('gauge', {
    placeId: ship.id,
    name: content('content.food'),
    role: 'other',
    value: 65,
    max: 100,
    archived: false,
  });
  moveGoods(ctx, { good: CREDITS, quantity: 3400, toId: ship.id, reason: 'found' });
  moveGoods(ctx, { good: SPARES, quantity: 6, toId: ship.id, reason: 'found' });
  createItem(ctx, ship.id, { template: 'wakeUpShot', quantity: 4 });
  createItem(ctx, ship.id, { template: 'shotgun' });
  const [, , sana, luka, noor] = CREW.map((member) => enlist(ctx, member));

  const ark = createPlace(ctx, {
    name: content('sleep.sample.ark'),
    description: content('sleep.sample.ark.about'),
    type: 'site',
    ours: false,
    atmosphere: 'airless',
    gravity: 'low',
  });
  ctx.store.writeNote({ recordId: ark.id, audience: 'gm', body: content('sleep.sample.ark.secret') });
  buildShip(ctx, 'raider', { name: content('sleep.sample.rival'), ours: false });
  createCountdown(ctx, { name: content('sleep.sample.rivalArrives'), seconds: 9 * HOUR });
  createCountdown(ctx, {
    name: content('sleep.sample.meals'),
    every: DAY,
    seconds: 13 * HOUR,
    stop: 'whenEmpty',
    targetId: food.id,
    change: -CREW.length,
  });

  // The pools are filled in when the rules settle, and only then can they be drawn down.
  ctx.settle();
  setShipStats(ctx, ship.id, {
    hitPoints: 66,
    aiName: content('sleep.sample.ai'),
    aiGlitches: 1,
    jumpAccuracy: -2,
  });
  const drones = modulesOf(ctx, ship.id).find(({ template }) => template === 'droneBay');
  if (drones) setModuleStats(ctx, drones.id, { harm: 'disabled' });
  if (luka) ctx.store.update('character', luka.id, { health: 17 });
  if (noor) setStats(ctx, noor.id, { stress: 13 });
  const job = placeOrder(ctx, { name: content('sleep.sample.job'), storeId: ship.id, workerId: sana?.id }, [
    { seconds: 5 * HOUR, good: SPARES, takes: 1 },
  ]);
  logOrder(ctx, job, '', 5 * HOUR);
  return [ship, ark];
}

export const sample: GameRules['sample'] = {
  name: content('game.deep-sleep.sample'),
  start: moment(1, 6),
  port: { name: content('sleep.sample.port'), description: content('sleep.sample.port.about') },
  build,
};
