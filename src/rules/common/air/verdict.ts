// For a game with no rule of its own for suffocation: the clock stops, and if it goes on the GM is asked.
import type { Context } from '../../core/context';
import type { TimerType } from '../../core/game';
import { MINUTE } from '../../core/time';
import { message } from '../../core/words';

export const VERDICT_TIMER = 'air.verdict';
const VERDICTS = ['down', 'dead', 'later', 'nothing'] as const;
const REPRIEVE = MINUTE;

function askVerdict(ctx: Context, id: number): void {
  const who = ctx.store.get('character', id);
  const verdict = ctx.ask({
    key: `noAir:${id}`,
    reason: message('prompt.noAir', { who }),
    choices: VERDICTS.filter((each) => each !== who.status).map((each) => ({
      id: each,
      label: message(`prompt.noAir.${each}`),
    })),
  });
  if (verdict === 'down' || verdict === 'dead') ctx.store.update('character', id, { status: verdict });
  if (verdict === 'down') ctx.store.update('character', id, { suffocation: 'unconscious' });
  if (verdict === 'down' || verdict === 'later') ctx.timers.set(VERDICT_TIMER, id, ctx.now + REPRIEVE);
  if (verdict === 'dead') ctx.stop('event.crew.died', { who });
  else if (verdict === 'down') ctx.stop('event.air.passesOut', { who });
  else ctx.warn('event.air.holdsOut', { who });
}

export const verdictTimers: Record<string, TimerType> = {
  [VERDICT_TIMER]: { priority: 90, rolls: true, fire: askVerdict },
};
