import { openEncounters } from '../model/combatants';
import { concerns, type Concern } from '../model/concerns';
import type { Feature } from '../model/feature';
import type { Encounter } from '../model/records';
import { aftermathOperations } from './aftermath';
import { encounterOperations } from './commands';
import { foeOperations } from './foes';
import { preparedOperations } from './prepared';
import { seenFight } from './scene';
import { settleSight } from './sighting';
import { encounterTellings } from './tellings';
import { encounterViews } from './views';

function encounterConcerns(what: Encounter): Concern[] {
  return concerns({ kind: 'encounter', id: what.id }, { what, round: what.round }, [
    [true, false, what.state === 'running' ? 'attention.fightRunning' : 'attention.fightPaused'],
  ]);
}

export const encounterFeature = {
  operations: {
    ...encounterOperations,
    ...foeOperations,
    ...aftermathOperations,
    ...preparedOperations,
    ...encounterViews,
  },
  // Being in a fight bears on rest and work.
  watch(ctx, { kind, id, before, after }) {
    if (kind === 'encounter' && before?.state !== after?.state)
      return ctx.store.where('fighter', 'encounterId', id).map(({ characterId }) => characterId);
    return kind === 'fighter' && before?.left !== after?.left
      ? [before?.characterId, after?.characterId]
      : [];
  },
  settle(ctx, { changes }) {
    if (ctx.watched) settleSight(ctx, changes);
  },
  concerns: (ctx) => openEncounters(ctx).flatMap(encounterConcerns),
  tellings: encounterTellings,
  scene: (ctx) => ({ fight: seenFight(ctx) }),
} satisfies Feature;
