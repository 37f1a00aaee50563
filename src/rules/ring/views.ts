import { z } from 'zod';
import { rowText } from '../common/campaign/reference';
import { combatantsOf } from '../common/model/combatants';
import { nameOf } from '../common/model/lookup';
import type { Context } from '../core/context';
import { view } from '../core/operation';
import { idSchema } from '../core/records';
import type { Text } from '../core/words';
import { attackFields, recoils } from './attack';
import { CORRUPTION } from './corruption';
import { defenseOf } from './defense';
import type { Mark } from './marks';
import { testedBy } from './morale';
import { mutationName } from './mutations';
import { encounterStatsOf, itemStatsOf } from './stats';
import { bearsShield, coverOf, hitChance, planStrike, readyWeapon, weaponsOf } from './strike';
import { stillToAct } from './turns';
import { voidPointsOf } from './void';

export interface MarkView extends Mark {
  name: Text | null;
  text: Text;
  /** Which anarchic program, for the corruption that brings one. */
  program: Text | null;
  /** Its counter means something, so it is shown. */
  counts: boolean;
  due: number | null;
}

function markView(ctx: Context, mark: Mark): MarkView {
  const { id, table, row, counter } = mark;
  const corruption = table === 'corruption';
  return {
    ...mark,
    name: corruption ? null : mutationName(row),
    text: rowText(ctx, `ring.${table}`, row),
    program:
      corruption && row === CORRUPTION.program && counter > 0 ? rowText(ctx, 'ring.program', counter) : null,
    counts: corruption && (row === CORRUPTION.abyss || row === CORRUPTION.symbols),
    due: ctx.store.where('timer', 'subjectId', id)[0]?.due ?? null,
  };
}

export const ringViews = {
  'view.ring.defense': view({
    about: "A character's Defense against each kind of attack, with its working.",
    input: z.strictObject({ id: idSchema }),
    run(ctx, { id }) {
      const who = ctx.store.get('character', id);
      return { melee: defenseOf(ctx, who, 'melee'), ranged: defenseOf(ctx, who, 'ranged') };
    },
  }),
  'view.ring.marks': view({
    about: "A character's corruptions and mutations.",
    input: z.strictObject({ id: idSchema }),
    run: (ctx, { id }) => ctx.store.where('ringMark', 'characterId', id).map((mark) => markView(ctx, mark)),
  }),
  'view.ring.fight': view({
    about:
      "Each fighter's Defense and cover, the morale that is due, and the odds of an attack on each by whoever has the turn.",
    input: z.strictObject({ id: idSchema, ...attackFields }),
    run(ctx, { id, weaponId, ...ruling }) {
      const encounter = ctx.store.get('encounter', id);
      const combatants = combatantsOf(ctx, encounter);
      const attacker = combatants.find(
        ({ who, fighter }) => who.id === encounter.turnId && !fighter.left && !who.archived,
      );
      const weapons = attacker ? weaponsOf(ctx, attacker.who) : [];
      const weapon =
        !attacker || weaponId === null
          ? null
          : (weapons.find((each) => each.id === weaponId) ?? readyWeapon(ctx, attacker.who));
      const kind = (weapon && itemStatsOf(weapon).attack) ?? 'melee';
      return {
        attacker: attacker
          ? {
              ...nameOf(attacker.who),
              voidPoints: voidPointsOf(ctx, attacker.who.id),
              weapons,
              weaponId: weapon?.id ?? null,
              recoils: recoils(ctx, attacker.who, weapon, kind),
            }
          : null,
        roundIsOver: stillToAct(ctx, encounter).length === 0,
        morale: encounterStatsOf(encounter)
          .moraleDue.map((trigger) => ({
            trigger,
            people: testedBy(ctx, encounter, trigger).map(nameOf),
          }))
          .filter(({ people }) => people.length > 0),
        fighters: combatants.map((target) => {
          const strike =
            attacker && target !== attacker
              ? planStrike(ctx, encounter, attacker, target, weapon, ruling)
              : undefined;
          return {
            id: target.who.id,
            defense: defenseOf(ctx, target.who, kind),
            cover: coverOf(ctx, encounter, target),
            bearsShield: bearsShield(ctx, target),
            effects: ctx.store
              .where('ringMark', 'characterId', target.who.id)
              .flatMap((mark) => (mark.active ? markView(ctx, mark) : [])),
            attack: strike
              ? {
                  chance: hitChance(strike),
                  hindrances: strike.hindrances,
                  reasons: strike.edge.reasons,
                  objections: strike.objections.map(([, reason]) => reason),
                }
              : null,
          };
        }),
      };
    },
  }),
};
