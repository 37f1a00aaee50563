import { z } from 'zod';
import type { Context, EventCode } from '../../core/context';
import type { TimerType } from '../../core/game';
import { command } from '../../core/operation';
import { idSchema } from '../../core/records';
import { reject } from '../../core/rejection';
import { DAY } from '../../core/time';
import { content, message, type Param } from '../../core/words';
import { hasOtherAir } from '../air/breathing';
import { airLeft } from '../air/tank';
import { fightOf, getCombatant } from '../model/combatants';
import type { GameRules } from '../model/game';
import { getCharacter, inPlay } from '../model/lookup';
import { checkNear } from '../model/nearness';
import type { Character } from '../model/records';
import { isFood } from '../model/ship';
import { shiftGauge } from '../ships/gauges';

const SLEEP_TIMER = 'rest';
/** The end of each night but the last, in a rest of several days. */
const NIGHT_TIMER = 'rest.daily';
const MOST_DAYS = 365;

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
  ctx.timers.set(NIGHT_TIMER, id, null);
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
    [NIGHT_TIMER]: {
      priority: 80,
      rolls: true,
      fire(ctx, id) {
        const who = ctx.store.get('character', id);
        if (who.resting === null) return;
        if (ctx.now + DAY < (restEnd(ctx, who) ?? 0)) ctx.timers.set(NIGHT_TIMER, id, ctx.now + DAY);
        rest.finish(ctx, who, who.resting);
      },
    },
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
      "Sends people to rest, in one of the game's `kind`s of rest. Each takes 1 from the gauge `foodId`, if given, unless a larder feeds them. They recover when the clock has run its length; over several `days`, they recover and eat once a day.",
    input: sleepers.extend({
      kind: z.string(),
      foodId: idSchema.optional(),
      days: z.int().min(1).max(MOST_DAYS).default(1),
    }),
    run(ctx, { characterIds, kind, foodId, days }) {
      const { kinds, seconds: night } = ctx.game.rest;
      const seconds = night + (days - 1) * DAY;
      const { name } =
        kinds.find(({ id }) => id === kind) ??
        reject('error.input.notOneOf', { field: 'kind', options: kinds.map(({ id }) => id) });
      const people = [...new Set(characterIds)].map((id) => getCharacter(ctx, id));
      for (const who of people) {
        if (who.status === 'dead') reject('error.crew.dead', { who });
        leaveFight(ctx, who);
        ctx.store.update('character', who.id, { resting: kind });
        ctx.timers.set(SLEEP_TIMER, who.id, ctx.now + seconds);
        ctx.timers.set(NIGHT_TIMER, who.id, days > 1 ? ctx.now + night : null);
      }
      ctx.log('event.crew.rests', { people, kind: content(name), until: { moment: ctx.now + seconds } });
      const short = people.filter((who) => {
        const suit = ctx.store.find('item', who.suitId);
        return suit && !hasOtherAir(ctx, who) && airLeft(suit, ctx.now) < seconds;
      });
      if (short.length > 0) ctx.warn('event.crew.restOutlastsAir', { people: short });
      const unfed = people.filter(
        ({ eats, placeId }) => eats && ctx.store.get('place', placeId).larderId === null,
      );
      if (foodId === undefined || unfed.length === 0) return;
      const what = inPlay(ctx.store.get('gauge', foodId));
      for (const { id } of unfed) checkNear(ctx, id, foodId);
      const meals = unfed.length * days;
      const to = shiftGauge(ctx, what, -meals).value;
      const change = message('countdown.change', {
        holder: ctx.store.get('place', what.placeId),
        what,
        from: what.value,
        to,
      });
      ctx.emit(
        what.value < meals ? 'warning' : 'info',
        message(what.value < meals ? 'event.crew.mealShort' : 'event.crew.meal', { change }),
      );
      if (!isFood(ctx, what)) ctx.warn('event.crew.notFood', { what });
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

/** Ends a night: gives back up to `amount` of health, and wakes whoever was down. */
export function recover(ctx: Context, who: Character, code: EventCode, amount: number, working: Param): void {
  const health = Math.max(who.health, Math.min(who.healthMax, who.health + amount));
  ctx.store.update('character', who.id, { health, status: 'active' });
  ctx.log(code, { who, working, before: who.health, health, max: who.healthMax });
  if (who.status === 'down') ctx.log('event.crew.woke', { who });
}
