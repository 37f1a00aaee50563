// A ship's turn: a draft that is priced and weighed first, and then committed.
import { z } from 'zod';
import type { Module } from '../../common/records';
import type { Context } from '../../core/context';
import { command, query } from '../../core/operation';
import { sum } from '../../core/prompts';
import { idSchema } from '../../core/records';
import { reject } from '../../core/rejection';
import { content, message, type Message } from '../../core/words';
import { moduleStatsOf } from '../stats';
import { failureChance, oddsOf, type Trial } from '../trial';
import { takeTurn } from '../turns';
import {
  actionSchema,
  actorOf,
  ENERGY_COSTS,
  isTargeted,
  STEALTH_UPKEEP,
  targetFor,
  type ActionType,
  type Draft,
  type ShipAction,
  type Step,
} from './draft';
import { getShipFight } from './fleet';
import { attack } from './gunnery';
import { loop, move, posture } from './manoeuvres';
import { overload, overloadTrial } from './overload';
import { energyOf, stealthOf } from './state';
import { stationOf } from './stations';
import { combatRepair, moduleFor, redistribute, scan, switchModule } from './support';
import { vesselsOf } from './vessels';

const STEPS: Record<ActionType, (ctx: Context, draft: Draft, action: ShipAction) => Step> = {
  move,
  evade: posture('evade'),
  position: posture('position'),
  cover: posture('cover'),
  loop,
  volley: attack,
  aimed: attack,
  suppress: attack,
  overcharged: attack,
  allSystems: attack,
  repair: combatRepair,
  scan,
  redistribute,
  activate: switchModule,
  deactivate: switchModule,
};

const turnInput = z.strictObject({
  placeId: idSchema.optional(),
  actions: z.array(actionSchema).max(30).default([]),
  /** The captain's +1 goes to the overload roll. */
  orderOverload: z.boolean().default(false),
});

interface Plan {
  energy: number;
  /** The stealth module that is kept running. */
  upkeep: Module | undefined;
  spent: number;
  /** Each with its target filled in. */
  actions: ShipAction[];
  steps: { cost: number; targetId: number | null; odds?: ReturnType<NonNullable<Step['odds']>> }[];
  objections: Message[];
  /** It is settled here, so that the chance shown before the turn is exactly the one rolled after it. */
  overload: Trial | undefined;
}

function orderObjections(ctx: Context, draft: Draft, orderOverload: boolean): Message[] {
  const { ship } = actorOf(ctx, draft);
  const orders = draft.actions.filter(({ ordered }) => ordered).length + Number(orderOverload);
  if (orders > 0 && !stationOf(ctx, ship, 'captain').manned)
    return [message('sleep.forbid.noCaptain', { ship })];
  return orders > 1 ? [message('sleep.forbid.orders')] : [];
}

function planTurn(ctx: Context, draft: Draft, orderOverload: boolean, { withOdds = false } = {}): Plan {
  const { ship } = actorOf(ctx, draft);
  const stealth = stealthOf(ctx, ship);
  const upkeep = draft.actions.some(({ type, moduleId }) => type === 'deactivate' && moduleId === stealth?.id)
    ? undefined
    : stealth;
  const actions = draft.actions.map((action) =>
    isTargeted(action.type) ? { ...action, targetId: targetFor(ctx, draft, action).ship.id } : action,
  );
  const objections = orderObjections(ctx, draft, orderOverload);

  const fork = ctx.fork();
  const steps = actions.map((action) => {
    const step = STEPS[action.type](fork, draft, action);
    const cost =
      action.type === 'activate'
        ? moduleStatsOf(moduleFor(fork, draft, action)).energyCost
        : ENERGY_COSTS[action.type];
    objections.push(...step.objections);
    const odds = withOdds ? step.odds?.() : undefined;
    step.apply?.();
    return { cost, odds, targetId: action.targetId ?? null };
  });
  const [energy, spent] = [
    energyOf(ctx, ship),
    (upkeep ? STEALTH_UPKEEP : 0) + sum(steps.map(({ cost }) => cost)),
  ];
  return {
    energy,
    upkeep,
    spent,
    actions,
    steps,
    objections: [...new Map(objections.map((each) => [JSON.stringify(each), each])).values()],
    overload: spent > energy ? overloadTrial(fork, draft, orderOverload) : undefined,
  };
}

function commitTurn(ctx: Context, draft: Draft, orderOverload: boolean): { spent: number; energy: number } {
  const plan = planTurn(ctx, draft, orderOverload);
  const [{ ship, vessel }, { spent, energy, upkeep }] = [actorOf(ctx, draft), plan];
  for (const objection of plan.objections) ctx.forbid('objection', objection);
  ctx.title = message('sleep.step.turn', { ship });
  ctx.log(upkeep ? 'event.fight.sleep.ship.spendsWithUpkeep' : 'event.fight.sleep.ship.spends', {
    ship,
    spent,
    energy,
    upkeep: STEALTH_UPKEEP,
  });
  if (upkeep) ctx.store.update('sleepVessel', vessel.id, { lastModuleId: upkeep.id });

  for (const action of plan.actions) {
    const gone = vesselsOf(ctx, draft.encounter).find(
      (other) => other.ship.id === action.targetId && other.vessel.left,
    );
    if (gone && isTargeted(action.type)) {
      ctx.log('event.fight.sleep.ship.targetGone', {
        action: content(`sleep.action.${action.type}`),
        target: gone.ship,
      });
      continue;
    }
    const step = STEPS[action.type](ctx, draft, action);
    step.apply?.();
    step.roll?.();
  }
  if (plan.overload) overload(ctx, draft, plan.overload);
  return { spent, energy };
}

export const shipTurnOperations = {
  'deep-sleep.shipTurn': command({
    about:
      'Commits the turn of the ship that has it, or of `placeId`: its `actions` in order, then one overload roll if they cost more than its energy. The turn then passes on. Prompts: an `objection` for each; `attack`, `damage`, `aim`, `loop`, `scan`, `repair`; `overload`, `overload:reroll` (also `ai` or `captain`), `effect`, `surge`, `resonance`. Result: `spent`, `energy`.',
    input: turnInput,
    run(ctx, { placeId, actions, orderOverload }) {
      const encounter = getShipFight(ctx);
      return takeTurn(ctx, encounter, placeId, (id) =>
        commitTurn(ctx, { encounter, placeId: id, actions }, orderOverload),
      );
    },
  }),
  'deep-sleep.draftTurn': query({
    about:
      "Weighs a turn without making it: `energy`, `upkeep`, `spent`, each step's `cost` and `odds`, `objections`, and `overload`: `null`, or the target and the exact `chance` that the roll fails.",
    input: turnInput,
    run(ctx, { placeId, actions, orderOverload }) {
      const encounter = getShipFight(ctx);
      const id = placeId ?? encounter.turnId ?? reject('error.fight.noTurn');
      const {
        energy,
        upkeep,
        spent,
        steps,
        objections,
        overload: trial,
      } = planTurn(ctx, { encounter, placeId: id, actions }, orderOverload, { withOdds: true });
      return {
        energy,
        upkeep: upkeep ? STEALTH_UPKEEP : 0,
        spent,
        steps,
        objections,
        overload: trial ? oddsOf(ctx, trial, failureChance) : null,
      };
    },
  }),
};
