import { clockOperations } from '../../core/clock-commands';
import { freeRollOperations } from '../../core/free-roll';
import { MINUTE } from '../../core/time';
import type { Feature } from '../model/feature';
import { campaignOf } from '../model/lookup';
import { always, tellEach } from '../model/telling';
import { bridgeViews } from './bridge';
import { campaignOperations } from './commands';
import { recordOperations } from './record-queries';
import { referenceOperations } from './reference';
import { unreadStats } from './unread-stats';

export const campaignFeature = {
  operations: {
    ...campaignOperations,
    ...clockOperations,
    ...freeRollOperations,
    ...referenceOperations,
    ...recordOperations,
    ...bridgeViews,
  },
  concerns: unreadStats,
  tellings: tellEach(always, ['event.dice.rolled', 'event.dice.summed']),
  scene: (ctx) => ({
    campaign: campaignOf(ctx).name,
    calendar: { calendar: campaignOf(ctx).calendar, firstDay: campaignOf(ctx).firstDay },
    // To the minute, or the seconds of a round that only hidden enemies fought would show.
    now: ctx.now - (ctx.now % MINUTE),
  }),
} satisfies Feature;
