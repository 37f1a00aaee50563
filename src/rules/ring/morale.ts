import { z } from 'zod';
import { encounterOfTurn } from '../common/encounters/encounter';
import {
  canAct,
  combatantsOf,
  fightOf,
  getCombatant,
  runningEncounter,
  type Combatant,
} from '../common/model/combatants';
import { getCharacter, isConscious } from '../common/model/lookup';
import type { Character, Encounter } from '../common/model/records';
import type { Context } from '../core/context';
import { writeSum } from '../core/formula';
import { chanceThat, sumOfDice, type Chance } from '../core/odds';
import { command } from '../core/operation';
import { sum } from '../core/prompts';
import { idSchema } from '../core/records';
import { reject } from '../core/rejection';
import type { Change } from '../core/store';
import { content, message, type Text } from '../core/words';
import {
  encounterStatsOf,
  fighterStatsOf,
  MORALE_TRIGGERS,
  setEncounter,
  setFighter,
  statsOf,
  type MoraleTrigger,
} from './stats';

export function breakChance(morale: number): Chance {
  return chanceThat(sumOfDice(2, 6), (total) => total > morale);
}

/** Those who would roll for a trigger: still fighting, not yet shaken, and capable of fear. */
export function testedBy(ctx: Context, encounter: Encounter, trigger: MoraleTrigger): Character[] {
  return combatantsOf(ctx, encounter)
    .filter(
      (each) =>
        canAct(each) &&
        !fighterStatsOf(each.fighter).shaken &&
        each.who.type !== 'player' &&
        statsOf(each.who).morale !== null,
    )
    .filter(({ who, fighter }) =>
      trigger === 'contractors'
        ? fighter.side === 'crew' && statsOf(who).contractor
        : fighter.side === 'enemy',
    )
    .map(({ who }) => who);
}

/** "Half" is at or below half. The hidden, and those who merely left the fight, are not counted either way. */
function triggersAmong(combatants: Combatant[]): Record<MoraleTrigger, boolean> {
  const enemies = combatants.filter(
    ({ who, fighter }) =>
      fighter.side === 'enemy' && !who.archived && !fighter.hidden && !(fighter.left && isConscious(who)),
  );
  const beaten = enemies.filter(({ who }) => !isConscious(who));
  return {
    halfDown: enemies.length > 1 && beaten.length * 2 >= enemies.length,
    wounded: enemies.length === 1 && enemies.every(({ who }) => who.health * 2 <= who.healthMax),
    leaderDown: beaten.some(({ fighter }) => fighterStatsOf(fighter).leader),
    contractors:
      enemies.length > 0 &&
      combatants.some(({ who, fighter }) => fighter.side === 'crew' && statsOf(who).contractor),
  };
}

/** Most writes in a fight only pass the turn. */
function bearsOnMorale({ kind, before, after }: Change): boolean {
  if (kind === 'encounter') return before?.state !== after?.state || before?.stats !== after?.stats;
  if (kind !== 'fighter') return kind === 'character';
  return (['side', 'hidden', 'left', 'stats'] as const).some((field) => before?.[field] !== after?.[field]);
}

/** Calls for morale once for each trigger, whatever brought it about. The GM then rolls it or skips it. */
export function watchMorale(ctx: Context, touched: Change[]): void {
  if (!touched.some(bearsOnMorale)) return;
  const encounter = runningEncounter(ctx);
  if (!encounter) return;
  const { moraleDue, moraleDone } = encounterStatsOf(encounter);
  const holding = triggersAmong(combatantsOf(ctx, encounter));
  const fresh = MORALE_TRIGGERS.filter(
    (trigger) =>
      holding[trigger] &&
      !moraleDue.includes(trigger) &&
      !moraleDone.includes(trigger) &&
      testedBy(ctx, encounter, trigger).length > 0,
  );
  if (fresh.length === 0) return;
  setEncounter(ctx, encounter.id, { moraleDue: [...moraleDue, ...fresh] });
  for (const trigger of fresh)
    ctx.warn('event.fight.ring.moraleDue', { what: encounter, why: content(`ring.morale.${trigger}`) });
}

/** One 2d6 for the whole group, held against each one's own Morale. */
function rollMorale(ctx: Context, people: Character[], why: Text): { shakenIds: number[] } {
  if (people.length === 0) return { shakenIds: [] };
  const lowest = Math.min(...people.map((who) => statsOf(who).morale ?? Infinity));
  const roll = ctx.judge({
    key: 'morale',
    reason: message('ring.prompt.morale', { people, why }),
    dice: [6, 6],
    summed: true,
    odds: () => ({ of: message('ring.outcome.breaks'), chance: breakChance(lowest) }),
    outcomes: [
      { id: 'stands', label: message('ring.outcome.stands') },
      { id: 'breaks', label: message('ring.outcome.breaks') },
    ],
  });
  const faces = ctx.report(roll);
  const total = sum(faces);
  const shakenIds: number[] = [];
  for (const [morale, alike] of Map.groupBy(people, (who) => statsOf(who).morale)) {
    const breaks = roll.outcome ? roll.outcome === 'breaks' : morale !== null && total > morale;
    const working = roll.outcome
      ? message('sum.declared')
      : message('ring.morale.working', { sum: writeSum(faces), total, morale });
    ctx.emit(
      breaks ? 'warning' : 'info',
      message(breaks ? 'event.fight.ring.moraleBreaks' : 'event.fight.ring.moraleHolds', {
        people: alike,
        working,
      }),
    );
    if (breaks) shakenIds.push(...alike.map(({ id }) => id));
  }
  for (const { id } of people) {
    const fight = fightOf(ctx, id);
    if (fight) setFighter(ctx, getCombatant(ctx, fight, id).fighter.id, { shaken: shakenIds.includes(id) });
  }
  return { shakenIds };
}

export const moraleOperations = {
  'ring.answerMorale': command({
    about:
      'Rolls morale for a `trigger` that is due in the running encounter, or with `skip` lets it pass. Prompt: `morale`. Result: `shakenIds`.',
    input: z.strictObject({ trigger: z.enum(MORALE_TRIGGERS), skip: z.boolean().default(false) }),
    run(ctx, { trigger, skip }) {
      const encounter = encounterOfTurn(ctx);
      const { moraleDue, moraleDone } = encounterStatsOf(encounter);
      const why = content(`ring.morale.${trigger}`);
      if (!moraleDue.includes(trigger)) reject('error.ring.moraleNotDue', { why });
      setEncounter(ctx, encounter.id, {
        moraleDue: moraleDue.filter((each) => each !== trigger),
        moraleDone: [...moraleDone, trigger],
      });
      const people = ctx
        .pin('testedIds', () => (skip ? [] : testedBy(ctx, encounter, trigger).map(({ id }) => id)))
        .map((id) => ctx.store.get('character', id));
      if (people.length === 0) ctx.log('event.fight.ring.moraleSkipped', { what: encounter, why });
      return rollMorale(ctx, people, why);
    },
  }),
  'ring.morale': command({
    about:
      'Rolls morale for anyone at any time, such as a contractor who was not paid. Prompt: `morale`. Result: `shakenIds`.',
    input: z.strictObject({
      characterIds: z.array(idSchema).min(1).max(1000),
      unpaid: z.boolean().default(false),
    }),
    run: (ctx, { characterIds, unpaid }) =>
      rollMorale(
        ctx,
        [...new Set(characterIds)].map((id) => getCharacter(ctx, id)),
        content(unpaid ? 'ring.morale.unpaid' : 'ring.morale.gm'),
      ),
  }),
};
