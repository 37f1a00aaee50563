import { Context } from '../../core/context';
import type { Chance } from '../../core/odds';
import { LONGEST_SPAN } from '../../core/time';
import type { Message } from '../../core/words';
import { needsAir } from '../air/need';
import { suitFor } from '../air/suit';
import { sideOf } from '../jobs/order';
import { getWearable } from '../model/condition';
import { queueOf, siteOf, worksiteOf } from '../model/job';
import { campaignOf } from '../model/lookup';
import { isNear } from '../model/nearness';
import type { Character } from '../model/records';
import { destinationOf, inRoom, isSameSpot, located, spotOf, type Spot } from '../model/spots';
import { lacksAirOn, walkOf } from '../walking/walk';
import { routeOf, type Route } from '../ways/route';
import type { Placed, Reason, Task } from './model';
import { WorkAhead } from './work-ahead';
import { Workload } from './workload';

export interface Terms {
  deadline: number;
  /** They walk to what lies in a room. Whoever has walked before always does. */
  walk: boolean;
  /** All that the plan could come to. */
  mostWork: number;
}

export interface Prospect {
  likely: number | null;
  byDeadline: Chance;
  /** A walk that begins when the dice say is counted as work. */
  about: boolean;
}

/** One worker's share of a plan, as it grows. */
export class PlannedWorker {
  readonly who: Character;
  private readonly ctx: Context;
  private readonly terms: Terms;
  private readonly load = new Workload();
  private ahead: WorkAhead | undefined;
  private hasTasks = false;
  private about = false;
  /** Where their last job leaves them, and whether that is somewhere to be walked to. */
  private at: Spot;
  private hasMoved: boolean;
  private free: number | undefined;

  constructor(ctx: Context, who: Character, terms: Terms) {
    this.ctx = ctx;
    this.who = who;
    this.terms = terms;
    const bound = located(ctx, spotOf(walkOf(ctx, who) ?? destinationOf(who)));
    const last = queueOf(ctx, who.id).findLast(({ siting }) => siting === 'fixed');
    this.at = located(ctx, (last && siteOf(last)) ?? bound);
    this.hasMoved = !isSameSpot(this.at, bound);
  }

  /** When they are likely to be free, or `Infinity`. */
  get freeAt(): number {
    this.free ??= this.timeline().finishOf(this.load.likely) ?? Infinity;
    return this.free;
  }

  /** What keeps them from a task, if anything does. */
  hindrance(task: Task): Extract<Reason, 'noWay' | 'noTools'> | undefined {
    const { ctx, who } = this;
    if (!isNear(ctx, who.id, task.targetId)) return 'noWay';
    const site = this.siteOf(task);
    if (!isSameSpot(site, this.at)) {
      const route = this.routeTo(site);
      if (!route || (lacksAirOn(ctx, route) && needsAir(ctx, who) && !suitFor(ctx, who))) return 'noWay';
    }
    return this.warningsAbout(task).length > 0 ? 'noTools' : undefined;
  }

  warningsAbout(task: Task): Message[] {
    const there = { ...this.who, ...this.siteOf(task), nextPlaceId: null, nextZone: null, nextRoomId: null };
    return (
      this.ctx.game.jobs?.workWarnings?.(this.ctx, { effect: 'condition', destroysTarget: false }, there) ??
      []
    );
  }

  take(task: Task, storeId: number): Prospect & Pick<Placed, 'order'> {
    const site = this.siteOf(task);
    const moves = !isSameSpot(site, this.at);
    // The way to the first site depends on no dice, so it is played ahead like all else.
    const walk = moves && this.hasTasks ? (this.routeTo(site)?.seconds ?? LONGEST_SPAN) : 0;
    if (moves && !this.hasTasks) this.ahead = undefined;
    this.about ||= moves && this.hasTasks;
    this.hasMoved ||= moves;
    this.at = site;
    this.hasTasks = true;
    this.free = undefined;
    const load = this.load.add(task, walk);
    const timeline = this.timeline();
    return {
      order: this.order(storeId),
      likely: timeline.finishOf(load.likely),
      byDeadline: load.chanceWithin(timeline.workBy(this.terms.deadline, load.most)),
      about: this.about,
    };
  }

  private order(storeId: number): Placed['order'] {
    return {
      storeId,
      workerId: this.who.id,
      whenBusy: 'queue',
      autoRefill: true,
      site: this.hasMoved ? this.at : undefined,
    };
  }

  private timeline(): WorkAhead {
    this.ahead ??= new WorkAhead(this.ctx, this.order(campaignOf(this.ctx).storeId), this.terms.mostWork);
    return this.ahead;
  }

  private routeTo(site: Spot): Route | undefined {
    return routeOf(this.ctx, [this.who], this.at, site);
  }

  private siteOf({ targetId }: Task): Spot {
    const { ctx, who, at } = this;
    const target = getWearable(ctx, targetId);
    const room = 'roomId' in target ? ctx.store.find('room', target.roomId) : undefined;
    if (room && (this.terms.walk || who.byRoom)) return inRoom(ctx, room);
    const isCarried = 'holderId' in target && target.holderId === who.id;
    const place = isCarried ? undefined : ctx.store.find('place', worksiteOf(ctx, target));
    return place && place.id !== at.placeId ? sideOf(ctx, place, { targetId }) : at;
  }
}
