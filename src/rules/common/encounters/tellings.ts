import { mentions } from '../../core/words';
import { openEncounters, runningEncounter } from '../model/combatants';
import type { Telling, Tellings } from '../model/feature';
import { lineUpOf } from '../model/line-up';
import { inSightOf, isSeenFight } from '../model/sight';
import { amongWatched, changes, ifWatched, retold, subjectOf, tellEach } from '../model/telling';

/** The GM's name for a fight is hers. */
const newRound: Telling = ({
  ctx,
  said: {
    params: { what, round = 0 },
  },
}) => {
  const encounter = ctx.store.find('encounter', subjectOf(what));
  return encounter && isSeenFight(ctx, encounter) ? retold('event.fight.round', { round }) : null;
};

/** It keeps the names of the enemies that they saw, for the recap: the GM may rename them afterwards. */
const ended: Telling = ({ ctx, said: { params } }) => {
  const encounter = ctx.store.find('encounter', subjectOf(params['what']));
  if (!encounter || !isSeenFight(ctx, encounter)) return null;
  const people = lineUpOf(ctx, encounter).flatMap(({ side, seen, name }) =>
    side === 'enemy' && seen ? name : [],
  );
  return retold('told.fightEnded', { round: encounter.seenRound, people });
};

const began: Telling = ({ ctx, said }) => {
  const encounter = ctx.store.find('encounter', subjectOf(said.params['what']));
  const people = encounter ? inSightOf(ctx, encounter).filter(({ side }) => side === 'enemy') : [];
  return people.length > 0 ? retold('told.fightBegan', { people }) : null;
};

const joined: Telling = (happening) => {
  const encounter = happening.ctx.store.find('encounter', subjectOf(happening.said.params['what']));
  if (!encounter || !isSeenFight(happening.ctx, encounter)) return null;
  // For the players a fight begins with the first enemies that they see.
  const newcomers = mentions(happening.said.params['people'] ?? null);
  const areFirst =
    encounter.seenRound === 0 &&
    lineUpOf(happening.ctx, encounter).every(
      ({ id, side, seen }) => side === 'crew' || !seen || newcomers.includes(id),
    );
  return (areFirst ? began(happening) : null) ?? amongWatched()(happening);
};

const cameIntoView: Telling = ({ ctx, said }) => {
  const { what: who = null } = said.params;
  const id = subjectOf(who);
  const fighter = openEncounters(ctx)
    .flatMap((each) => inSightOf(ctx, each))
    .find((each) => each.id === id);
  return changes(said, 'hidden') && fighter?.hidden === false
    ? retold('event.fight.revealed', { who })
    : null;
};

/** For what is said of a fight as a whole, and names nobody. */
export const ifFightSeen: Telling = ({ ctx }) => {
  const encounter = runningEncounter(ctx);
  return encounter && isSeenFight(ctx, encounter) ? 'whole' : null;
};

export const encounterTellings: Tellings = {
  ...tellEach(ifWatched('who'), ['event.fight.left', 'event.fight.revealed', 'event.fight.turn']),
  'event.fight.began': began,
  'event.fight.edited': cameIntoView,
  'event.fight.ended': ended,
  'event.fight.joined': joined,
  'event.fight.round': newRound,
};
