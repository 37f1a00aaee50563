import type { Context } from '../../core/context';
import { canAct, combatantsOf } from './combatants';
import type { Participant } from './participant';
import type { Encounter } from './records';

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
  return ctx.game.encounters.lineUp?.(ctx, encounter, people) ?? people;
}

/** Puts participants in the order of some ids. Those not among them come last. */
export function inOrder(participants: Participant[], ids: number[]): Participant[] {
  const rank = ({ id }: Participant): number => (ids.includes(id) ? ids.indexOf(id) : ids.length);
  return participants.toSorted((a, b) => rank(a) - rank(b));
}
