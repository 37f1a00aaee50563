// What is rolled, and what the dice count for. Successes are counted in halves: a weak one is 1, a good one 2.
import { z } from 'zod';
import type { Character } from '../common/model/records';
import type { Context } from '../core/context';
import { tally, type Modifier } from '../core/modifiers';
import { addDice, added, constant, type Distribution } from '../core/odds';
import { dice, sum, type Handful, type Roll } from '../core/prompts';
import { reject } from '../core/rejection';
import { isSame } from '../core/store';
import { content, message, type Message, type Param, type Text } from '../core/words';
import { professionsOf, SLOTS, type HeldProfession } from './professions';
import { changeSchema, statsOf, type Characteristic, type Perk, type PerkFace } from './stats';

const indexes = z.array(z.int().min(0)).max(100).default([]);

/** How the GM shapes one person's roll. */
export const shapeSchema = z.strictObject({
  /** Left out, it is whichever the rules name for this roll, if any. */
  profession: z.enum([...SLOTS, 'none']).optional(),
  /** Places in the character's `perks`: those switched on, and those whose drawback is. */
  perks: indexes,
  drawbacks: indexes,
  /** A level of skill that is not on the sheet. */
  skill: changeSchema.default(0),
  ignoreWound: z.boolean().default(false),
  /** A revival's penalty counts without being switched on. */
  penalty: z.boolean().optional(),
});
export type Shape = z.output<typeof shapeSchema>;
export const PLAIN: Shape = { perks: [], drawbacks: [], skill: 0, ignoreWound: false };

export interface Pool {
  who: Character;
  characteristic: Characteristic;
  /** How many d6 there are. */
  size: number;
  /** One die, of which only 5 and 6 count, as weak. */
  negative: boolean;
  profession: HeldProfession | null;
  /** Good successes that need no die. */
  bonus: Modifier | null;
  /** The names of revival penalties that nobody has either counted or waived. */
  overlooked: Text[];
  /** Perks or a skill have changed it. */
  shaped: boolean;
  /** `Action 3 + 1 Steady hands, Guard d3`. */
  description: Message;
}

export function isSwitchable(perk: Perk | undefined): perk is Perk {
  return perk !== undefined && perk.kind !== 'ideal';
}

/** Where the perk that was at `index` when the action was made now stands. A correction may have moved it. */
export function placeOfPerk(ctx: Context, who: Character, index: number): number {
  const { perks } = statsOf(who);
  const name = ctx.resolved(`perk:${who.id}:${index}`, () => perks[index]?.name ?? null);
  if (name === null || isSame(name, perks[index]?.name)) return index;
  const place = perks.findIndex((perk) => isSame(perk.name, name));
  return place < 0 ? reject('error.starlight.perkGone', { who, what: name }) : place;
}

function asChosen(ctx: Context, who: Character, shape: Shape): Shape {
  if (shape.perks.length + shape.drawbacks.length === 0) return shape;
  const places = (chosen: number[]): number[] => chosen.map((index) => placeOfPerk(ctx, who, index));
  return { ...shape, perks: places(shape.perks), drawbacks: places(shape.drawbacks) };
}

/** Rejects a shape that names what the character lacks. Odds pass over such things, since they follow typing. */
export function checkShape(ctx: Context, who: Character, given: Shape): void {
  const shape = asChosen(ctx, who, given);
  const stats = statsOf(who);
  const missing =
    shape.perks.find((index) => !isSwitchable(stats.perks[index])) ??
    shape.drawbacks.find((index) => !stats.perks[index]?.drawback);
  if (missing !== undefined) reject('error.starlight.noSuchPerk', { who, index: missing });
  const { profession: slot = 'none' } = shape;
  if (slot !== 'none' && stats[`${slot}Profession`] === null)
    reject('error.starlight.noProfession', { who, slot: { field: `${slot}Profession` } });
}

