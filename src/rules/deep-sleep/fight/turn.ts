// A ship's turn: a draft that is priced and weighed first, and then committed.
import { z } from 'zod';
import { asInTurn, encounterOfTurn, type Turn } from '../../common/encounters/encounter';
import type { Encounter, Module } from '../../common/model/records';
import type { Context } from '../../core/context';
import { command, query } from '../../core/operation';
import { sum } from '../../core/prompts';
import { idSchema } from '../../core/records';
import { reject } from '../../core/rejection';
import { content, message, type Message } from '../../core/words';
import { approach } from '../crew/approach';
import { POSTURES, type Vessel } from '../records';
import { repairerOf } from '../ship/repair';
import { overrule, type ShipRoll } from '../ship/roll';
import { energyOf, stealthOf } from '../ship/state';
import { stationOf } from '../ship/stations';
import { departed, vesselsOf } from '../ship/vessels';
import { moduleStatsOf } from '../stats';
import { failureChance, oddsOf } from '../under-roll';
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
  type Shot,
  type Step,
} from './draft';
import { betweenShips, getShipFight } from './fleet';
import { attack } from './gunnery';
import { loop, move, posture } from './manoeuvres';
import { overload, planOverloadRoll } from './overload';
import { combatRepair, moduleFor, redistribute, scan, switchModule } from './support';
import { takeTurn } from './turns';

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
  /** The modifiers of the overload roll. */
  overload: approach.optional(),
});
type Orders = Pick<z.output<typeof turnInput>, 'orderOverload' | 'overload'>;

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
  overload: ShipRoll | undefined;
}

function orderObjections(ctx: Context, draft: Draft, orderOverload: boolean): Message[] {
  const { ship } = actorOf(ctx, draft);
  const orders = draft.actions.filter(({ ordered }) => ordered).length + Number(orderOverload);
  if (orders > 0 && !stationOf(ctx, ship, 'captain').manned)
    return [message('sleep.forbid.noCaptain', { ship })];
  return orders > 1 ? [message('sleep.forbid.orders')] : [];
}

function planTurn(
  ctx: Context,
  draft: Draft,
  { orderOverload, overload: given }: Orders,
  { withOdds = false } = {},
): Plan {
  const { ship } = actorOf(ctx, draft);
  const stealth = stealthOf(ctx, ship);
  const upkeep = draft.actions.some(({ type, moduleId }) => type === 'deactivate' && moduleId === stealth?.id)
    ? undefined
    : stealth;
  const actions = draft.actions.map((action, index) => {
    if (action.type === 'repair')
      return {
        ...action,
        workerId: ctx.pin(`workerId:${index}`, () => repairerOf(ctx, ship, action.workerId)),
      };
    return isTargeted(action.type)
      ? { ...action, targetId: ctx.pin(`targetId:${index}`, () => targetFor(ctx, draft, action).ship.id) }
      : action;
  });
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
  const planned = spent > energy ? planOverloadRoll(fork, draft, orderOverload, given) : undefined;
  objections.push(...(planned?.objections ?? []));
  return {
    energy,
    upkeep,
    spent,
    actions,
    steps,
    objections: [...new Map(objections.map((each) => [JSON.stringify(each), each])).values()],
    overload: planned,
  };
}

/** Passing the turn ends postures. A late turn is played among those of its own time, and leaves the present ones. */
function amongPostures<Result>(ctx: Context, encounter: Encounter, turn: Turn, act: () => Result): Result {
  const held = (vessel: Vessel): (typeof POSTURES)[number][] => POSTURES.filter((each) => vessel[each]);
  const vessels = vesselsOf(ctx, encounter).map(({ vessel }) => vessel);
  const asked = asInTurn(ctx, turn, 'postures', () =>
    Object.fromEntries(vessels.map((vessel) => [vessel.id, held(vessel)])),
  );
  if (!turn.late) return act();
  const changed = vessels.flatMap((vessel) =>
    POSTURES.flatMap((each) => (asked[vessel.id]?.includes(each) === !vessel[each] ? { vessel, each } : [])),
  );
  for (const { vessel, each } of changed)
    ctx.store.update('sleepVessel', vessel.id, { [each]: !vessel[each] });
  const result = act();
  for (const { vessel, each } of changed)
    ctx.store.update('sleepVessel', vessel.id, { [each]: vessel[each] });
  return result;
}

function commitTurn(
  ctx: Context,
  draft: Draft,
  orders: Orders,
): { spent: number; energy: number; attacks: Shot[] } {
  const plan = planTurn(ctx, draft, orders);
  const attacks: Shot[] = [];
  const [{ ship, vessel }, { spent, energy, upkeep }] = [actorOf(ctx, draft), plan];
  overrule(ctx, plan.objections);
  ctx.title = message('sleep.step.turn', { ship });
  ctx.log(upkeep ? 'event.fight.sleep.ship.spendsWithUpkeep' : 'event.fight.sleep.ship.spends', {
    ship,
    spent,
    energy,
    upkeep: STEALTH_UPKEEP,
  });
  if (upkeep) ctx.store.update('sleepVessel', vessel.id, { lastModuleId: upkeep.id });

  for (const action of plan.actions) {
    const gone = action.targetId === undefined ? undefined : departed(ctx, draft.encounter, action.targetId);
    if (gone && isTargeted(action.type)) {
      ctx.log('event.fight.sleep.ship.targetGone', {
        action: content(`sleep.action.${action.type}`),
        target: gone,
      });
      continue;
    }
    const step = STEPS[action.type](ctx, draft, action);
    step.apply?.();
    const shot = step.roll?.();
    if (shot) attacks.push(shot);
  }
  if (plan.overload) overload(ctx, draft, plan.overload);
  return { spent, energy, attacks };
}

export const shipTurnOperations = {
  'deep-sleep.shipTurn': command({
    about:
      'Commits the turn of the ship that has it, or of `placeId`: its `actions` in order, then one overload roll if they cost more than its energy. The turn then passes on. Prompts: an `objection` for each; `attack`, `damage`, `aim`, `loop`, `scan`, `repair`; `overload`, `overload:reroll` (also `ai` or `captain`), `effect`, `surge`, `resonance`. Each action and the `overload` take the modifiers of `deep-sleep.check`. Result: `spent`, `energy`, and `attacks`, each with its `targetId`, `target`, `total`, `outcome` and `damage`.',
    input: turnInput,
    run(ctx, { placeId, actions, ...orders }) {
      const encounter = betweenShips(encounterOfTurn(ctx));
      return takeTurn(ctx, encounter, placeId, (id, turn) =>
        amongPostures(ctx, encounter, turn, () =>
          commitTurn(ctx, { encounter, placeId: id, actions }, orders),
        ),
      );
    },
  }),
  'deep-sleep.draftTurn': query({
    about:
      "Weighs a turn without making it: `energy`, `upkeep`, `spent`, each step's `cost` and `odds`, `objections`, and `overload`: `null`, or the target and the exact `chance` that the roll fails.",
    input: turnInput,
    run(ctx, { placeId, actions, ...orders }) {
      const encounter = getShipFight(ctx);
      const id = placeId ?? encounter.turnId ?? reject('error.fight.noTurn');
      const {
        energy,
        upkeep,
        spent,
        steps,
        objections,
        overload: planned,
      } = planTurn(ctx, { encounter, placeId: id, actions }, orders, { withOdds: true });
      return {
        energy,
        upkeep: upkeep ? STEALTH_UPKEEP : 0,
        spent,
        steps,
        objections,
        overload: planned ? oddsOf(ctx, planned, failureChance) : null,
      };
    },
  }),
};
