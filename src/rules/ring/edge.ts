// Advantage and disadvantage: where they come from, and what they do to a d20.
import { z } from 'zod';
import { campaignOf } from '../common/model/lookup';
import type { Character, Place } from '../common/model/records';
import { loadOf } from '../common/stock/load';
import type { Context } from '../core/context';
import { keptDice, sumOfDice, type Distribution } from '../core/odds';
import { content, message, type Message } from '../core/words';
import { itemStatsOf, type Ability } from './stats';

const HINDRANCES = ['load', 'zeroGravity', 'heavySuit', 'cover'] as const;
export type Hindrance = (typeof HINDRANCES)[number];

/** What the GM says about one roll. */
export const edgeFields = {
  advantage: z.boolean().default(false),
  disadvantage: z.boolean().default(false),
  spendVoid: z.boolean().default(false),
  /** Gathered reasons to leave out, such as zero gravity for someone in magnetic boots. */
  waive: z.array(z.enum([...HINDRANCES, 'recoil'])).default([]),
};
export type Ruling = z.output<z.ZodObject<typeof edgeFields>>;

export const NO_RULING: Ruling = { advantage: false, disadvantage: false, spendVoid: false, waive: [] };

export interface Edge {
  net: 'advantage' | 'disadvantage' | 'even';
  /** Why, if there is any reason at all. */
  reasons: Message | null;
}

/** Outside a vessel there is none. Outside on a site, such as a moon, there is the site's own. */
function gravityOf(ctx: Context, who: Character): Place['gravity'] {
  const { id, type, gravity } = ctx.store.get('place', who.placeId);
  const isOnGround = ctx.corrected && type === 'site' && id !== campaignOf(ctx).storeId;
  return who.zone !== 'outside' || isOnGround ? gravity : 'zero';
}

export function isWeightless(ctx: Context, who: Character): boolean {
  return gravityOf(ctx, who) === 'zero';
}

export function hindrancesOf(ctx: Context, who: Character, ability: Ability): Hindrance[] {
  const suit = ctx.store.find('item', who.suitId);
  const fullGravity = gravityOf(ctx, who) === 'full';
  const physical = ability === 'body' || ability === 'dexterity';
  const found: Hindrance[] = [];
  if (loadOf(ctx, who).overloaded) found.push('load');
  if (ability === 'dexterity' && isWeightless(ctx, who)) found.push('zeroGravity');
  if (physical && fullGravity && suit?.equipped && itemStatsOf(suit).heavy) found.push('heavySuit');
  return found;
}

/** Any advantage and any disadvantage cancel out, however many there are of each. */
export function edgeOf(gathered: Hindrance[], { advantage, disadvantage, spendVoid, waive }: Ruling): Edge {
  const gm = content('ring.edge.gm');
  const helps = [...(spendVoid ? [content('ring.edge.void')] : []), ...(advantage ? [gm] : [])];
  const hinders = [
    ...gathered.filter((each) => !waive.includes(each)).map((each) => content(`ring.hindrance.${each}`)),
    ...(disadvantage ? [gm] : []),
  ];
  if (helps.length > 0 && hinders.length > 0)
    return { net: 'even', reasons: message('ring.edge.cancel', { helps, hinders }) };
  if (helps.length > 0) return { net: 'advantage', reasons: message('ring.edge.advantage', { helps }) };
  if (hinders.length > 0)
    return { net: 'disadvantage', reasons: message('ring.edge.disadvantage', { hinders }) };
  return { net: 'even', reasons: null };
}

export function withReasons(said: Message, { reasons }: Edge): Message {
  return reasons ? message('ring.edge.with', { said, reasons }) : said;
}

export function d20sFor({ net }: Edge): number[] {
  return net === 'even' ? [20] : [20, 20];
}

export function keptFace({ net }: Edge, faces: number[]): number {
  return net === 'disadvantage' ? Math.min(...faces) : Math.max(...faces);
}

export function faceOdds({ net }: Edge): Distribution {
  return net === 'even' ? sumOfDice(1, 20) : keptDice(2, 20, 1, net === 'advantage' ? 'highest' : 'lowest');
}
