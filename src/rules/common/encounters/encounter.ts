// The frame that every game's fights share: who is in, whose turn it is, and rounds on the one clock.
import { z } from 'zod';
import { elapse } from '../../core/clock';
import type { Context } from '../../core/context';
import { idSchema } from '../../core/records';
import { reject } from '../../core/rejection';
import { isConscious } from '../crew/character';
import { mergeStats } from '../edit';
import { getCharacter } from '../lookup';
import type { Character, Encounter, Fighter, Stats } from '../records';

/** Commands act on the running encounter unless told another. */
export const inEncounter = z.strictObject({ encounterId: idSchema.optional() });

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

/** The named encounter, or else the one that is running. */
export function getEncounter(ctx: Context, id?: number): Encounter {
  const what =
    id === undefined ? (runningEncounter(ctx) ?? reject('error.fight.none')) : ctx.store.get('encounter', id);
  return what.state === 'ended' ? reject('error.fight.over', { what }) : what;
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
  const who = getCharacter(ctx, characterId);
  const fighter = ctx.store
    .where('fighter', 'encounterId', encounter.id)
    .find((each) => each.characterId === characterId && !each.left);
  return fighter ? { who, fighter } : reject('error.fight.notIn', { who, what: encounter });
}

export function canAct({ who, fighter }: Combatant): boolean {
  return !fighter.left && isConscious(who);
}

export function setFighterStats(ctx: Context, { id }: Fighter, patch: Stats): void {
  ctx.store.update('fighter', id, {
    stats: mergeStats(ctx, 'fighter', ctx.store.get('fighter', id).stats, patch),
  });
}

export function join(
  ctx: Context,
  encounter: Encounter,
  who: Character,
  part: Pick<Fighter, 'side' | 'hidden'>,
): void {
  const known = combatantsOf(ctx, encounter).find(({ fighter }) => fighter.characterId === who.id);
  if (known) {
    ctx.store.update('fighter', known.fighter.id, { ...part, left: false });
    return;
  }
  const stats = mergeStats(ctx, 'fighter', {}, {});
  ctx.store.create('fighter', {
    encounterId: encounter.id,
    characterId: who.id,
    ...part,
    acted: false,
    left: false,
    guardingId: null,
    stats,
  });
}

export function noteUsage(ctx: Context, encounter: Encounter, thingId: number): void {
  if (ctx.store.where('usage', 'encounterId', encounter.id).some((usage) => usage.thingId === thingId))
    return;
  ctx.store.create('usage', { encounterId: encounter.id, thingId });
}

/** A round's time passes at its end, however many fought in it. */
export function beginNextRound(ctx: Context, encounter: Encounter): Encounter {
  ctx.settle();
  if (encounter.round > 0) elapse(ctx, ctx.game.roundSeconds(ctx, encounter));
  for (const { fighter } of combatantsOf(ctx, encounter))
    ctx.store.update('fighter', fighter.id, { acted: false });
  const what = ctx.store.update('encounter', encounter.id, { round: encounter.round + 1 });
  ctx.log('event.fight.round', { what, round: what.round });
  return what;
}
