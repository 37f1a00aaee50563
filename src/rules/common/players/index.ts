import type { Feature } from '../model/feature';
import { settleSecrecy } from '../model/secrecy';
import { ifShown, tellEach } from '../model/telling';
import { playerOperations } from './commands';
import { handoutOf } from './handout';
import { sheetViews } from './sheets';

export const playerFeature = {
  operations: { ...playerOperations, ...sheetViews },
  settle(ctx, { changes }) {
    if (ctx.watched) settleSecrecy(ctx, changes);
  },
  tellings: tellEach(ifShown, ['event.campaign.players.shown', 'event.campaign.players.presented']),
  scene: (ctx) => ({ handout: handoutOf(ctx) }),
} satisfies Feature;
