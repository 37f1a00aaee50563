import { z } from 'zod';
import type { Place } from '../../common/model/records';
import { rollFormula } from '../../core/amount';
import type { Context } from '../../core/context';
import type { Modifier } from '../../core/modifiers';
import { parseFormula } from '../../core/notation';
import { command, query } from '../../core/operation';
import { idSchema } from '../../core/records';
import { reject } from '../../core/rejection';
import { message, type Message, type Param } from '../../core/words';
import { approach, PLAIN, type Approach } from '../crew/approach';
import { planCheck } from '../crew/check';
import { traitRerolls } from '../crew/traits';
import { setShipStats, shipStatsOf } from '../stats';
import { oddsOf, rollUnder, type RollResult, type UnderRoll } from '../under-roll';
import { faultsOf } from './faults';
import { overrule, planShipRoll, type ShipRoll } from './roll';
import { stationOf } from './stations';
import { getShip, vesselOf } from './vessels';

const PATCH = parseFormula('1d6');

/** Left out, it is the engineer, if there is one; `null` makes it the ship's own roll on Systems. */
export const workerSchema = idSchema.nullable().optional();

export function repairerOf(ctx: Context, ship: Place, workerId: number | null | undefined): number | null {
  if (workerId !== undefined) return workerId;
  const { officer, manned } = stationOf(ctx, ship, 'engineer');
  return manned && officer && !officer.away ? officer.id : null;
}

export function planRepairRoll(
  ctx: Context,
  ship: Place,
  workerId: number | null | undefined,
  extra: Modifier[] = [],
  given: Approach = PLAIN,
): ShipRoll {
  const characterId = repairerOf(ctx, ship, workerId);
  const own = planShipRoll(
    ctx,
    ship,
    'systems',
    extra,
    characterId === null ? given : { ...PLAIN, beyondControl: given.beyondControl },
  );
  if (characterId === null)
    return { ...own, attempt: message('sleep.attempt.repair', { attempt: own.attempt }) };
  const { who, attempt, modifiers, objections, ...check } = planCheck(ctx, {
    ...given,
    characterId,
    characteristic: 'mind',
    skill: 'repair',
  });
  return {
    ...check,
    attempt: message('sleep.attempt.repair', { attempt }),
    modifiers: [...modifiers, ...extra],
    objections: [
      ...objections.map(([, reason]) => reason),
      ...(who.placeId === ship.id ? [] : [message('event.ship.sleep.stationAway', { ship, who })]),
    ],
    rerolls: (current) => [
      ...own.rerolls(current),
      ...(given.beyondControl
        ? []
        : traitRerolls(current, current.store.get('character', who.id)).filter(
            ({ id }) => id !== `trait:${given.invoke}`,
          )),
    ],
  };
}

function mend(ctx: Context, ship: Place, code: string | undefined): void {
  const fault = faultsOf(ctx, ship).find((each) => each.code === code);
  fault?.mend(1);
  if (fault)
    ctx.log(fault.size > 1 ? 'event.ship.sleep.repair.eased' : 'event.ship.sleep.repair.mended', {
      ship,
      fault: fault.label,
    });
}

function patch(ctx: Context, ship: Place, total: number, working: Param): void {
  const { hitPoints: before, hitPointsMax: max } = shipStatsOf(ship);
  if (before >= max) return;
  const after = Math.min(max, before + total);
  setShipStats(ctx, ship.id, { hitPoints: after });
  ctx.log('event.ship.sleep.repair.patched', { ship, working, before, after, max });
}

/** Starts the code of a planned field repair's hit points, which were rolled when it was ordered. */
export const PATCH_CODE = 'patch:';

export function deliverFieldWork(ctx: Context, ship: Place, code: string): void {
  if (!code.startsWith(PATCH_CODE)) return mend(ctx, ship, code);
  const points = Number(code.slice(PATCH_CODE.length));
  patch(ctx, ship, points, points);
}

