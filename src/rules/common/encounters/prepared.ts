// An encounter made ahead of time. Its foes are real, but wait outside the clock until it is launched.
import { z } from 'zod';
import type { Context } from '../../core/context';
import { command } from '../../core/operation';
import { idSchema } from '../../core/records';
import { reject } from '../../core/rejection';
import { combatantsOf, fightOf } from '../model/combatants';
import { lineUpOf } from '../model/line-up';
import { crewOf, isConscious } from '../model/lookup';
import { NO_SUIT, type Encounter } from '../model/records';
import { announce, enlist, pauseRunning } from './commands';
import { isOnTheScene } from './encounter';
import { noteSightings } from './sighting';

/** Brings in the player characters who are there and can fight, unless the GM has already picked some. */
function musterCrew(ctx: Context, what: Encounter): void {
  if (combatantsOf(ctx, what).some(({ who, fighter }) => who.type === 'player' && !fighter.left)) return;
  const able = crewOf(ctx).filter((who) => who.type === 'player' && !who.away && isConscious(who));
  const present = able.filter((who) => isOnTheScene(ctx, what, who));
  // With nobody there, the GM has not moved the crew yet. They all join, and she is warned.
  const players = present.length > 0 && ctx.corrected ? present : able;
  const absent = able.filter((who) => !players.includes(who));
  if (absent.length > 0) ctx.warn('event.fight.leftOut', { people: absent });
  enlist(
    ctx,
    what,
    players.map(({ id }) => id),
    { side: 'crew', hidden: false },
  );
}

export function launchEncounter(ctx: Context, { id }: Encounter): Encounter {
  pauseRunning(ctx);
  const what = ctx.store.update('encounter', id, { state: 'running' });
  // Format 1 could not say that nobody has seen them yet.
  for (const each of lineUpOf(ctx, what)) each.setSeen(false);
  noteSightings(ctx);
  announce(ctx, what);
  if (!ctx.game.encounters.muster?.(ctx, what)) musterCrew(ctx, what);
  return what;
}

/** Ends one that was never launched, and takes its foes out of play. */
export function discardEncounter(ctx: Context, what: Encounter): void {
  if (what.state !== 'prepared') return;
  ctx.store.update('encounter', what.id, { state: 'ended' });
  for (const { who } of combatantsOf(ctx, what))
    if (who.type === 'foe' && !fightOf(ctx, who.id))
      ctx.store.update('character', who.id, { archived: true, ...NO_SUIT });
}

export const preparedOperations = {
  'encounter.launch': command({
    about:
      'Starts an encounter that a plan has prepared. The crew joins it, unless some of them are in it already.',
    input: z.strictObject({ encounterId: idSchema }),
    run(ctx, { encounterId }) {
      const what = ctx.store.get('encounter', encounterId);
      if (what.state !== 'prepared') reject('error.fight.begun', { what });
      launchEncounter(ctx, what);
      for (const line of ctx.store.where('planLine', 'targetId', encounterId))
        if (line.type === 'encounter') ctx.store.update('planLine', line.id, { done: true });
    },
  }),
};
