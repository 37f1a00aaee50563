import { DAY } from '../../core/time';
import { concerns, type Concern } from '../model/concerns';
import type { Feature, Telling } from '../model/feature';
import type { Countdown } from '../model/records';
import { isKnown, isOwn, isShown } from '../model/secrecy';
import { ifShown, retold, subjectOf, tellEach } from '../model/telling';
import { countdownOperations, countdownsOf, countdownTimers } from './countdowns';
import { countdownDues } from './dues';

function countdownConcerns(what: Countdown, now: number): Concern[] {
  return concerns({ kind: 'countdown', id: what.id }, { what }, [
    [
      what.stop === 'always' && what.due - now <= DAY,
      false,
      'attention.countdown',
      { span: { span: what.due - now } },
    ],
  ]);
}

/** Its name is told if it was shown, and what it changed if that is their own too. */
const countdownFired: Telling = ({
  ctx,
  said: {
    params: { what = null, change },
  },
}) => {
  if (!isKnown(ctx, subjectOf(what))) return null;
  return isOwn(ctx, subjectOf(change)) ? 'whole' : retold('event.clock.countdown', { what });
};

export const countdownFeature = {
  operations: countdownOperations,
  timers: countdownTimers,
  dues: countdownDues,
  concerns: (ctx) => countdownsOf(ctx).flatMap((what) => countdownConcerns(what, ctx.now)),
  tellings: {
    ...tellEach(countdownFired, ['event.clock.countdownChanged', 'event.clock.countdownRanOut']),
    'event.clock.countdown': ifShown,
  },
  scene: (ctx) => ({
    countdowns: countdownsOf(ctx).flatMap(({ id, name, due }) =>
      isShown(ctx, id) ? { name, left: due - ctx.now } : [],
    ),
  }),
} satisfies Feature;
