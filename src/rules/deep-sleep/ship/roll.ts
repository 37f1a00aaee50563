// A ship's roll: its characteristic, the skill of whoever holds the station, and the AI.
import { z } from 'zod';
import type { Place } from '../../common/model/records';
import type { Context } from '../../core/context';
import type { Modifier } from '../../core/modifiers';
import { command, query } from '../../core/operation';
import { idSchema } from '../../core/records';
import { content, message, type Message } from '../../core/words';
import { approach, PLAIN, weighApproach, type Approach } from '../crew/approach';
import { fateRerolls } from '../crew/fate';
import {
  houseRules,
  moduleStatsOf,
  SHIP_CHARACTERISTICS,
  shipStatsOf,
  type ShipCharacteristic,
} from '../stats';
import { oddsOf, rollUnder, type Reroll, type UnderRoll } from '../under-roll';
import { activeModules, hasWorkingAi, isInEmergency } from './state';
import { dutyOf, peopleAboard, stationModifier, stationOf } from './stations';
import { getShip, vesselOf } from './vessels';

/** What the ship itself adds to a characteristic or takes off it. */
export function characteristicModifiers(ctx: Context, ship: Place, field: ShipCharacteristic): Modifier[] {
  const { lowered, ai } = shipStatsOf(ship);
  return [
    { label: content('sleep.modifier.lowered'), value: -(lowered[field] ?? 0) },
    { label: content('sleep.ai'), value: Number(ai === field && hasWorkingAi(ship)) },
    ...activeModules(ctx, ship)
      .filter((module) => moduleStatsOf(module).boosts === field)
      .map(({ name }) => ({ label: name, value: 1 })),
  ];
}

/** Anyone aboard may spend Fate, and once a fight the captain may order a roll made again. */
export function shipRerolls(ctx: Context, placeId: number): Reroll[] {
  const ship = ctx.store.get('place', placeId);
  const vessel = vesselOf(ctx, placeId);
  const { officer: who, manned } = stationOf(ctx, ship, 'captain');
  const rerolls = fateRerolls(ctx, peopleAboard(ctx, ship));
  if (!vessel || vessel.captainRerolled || !who || !manned) return rerolls;
  const order: Reroll = {
    id: 'captain',
    label: message('sleep.reroll.captain'),
    pay() {
      ctx.store.update('sleepVessel', vessel.id, { captainRerolled: true });
      ctx.log('event.fight.sleep.captainReroll', { who });
    },
  };
  return [order, ...rerolls];
}

export interface ShipRoll extends UnderRoll {
  objections: Message[];
}

/** Has the GM overrule what stands in the way of a ship's roll. */
export function overrule(ctx: Context, objections: Message[]): void {
  for (const objection of objections) ctx.forbid('objection', objection);
}

export function planShipRoll(
  ctx: Context,
  ship: Place,
  field: ShipCharacteristic,
  extra: Modifier[] = [],
  given: Approach = PLAIN,
): ShipRoll {
  const stats = shipStatsOf(ship);
  const blind = field === 'firepower' && stats.sensorsOut;
  const crippled = field !== 'systems' && ctx.corrected && isInEmergency(ship);
  const { officer, manned, skill, skills } = dutyOf(ctx, ship, field);
  const { modifiers, objections, ...approached } = weighApproach(ctx, given, {
    who: manned ? officer : undefined,
    standing: [],
    fits: ({ code }) => skills.length === 0 || skills.includes(code),
  });
  return {
    ...approached,
    objections: objections.map(([, reason]) => reason),
    attempt: message('sleep.attempt', { who: ship, field: { field } }),
    base: stats[field],
    rollerId: manned && officer?.type === 'player' ? officer.id : undefined,
    modifiers: [
      stationModifier(ctx, ship, field),
      ...characteristicModifiers(ctx, ship, field),
      { label: content('sleep.modifier.blind'), value: blind ? -2 : 0 },
      { label: content('sleep.modifier.emergency'), value: crippled ? houseRules(ctx).emergencyEffect : 0 },
      { label: content('sleep.modifier.noSkill'), value: skill ? 0 : (given.noSkill ?? 0) },
      ...extra,
      ...modifiers,
    ],
    rerolls: (current) => (given.beyondControl ? [] : shipRerolls(current, ship.id)),
  };
}

/** Why the ship cannot use a characteristic at all. */
export function obstacleTo(ship: Place, field: ShipCharacteristic): Message | undefined {
  const { sensorsOut, enginesOut, wrecked } = shipStatsOf(ship);
  if (wrecked) return message('sleep.forbid.wrecked', { ship });
  if (sensorsOut && field === 'sensors') return message('sleep.forbid.sensorsOut', { ship });
  if (enginesOut && (field === 'manoeuvrability' || field === 'hypernavigation'))
    return message('sleep.forbid.enginesOut', { ship });
  return undefined;
}

const shipCheck = approach.extend({ placeId: idSchema, characteristic: z.enum(SHIP_CHARACTERISTICS) });

export const shipRollOperations = {
  'deep-sleep.shipCheck': command({
    about:
      "A roll against one of a ship's characteristics. Modifiers, prompts and result as for `deep-sleep.check`; traits are those of whoever holds the station, and in a fight the reroll may be the `captain`'s.",
    input: shipCheck,
    run(ctx, { placeId, characteristic, ...given }) {
      const ship = getShip(ctx, placeId);
      const obstacle = obstacleTo(ship, characteristic);
      if (obstacle) ctx.forbid('unable', obstacle);
      const planned = planShipRoll(ctx, ship, characteristic, [], given);
      overrule(ctx, planned.objections);
      ctx.title = planned.attempt;
      const { passed, margin, figures } = rollUnder(ctx, 'check', planned);
      return { passed, margin, ...figures };
    },
  }),
  'deep-sleep.shipOdds': query({
    about:
      'The odds of `deep-sleep.shipCheck`, as `deep-sleep.checkOdds` gives them, with the `officerId` and `skills` of its station.',
    input: shipCheck,
    run(ctx, { placeId, characteristic, ...given }) {
      const ship = getShip(ctx, placeId);
      const planned = planShipRoll(ctx, ship, characteristic, [], given);
      const { officer, manned, skills } = dutyOf(ctx, ship, characteristic);
      return {
        ...oddsOf(ctx, planned),
        objections: [obstacleTo(ship, characteristic) ?? [], planned.objections].flat(),
        officerId: (manned && officer?.id) || null,
        skills,
      };
    },
  }),
};
