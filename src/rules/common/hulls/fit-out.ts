import { z } from 'zod';
import { pickNumber } from '../../core/amount';
import { Context } from '../../core/context';
import { seededDie, type Die } from '../../core/rehearsal';
import type { Room } from '../model/deck-records';
import { itemsOf } from '../model/lookup';
import type { Place } from '../model/records';
import { modulesOf } from '../model/ship';
import { unpackPlan } from '../rooms/packed-plan';
import { soundHull, wreckedHull } from './furnish';
import { FEWEST_ROOMS, MOST_GENERATED_ROOMS } from './layout';

export const roomCountSchema = z.int().min(FEWEST_ROOMS).max(MOST_GENERATED_ROOMS);

/** The uses that suit a module, by the key of its template, the best first. */
const HOMES: [template: RegExp, uses: string[]][] = [
  [/command|cockpit|sensor|scanner|computer/i, ['sensors', 'comms', 'bridge']],
  [/quarters|cabins|cryo|sleep/i, ['cabins']],
  [/lifeSupport|hydroponics/i, ['lifeSupport', 'garden']],
  [/mess|galley/i, ['galley', 'mess']],
  [/workshop/i, ['workshop']],
  [/med|lab/i, ['medbay', 'lab']],
  [/hold|cargo|grapple|drone|hangar/i, ['hold', 'hangar', 'store']],
  [/turret|cannon|gun|laser|missile|torpedo/i, ['turret', 'bridge']],
];

/** One recorded roll stands for the hundreds of choices in a plan. */
export function planDie(ctx: Context): Die {
  return seededDie(pickNumber(ctx, 'plan', 1000), pickNumber(ctx, 'plan', 1000));
}

/** Gives a place that has no plan a ship-shaped one, and puts its modules and, in a wreck, its cargo into rooms. */
export function fitOut(ctx: Context, place: Place, count: number, die: Die): Room[] {
  const isWreck = !place.ours && place.atmosphere !== 'breathable';
  const { plan, uses } = isWreck ? wreckedHull(count, die) : soundHull(count, die);
  const rooms = unpackPlan(ctx, place, plan);
  const roomFor = (wanted: string[]): number | null =>
    rooms[wanted.map((use) => uses.indexOf(use)).find((index) => index >= 0) ?? -1]?.id ?? null;

  for (const { id, template } of modulesOf(ctx, place.id)) {
    const isCommand = /command|cockpit/.test(template ?? '');
    const [, wanted = []] = HOMES.find(([pattern]) => pattern.test(template ?? '')) ?? [];
    ctx.store.update('module', id, { roomId: roomFor([...(isCommand ? ['bridge'] : wanted), 'engine']) });
  }
  const nooks = rooms.filter((_room, index) => uses[index] !== 'corridor' && uses[index] !== 'airlock');
  if (isWreck)
    for (const { id } of itemsOf(ctx, place.id))
      ctx.store.update('item', id, { roomId: nooks[die(nooks.length) - 1]?.id ?? null });
  return rooms;
}
