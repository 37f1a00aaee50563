// Health and Stress count down, and the text leaves what happens at 0 to the GM.
import { z } from 'zod';
import { interruptRest } from '../../common/crew/rest';
import { fightOf, getCombatant } from '../../common/model/combatants';
import type { GameRules } from '../../common/model/game';
import { getCharacter } from '../../common/model/lookup';
import { positiveSchema, type Character } from '../../common/model/records';
import { rollFormula } from '../../core/amount';
import type { Context } from '../../core/context';
import { parseFormula } from '../../core/notation';
import { command } from '../../core/operation';
import { idSchema } from '../../core/records';
import { HOUR } from '../../core/time';
import { message } from '../../core/words';
import { houseRules, POOLS, setStats, statsOf } from '../stats';

export function downed(ctx: Context, who: Character): void {
  const fates = who.status === 'down' ? (['lives', 'dead'] as const) : (['down', 'dead', 'lives'] as const);
  const fate = ctx.ask({
    key: `zeroHealth:${who.id}`,
    reason: message('sleep.prompt.zeroHealth', { who }),
    choices: fates.map((id) => ({ id, label: message(`sleep.prompt.zeroHealth.${id}`) })),
  });
  if (fate === 'lives') return ctx.warn('event.crew.sleep.holdsOn', { who });
  ctx.store.update('character', who.id, { status: fate });
  ctx.warn(fate === 'dead' ? 'event.crew.died' : 'event.crew.dropped', { who });
}

function breakDown(ctx: Context, who: Character): void {
  const fight = fightOf(ctx, who.id);
  const fate = ctx.ask({
    key: `zeroStress:${who.id}`,
    reason: message('sleep.prompt.zeroStress', { who }),
    choices: (['shaken', 'collapses', ...(fight ? (['flees'] as const) : [])] as const).map((id) => ({
      id,
      label: message(`sleep.prompt.zeroStress.${id}`),
    })),
  });
  if (fate === 'collapses') ctx.store.update('character', who.id, { status: 'down' });
  if (fate === 'flees' && fight)
    ctx.store.update('fighter', getCombatant(ctx, fight, who.id).fighter.id, { left: true });
  ctx.warn(`event.crew.sleep.stress.${fate}`, { who });
}

export function strain(ctx: Context, who: Character, amount: number): void {
  const { stress: before, stressMax: max } = statsOf(who);
  const stress = Math.max(0, before - amount);
  setStats(ctx, who.id, { stress });
  ctx.log('event.crew.sleep.stress.lost', { who, amount, before, stress, max });
  if (amount === 0) return;
  interruptRest(ctx, who);
  if (stress === 0 && who.status === 'active') breakDown(ctx, who);
}

function poolOf(who: Character, pool: (typeof POOLS)[number]): [value: number, max: number] {
  return pool === 'health' ? [who.health, who.healthMax] : [statsOf(who).stress, statsOf(who).stressMax];
}

function finishRest(ctx: Context, who: Character): void {
  const formula = parseFormula(houseRules(ctx).restDice);
  const lacking = POOLS.filter((pool) => poolOf(who, pool)[0] < poolOf(who, pool)[1]);
  for (const pool of lacking) {
    const [before, max] = poolOf(who, pool);
    const field = { field: pool };
    const { total, working } = rollFormula(
      ctx,
      `${pool}:${who.id}`,
      message('sleep.prompt.rest', { who, field }),
      formula,
    );
    const after = Math.min(max, before + total);
    if (pool === 'health') ctx.store.update('character', who.id, { health: after });
    else setStats(ctx, who.id, { stress: after });
    ctx.log('event.crew.sleep.recovered', { who, field, working, before, after, max });
  }
  if (lacking.length === 0) ctx.log('event.crew.sleep.rested', { who });
  if (who.status === 'down' && ctx.store.get('character', who.id).health > 0)
    ctx.log('event.crew.woke', { who: ctx.store.update('character', who.id, { status: 'active' }) });
}

export const rest: GameRules['rest'] = {
  seconds: 8 * HOUR,
  kinds: [{ id: 'night', name: 'sleep.rest.night' }],
  finish: finishRest,
};

const change = z.strictObject({ id: idSchema, amount: positiveSchema });

export const harmOperations = {
  'deep-sleep.strain': command({
    about: 'Deals damage to Stress. At 0 the GM is asked: `zeroStress:ID`.',
    input: change,
    run: (ctx, { id, amount }) => strain(ctx, getCharacter(ctx, id), amount),
  }),
  'deep-sleep.calm': command({
    about: 'Restores Stress, up to the maximum.',
    input: change,
    run(ctx, { id, amount }) {
      const { stress: before, stressMax: max } = statsOf(getCharacter(ctx, id));
      const after = Math.max(before, Math.min(max, before + amount));
      const who = setStats(ctx, id, { stress: after });
      ctx.log('event.crew.sleep.recovered', {
        who,
        field: { field: 'stress' },
        working: amount,
        before,
        after,
        max,
      });
    },
  }),
};
