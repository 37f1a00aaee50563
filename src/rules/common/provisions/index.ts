import { z } from 'zod';
import type { Context } from '../../core/context';
import { command } from '../../core/operation';
import { idSchema } from '../../core/records';
import { concerns, type Concern } from '../model/concerns';
import type { Feature } from '../model/feature';
import { placesOf } from '../model/lookup';
import type { Place } from '../model/records';
import { enduranceOf } from '../model/supplies';
import { ifOwn, ofOwnPeople, tellEach } from '../model/telling';
import { getPeople } from '../walking/commands';
import { mealTimers, settleLarders } from './meals';

function hungerConcerns(ctx: Context, place: Place, until: number): Concern[] {
  if (place.larderId === null) return [];
  const { hungryAt, foodDays } = enduranceOf(ctx, place);
  return concerns({ kind: 'place', id: place.id }, { place }, [
    [place.hungryDays > 0, foodDays === 0, 'event.crew.larder.hungry', { count: place.hungryDays }],
    [
      place.hungryDays === 0 && (hungryAt ?? Infinity) <= until,
      false,
      'attention.foodShort',
      { at: { moment: hungryAt ?? 0 } },
    ],
  ]);
}

export const provisionFeature = {
  operations: {
    'crew.eating': command({
      about: 'Marks people as eating from the larder of the place where they are, or as not eating.',
      input: z.strictObject({ characterIds: z.array(idSchema).min(1).max(1000), eats: z.boolean() }),
      run(ctx, { characterIds, eats }) {
        const people = getPeople(ctx, characterIds).filter((who) => who.eats !== eats);
        for (const { id } of people) ctx.store.update('character', id, { eats });
        if (people.length > 0) ctx.log(eats ? 'event.crew.larder.eat' : 'event.crew.larder.fast', { people });
      },
    }),
  },
  timers: mealTimers,
  settle: settleLarders,
  concerns: (ctx, { until }) =>
    placesOf(ctx).flatMap((place) =>
      place.ours && !place.destroyed ? hungerConcerns(ctx, place, until) : [],
    ),
  tellings: {
    ...tellEach(ifOwn('place', 'larder'), ['event.crew.larder.meal', 'event.crew.larder.empty']),
    'event.crew.larder.hungry': ifOwn('place'),
    ...tellEach(ofOwnPeople, ['event.crew.larder.eat', 'event.crew.larder.fast']),
  },
  milestones: ['event.crew.larder.empty'],
} satisfies Feature;
