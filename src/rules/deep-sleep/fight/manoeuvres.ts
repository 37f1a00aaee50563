import type { Context } from '../../core/context';
import { message } from '../../core/words';
import { opposedChance, rollOpposed } from '../opposed';
import { obstacleTo, planShipRoll } from '../ship/roll';
import { houseRules } from '../stats';
import { targetOf } from '../under-roll';
import { actorOf, targetFor, turnModifiers, type Draft, type ShipAction, type Step } from './draft';

const POSTURE_OF = {
  evade: ['evading', 'evasionEffect'],
  position: ['positioned', 'positionEffect'],
  cover: ['covered', 'coverEffect'],
} as const;

function objectionsTo(ctx: Context, draft: Draft): Step['objections'] {
  return [obstacleTo(actorOf(ctx, draft).ship, 'manoeuvrability') ?? []].flat();
}

function adopt(ctx: Context, draft: Draft, type: keyof typeof POSTURE_OF): void {
  const { ship, vessel } = actorOf(ctx, draft);
  const [flag, setting] = POSTURE_OF[type];
  ctx.store.update('sleepVessel', vessel.id, { [flag]: true });
  ctx.log(`event.fight.sleep.ship.${type}`, { ship, effect: { signed: houseRules(ctx)[setting] } });
}

export function move(ctx: Context, draft: Draft): Step {
  return {
    objections: objectionsTo(ctx, draft),
    apply: () => ctx.log('event.fight.sleep.ship.move', { ship: actorOf(ctx, draft).ship }),
  };
}

export function posture(type: keyof typeof POSTURE_OF): (ctx: Context, draft: Draft) => Step {
  return (ctx, draft) => ({ objections: objectionsTo(ctx, draft), apply: () => adopt(ctx, draft, type) });
}

/** Outflying the opponent gives both evasion and the attack position. */
export function loop(ctx: Context, draft: Draft, action: ShipAction): Step {
  const [{ ship }, { ship: target }] = [actorOf(ctx, draft), targetFor(ctx, draft, action)];
  const own = {
    ...planShipRoll(
      ctx,
      ship,
      'manoeuvrability',
      turnModifiers(ctx, draft, 'manoeuvrability', action),
      action,
    ),
    attempt: message('sleep.attempt.loop', { ship }),
  };
  const theirs = planShipRoll(ctx, target, 'manoeuvrability');
  return {
    objections: [...objectionsTo(ctx, draft), ...own.objections],
    odds: () => ({ ...targetOf(own), chance: opposedChance(own, theirs) }),
    roll() {
      if (!rollOpposed(ctx, 'loop', own, theirs))
        return ctx.log('event.fight.sleep.ship.loopLost', { ship, target });
      ctx.log('event.fight.sleep.ship.loopWon', { ship, target });
      adopt(ctx, draft, 'evade');
      adopt(ctx, draft, 'position');
    },
  };
}
