import type { Context } from '../../core/context';
import { tally } from '../../core/modifiers';
import { message } from '../../core/words';
import { puncture } from '../air/suit';
import type { Character } from '../model/records';
import { interruptRest } from './rest';

/** Health stops at 0; what happens there is the game's business. */
export function damage(ctx: Context, who: Character, dealt: number): void {
  const { total: amount, working } = tally(dealt, (dealt > 0 && ctx.game.crew.extraDamage?.(ctx, who)) || []);
  const health = Math.max(0, who.health - amount);
  const hurt = ctx.store.update('character', who.id, { health });
  ctx.log('event.crew.damaged', {
    who,
    amount: amount === dealt ? amount : message('sum.equals', { working, total: amount }),
    before: who.health,
    health,
    max: who.healthMax,
  });
  if (amount === 0) return;
  interruptRest(ctx, hurt);
  puncture(ctx, hurt);
  if (health === 0 && who.status !== 'dead') ctx.game.crew.downed(ctx, hurt);
}

export function heal(ctx: Context, who: Character, amount: number): void {
  const health = Math.max(who.health, Math.min(who.healthMax, who.health + amount));
  ctx.store.update('character', who.id, { health });
  ctx.log('event.crew.healed', { who, amount, before: who.health, health, max: who.healthMax });
  if (who.status !== 'active')
    ctx.warn(who.status === 'dead' ? 'event.crew.stillDead' : 'event.crew.stillDown', { who });
}
