import { z } from 'zod';
import type { Context } from '../../core/context';
import type { TimerType } from '../../core/game';
import { command } from '../../core/operation';
import { idSchema } from '../../core/records';
import { reject } from '../../core/rejection';
import { content, message } from '../../core/words';
import { fightOf, getCombatant } from '../encounters/encounter';
import type { GameRules } from '../game';
import { getCharacter, inPlay } from '../lookup';
import type { Character } from '../records';
import { shiftGauge } from '../ships/gauges';

const SLEEP_TIMER = 'rest';

/** Waking is apart from its dice, so that a forecast, which rolls none, still sees the sleeper get up. */
function recoveryTimer(kind: string): string {
  return `rest.${kind}`;
}

export function restEnd(ctx: Context, who: Character): number | undefined {
  return ctx.timers.dueOf(SLEEP_TIMER, who.id);
}

export function interruptRest(ctx: Context, { id }: Character): void {
  if (ctx.store.get('character', id).resting === null) return;
  ctx.timers.set(SLEEP_TIMER, id, null);
  ctx.warn('event.crew.restBroken', { who: ctx.store.update('character', id, { resting: null }) });
}

export function settleRest(ctx: Context, id: number): void {
  const who = ctx.store.find('character', id);
  if (
    who?.resting &&
    (who.status === 'dead' || who.archived || who.suffocation || fightOf(ctx, id)?.state === 'running')
  )
    interruptRest(ctx, who);
}

function wake(ctx: Context, id: number): void {
  const { resting } = ctx.store.get('character', id);
  ctx.store.update('character', id, { resting: null });
  if (resting !== null) ctx.timers.set(recoveryTimer(resting), id, ctx.now);
}

export function restTimers(rest: GameRules['rest']): Record<string, TimerType> {
  const recovery = (kind: string): TimerType => ({
    priority: 80,
    rolls: true,
    fire(ctx, id) {
      const who = ctx.store.get('character', id);
      if (who.status !== 'dead' && !who.archived) rest.finish(ctx, who, kind);
    },
  });
  return {
    [SLEEP_TIMER]: { priority: 20, fire: wake },
    ...Object.fromEntries(rest.kinds.map(({ id }) => [recoveryTimer(id), recovery(id)])),
  };
}

function leaveFight(ctx: Context, who: Character): void {
  const fight = fightOf(ctx, who.id);
  if (fight?.state !== 'running') return;
  ctx.forbid(`inFight:${who.id}`, message('forbid.restInFight', { who }));
  ctx.store.update('fighter', getCombatant(ctx, fight, who.id).fighter.id, { left: true });
}

const sleepers = z.strictObject({ characterIds: z.array(idSchema).min(1).max(1000) });

export const restOperations = {
  'rest.start': command({
    about:
      "Sends people to rest, in one of the game's `kind`s of rest. Each takes 1 from the gauge `foodId`, if given. They recover when the clock has run its length.",
    input: sleepers.extend({ kind: z.string(), foodId: idSchema.optional() }),
    run(ctx, { characterIds, kind, foodId }) {
      const { kinds, seconds } = ctx.game.rest;
      const { name } =
        kinds.find(({ id }) => id === kind) ??
        reject('error.input.notOneOf', { field: 'kind', options: kinds.map(({ id }) => id) });
      const people = [...new Set(characterIds)].map((id) => getCharacter(ctx, id));
      for (const who of people) {
        if (who.status === 'dead') reject('error.crew.dead', { who });
        leaveFight(ctx, who);
        ctx.store.update('character', who.id, { resting: kind });
        ctx.timers.set(SLEEP_TIMER, who.id, ctx.now + seconds);
      }
      ctx.log('event.crew.rests', { people, kind: content(name), until: { moment: ctx.now + seconds } });
      if (foodId === undefined) return;
      const what = inPlay(ctx.store.get('gauge', foodId));
      const to = shiftGauge(ctx, what, -people.length).value;
      const change = message('countdown.change', {
        holder: ctx.store.get('place', what.placeId),
        what,
        from: what.value,
        to,
      });
      ctx.emit(
        what.value < people.length ? 'warning' : 'info',
        message(what.value < people.length ? 'event.crew.mealShort' : 'event.crew.meal', { change }),
      );
    },
  }),
  'rest.stop': command({
    about: 'Wakes sleepers early, with nothing recovered.',
    input: sleepers,
    run(ctx, { characterIds }) {
      for (const id of characterIds) interruptRest(ctx, getCharacter(ctx, id));
    },
  }),
};
