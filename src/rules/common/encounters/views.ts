import { z } from 'zod';
import { view } from '../../core/operation';
import { idSchema } from '../../core/records';
import type { Text } from '../../core/words';
import { crewView, type CrewView } from '../crew/views';
import { canAct, combatantsOf, openEncounters } from '../model/combatants';
import { noteText } from '../model/links';
import type { Fighter } from '../model/records';
import { describeSpot } from '../model/spots';

export interface FighterView {
  who: CrewView;
  fighter: Fighter;
  canAct: boolean;
  /** What the GM has noted about a foe, such as how it fights. */
  note: Text;
}

export const encounterViews = {
  'view.encounters': view({
    about:
      'The encounters that are not over, the running one first, and `preparedId` if it is waiting to be started.',
    input: z.strictObject({ preparedId: idSchema.optional() }),
    run(ctx, { preparedId = null }) {
      const wanted = ctx.store.find('encounter', preparedId);
      return [...openEncounters(ctx), ...(wanted?.state === 'prepared' ? [wanted] : [])];
    },
  }),
  'view.preparedEncounters': view({
    about: 'The encounters that are waiting to be started.',
    input: z.strictObject({}),
    run: (ctx) => ctx.store.where('encounter', 'state', 'prepared'),
  }),
  'view.encounter': view({
    about: "One encounter with its fighters, the crew's side first.",
    input: z.strictObject({ id: idSchema }),
    run(ctx, { id }) {
      const encounter = ctx.store.get('encounter', id);
      const fighters = combatantsOf(ctx, encounter)
        .filter(({ who }) => !who.archived)
        .map((each): FighterView => ({
          who: crewView(ctx, each.who),
          fighter: each.fighter,
          canAct: canAct(each),
          note: each.who.type === 'foe' ? noteText(ctx, ctx.store.note(each.who.id, 'gm')) : '',
        }))
        .toSorted((a, b) => Number(a.fighter.side === 'enemy') - Number(b.fighter.side === 'enemy'));
      return {
        ...encounter,
        spot: describeSpot(ctx, encounter),
        fighters,
        planId: ctx.store.where('planLine', 'targetId', id)[0]?.planId ?? null,
      };
    },
  }),
};
