import { Context } from '../../core/context';
import { LONGEST_SPAN } from '../../core/time';
import { content } from '../../core/words';
import { placeOrder } from '../jobs/order';
import type { Stretch } from '../jobs/outlook';
import { countdownHorizon, estimate, workBy } from '../jobs/quote';
import { playAhead } from '../model/play-ahead';
import type { Placed } from './model';

/** When one worker would be at work, if they were given a job without end. It plays ahead only as far as it is asked. */
export class WorkAhead {
  private readonly fork: Context;
  private readonly jobId: number;
  private readonly countdownsUntil: number;
  private readonly stretches: Stretch[] = [];
  private worked = 0;
  private workingSince: number | null = null;
  private hasEnded = false;

  /** `mostWork` is all that the plan could come to. */
  constructor(ctx: Context, order: Placed['order'], mostWork: number) {
    this.fork = ctx.fork();
    this.countdownsUntil = countdownHorizon(ctx, mostWork);
    this.jobId = placeOrder(this.fork, { ...order, name: content('repairs.plan') }, [
      { seconds: LONGEST_SPAN },
    ]).id;
  }

  /** When so much work is done, or with 0 when it can begin. `null` if it never would be. */
  finishOf(work: number): number | null {
    this.playUntil(() => this.worked >= Math.max(1, work));
    return estimate({ stretches: this.stretches, refillsAt: [] }, work).finish;
  }

  /** How much work is done by then, though it is not counted far beyond `enough`. */
  workBy(deadline: number, enough: number): number {
    this.playUntil(() => this.fork.now >= deadline || this.worked >= enough);
    return workBy({ stretches: this.stretches }, deadline);
  }

  private playUntil(isEnough: () => boolean): void {
    if (this.hasEnded || isEnough()) return;
    const { fork } = this;
    playAhead(fork, {
      countdownsUntil: this.countdownsUntil,
      observe: () => {
        const { state, waiting, workingSince } = fork.store.get('job', this.jobId);
        if (this.workingSince !== null && fork.now > this.workingSince) {
          this.stretches.push({ from: this.workingSince, until: fork.now });
          this.worked += fork.now - this.workingSince;
        }
        this.workingSince = workingSince === null ? null : fork.now;
        this.hasEnded = state !== 'live' || waiting === 'noAir';
        return this.hasEnded || isEnough();
      },
    });
    this.hasEnded ||= !isEnough();
  }
}
