import type { Character } from '../common/model/records';
import { aboveMaximum } from '../common/model/warnings';
import type { Context } from '../core/context';
import { chance } from '../core/odds';
import { message, type Message } from '../core/words';
import { corrupt } from './corruption';
import { houseRules, MOST_VOID_POINTS, setStats, statsOf } from './stats';

/** Only player characters have them. */
export function voidPointsOf(ctx: Context, id: number): number {
  const who = ctx.store.get('character', id);
  return who.type === 'player' ? statsOf(who).voidPoints : 0;
}

export function voidWarnings(_ctx: Context, who: Character): Message[] {
  return aboveMaximum(who, ['voidPoints', statsOf(who).voidPoints, MOST_VOID_POINTS]);
}

/** Spends a point on advantage, before the roll. */
export function spendVoid(ctx: Context, who: Character): void {
  const points = voidPointsOf(ctx, who.id);
  if (points === 0) return ctx.forbid(`noVoid:${who.id}`, message('ring.forbid.noVoid', { who }));
  setStats(ctx, who.id, { voidPoints: points - 1 });
}

function riskCorruption(ctx: Context, who: Character): void {
  const left = voidPointsOf(ctx, who.id);
  const lowCorrupts = houseRules(ctx).corruption === 'causes';
  const lowFaces = Math.min(6, left);
  const roll = ctx.judge({
    key: `risk:${who.id}`,
    reason: message('ring.prompt.risk', { who, left }),
    dice: [6],
    odds: () => ({
      of: message('ring.outcome.corrupted'),
      chance: chance(lowCorrupts ? lowFaces : 6 - lowFaces, 6),
    }),
    outcomes: [
      { id: 'spared', label: message('ring.outcome.spared') },
      { id: 'corrupted', label: message('ring.outcome.corrupted') },
    ],
  });
  const [face = 0] = ctx.report(roll);
  const corrupted = roll.outcome ? roll.outcome === 'corrupted' : face <= left === lowCorrupts;
  const working = roll.outcome ? message('sum.declared') : message('ring.risk.working', { face, left });
  ctx.log(corrupted ? 'event.check.ring.touched' : 'event.check.ring.spared', { who, working });
  if (corrupted) corrupt(ctx, who);
}

/** A failure earns a point, unless a point was spent on it: then it risks corruption instead. */
export function afterFailure(ctx: Context, who: Character, spent: boolean): void {
  if (who.type !== 'player') return;
  if (spent) return riskCorruption(ctx, who);
  const points = voidPointsOf(ctx, who.id);
  if (points >= MOST_VOID_POINTS) return ctx.log('event.check.ring.voidFull', { who, points });
  setStats(ctx, who.id, { voidPoints: points + 1 });
  ctx.log('event.check.ring.voidGained', { who, points: points + 1, max: MOST_VOID_POINTS });
}
