import type { Context } from '../../core/context';
import type { Named } from '../../core/words';
import type { Encounter, Fighter } from '../records';
import { canAct, combatantsOf } from './encounter';

/** A person or a ship in an encounter, in terms that are the same for every game. */
export interface Participant extends Named, Pick<Fighter, 'side' | 'hidden' | 'seen' | 'left'> {
  /** It was made for this fight, so a number after its name only tells it from its like. */
  nameless: boolean;
  setSeen(seen: boolean): void;
  able: boolean;
  /** Health or hit points. */
  value: number;
  max: number;
}

/** Who is in an encounter, in the order of turns if the game has one. */
export function lineUpOf(ctx: Context, encounter: Encounter): Participant[] {
  const people = combatantsOf(ctx, encounter)
    .map(({ who, fighter }): Participant => {
      const { side, hidden, seen, left } = fighter;
      return {
        id: who.id,
        name: who.name,
        side,
        hidden,
        seen,
        nameless: who.type === 'foe',
        setSeen: (now) => void ctx.store.update('fighter', fighter.id, { seen: now }),
        left: left || who.archived,
        able: canAct({ who, fighter }),
        value: who.health,
        max: who.healthMax,
      };
    })
    .toSorted((a, b) => Number(a.side === 'enemy') - Number(b.side === 'enemy'));
  return ctx.game.lineUp?.(ctx, encounter, people) ?? people;
}

/** Puts participants in the order of some ids. Those not among them come last. */
export function inOrder(participants: Participant[], ids: number[]): Participant[] {
  const rank = ({ id }: Participant): number => (ids.includes(id) ? ids.indexOf(id) : ids.length);
  return participants.toSorted((a, b) => rank(a) - rank(b));
}
