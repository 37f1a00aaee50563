// The shape of a ship's turn, and what every action in it has in common.
import { z } from 'zod';
import type { Encounter } from '../../common/model/records';
import type { Context } from '../../core/context';
import type { Figures } from '../../core/figures';
import type { Modifier } from '../../core/modifiers';
import type { Chance } from '../../core/odds';
import { idSchema } from '../../core/records';
import { reject } from '../../core/rejection';
import { content, type Message } from '../../core/words';
import { approach } from '../crew/approach';
import { workerSchema } from '../ship/repair';
import { getWarship, vesselsOf, type Warship } from '../ship/vessels';
import { houseRules, SHIP_CHARACTERISTICS, type ShipCharacteristic } from '../stats';
import type { RollOdds } from '../under-roll';

export const ACTION_GROUPS = {
  manoeuvres: ['move', 'evade', 'position', 'loop', 'cover'],
  attacks: ['volley', 'aimed', 'suppress', 'overcharged', 'allSystems'],
  support: ['repair', 'scan', 'redistribute', 'activate', 'deactivate'],
} as const;

export const actionSchema = approach.extend({
  type: z.enum([...ACTION_GROUPS.manoeuvres, ...ACTION_GROUPS.attacks, ...ACTION_GROUPS.support]),
  /** Left out, it is the first opponent in sight. */
  targetId: idSchema.optional(),
  moduleId: idSchema.optional(),
  characteristic: z.enum(SHIP_CHARACTERISTICS).optional(),
  workerId: workerSchema,

  /** The captain gives it +1. */
  ordered: z.boolean().default(false),
});
export type ShipAction = z.output<typeof actionSchema>;
export type ActionType = ShipAction['type'];

/** What every ship can do, whatever its modules. */
export type OwnAction = Exclude<ActionType, 'activate' | 'deactivate'>;

export function isOwnAction(type: ActionType): type is OwnAction {
  return type !== 'activate' && type !== 'deactivate';
}

export function isTargeted(type: ActionType): boolean {
  return type === 'loop' || type === 'scan' || ACTION_GROUPS.attacks.some((attack) => attack === type);
}

/** Activating costs what the module says. */
export const ENERGY_COSTS: Record<Exclude<ActionType, 'activate'>, number> = {
  move: 0,
  evade: 1,
  position: 1,
  loop: 1,
  cover: 1,
  volley: 1,
  aimed: 2,
  suppress: 1,
  overcharged: 2,
  allSystems: 2,
  repair: 1,
  scan: 1,
  redistribute: 1,
  deactivate: 0,
};
export const STEALTH_UPKEEP = 1;

export interface Draft {
  encounter: Encounter;
  placeId: number;
  actions: ShipAction[];
}

export type Shot = Figures & { targetId: number; damage: number };

/** One action, worked out for the ship as it stands. */
export interface Step {
  objections: Message[];
  /** For an action that rolls. */
  odds?(): Partial<RollOdds> & { chance: Chance };
  /** What happens whatever the dice say. A preview plays this part, and so sees what later actions will meet. */
  apply?(): void;
  /** An attack gives its figures. */
  roll?(): Shot | void;
}

export function actorOf(ctx: Context, { encounter, placeId }: Draft): Warship {
  return getWarship(ctx, encounter, placeId);
}

/** A scan can look for a hidden ship; nothing else is aimed at one unasked. */
export function targetFor(ctx: Context, draft: Draft, { targetId, type }: ShipAction): Warship {
  const { ship, vessel } = actorOf(ctx, draft);
  if (targetId === ship.id) reject('error.sleep.ownTarget', { ship });
  if (targetId !== undefined) return getWarship(ctx, draft.encounter, targetId);
  const opponents = vesselsOf(ctx, draft.encounter).filter(
    (other) => !other.vessel.left && other.vessel.side !== vessel.side,
  );
  return (
    opponents.find((other) => other.vessel.hidden === (type === 'scan')) ??
    opponents[0] ??
    reject('error.sleep.noTarget', { ship })
  );
}

/** What this turn adds to a roll. Redistributed energy counts from its start, wherever it stands in the draft. */
export function turnModifiers(
  ctx: Context,
  draft: Draft,
  field: ShipCharacteristic | null,
  { ordered }: Pick<ShipAction, 'ordered'>,
): Modifier[] {
  const { redistributionEffect, suppressionEffect } = houseRules(ctx);
  const boosts = draft.actions.filter(
    ({ type, characteristic }) => type === 'redistribute' && characteristic === field,
  ).length;
  return [
    { label: content('sleep.modifier.redistributed'), value: boosts * redistributionEffect },
    {
      label: content('sleep.modifier.suppressed'),
      value: actorOf(ctx, draft).vessel.suppressed ? suppressionEffect : 0,
    },
    { label: content('sleep.modifier.order'), value: Number(ordered) },
  ];
}
