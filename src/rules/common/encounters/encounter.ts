// The frame that every game's fights share: who is in, whose turn it is, and rounds on the one clock.
import { z } from 'zod';
import { elapse } from '../../core/clock';
import type { Context } from '../../core/context';
import { idSchema } from '../../core/records';
import { reject } from '../../core/rejection';
import { combatantsOf, runningEncounter } from '../model/combatants';
import { mergeStats } from '../model/edit';
import type { Character, Encounter, Fighter } from '../model/records';
import { isSameSpot, located } from '../model/spots';

/** Commands act on the running encounter unless told another. */
export const inEncounter = z.strictObject({ encounterId: idSchema.optional() });

/** The encounter that was running when the action was asked for. A turn that was begun outlasts its pause or its end. */
export function encounterOfTurn(ctx: Context): Encounter {
  return ctx.store.get(
    'encounter',
    ctx.pin('encounterId', () => (runningEncounter(ctx) ?? reject('error.fight.none')).id),
  );
}

/** The named encounter, or else the one that is running. */
export function getEncounter(ctx: Context, id?: number): Encounter {
  const what = id === undefined ? encounterOfTurn(ctx) : ctx.store.get('encounter', id);
  return what.state === 'ended' ? reject('error.fight.over', { what }) : what;
}

/** Where a fight stood when an action in it was asked for. */
export interface Turn extends Pick<Encounter, 'round' | 'turnId'> {
  /** The fight has moved on since. The action still happens, but the present turn is none of its business. */
  late: boolean;
}

export function pinTurn(ctx: Context, what: Encounter): Turn {
  const { round, turnId, state } = what;
  const asked = ctx.pin('turn', () => ({ round, turnId }));
  const hasMoved = state === 'ended' || asked.round !== round || asked.turnId !== turnId;
  // An action that was made in its turn does not become late by a correction: it is judged as things now stand.
  const late = ctx.resolved('late', () => hasMoved) && hasMoved;
  if (state === 'ended' && !late) reject('error.fight.over', { what });
  return { round: late ? asked.round : round, turnId: asked.turnId, late };
}

/** What the passing of turns would change: as it is now, or for a late action as it last was in its own turn. */
export function asInTurn<Value>(
  ctx: Context,
  { late }: Pick<Turn, 'late'>,
  key: string,
  present: () => Value,
): Value {
  if (!late) Reflect.deleteProperty(ctx.dialogue.pins, key);
  return ctx.pin(key, present);
}

/** A late action is someone's action for the round only if that round goes on, and they have not been given the turn. */
export function countsForRound(ctx: Context, { id }: Encounter, turn: Turn, actorId: number): boolean {
  const { round, turnId } = ctx.store.get('encounter', id);
  return !turn.late || (round === Math.max(1, turn.round) && turnId !== actorId);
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
    seen: false,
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
  if (encounter.round > 0) elapse(ctx, ctx.game.encounters.roundSeconds(ctx, encounter));
  for (const { fighter } of combatantsOf(ctx, encounter))
    ctx.store.update('fighter', fighter.id, { acted: false });
  const what = ctx.store.update('encounter', encounter.id, { round: encounter.round + 1 });
  ctx.log('event.fight.round', { what, round: what.round });
  return what;
}

export function isOnTheScene(ctx: Context, encounter: Encounter, who: Character): boolean {
  return encounter.roomId === null
    ? who.placeId === encounter.placeId
    : isSameSpot(located(ctx, encounter), who);
}
