import type { z } from 'zod';
import { damage } from '../common/crew/health';
import { asInTurn, encounterOfTurn, type Turn } from '../common/encounters/encounter';
import { reveal } from '../common/encounters/sighting';
import { fireOne, warnIfNotHeld } from '../common/items/item';
import { getCombatant, type Combatant } from '../common/model/combatants';
import { getItem } from '../common/model/lookup';
import type { Encounter } from '../common/model/records';
import { rollFormula } from '../core/amount';
import type { Context } from '../core/context';
import type { Figures, PASS_OR_FAIL } from '../core/figures';
import { addends, writeFormula, writeSum } from '../core/formula';
import { parseFormula } from '../core/notation';
import { command } from '../core/operation';
import { idSchema } from '../core/records';
import { reject } from '../core/rejection';
import { message, type Param } from '../core/words';
import { makeMovement, movementField } from './movement';
import { checkShape, explained } from './pool';
import { rangeBetween, rangeName } from './ranges';
import { setFighter } from './stats';
import { bestWeapon, planStrike, type Aim, type Strike } from './strike';
import { effortSchema, rollTask } from './task';
import { actorOf, finishTurn, reachStage, type Actor } from './turns';
import { armourOf } from './weapons';

export const planSchema = effortSchema.extend({
  /** Left out, it is the best for the range; `null` is bare hands. */
  weaponId: idSchema.nullable().optional(),
  ...movementField,
});
export type Plan = z.output<typeof planSchema>;

const HIT_OR_MISS: typeof PASS_OR_FAIL = [
  { id: 'success', label: message('starlight.outcome.hit') },
  { id: 'failure', label: message('starlight.outcome.miss') },
];

/** (die + bonus) × 2 − armour, and not below 0. A total that the GM declares is what is lost. */
function dealDamage(ctx: Context, { attacker, target, row, doubled }: Strike): number {
  const { item, protection } = armourOf(ctx, target.who);
  const formula = parseFormula(row.damage);
  function spelled(dealt: string): Param {
    const blow = !doubled ? dealt : /[+−]/.test(dealt) ? `(${dealt}) × 2` : `${dealt} × 2`;
    if (!item || protection === 0) return blow;
    return message('sum.then', {
      left: blow,
      term: message('sum.minus', { value: protection, label: item.name }),
    });
  }
  const reason = message('starlight.prompt.damage', {
    who: attacker.who,
    formula: spelled(writeFormula(formula)),
  });
  const rolled = rollFormula(ctx, 'damage', reason, formula);
  const total = rolled.declared ? rolled.total : Math.max(0, rolled.total * (doubled ? 2 : 1) - protection);
  const working = rolled.declared ? rolled.working : spelled(writeSum(addends(formula, rolled.faces)));
  ctx.log('event.fight.starlight.damage', { total, working });
  damage(ctx, ctx.store.get('character', target.who.id), total);
  return total;
}

/** Others' moves since a late attack was asked for change neither its range nor its difficulty. */
function strikeInTurn(ctx: Context, turn: Turn, strike: Strike): Strike {
  const {
    range,
    doubled,
    task: { pool, ...judgement },
  } = strike;
  const asked = asInTurn(ctx, turn, 'strike', () => ({ range, doubled, judgement, bonus: pool.bonus }));
  if (!turn.late) return strike;
  return {
    ...strike,
    range: asked.range,
    doubled: asked.doubled,
    task: { ...asked.judgement, pool: { ...pool, bonus: asked.bonus } },
  };
}

/** `planned` is what `planStrike` has just made of the same aim, if the caller has had to look at it first. */
export function attack(
  ctx: Context,
  encounter: Encounter,
  actor: Actor,
  target: Combatant,
  aim: Aim,
  planned?: Strike,
): Figures & { hit: boolean; damage: number } {
  const { who, fighter } = actor;
  checkShape(ctx, who, aim);
  reachStage(ctx, encounter, 'turns');
  const moved = aim.movement ? makeMovement(ctx, actor, aim.movement, target) : actor;
  const weaponId = ctx.pin('weaponId', () => {
    const chosen = planned ? planned.weapon : aim.weapon;
    return (
      (chosen === undefined ? bestWeapon(ctx, who, rangeBetween(ctx, moved, target)) : chosen)?.id ?? null
    );
  });
  const settled = { ...aim, weapon: weaponId === null ? null : getItem(ctx, weaponId), movement: null };
  const isAsPlanned = planned && (planned.weapon?.id ?? null) === weaponId;
  const strike = strikeInTurn(
    ctx,
    actor.turn,
    isAsPlanned ? planned : planStrike(ctx, moved, target, settled),
  );
  const { weapon, weaponName, range, task, objections } = strike;
  for (const [key, reason] of objections) ctx.forbid(key, reason);

  const what = message('starlight.attack', {
    who,
    target: target.who,
    weapon: weaponName,
    range: rangeName(range),
  });
  ctx.title = what;
  reveal(ctx, fighter);
  const { passed: hit, figures, working } = rollTask(ctx, 'attack', what, task, HIT_OR_MISS);
  ctx.log(`event.fight.starlight.${hit ? 'hit' : 'miss'}`, {
    attack: what,
    working: explained(task.pool, working),
  });
  if (hit) setFighter(ctx, target.fighter.id, { lostMovement: true, lostByHand: false });
  const dealt = hit ? dealDamage(ctx, strike) : 0;

  if (weapon) fireOne(ctx, weapon);
  if (fighter.hidden) ctx.log('event.fight.revealed', { who });
  warnIfNotHeld(ctx, who, weapon);
  finishTurn(ctx, encounter, actor);
  return { hit, damage: dealt, ...figures };
}

export const attackOperations = {
  'starlight.attack': command({
    about:
      'A whole turn in the running encounter: the `movement`, if any, and an attack, by whoever has the turn unless `attackerId` is given. The next turn then begins. Without `weaponId` the best weapon for the range is used; `null` is bare hands. Prompts: an `overrule` for each objection, `attack` (declared as `success` or `failure`), `damage`. Result: `hit`, `damage`, `target`, `total`, `outcome`.',
    input: planSchema.extend({ attackerId: idSchema.optional(), targetId: idSchema }),
    run(ctx, { attackerId, targetId, weaponId, ...plan }) {
      const encounter = encounterOfTurn(ctx);
      const actor = actorOf(ctx, encounter, attackerId);
      if (targetId === actor.who.id) reject('error.starlight.self', { who: actor.who });
      const weapon = typeof weaponId === 'number' ? getItem(ctx, weaponId) : weaponId;
      if (weapon && weapon.role !== 'weapon')
        ctx.forbid('notWeapon', message('starlight.forbid.notWeapon', { what: weapon }));
      return attack(ctx, encounter, actor, getCombatant(ctx, encounter, targetId), { ...plan, weapon });
    },
  }),
};
