import { z } from 'zod';
import { damage } from '../../common/crew/health';
import { encounterOfTurn } from '../../common/encounters/encounter';
import { reveal } from '../../common/encounters/sighting';
import { fireOne } from '../../common/items/item';
import { getCombatant, type Combatant } from '../../common/model/combatants';
import { getItem, itemsOf } from '../../common/model/lookup';
import type { Character, Item } from '../../common/model/records';
import { rollFormula } from '../../core/amount';
import type { Context } from '../../core/context';
import type { Figures } from '../../core/figures';
import { writeFormula } from '../../core/formula';
import { parseFormula } from '../../core/notation';
import { command } from '../../core/operation';
import { idSchema } from '../../core/records';
import { reject } from '../../core/rejection';
import { content, message } from '../../core/words';
import { approach } from '../crew/approach';
import { commitTo, describeSkill, planCheck, type Check } from '../crew/check';
import { strain } from '../crew/harm';
import { encounterStatsOf, itemStatsOf, type ItemStats } from '../stats';
import { rollUnder } from '../under-roll';
import { takeTurn } from './turns';

const BARE_HANDS: ItemStats = { damage: '1d3', harms: 'health', skill: 'melee', natural: true };

export const attackFields = approach.extend({
  /** Left out, it is the readiest weapon; `null` is bare hands. */
  weaponId: idSchema.nullable().optional(),
}).shape;
type AttackPlan = z.output<z.ZodObject<typeof attackFields>>;

/** The readiest first: loaded before empty, and in hand before stowed. */
export function weaponsOf(ctx: Context, who: Character): Item[] {
  const unready = (item: Item): number => 2 * Number(item.ammo === 0) + Number(!item.equipped);
  return itemsOf(ctx, who.id)
    .filter((item) => itemStatsOf(item).damage !== null && item.quantity > 0)
    .toSorted((a, b) => unready(a) - unready(b));
}

export function planAttack(
  ctx: Context,
  who: Character,
  { weaponId, ...plan }: AttackPlan,
): { check: Check; weapon: Item | undefined; stats: ItemStats } {
  const weapon =
    weaponId === undefined ? weaponsOf(ctx, who)[0] : weaponId === null ? undefined : getItem(ctx, weaponId);
  const stats = weapon ? itemStatsOf(weapon) : BARE_HANDS;
  const characteristic = describeSkill(ctx, who, stats.skill)?.characteristic ?? 'body';
  const check = planCheck(ctx, { ...plan, characterId: who.id, skill: stats.skill, characteristic }, who);
  if (weapon?.ammo === 0) check.objections.push(['empty', message('sleep.forbid.empty', { what: weapon })]);
  if (weapon && weapon.holderId !== who.id)
    check.objections.push(['notHeld', message('sleep.forbid.notHeld', { who, what: weapon })]);
  return { check, weapon, stats };
}

function checkTarget(ctx: Context, who: Character, { who: target, fighter }: Combatant): void {
  if (target.id === who.id) reject('error.sleep.self', { who });
  if (fighter.hidden) ctx.forbid('targetHidden', message('sleep.forbid.targetHidden', { target }));
  if (target.status === 'dead') ctx.forbid('targetDead', message('sleep.forbid.targetDead', { target }));
}

function attack(
  ctx: Context,
  { who, fighter }: Combatant,
  defender: Combatant,
  plan: AttackPlan,
): Figures & { hit: boolean; damage: number } {
  checkTarget(ctx, who, defender);
  const target = defender.who;
  const weaponId =
    plan.weaponId === undefined
      ? ctx.pin('weaponId', () => weaponsOf(ctx, who)[0]?.id ?? null)
      : plan.weaponId;
  const { check, weapon, stats } = planAttack(ctx, who, { ...plan, weaponId });
  commitTo(ctx, check);
  const attempt = message('sleep.attempt.attack', {
    who,
    target,
    weapon: weapon ?? content('sleep.bareHands'),
  });
  ctx.title = attempt;
  reveal(ctx, fighter);
  if (fighter.hidden) ctx.log('event.fight.revealed', { who });
  if (weapon) fireOne(ctx, weapon);
  const { passed, figures } = rollUnder(ctx, 'attack', { ...check, attempt, isAttack: true });
  if (!passed) return { hit: false, damage: 0, ...figures };

  const parsed = parseFormula(stats.damage ?? '0');
  const formula = writeFormula(parsed);
  const { total, working } = rollFormula(
    ctx,
    'damage',
    message('sleep.prompt.damage', { who, formula }),
    parsed,
  );
  ctx.log('event.fight.sleep.damage', { who, formula, working });
  (stats.harms === 'stress' ? strain : damage)(ctx, ctx.store.get('character', target.id), total);
  return { hit: true, damage: total, ...figures };
}

export const attackOperations = {
  'deep-sleep.attack': command({
    about:
      "An attack in the running encounter, by whoever has the turn unless `attackerId` is given: a check with the weapon's skill, then its damage to Health or Stress. The turn then passes on. Prompts: `attack`, `attack:reroll`, `attack:again`, `damage`, `zeroHealth:ID` or `zeroStress:ID`. Result: `hit`, `damage`, `target`, `total`, `outcome`.",
    input: z.strictObject({ attackerId: idSchema.optional(), targetId: idSchema, ...attackFields }),
    run(ctx, { attackerId, targetId, ...plan }) {
      const encounter = encounterOfTurn(ctx);
      if (encounterStatsOf(encounter).betweenShips) reject('error.sleep.betweenShips');
      const target = getCombatant(ctx, encounter, targetId);
      return takeTurn(ctx, encounter, attackerId, (id) =>
        attack(ctx, getCombatant(ctx, encounter, id), target, plan),
      );
    },
  }),
};
