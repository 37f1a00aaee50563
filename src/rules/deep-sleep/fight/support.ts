import { noteSightings } from '../../common/encounters/sighting';
import type { Module } from '../../common/model/records';
import { getModule } from '../../common/ships/modules';
import type { Context } from '../../core/context';
import { reject } from '../../core/rejection';
import { content, message } from '../../core/words';
import { planRepairRoll, repair, repairerOf } from '../ship/repair';
import { obstacleTo, planShipRoll } from '../ship/roll';
import { fittedModules, shieldOf, stateOf } from '../ship/state';
import { stationOf } from '../ship/stations';
import { hasScanned } from '../ship/vessels';
import { houseRules, moduleStatsOf, shipStatsOf } from '../stats';
import { oddsOf, rollUnder } from '../under-roll';
import { actorOf, targetFor, turnModifiers, type Draft, type ShipAction, type Step } from './draft';

export function combatRepair(ctx: Context, draft: Draft, action: ShipAction): Step {
  const { ship } = actorOf(ctx, draft);
  const byShip = repairerOf(ctx, ship, action.workerId) === null;
  const planned = planRepairRoll(
    ctx,
    ship,
    action.workerId,
    turnModifiers(ctx, draft, byShip ? 'systems' : null, action),
    action,
  );
  return {
    objections: planned.objections,
    odds: () => oddsOf(ctx, planned),
    roll: () => void repair(ctx, ship.id, planned),
  };
}

/** For the rest of the fight it improves this ship's attacks on the target, and sees through its stealth. */
export function scan(ctx: Context, draft: Draft, action: ShipAction): Step {
  const [{ ship, vessel }, target] = [actorOf(ctx, draft), targetFor(ctx, draft, action)];
  const planned = {
    ...planShipRoll(ctx, ship, 'sensors', turnModifiers(ctx, draft, 'sensors', action), action),
    attempt: message('sleep.attempt.scan', { ship }),
  };
  return {
    objections: [obstacleTo(ship, 'sensors') ?? [], planned.objections].flat(),
    odds: () => oddsOf(ctx, planned),
    roll() {
      if (!rollUnder(ctx, 'scan', planned).passed) return;
      if (!hasScanned(ctx, vessel, target.vessel))
        ctx.store.create('sleepScan', { vesselId: vessel.id, targetId: target.vessel.id });
      ctx.store.update('sleepVessel', target.vessel.id, { hidden: false });
      noteSightings(ctx);
      const { hitPoints, hitPointsMax: max } = shipStatsOf(target.ship);
      const modules = fittedModules(ctx, target.ship);
      ctx.log('event.fight.sleep.ship.scanned', {
        ship,
        target: target.ship,
        hitPoints,
        max,
        shield: shieldOf(ctx, target.ship),
        modules: modules.length > 0 ? modules : content('value.none'),
        effect: { signed: houseRules(ctx).scanEffect },
      });
    },
  };
}

export function redistribute(ctx: Context, draft: Draft, { characteristic }: ShipAction): Step {
  const field = characteristic ?? reject('error.input.missing', { field: { field: 'characteristic' } });
  const params = {
    ship: actorOf(ctx, draft).ship,
    field: { field },
    effect: { signed: houseRules(ctx).redistributionEffect },
  };
  return { objections: [], apply: () => ctx.log('event.fight.sleep.ship.redistribute', params) };
}

export function moduleFor(ctx: Context, { placeId }: Draft, { moduleId }: ShipAction): Module {
  const what = getModule(ctx, moduleId ?? reject('error.input.missing', { field: { field: 'module' } }));
  return what.placeId === placeId && what.installed
    ? what
    : reject('error.sleep.notFitted', { what, ship: ctx.store.get('place', placeId) });
}

export function switchModule(ctx: Context, draft: Draft, action: ShipAction): Step {
  const [{ ship, vessel }, what] = [actorOf(ctx, draft), moduleFor(ctx, draft, action)];
  const on = action.type === 'activate';
  const [{ crewRole }, state] = [moduleStatsOf(what), stateOf(what)];
  const objections = [
    state === 'disabled' || state === 'destroyed'
      ? message(`event.ship.sleep.harm.${state}`, { ship, what })
      : [],
    crewRole && !stationOf(ctx, ship, crewRole).manned
      ? message('sleep.forbid.unmanned', { what, role: content(`sleep.role.${crewRole}`) })
      : [],
  ].flat();
  return {
    objections: on ? objections : [],
    apply() {
      // Having come this far, the GM has ruled that it works.
      ctx.store.update('module', what.id, {
        switchedOn: on,
        stats: on ? { ...what.stats, harm: 'none' } : undefined,
      });
      if (on) ctx.store.update('sleepVessel', vessel.id, { lastModuleId: what.id });
      ctx.log(on ? 'event.ship.switchedOn' : 'event.ship.switchedOff', { place: ship, what });
    },
  };
}
