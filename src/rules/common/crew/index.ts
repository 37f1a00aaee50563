import type { Told } from '../../core/context';
import type { Feature, Telling } from '../model/feature';
import { crewOf } from '../model/lookup';
import { edited, ifOwn, ifWatched, ofOwnPeople, ownOrGlimpsed, tellEach } from '../model/telling';
import { crewOperations } from './commands';
import { crewConcerns } from './concerns';
import { restOperations, restTimers, settleRest } from './rest';
import { member } from './scene';
import { crewView, crewViews } from './views';

/** Where there was no food to take, the line would only give away that someone, perhaps a secret, wanted it. */
function ifEaten(happening: Parameters<Telling>[0]): Told {
  const { change } = happening.said.params;
  const { from, to } = typeof change === 'object' && change !== null && 'code' in change ? change.params : {};
  return from === to ? null : ifOwn('change')(happening);
}

export const crewFeature = {
  operations: { ...crewOperations, ...restOperations, ...crewViews },
  timers: ({ rest }) => restTimers(rest),
  watch(_ctx, { kind, id, before, after }) {
    if (kind === 'character') return [id];
    // Any record about a person, a game's own included, may change how they breathe or work. Whose turn it is does not.
    const record = after ?? before;
    return kind !== 'fighter' && record && 'characterId' in record ? [record.characterId] : [];
  },
  settle(ctx, { people }) {
    for (const id of people) settleRest(ctx, id);
  },
  concerns: (ctx, { people }) => people.flatMap((who) => crewConcerns(crewView(ctx, who))),
  tellings: {
    ...tellEach(ifOwn('who'), [
      'event.crew.away',
      'event.crew.back',
      'event.crew.joined',
      'event.crew.restBroken',
      'event.crew.retired',
      'event.crew.returned',
    ]),
    ...tellEach(ifWatched('who'), [
      'event.crew.died',
      'event.crew.dropped',
      'event.crew.revived',
      'event.crew.woke',
    ]),
    ...tellEach(ifEaten, ['event.crew.meal', 'event.crew.mealShort']),
    'event.crew.edited': edited,
    'event.crew.damaged': ownOrGlimpsed('who', 'told.damaged', ['amount']),
    'event.crew.healed': ownOrGlimpsed('who', 'told.healed'),
    'event.crew.rests': ofOwnPeople,
  },
  scene: (ctx) => ({ crew: crewOf(ctx).flatMap((who) => (who.type === 'player' ? member(ctx, who) : [])) }),
} satisfies Feature;
