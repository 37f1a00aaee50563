import type { Telling, Tellings } from '../common/model/feature';
import { isKnown, isOwn } from '../common/model/secrecy';
import {
  always,
  contested,
  ifOwn,
  ifWatched,
  isWatched,
  ownOrGlimpsed,
  retold,
  rolled,
  subjectOf,
  tellEach,
} from '../common/model/telling';
import type { Context } from '../core/context';
import { vesselOf } from './ship/vessels';

/** The figures of a ship are known once one on the crew's side has scanned it. */
function isScanned(ctx: Context, id: number | null): boolean {
  const target = id === null ? undefined : vesselOf(ctx, id);
  if (!target || !isWatched(ctx, id)) return false;
  return ctx.store
    .where('sleepScan', 'targetId', target.id)
    .some(({ vesselId }) => ctx.store.get('sleepVessel', vesselId).side === 'crew');
}

const shipHit: Telling = ({
  ctx,
  said: {
    params: { ship = null, taken = null },
  },
}) => {
  const id = subjectOf(ship);
  if (isOwn(ctx, id) || isScanned(ctx, id)) return 'whole';
  return isWatched(ctx, id) ? retold('told.damaged', { who: ship, amount: taken }) : null;
};

const scanned: Telling = ({
  ctx,
  said: {
    params: { ship = null, target = null },
  },
}) => {
  if (!isWatched(ctx, subjectOf(ship))) return null;
  return isOwn(ctx, subjectOf(ship)) ? 'whole' : retold('told.sleep.scanned', { ship, target });
};

/** When and where it arrives is a countdown, which is secret until shown. */
const jumped: Telling = ({
  ctx,
  said: {
    params: { ship = null, accuracy = null },
  },
}) => {
  if (isOwn(ctx, subjectOf(ship))) return retold('told.sleep.jumped', { ship, accuracy });
  return isWatched(ctx, subjectOf(ship)) ? retold('event.fight.left', { who: ship }) : null;
};

const delayed: Telling = ({
  ctx,
  said: {
    params: { who = null, what, fate = null },
  },
}) => {
  if (!isOwn(ctx, subjectOf(who))) return null;
  return isKnown(ctx, subjectOf(what)) ? 'whole' : retold('told.sleep.delayed', { who, fate });
};

export const tellings: Tellings = {
  ...tellEach(always, [
    'event.campaign.sleep.mission.add',
    'event.campaign.sleep.mission.set',
    'event.campaign.sleep.scene',
  ]),
  ...tellEach(ifOwn('who'), [
    'event.check.sleep.fateReroll',
    'event.check.sleep.traitReroll',
    'event.crew.sleep.fateAwarded',
    'event.crew.sleep.fateIntervenes',
    'event.crew.sleep.fateIntervenesWith',
    'event.crew.sleep.holdsOn',
    'event.crew.sleep.recovered',
    'event.crew.sleep.rested',
    'event.crew.sleep.skill',
    'event.crew.sleep.traitGained',
    'event.crew.sleep.traitLost',
    'event.fight.sleep.captainReroll',
    'event.fight.sleep.initiative',
  ]),
  ...tellEach(ifWatched('who'), [
    'event.crew.sleep.stress.collapses',
    'event.crew.sleep.stress.flees',
    'event.crew.sleep.stress.shaken',
    'event.fight.sleep.damage',
  ]),
  ...tellEach(ifOwn('ship'), [
    'event.fight.sleep.ship.redistribute',
    'event.fight.sleep.ship.spends',
    'event.fight.sleep.ship.spendsWithUpkeep',
    'event.job.sleep.done',
    'event.ship.sleep.harm.outage',
    'event.ship.sleep.overload.aiIntervenes',
    'event.ship.sleep.overload.cannotApply',
    'event.ship.sleep.overload.effect',
    'event.ship.sleep.repair.eased',
    'event.ship.sleep.repair.mended',
    'event.ship.sleep.repair.patched',
    'event.ship.sleep.repair.raised',
    'event.ship.sleep.emergency',
    'event.ship.sleep.staleAir',
    'event.ship.sleep.hullMended',
  ]),
  ...tellEach(ifWatched('ship'), [
    'event.fight.sleep.ship.cover',
    'event.fight.sleep.ship.evade',
    'event.fight.sleep.ship.loopLost',
    'event.fight.sleep.ship.loopWon',
    'event.fight.sleep.ship.move',
    'event.fight.sleep.ship.position',
    'event.fight.sleep.ship.suppressed',
    'event.ship.sleep.emergency.drifts',
    'event.ship.sleep.emergency.wrecked',
    'event.ship.sleep.harm.destroyed',
    'event.ship.sleep.harm.disabled',
    'event.ship.sleep.harm.lowered',
    'event.ship.sleep.overload.jump',
  ]),
  ...tellEach(shipHit, ['event.ship.sleep.harm.shielded', 'event.ship.sleep.harm.taken']),
  ...tellEach(jumped, ['event.ship.sleep.jump.astray', 'event.ship.sleep.jump.true']),
  'event.check.sleep.failed': rolled('attempt', 'failure'),
  'event.check.sleep.opposed': contested('winner', 'loser', 'winner'),
  'event.check.sleep.passed': rolled('attempt', 'success'),
  'event.crew.sleep.fateDelays': delayed,
  'event.crew.sleep.stress.lost': ownOrGlimpsed('who', 'told.sleep.strained', ['amount']),
  'event.fight.sleep.hit': rolled('attempt', 'hit'),
  'event.fight.sleep.miss': rolled('attempt', 'miss'),
  'event.fight.sleep.ship.scanned': scanned,
  'event.job.sleep.paid': ifOwn('purse'),
  'event.ship.sleep.station': ifOwn('ship', 'who'),
};