function mendOneFault(ctx: Context, ship: Place): void {
  const faults = faultsOf(ctx, ship);
  const code =
    faults.length < 2
      ? faults[0]?.code
      : ctx.ask({
          key: 'mend',
          reason: message('sleep.prompt.mend', { ship }),
          choices: faults.map((fault) => ({ id: fault.code, label: fault.label })),
        });
  mend(ctx, ship, code);
}

/** Success gives both: d6 hit points, and one fault mended. */
export function repair(ctx: Context, id: number, planned: UnderRoll): RollResult {
  const result = rollUnder(ctx, 'repair', planned);
  if (!result.passed) return result;
  const ship = ctx.store.get('place', id);
  const { hitPoints: before, hitPointsMax: max } = shipStatsOf(ship);
  if (before < max) {
    const { total, working } = rollFormula(ctx, 'patch', message('sleep.prompt.patch', { ship }), PATCH);
    patch(ctx, ship, total, working);
  }
  mendOneFault(ctx, ship);
  return result;
}

const fieldRepair = approach.extend({ placeId: idSchema, workerId: workerSchema });

function plan(
  ctx: Context,
  { placeId, workerId, ...given }: z.output<typeof fieldRepair>,
): { ship: Place; planned: UnderRoll; objections: Message[]; warnings: Message[] } {
  const ship = getShip(ctx, placeId);
  const planned = planRepairRoll(
    ctx,
    ship,
    ctx.pin('workerId', () => repairerOf(ctx, ship, workerId)),
    [],
    given,
  );
  const { hitPoints, hitPointsMax, patched, wrecked } = shipStatsOf(ship);
  const whole = hitPoints >= hitPointsMax && faultsOf(ctx, ship).length === 0;
  return {
    ship,
    planned,
    objections: [
      ...planned.objections,
      ...(wrecked ? [message('sleep.forbid.wrecked', { ship })] : []),
      ...(vesselOf(ctx, placeId) ? [message('sleep.forbid.repairInFight', { ship })] : []),
    ],
    warnings: [
      ...(patched ? [message('event.ship.sleep.repair.repeated', { ship })] : []),
      ...(whole ? [message('event.ship.sleep.repair.whole', { ship })] : []),
    ],
  };
}

export const repairOperations = {
  'deep-sleep.fieldRepair': command({
    about:
      "A repair in the field: Mind + Repair of `workerId` (by default the engineer), or with `null` the ship's roll on Systems. Success gives d6 hit points and mends one fault. Prompts: `repair`, `repair:reroll`, `patch`, `mend`. Result: `passed`, `target`, `total`, `outcome`.",
    input: fieldRepair,
    run(ctx, input) {
      const { ship, planned, objections, warnings } = plan(ctx, input);
      overrule(ctx, objections);
      ctx.title = planned.attempt;
      const { passed, figures } = repair(ctx, ship.id, planned);
      for (const warning of warnings) ctx.emit('warning', warning);
      setShipStats(ctx, ship.id, { patched: true });
      return { passed, ...figures };
    },
  }),
  'deep-sleep.repairOdds': query({
    about: 'The odds of `deep-sleep.fieldRepair`, as `deep-sleep.checkOdds` gives them.',
    input: fieldRepair,
    run(ctx, input) {
      const { planned, objections, warnings } = plan(ctx, input);
      return { ...oddsOf(ctx, planned), objections: [...objections, ...warnings] };
    },
  }),
  'deep-sleep.clearFault': command({
    about:
      "The GM's ruling that a fault is gone, with no roll. The `code` is one of those in `deep-sleep.offers`.",
    input: z.strictObject({ placeId: idSchema, code: z.string() }),
    run(ctx, { placeId, code }) {
      const ship = getShip(ctx, placeId);
      const fault =
        faultsOf(ctx, ship).find((each) => each.code === code) ?? reject('error.sleep.noFault', { ship });
      fault.mend(fault.size);
      ctx.log('event.ship.sleep.repair.mended', { ship, fault: fault.label });
    },
  }),
};
