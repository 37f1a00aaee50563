import { z } from 'zod';
import { canAct, combatantsOf, type Combatant } from '../common/model/combatants';
import type { Character } from '../common/model/records';
import type { Context } from '../core/context';
import type { Chance } from '../core/odds';
import { view } from '../core/operation';
import { idSchema } from '../core/records';
import type { Message, Text } from '../core/words';
import { planSchema } from './attack';
import { escapeTask, type Escape } from './escape';
import { figuresOf, type PoolFigures } from './pool';
import { rangeBetween } from './ranges';
import { battleOf, type Range } from './stats';
import { attackProfessionOf, planStrike, type Strike } from './strike';
import { suggestedRange } from './surprise';
import { chanceOf, PLAIN_EFFORT, type Effort, type Task } from './task';
import { firstSideOf, holderOf, stillToAct, turnOrder, victorOf } from './turns';
import { armourOf, weaponsOf } from './weapons';
import { wantsToFlee } from './wounds';

export interface TaskView extends PoolFigures, Pick<Task, 'difficulty' | 'verdict' | 'working'> {
  pool: Message;
  chance: Chance;
}

export interface AttackView extends TaskView {
  weapon: Text;
  /** After the movement that is planned. */
  range: Range;
  outOfRange: boolean;
  doubled: boolean;
  objections: Message[];
}

function taskView(task: Task): TaskView {
  return { ...task, ...figuresOf(task.pool), pool: task.pool.description, chance: chanceOf(task) };
}

function attackView({ task, weaponName, row, range, doubled, objections }: Strike): AttackView {
  return {
    ...taskView(task),
    weapon: weaponName,
    range,
    outOfRange: row[range] === null,
    doubled,
    objections: objections.map(([, reason]) => reason),
  };
}

function escapesOf(ctx: Context, each: Combatant, effort: Effort): Record<Escape, TaskView> {
  const of = (escape: Escape): TaskView => taskView(escapeTask(ctx, each, escape, effort));
  return { stayHidden: of('stayHidden'), slipAway: of('slipAway'), flee: of('flee') };
}

function armourView(ctx: Context, who: Character): { name: Text | null; protection: number } {
  const { item, protection } = armourOf(ctx, who);
  return { name: item?.name ?? null, protection };
}

export const starlightViews = {
  'view.starlight.armour': view({
    about: 'The armour that counts for a character.',
    input: z.strictObject({ id: idSchema }),
    run: (ctx, { id }) => armourView(ctx, ctx.store.get('character', id)),
  }),
  'view.starlight.battle': view({
    about:
      "A battle's stage, order and ranges, and the odds of all that whoever has the turn could do with the plan given.",
    input: planSchema.extend({ id: idSchema }),
    run(ctx, { id, weaponId, ...plan }) {
      const encounter = ctx.store.get('encounter', id);
      const { battleStage, surpriseBy, surpriseMargin } = battleOf(encounter);
      const combatants = combatantsOf(ctx, encounter);
      const order = turnOrder(ctx, encounter);
      const actor = holderOf(ctx, encounter);
      const weapons = actor ? weaponsOf(ctx, actor.who) : [];
      const weapon = weaponId === null ? null : weapons.find((each) => each.id === weaponId);
      const enemies = order.filter(({ fighter }) => fighter.side === 'enemy');
      return {
        stage: battleStage,
        surprise: { by: surpriseBy, margin: surpriseMargin, range: suggestedRange(surpriseMargin) },
        firstSide: firstSideOf(ctx, encounter),
        order: order.map(({ who }) => who.id),
        waiting: stillToAct(ctx, encounter).map(({ who }) => who.id),
        victor: victorOf(ctx, encounter),
        actor: actor
          ? { id: actor.who.id, weapons, profession: attackProfessionOf(ctx, actor.who)?.slot ?? null }
          : null,
        ranges: order
          .filter(({ fighter }) => fighter.side === 'crew')
          .toSorted((a, b) => ctx.store.byCreation('fighter')(a.fighter, b.fighter))
          .map((each) => ({
            id: each.who.id,
            to: enemies.map((other) => ({ id: other.who.id, range: rangeBetween(ctx, each, other) })),
          })),
        fighters: combatants.map((each) => {
          const isActor = each.who.id === actor?.who.id;
          const isTarget = actor && !isActor && !each.fighter.left;
          return {
            id: each.who.id,
            armour: armourView(ctx, each.who),
            wantsToFlee: wantsToFlee(each),
            range: isTarget ? rangeBetween(ctx, actor, each) : null,
            attack: isTarget ? attackView(planStrike(ctx, actor, each, { ...plan, weapon })) : null,
            escapes: canAct(each) ? escapesOf(ctx, each, isActor ? plan : PLAIN_EFFORT) : null,
          };
        }),
      };
    },
  }),
};