export function poolOf(
  ctx: Context,
  who: Character,
  characteristic: Characteristic,
  given: Shape,
  { usual = null, bonus = null }: { usual?: HeldProfession | null; bonus?: Modifier | null } = {},
): Pool {
  const shape = asChosen(ctx, who, given);
  const stats = statsOf(who);
  const perks = stats.perks.filter(
    (perk, index) =>
      (shape.perks.includes(index) && isSwitchable(perk)) || (shape.penalty && perk.kind === 'penalty'),
  );
  const drawbacks = stats.perks
    .filter((_perk, index) => shape.drawbacks.includes(index))
    .map(({ drawback }) => drawback)
    .filter((drawback) => drawback !== null);
  const skill: PerkFace = { name: content('starlight.pool.skill'), description: '', dice: shape.skill };
  const faces = [...perks, ...drawbacks, ...(skill.dice === 0 ? [] : [skill])];
  const { total, working } = tally(
    stats[characteristic],
    faces.map((face) => ({ label: face.name, value: face.dice })),
  );
  const negative =
    total <= 0 || skill.dice < 0 || perks.some((perk) => perk.kind === 'skill' && perk.dice < 0);
  const profession =
    shape.profession === undefined
      ? usual
      : (professionsOf(stats).find(({ slot }) => slot === shape.profession) ?? null);
  const parts = [
    message(negative ? 'starlight.pool.negative' : 'starlight.pool.level', {
      characteristic: { field: characteristic },
      working,
    }),
    ...(profession
      ? [message('starlight.pool.profession', { name: profession.name, sides: profession.sides })]
      : []),
    ...(bonus ? [message('starlight.pool.bonus', { ...bonus })] : []),
  ];
  const description = message('text', { text: parts });
  return {
    who,
    characteristic,
    size: negative ? 1 : total,
    negative,
    profession,
    bonus,
    overlooked: stats.perks.flatMap((perk) =>
      perk.kind === 'penalty' && shape.penalty === undefined && !perks.includes(perk) ? [perk.name] : [],
    ),
    shaped: faces.length > 0,
    description,
  };
}

export function warnOfPenalty(ctx: Context, { who, overlooked }: Pool): void {
  if (overlooked.length > 0) ctx.warn('event.check.starlight.penaltyOff', { who, perks: overlooked });
}

/** Says how a pool came about, where that is more than the characteristic. */
export function explained({ shaped, description }: Pool, working: Message): Message {
  return shaped ? message('starlight.pool.explained', { pool: description, working }) : working;
}

export function diceOfPool({ size, profession }: Pool): number[] {
  return [...dice(size, 6), ...(profession ? [profession.sides] : [])];
}

/** What is told of a pool with its odds. */
export interface PoolFigures {
  dice: number[];
  /** `3d6 + d6`, which keeps the profession's die apart. */
  formula: string;
  negative: boolean;
}

export function figuresOf(pool: Pool): PoolFigures {
  const { size, profession, negative } = pool;
  return {
    dice: diceOfPool(pool),
    formula: `${size}d6${profession ? ` + d${profession.sides}` : ''}`,
    negative,
  };
}

/** Among typed faces a main profession's d6 would look like any other, so each part of a pool is named. */
export function handfulsOf({ characteristic, size, profession }: Pool): Handful[] {
  return [
    { label: message('text', { text: { field: characteristic } }), count: size },
    ...(profession ? [{ label: message('text', { text: profession.name }), count: 1 }] : []),
  ];
}

/** The ways to roll each number of halves. */
export function halvesOf({ size, negative, profession, bonus }: Pool): Distribution {
  // A die gives 0, 1 or 2 halves with equal chances, like a d3 less one.
  const own = negative ? { min: 0, ways: [2n, 1n] } : addDice(constant(-size), size, 3);
  const professional = profession
    ? { min: 2, ways: Array.from({ length: profession.sides * 2 - 1 }, (_, step) => BigInt(1 - (step % 2))) }
    : constant(0);
  return added(added(own, professional), constant(2 * (bonus?.value ?? 0)));
}

export interface Count {
  halves: number;
  good: number;
  /** `½ + 0 + 1 Guard = 1 good and 1 weak`. */
  working: Message;
}

function worthOf({ size, negative }: Pool, face: number, index: number): number {
  if (index >= size) return face;
  if (negative) return face >= 5 ? 0.5 : 0;
  return Math.floor((face - 1) / 2) / 2;
}

/** Counts one pool's dice, which start at `from` among those rolled together, and shows them with the next event. */
export function countPool(ctx: Context, roll: Roll, pool: Pool, from = 0): Count {
  const until = from + diceOfPool(pool).length;
  const worth = roll.faces.slice(from, until).map((face, index) => worthOf(pool, face, index));
  ctx.report(roll, from, until, worth);
  const halves = 2 * (sum(worth) + (pool.bonus?.value ?? 0));
  const good = Math.floor(halves / 2);
  const ownDice = worth.slice(0, pool.size).map((each) => (each === 0.5 ? '½' : String(each)));
  const extras: Modifier[] = [
    ...(pool.profession ? [{ label: pool.profession.name, value: worth[pool.size] ?? 0 }] : []),
    ...(pool.bonus ? [pool.bonus] : []),
  ];
  const terms = extras.reduce<Param>(
    (left, { label, value }) => message('sum.then', { left, term: message('sum.plus', { value, label }) }),
    ownDice.join(' + '),
  );
  const goods = message('starlight.count.good', { count: good });
  const total =
    halves % 2 === 0
      ? goods
      : message(good > 0 ? 'starlight.count.andWeak' : 'starlight.count.weak', { goods });
  return { halves, good, working: message('sum.equals', { working: terms, total }) };
}
