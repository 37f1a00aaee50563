import { canAct, fightOf, getCombatant, type Combatant } from '../common/model/combatants';
import type { Character } from '../common/model/records';
import type { Context } from '../core/context';
import { fighterStatsOf, setFighter, statsOf } from './stats';

export function isWounded({ health, healthMax }: Character): boolean {
  return health * 2 <= healthMax;
}

function mayFlee(who: Character): boolean {
  return who.type !== 'player' && !statsOf(who).fearless;
}

/** A wounded NPC, until the GM says that they fight on. */
export function wantsToFlee(each: Combatant): boolean {
  return canAct(each) && isWounded(each.who) && mayFlee(each.who) && !fighterStatsOf(each.fighter).fightsOn;
}

export function reportWound(ctx: Context, before: Character, who: Character): void {
  if (isWounded(before) || !isWounded(who) || who.health === 0) return;
  const flees = mayFlee(who) && fightOf(ctx, who.id) !== undefined;
  ctx.warn(flees ? 'event.crew.starlight.woundedNpc' : 'event.crew.starlight.wounded', { who });
}

/** A hit costs the next movement, whoever dealt it. */
export function struck(ctx: Context, who: Character): void {
  const fight = fightOf(ctx, who.id);
  if (fight?.state !== 'running') return;
  const { fighter } = getCombatant(ctx, fight, who.id);
  if (!fighterStatsOf(fighter).lostMovement)
    setFighter(ctx, fighter.id, { lostMovement: true, lostByHand: true });
}
