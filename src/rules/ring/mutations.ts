import { z } from 'zod';
import { rowText } from '../common/campaign/reference';
import { heal } from '../common/crew/health';
import { getCharacter, isConscious } from '../common/model/lookup';
import type { Character } from '../common/model/records';
import type { Context } from '../core/context';
import type { TimerType } from '../core/game';
import { command } from '../core/operation';
import { sum } from '../core/prompts';
import { idSchema } from '../core/records';
import { reject } from '../core/rejection';
import { DAY, MINUTE } from '../core/time';
import { message, type Text } from '../core/words';
import { FOES } from './content/foes';
import { addMark, findMark, rollNewRow, rowSchema, type Mark } from './marks';
import { rollReaction } from './reaction';
import { setStats, statsOf } from './stats';

/** The rows that do more than describe. */
export const MUTATION = {
  gills: 4,
  portal: 12,
  secondHeart: 15,
  metabolism: 16,
  shroud: 17,
  rewind: 19,
  monster: 20,
};

/** How long a use lasts, by row. Any other is over at once. */
const DURATIONS = new Map<number, number | 'untilEnded'>([
  [2, MINUTE],
  [11, 7 * DAY],
  [MUTATION.shroud, MINUTE],
  ...[MUTATION.gills, 5, 6, 8, 10, 13, 14, MUTATION.secondHeart].map((row) => [row, 'untilEnded'] as const),
]);

const MUTATION_TIMER = 'ring.mutation';

export function mutationName(row: number): Text {
  return { key: `ring.mutationName.${row}` };
}

export function isInEffect(ctx: Context, who: Character, row: number): boolean {
  const mark = findMark(ctx, who.id, 'mutation', row);
  return mark !== undefined && (mark.active || mark.passive);
}

export function breathes(ctx: Context, who: Character): boolean {
  return !statsOf(who).breathless && !isInEffect(ctx, who, MUTATION.gills);
}

const BASE_SLOTS = 12;

/** A second heart lifts twice as much. */
export function capacity(ctx: Context, who: Character): number {
  const slots = BASE_SLOTS + statsOf(who).body;
  return ctx.corrected && isInEffect(ctx, who, MUTATION.secondHeart) ? 2 * slots : slots;
}

export function gainMutation(ctx: Context, who: Character, row = rollNewRow(ctx, who, 'mutation')): void {
  if (row === undefined) return ctx.warn('event.check.ring.hasAll', { who });
  if (findMark(ctx, who.id, 'mutation', row)) reject('error.ring.hasRow', { who, row });
  addMark(ctx, who, 'mutation', row);
  ctx.log('event.check.ring.mutated', {
    who,
    row,
    what: mutationName(row),
    text: rowText(ctx, 'ring.mutation', row),
  });
}

function workEffect(ctx: Context, who: Character, row: number): void {
  if (row === MUTATION.portal) {
    ctx.log('event.check.ring.portal', {
      who,
      people: ctx.rollOne('portal', message('ring.prompt.portal', { who }), 4),
    });
  } else if (row === MUTATION.metabolism) {
    const { faces, declared } = ctx.rollAmount({
      key: 'healing',
      reason: message('ring.prompt.healing', { who }),
      dice: [4],
    });
    heal(ctx, who, declared ?? sum(faces));
  } else if (row === MUTATION.rewind) {
    ctx.warn('event.check.ring.rewind', { who });
  } else if (row === MUTATION.monster) {
    const creatures = Object.values(FOES).filter((foe) => foe.stats['breathless']);
    ctx.warn('event.check.ring.monster', { who, creature: ctx.dialogue.pick('creature', creatures).name });
    rollReaction(ctx, -2);
  }
}

function getMutation(ctx: Context, id: number): Mark {
  const mark = ctx.store.get('ringMark', id);
  return mark.table === 'mutation' ? mark : reject('error.noSuchRecord', { kind: { field: 'mutation' }, id });
}

function activate(ctx: Context, { id, row, passive, characterId }: Mark): void {
  const who = getCharacter(ctx, characterId);
  if (!isConscious(who)) ctx.forbid('unable', message('forbid.unable', { who }));
  const { voidPoints } = statsOf(who);
  const what = mutationName(row);
  const pays = !passive && who.type === 'player';
  if (pays && voidPoints === 0) ctx.forbid('noVoid', message('ring.forbid.noVoid', { who }));
  if (pays && voidPoints > 0) setStats(ctx, who.id, { voidPoints: voidPoints - 1 });
  ctx.log(pays && voidPoints > 0 ? 'event.check.ring.mutationPaid' : 'event.check.ring.mutationUsed', {
    who,
    what,
    left: voidPoints - 1,
  });

  const lasts = DURATIONS.get(row);
  if (lasts !== undefined) ctx.store.update('ringMark', id, { active: true });
  if (typeof lasts === 'number') ctx.timers.set(MUTATION_TIMER, id, ctx.now + lasts);
  workEffect(ctx, who, row);
}

function endEffect(ctx: Context, id: number): void {
  const { active, characterId, row } = getMutation(ctx, id);
  if (!active) return;
  ctx.store.update('ringMark', id, { active: false });
  ctx.timers.set(MUTATION_TIMER, id, null);
  ctx.warn('event.check.ring.mutationEnded', {
    who: ctx.store.get('character', characterId),
    what: mutationName(row),
  });
}

export const mutationTimers: Record<string, TimerType> = {
  [MUTATION_TIMER]: { priority: 50, fire: endEffect },
};

export const mutationOperations = {
  'ring.mutate': command({
    about: 'Gives a character a mutation: that `row`, or one rolled with d20. Prompt: `mutation:ID`.',
    input: z.strictObject({ characterId: idSchema, row: rowSchema.optional() }),
    run: (ctx, { characterId, row }) => gainMutation(ctx, getCharacter(ctx, characterId), row),
  }),
  'ring.useMutation': command({
    about: 'Uses a mutation for a Void Point, starting its timer if it has one.',
    input: z.strictObject({ id: idSchema }),
    run: (ctx, { id }) => activate(ctx, getMutation(ctx, id)),
  }),
  'ring.endMutation': command({
    about: "Ends a mutation's effect.",
    input: z.strictObject({ id: idSchema }),
    run: (ctx, { id }) => endEffect(ctx, id),
  }),
};
