// For a game with no rule of its own for suffocation: the clock stops, and if it goes on the GM is asked.
import type { Context } from '../../core/context';
import type { TimerType } from '../../core/game';
import { MINUTE } from '../../core/time';
import { message } from '../../core/words';

export const RULING_TIMER = 'air.verdict';
const RULINGS = ['down', 'dead', 'later', 'nothing'] as const;
const REPRIEVE = MINUTE;

function askRuling(ctx: Context, id: number): void {
  const who = ctx.store.get('character', id);
  const ruling = ctx.ask({
    key: `noAir:${id}`,
    reason: message('prompt.noAir', { who }),
    choices: RULINGS.filter((each) => each !== who.status).map((each) => ({
      id: each,
      label: message(`prompt.noAir.${each}`),
    })),
  });
  if (ruling === 'down' || ruling === 'dead') ctx.store.update('character', id, { status: ruling });
  if (ruling === 'down') ctx.store.update('character', id, { suffocation: 'unconscious' });
  if (ruling === 'down' || ruling === 'later') ctx.timers.set(RULING_TIMER, id, ctx.now + REPRIEVE);
  if (ruling === 'dead') ctx.stop('event.crew.died', { who });
  else if (ruling === 'down') ctx.stop('event.air.passesOut', { who });
  else ctx.warn('event.air.holdsOut', { who });
}

export const rulingTimers: Record<string, TimerType> = {
  [RULING_TIMER]: { priority: 90, rolls: true, fire: askRuling },
};
