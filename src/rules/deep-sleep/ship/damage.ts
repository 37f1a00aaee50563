import { z } from 'zod';
import { createCountdown } from '../../common/countdowns/countdowns';
import { positiveSchema, type Place } from '../../common/model/records';
import type { Context } from '../../core/context';
import { command } from '../../core/operation';
import { idSchema } from '../../core/records';
import type { Change } from '../../core/store';
import { content, message } from '../../core/words';
import { houseRules, setModuleStats, setShipStats, shipStatsOf } from '../stats';
import { fittedModules, hasWorkingAi, shieldOf } from './state';
import { getShip, leaveFight, vesselOf } from './vessels';

/** A hit of this share of full hit points, or more, is heavy. */
const HEAVY_SHARE = 1 / 4;
const HEAVY_OUTAGES = ['lifeSupportOut', 'enginesOut', 'aiOut'] as const;
const ENDS = ['drifts', 'fightsOn', 'catastrophe', 'wrecked'] as const;
const TURNS_TO_CATASTROPHE = 3;

export function shieldUp(ctx: Context, ship: Place): number {
  return vesselOf(ctx, ship.id)?.shieldsDown ? 0 : shieldOf(ctx, ship);
}

function heavyHit(ctx: Context, ship: Place): void {
  const working = HEAVY_OUTAGES.filter((outage) =>
    outage === 'aiOut' ? hasWorkingAi(ship) : !shipStatsOf(ship)[outage],
  );
  if (working.length === 0) return;
  const outage = ctx.ask({
    key: `heavy:${ship.id}`,
    reason: message('sleep.prompt.heavy', { ship }),
    choices: (['nothing', ...working] as const).map((id) => ({
      id,
      label: message(`sleep.prompt.heavy.${id}`),
    })),
  });
  if (outage === 'nothing') return;
  setShipStats(ctx, ship.id, { [outage]: true });
  ctx.warn('event.ship.sleep.harm.outage', { ship, fault: { field: outage } });
}

function enterEmergency(ctx: Context, ship: Place): void {
  ctx.warn('event.ship.sleep.emergency', { ship });
  const end = ctx.ask({
    key: `zeroHull:${ship.id}`,
    reason: message('sleep.prompt.zeroHull', { ship }),
    choices: ENDS.map((id) => ({ id, label: message(`sleep.prompt.zeroHull.${id}`) })),
  });
  if (end === 'drifts' || end === 'wrecked') {
    leaveFight(ctx, ship.id);
    ctx.warn(`event.ship.sleep.emergency.${end}`, { ship });
  }
  if (end === 'wrecked') {
    setShipStats(ctx, ship.id, { wrecked: true });
    ctx.store.update('place', ship.id, { atmosphere: 'vacuum', gravity: 'zero' });
    for (const { id } of fittedModules(ctx, ship)) setModuleStats(ctx, id, { harm: 'destroyed' });
  }
  if (end === 'catastrophe') {
    const seconds = TURNS_TO_CATASTROPHE * houseRules(ctx).shipTurnSeconds;
    const what = createCountdown(ctx, { name: content('sleep.catastrophe'), seconds });
    ctx.warn('event.ship.sleep.emergency.catastrophe', { ship, due: { moment: what.due } });
  }
}

interface Hit {
  ignoresShields?: boolean;
  /** What else the hit does, if any of it gets through. */
  onDamage?: () => void;
}

export function hitShip(
  ctx: Context,
  id: number,
  dealt: number,
  { ignoresShields, onDamage }: Hit = {},
): void {
  const ship = ctx.store.get('place', id);
  const { hitPoints: before, hitPointsMax: max } = shipStatsOf(ship);
  const shield = ignoresShields ? 0 : shieldUp(ctx, ship);
  const taken = Math.max(0, dealt - shield);
  const after = Math.max(0, before - taken);
  ctx.log(shield > 0 ? 'event.ship.sleep.harm.shielded' : 'event.ship.sleep.harm.taken', {
    ship,
    dealt,
    shield,
    taken,
    before,
    after,
    max,
  });
  if (taken === 0) return;
  setShipStats(ctx, id, { hitPoints: after, patched: false });
  onDamage?.();
  if (taken >= max * HEAVY_SHARE) heavyHit(ctx, ctx.store.get('place', id));
  if (after === 0 && !shipStatsOf(ship).wrecked) enterEmergency(ctx, ship);
}

/** A wreck that gets hit points back, from a yard or from the GM, is a ship again and holds air. */
export function raiseWreck(ctx: Context, { kind, id, before, after }: Change): void {
  if (kind !== 'place' || !before || !after) return;
  const { wrecked, hitPoints } = shipStatsOf(after);
  if (!wrecked || hitPoints <= shipStatsOf(before).hitPoints) return;
  setShipStats(ctx, id, { wrecked: false });
  const ship = ctx.store.update('place', id, { atmosphere: 'breathable', gravity: 'full' });
  ctx.log('event.ship.sleep.repair.raised', { ship });
}

export const shipDamageOperations = {
  'deep-sleep.hitShip': command({
    about:
      'Deals one hit to a ship. Its shield comes off first, unless told otherwise. Prompts: `heavy:ID` for a heavy hit, `zeroHull:ID` at 0.',
    input: z.strictObject({
      placeId: idSchema,
      amount: positiveSchema,
      ignoresShields: z.boolean().default(false),
    }),
    run: (ctx, { placeId, amount, ignoresShields }) =>
      hitShip(ctx, getShip(ctx, placeId).id, amount, { ignoresShields }),
  }),
};
