import { z } from 'zod';
import { rowText } from '../common/campaign/reference';
import { getCharacter } from '../common/model/lookup';
import { amountSchema, type Character } from '../common/model/records';
import type { Context } from '../core/context';
import type { TimerType } from '../core/game';
import type { Modifier } from '../core/modifiers';
import { command } from '../core/operation';
import { idSchema } from '../core/records';
import { reject } from '../core/rejection';
import { DAY } from '../core/time';
import { content, message } from '../core/words';
import { addMark, findMark, marksOf, removeMark, rollNewRow, rowSchema, type Mark } from './marks';
import { gainMutation, mutationName } from './mutations';

/** The rows that do more than describe. */
export const CORRUPTION = {
  program: 1,
  abyss: 7,
  pain: 11,
  symbols: 14,
  vanishing: 17,
  twin: 19,
  vision: 20,
};
export const PROGRAMS = 6;

const VANISHING_TIMER = 'ring.vanishing';
const TWIN_TIMER = 'ring.twin';
const MONTH = 30 * DAY;

function swapMutation(ctx: Context, who: Character): void {
  const held = marksOf(ctx, who.id, 'mutation');
  const choices = held.map((mark) => ({
    id: String(mark.row),
    label: message('text', { text: mutationName(mark.row) }),
  }));
  const row =
    held.length > 1
      ? Number(ctx.ask({ key: `swap:${who.id}`, reason: message('ring.prompt.swap', { who }), choices }))
      : held[0]?.row;
  // The new one is rolled first, so that it cannot be the one just lost.
  gainMutation(ctx, who);
  const lost = held.find((mark) => mark.row === row);
  if (!lost) return;
  removeMark(ctx, lost);
  ctx.log('event.check.ring.mutationLost', { who, what: mutationName(lost.row) });
}

function takeHold(ctx: Context, who: Character, { id, row }: Mark): void {
  if (row === CORRUPTION.program) {
    const counter = ctx.rollOne(`program:${who.id}`, message('ring.prompt.program', { who }), PROGRAMS);
    ctx.store.update('ringMark', id, { counter });
    ctx.log('event.check.ring.program', { who, program: rowText(ctx, 'ring.program', counter) });
  } else if (row === CORRUPTION.symbols) {
    const counter = ctx.rollOne(`symbols:${who.id}`, message('ring.prompt.symbols', { who }), 20);
    ctx.store.update('ringMark', id, { counter });
    ctx.log('event.check.ring.symbols', { who, counter });
  } else if (row === CORRUPTION.vanishing) {
    ctx.timers.set(VANISHING_TIMER, id, ctx.now + MONTH);
  } else if (row === CORRUPTION.twin) {
    const due = ctx.now + DAY * ctx.rollOne(`twin:${who.id}`, message('ring.prompt.twin', { who }), 20);
    ctx.timers.set(TWIN_TIMER, id, due);
    ctx.log('event.check.ring.twinGrows', { who, due: { moment: due } });
  } else if (row === CORRUPTION.vision) {
    swapMutation(ctx, who);
  }
}

export function corrupt(ctx: Context, who: Character, row = rollNewRow(ctx, who, 'corruption')): void {
  if (row === undefined) return ctx.warn('event.check.ring.hasAll', { who });
  if (findMark(ctx, who.id, 'corruption', row)) reject('error.ring.hasRow', { who, row });
  const mark = addMark(ctx, who, 'corruption', row);
  ctx.warn('event.check.ring.corrupted', { who, row, what: rowText(ctx, 'ring.corruption', row) });
  takeHold(ctx, who, mark);
}

export function extraDamage(ctx: Context, who: Character): Modifier[] {
  return findMark(ctx, who.id, 'corruption', CORRUPTION.pain)
    ? [{ label: content('ring.pain'), value: 1 }]
    : [];
}

/** The thing growing inside gains ground whenever its host's dice match. */
export function noteDoubles(ctx: Context, who: Character, faces: number[]): void {
  const abyss = new Set(faces).size < faces.length && findMark(ctx, who.id, 'corruption', CORRUPTION.abyss);
  if (!abyss) return;
  const { counter } = ctx.store.update('ringMark', abyss.id, { counter: abyss.counter + 1 });
  ctx.warn('event.check.ring.abyss', { who, counter });
}

function bearerOf(ctx: Context, markId: number): Character | undefined {
  const who = ctx.store.get('character', ctx.store.get('ringMark', markId).characterId);
  return who.status === 'dead' || who.archived ? undefined : who;
}

export const corruptionTimers: Record<string, TimerType> = {
  [VANISHING_TIMER]: {
    priority: 50,
    recurs: true,
    fire(ctx, id) {
      const who = bearerOf(ctx, id);
      ctx.timers.set(VANISHING_TIMER, id, ctx.now + MONTH);
      if (who) ctx.stop('event.check.ring.vanishes', { who });
    },
  },
  [TWIN_TIMER]: {
    priority: 50,
    fire(ctx, id) {
      const who = bearerOf(ctx, id);
      if (who) ctx.stop('event.check.ring.twinLeaves', { who });
    },
  },
};

export const corruptionOperations = {
  'ring.corrupt': command({
    about:
      'Gives a character a corruption: that `row`, or one rolled with d20. Prompt: `corruption:ID`, then what the row calls for.',
    input: z.strictObject({ characterId: idSchema, row: rowSchema.optional() }),
    run: (ctx, { characterId, row }) => corrupt(ctx, getCharacter(ctx, characterId), row),
  }),
  'ring.editMark': command({
    about: "Sets a corruption's `counter`, or makes a mutation `passive`: always on, and free.",
    input: z.strictObject({
      id: idSchema,
      counter: amountSchema.optional(),
      passive: z.boolean().optional(),
    }),
    run(ctx, { id, ...patch }) {
      const before = ctx.store.get('ringMark', id);
      const { characterId, row, counter, passive } = ctx.store.update('ringMark', id, patch);
      const who = ctx.store.get('character', characterId);
      if (counter !== before.counter)
        ctx.log('event.check.ring.counter', { who, row, from: before.counter, to: counter });
      if (passive !== before.passive)
        ctx.log(passive ? 'event.check.ring.passive' : 'event.check.ring.notPassive', {
          who,
          what: mutationName(row),
        });
    },
  }),
  'ring.removeMark': command({
    about: 'Takes a corruption or mutation away, with its timer.',
    input: z.strictObject({ id: idSchema }),
    run(ctx, { id }) {
      const mark = ctx.store.get('ringMark', id);
      const who = ctx.store.get('character', mark.characterId);
      removeMark(ctx, mark);
      if (mark.table === 'mutation')
        ctx.log('event.check.ring.mutationLost', { who, what: mutationName(mark.row) });
      else ctx.log('event.check.ring.cleansed', { who, row: mark.row });
    },
  }),
};
