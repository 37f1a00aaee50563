import type { Context } from '../../core/context';
import { MINUTE } from '../../core/time';
import type { Message, Param, Text, WordKey } from '../../core/words';
import { countsAir } from '../air/need';
import { airLeft } from '../air/tank';
import type { Meter } from '../model/game';
import { metersOfPerson } from '../model/meters';
import type { Character } from '../model/records';
import { spotForPlayers } from '../model/secrecy';

function stateOf({ status, suffocation, resting }: Character): WordKey | null {
  if (status !== 'active') return `status.${status}`;
  if (suffocation) return `suffocation.${suffocation}`;
  return resting ? 'wait.resting' : null;
}

interface Member {
  name: Text;
  portrait: string | null;
  state: WordKey | null;
  /** What is wrong with them that their health does not say. */
  wounds: Param[];
  where: Message;
  meters: Meter[];
  air: { left: number; max: number } | null;
}

export function member(ctx: Context, who: Character): Member {
  const suit = countsAir(ctx) ? ctx.store.find('item', who.suitId) : undefined;
  const left = suit ? Math.ceil(airLeft(suit, ctx.now) / MINUTE) * MINUTE : 0;
  return {
    name: who.name,
    portrait: who.portrait,
    state: stateOf(who),
    wounds: ctx.game.seats.wounds?.(who) ?? [],
    where: spotForPlayers(ctx, who),
    meters: metersOfPerson(ctx, who),
    air: suit ? { left, max: suit.airMax ?? 0 } : null,
  };
}
