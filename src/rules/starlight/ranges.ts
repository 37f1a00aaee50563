import { z } from 'zod';
import { getEncounter } from '../common/encounters/encounter';
import { canAct, combatantsOf, getCombatant, type Combatant } from '../common/model/combatants';
import type { Encounter } from '../common/model/records';
import type { Context } from '../core/context';
import { command } from '../core/operation';
import { idSchema, type Records, type RecordsOf } from '../core/records';
import { reject } from '../core/rejection';
import { content, type Text } from '../core/words';
import { battleOf, RANGES, setBattle, type Range } from './stats';

/** The range between two characters in one encounter, the lower id first. Others are at its usual range. */
const starlightRange = z.object({
  id: idSchema,
  encounterId: idSchema,
  firstId: idSchema,
  secondId: idSchema,
  band: z.enum(RANGES),
});

export const starlightKinds = { starlightRange };

declare module '../core/records' {
  interface Records extends RecordsOf<typeof starlightKinds> {}
}

export function rangeName(range: Range): Text {
  return content(`starlight.range.${range}.lower`);
}

function pairOf(one: Combatant, other: Combatant): Omit<Records['starlightRange'], 'id' | 'band'> {
  const [a, b] = [one.who.id, other.who.id];
  return { encounterId: one.fighter.encounterId, firstId: Math.min(a, b), secondId: Math.max(a, b) };
}

function recordOf(ctx: Context, one: Combatant, other: Combatant): Records['starlightRange'] | undefined {
  const { encounterId, firstId, secondId } = pairOf(one, other);
  return ctx.store
    .where('starlightRange', 'encounterId', encounterId)
    .find((each) => each.firstId === firstId && each.secondId === secondId);
}

/** Companions stand together unless told otherwise. */
export function rangeBetween(ctx: Context, one: Combatant, other: Combatant): Range {
  const own = recordOf(ctx, one, other)?.band;
  if (own) return own;
  if (one.fighter.side === other.fighter.side) return 'close';
  return battleOf(ctx.store.get('encounter', one.fighter.encounterId)).usualRange;
}

function setRange(ctx: Context, one: Combatant, other: Combatant, band: Range): void {
  const own = recordOf(ctx, one, other);
  if (own) ctx.store.update('starlightRange', own.id, { band });
  else if (band !== rangeBetween(ctx, one, other))
    ctx.store.create('starlightRange', { ...pairOf(one, other), band });
}

export function setAllRanges(ctx: Context, encounter: Encounter, usualRange: Range): void {
  for (const { id } of ctx.store.where('starlightRange', 'encounterId', encounter.id))
    ctx.store.remove('starlightRange', id);
  setBattle(ctx, encounter.id, { usualRange });
}

/** So many bands farther, or nearer, and no more than there are. */
export function shifted(range: Range, bands: number): Range {
  return RANGES[RANGES.indexOf(range) + bands] ?? range;
}

export function shiftRanges(ctx: Context, mover: Combatant, others: Combatant[], bands: number): void {
  for (const other of others) setRange(ctx, mover, other, shifted(rangeBetween(ctx, mover, other), bands));
}

/** Those of the other side who can still fight. */
export function opponentsOf(ctx: Context, { fighter }: Combatant): Combatant[] {
  return combatantsOf(ctx, ctx.store.get('encounter', fighter.encounterId)).filter(
    (each) => each.fighter.side !== fighter.side && canAct(each),
  );
}

export function nearestRange(ctx: Context, each: Combatant): Range {
  const ranges = opponentsOf(ctx, each).map((other) => rangeBetween(ctx, each, other));
  return RANGES.find((range) => ranges.includes(range)) ?? 'far';
}

export const rangeOperations = {
  'starlight.setRange': command({
    about:
      'Sets range in the running encounter: between all opponents, between `characterId` and all of theirs, or between `characterId` and each of `targetIds`.',
    input: z.strictObject({
      range: z.enum(RANGES),
      characterId: idSchema.optional(),
      targetIds: z.array(idSchema).min(1).max(1000).optional(),
    }),
    run(ctx, { range, characterId, targetIds }) {
      const encounter = getEncounter(ctx);
      if (characterId === undefined) {
        if (targetIds) reject('error.input.missing', { field: 'characterId' });
        setAllRanges(ctx, encounter, range);
        ctx.log('event.fight.starlight.rangeAll', { range: rangeName(range) });
        return;
      }
      const one = getCombatant(ctx, encounter, characterId);
      if (targetIds?.includes(characterId)) reject('error.starlight.self', { who: one.who });
      const others = targetIds?.map((id) => getCombatant(ctx, encounter, id)) ?? opponentsOf(ctx, one);
      for (const other of others) setRange(ctx, one, other, range);
      if (others.length === 0) return;
      const people = others.map(({ who }) => who);
      ctx.log('event.fight.starlight.range', { who: one.who, people, range: rangeName(range) });
    },
  }),
};
