import type { Context } from '../../core/context';
import { reject } from '../../core/rejection';
import { getCharacter, isConscious } from './lookup';
import type { Character, Encounter, Fighter } from './records';

/** A character together with their part in a fight. */
export interface Combatant {
  who: Character;
  fighter: Fighter;
}

export function openEncounters(ctx: Context): Encounter[] {
  return [
    ...ctx.store.where('encounter', 'state', 'running'),
    ...ctx.store.where('encounter', 'state', 'paused'),
  ];
}

export function runningEncounter(ctx: Context): Encounter | undefined {
  return ctx.store.where('encounter', 'state', 'running')[0];
}

export function combatantsOf(ctx: Context, encounter: Encounter): Combatant[] {
  return ctx.store
    .where('fighter', 'encounterId', encounter.id)
    .map((fighter) => ({ fighter, who: ctx.store.get('character', fighter.characterId) }));
}

export function foesInPlay(ctx: Context): Character[] {
  const foes = openEncounters(ctx).flatMap((encounter) => combatantsOf(ctx, encounter).map(({ who }) => who));
  return [...new Set(foes)].filter((who) => who.type === 'foe' && !who.archived);
}

/** The unfinished fight that someone is in, the running one first. */
export function fightOf(ctx: Context, characterId: number): Encounter | undefined {
  return openEncounters(ctx).find((encounter) =>
    ctx.store
      .where('fighter', 'encounterId', encounter.id)
      .some((fighter) => fighter.characterId === characterId && !fighter.left),
  );
}

/** Someone who is still in this fight. */
export function getCombatant(ctx: Context, encounter: Encounter, characterId: number): Combatant {
  // Foes leave play with their fight, which an action that was waiting may outlast.
  const who =
    encounter.state === 'ended' ? ctx.store.get('character', characterId) : getCharacter(ctx, characterId);
  const fighter = ctx.store
    .where('fighter', 'encounterId', encounter.id)
    .find((each) => each.characterId === characterId && !each.left);
  return fighter ? { who, fighter } : reject('error.fight.notIn', { who, what: encounter });
}

export function canAct({ who, fighter }: Combatant): boolean {
  return !fighter.left && isConscious(who);
}
