import type { Wearable } from '../common/model/condition';
import { itemsOf } from '../common/model/lookup';
import { isNear } from '../common/model/nearness';
import type { Character, Item, Job, Place } from '../common/model/records';
import { homeOf, runningModules } from '../common/model/ship';
import { destinationOf } from '../common/model/spots';
import type { Context } from '../core/context';
import { message, type Message } from '../core/words';
import { COMPONENTS, MACHINE_PARTS } from './stats';

export function partOf(target: Wearable): string {
  return target.part ?? ('holderId' in target ? COMPONENTS : MACHINE_PARTS);
}

/** The die of hours that one part takes to fit or to strip. */
export function hoursDie(part: string): number {
  return part === MACHINE_PARTS ? 20 : 6;
}

/** The people and places nearest to a piece of work, which is where its parts are looked for first. */
export function nearbyHolders(ctx: Context, target: Wearable, workerId: number | null): number[] {
  const worker = ctx.store.find('character', workerId);
  const owner = 'holderId' in target ? target.holderId : 'placeId' in target ? target.placeId : target.id;
  return [owner, ...(worker ? [worker.id, worker.placeId] : []), homeOf(ctx, owner).id].filter((id) =>
    isNear(ctx, id, owner),
  );
}

/** Own work needs unbroken tools to hand, or a workshop that has power. */
export function workWarnings(
  ctx: Context,
  job: Pick<Job, 'effect' | 'destroysTarget'>,
  who: Character,
): Message[] {
  if (job.effect !== 'condition' && !job.destroysTarget) return [];
  const place = ctx.store.get('place', destinationOf(who).placeId);
  const equipped =
    [...itemsOf(ctx, who.id), ...itemsOf(ctx, place.id)].some(
      (item) => item.role === 'tools' && item.condition !== 0 && item.quantity > 0,
    ) || runningModules(ctx, place).some((module) => module.role === 'workshop');
  return equipped ? [] : [message('event.job.ring.noTools', { who })];
}

/** Weapons and electronics run to 5, vessels and big machines from 5 to 12. */
export function conditionWarnings(_ctx: Context, what: Item | Place): Message[] {
  const [least, most] = partOf(what) === MACHINE_PARTS ? [5, 12] : [1, 5];
  const max = what.conditionMax ?? least;
  return max < least || max > most ? [message('event.job.ring.unusualMax', { what, least, most })] : [];
}
