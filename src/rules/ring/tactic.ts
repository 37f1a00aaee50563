// How a forecast plays a fight. Each step is one move of the GM's, so that time passes between steps as at the table.
import { anyOf, peopleOf } from '../common/forecast/tactic';
import { canAct, combatantsOf, type Combatant } from '../common/model/combatants';
import { itemsOf } from '../common/model/lookup';
import type { Encounter } from '../common/model/records';
import type { Tactic } from '../common/model/tactic';
import type { Context } from '../core/context';
import { attackOperations } from './attack';
import { NO_RULING } from './edge';
import { moraleOperations } from './morale';
import { encounterStatsOf, fighterStatsOf, itemStatsOf, setFighter } from './stats';
import { bearsShield, readyWeapon } from './strike';
import { giveTurn } from './turns';

/** Nobody can attack from full cover or from behind a shield. */
function leaveFullCover(ctx: Context, each: Combatant): void {
  if (fighterStatsOf(each.fighter).cover === 'full') setFighter(ctx, each.fighter.id, { cover: 'partial' });
  if (!bearsShield(ctx, each)) return;
  for (const item of itemsOf(ctx, each.who.id))
    if (itemStatsOf(item).shield) ctx.store.update('item', item.id, { equipped: false });
}

function playTurn(ctx: Context, actor: Combatant, able: Combatant[]): void {
  const { who, fighter } = actor;
  leaveFullCover(ctx, actor);
  const ready = readyWeapon(ctx, who);
  const weapon = ready?.ammo === 0 || ready?.condition === 0 ? null : ready;
  const shoots = weapon !== null && itemStatsOf(weapon).attack === 'ranged';
  const inSight = able.filter((each) => each.fighter.side !== fighter.side && !each.fighter.hidden);
  const isOpen = (each: Combatant): boolean =>
    fighterStatsOf(each.fighter).cover !== 'full' && !bearsShield(ctx, each);
  let target = anyOf(ctx, inSight);
  if (target && shoots && !isOpen(target)) target = anyOf(ctx, inSight.filter(isOpen));
  if (!target) {
    ctx.store.update('fighter', fighter.id, { acted: true, hidden: false });
    return;
  }
  attackOperations['ring.attack'].run(ctx, {
    targetId: target.who.id,
    weaponId: weapon?.id ?? null,
    risky: false,
    ...NO_RULING,
  });
}

function step(ctx: Context, encounter: Encounter): void {
  const [trigger] = encounterStatsOf(encounter).moraleDue;
  if (trigger) {
    moraleOperations['ring.answerMorale'].run(ctx, { trigger, skip: false });
    return;
  }
  const able = combatantsOf(ctx, encounter).filter(canAct);
  const shaken = able.filter(({ fighter }) => fighterStatsOf(fighter).shaken);
  for (const { fighter } of shaken) ctx.store.update('fighter', fighter.id, { left: true });
  if (shaken.length > 0) return;

  const waiting = able.filter(({ fighter }) => !fighter.acted);
  const holder = waiting.find(({ who }) => who.id === encounter.turnId);
  if (holder) return playTurn(ctx, holder, able);
  const lurking = waiting.filter(({ fighter }) => fighter.hidden);
  const next = anyOf(ctx, lurking.length > 0 ? lurking : waiting.length > 0 ? waiting : able);
  if (next) giveTurn(ctx, encounter, next);
}

export const tactic: Tactic = {
  statement: [
    'forecast.ring.turns',
    'forecast.ring.attacks',
    'forecast.ring.cover',
    'forecast.ring.morale',
    'forecast.ring.answers',
  ],
  parties: peopleOf,
  step,
};
