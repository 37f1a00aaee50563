import { rowText } from '../../common/campaign/reference';
import type { Place } from '../../common/model/records';
import { flingNearby } from '../../common/voyages/commands';
import { rollFormula } from '../../core/amount';
import type { Context } from '../../core/context';
import { parseFormula } from '../../core/notation';
import { content, message } from '../../core/words';
import { PLAIN } from '../crew/approach';
import { hitShip, shieldUp } from '../ship/damage';
import { harmModule } from '../ship/faults';
import { obstacleTo, planShipRoll, shipRerolls, type ShipRoll } from '../ship/roll';
import { fittedModules, hasWorkingAi } from '../ship/state';
import { leaveFight, type Warship } from '../ship/vessels';
import { moduleStatsOf, setShipStats, shipStatsOf } from '../stats';
import { rollUnder, type Reroll, type UnderRoll } from '../under-roll';
import { actorOf, turnModifiers, type Draft } from './draft';

const SURGE = parseFormula('1d6');

function aiReroll(ctx: Context, { ship, vessel }: Warship): Reroll[] {
  if (vessel.aiIntervened || !hasWorkingAi(ship)) return [];
  const pay = (): void => {
    ctx.store.update('sleepVessel', vessel.id, { aiIntervened: true });
    ctx.log('event.ship.sleep.overload.aiIntervenes', { ship });
  };
  return [{ id: 'ai', label: message('sleep.reroll.ai'), pay }];
}

export function planOverloadRoll(ctx: Context, draft: Draft, ordered: boolean, given = PLAIN): ShipRoll {
  const { ship } = actorOf(ctx, draft);
  const glitches = { label: content('sleep.modifier.aiGlitches'), value: -shipStatsOf(ship).aiGlitches };
  return {
    ...planShipRoll(
      ctx,
      ship,
      'systems',
      [glitches, ...turnModifiers(ctx, draft, 'systems', { ordered })],
      given,
    ),
    attempt: message('sleep.attempt.overload', { ship }),
    rerolls: (current) =>
      given.beyondControl
        ? []
        : [...aiReroll(current, actorOf(current, draft)), ...shipRerolls(current, ship.id)],
  };
}

function resonate(ctx: Context, ship: Place): void {
  if (rollUnder(ctx, 'resonance', planShipRoll(ctx, ship, 'hypernavigation')).passed) return;
  leaveFight(ctx, ship.id);
  ctx.warn('event.ship.sleep.overload.jump', { ship });
  flingNearby(ctx, ship.id);
}

function surge(ctx: Context, ship: Place): void {
  const { total } = rollFormula(ctx, 'surge', message('sleep.prompt.surge', { ship }), SURGE);
  hitShip(ctx, ship.id, total, { ignoresShields: true });
}

/** The six effects in order. One that cannot apply to this ship is `false`. */
function effectsOn(ctx: Context, { ship, vessel }: Warship): (false | (() => unknown))[] {
  const { sensorsOut, aiGlitches } = shipStatsOf(ship);
  const working = fittedModules(ctx, ship).filter((module) => moduleStatsOf(module).harm === 'none');
  const lastUsed = working.find(({ id }) => id === vessel.lastModuleId);
  return [
    shieldUp(ctx, ship) > 0 && (() => ctx.store.update('sleepVessel', vessel.id, { shieldsDown: true })),
    working.length > 0 && (() => harmModule(ctx, ship, lastUsed ?? ctx.dialogue.pick('module', working))),
    !sensorsOut && (() => setShipStats(ctx, ship.id, { sensorsOut: true })),
    () => surge(ctx, ship),
    hasWorkingAi(ship) && (() => setShipStats(ctx, ship.id, { aiGlitches: Math.min(99, aiGlitches + 1) })),
    !obstacleTo(ship, 'hypernavigation') && (() => resonate(ctx, ship)),
  ];
}

export function overload(ctx: Context, draft: Draft, planned: UnderRoll): void {
  if (rollUnder(ctx, 'overload', planned).passed) return;
  const warship = actorOf(ctx, draft);
  const [{ ship }, effects] = [warship, effectsOn(ctx, warship)];
  for (;;) {
    const row = ctx.rollOne('effect', message('sleep.prompt.effect', { ship }), effects.length);
    const effect = effects[row - 1];
    if (!effect) {
      ctx.log('event.ship.sleep.overload.cannotApply', { ship, row });
      continue;
    }
    ctx.warn('event.ship.sleep.overload.effect', { ship, row, effect: rowText(ctx, 'sleep.overload', row) });
    effect();
    return;
  }
}
