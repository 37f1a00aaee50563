import { z } from 'zod';
import { command, view } from '../../core/operation';
import { reject } from '../../core/rejection';
import { catalogueOf } from '../library/catalogue';
import { editRecord, mergeStats } from '../model/edit';
import { campaignOf } from '../model/lookup';
import { CAMPAIGN_ID, commonKinds } from '../model/records';

export const campaignOperations = {
  'campaign.edit': command({
    about:
      "Renames the campaign or changes house rules. Working hours are seconds after midnight, both `null` for round the clock; `stats` holds the game's own house rules.",
    input: commonKinds.campaign
      .omit({ id: true, storeId: true, calendar: true, firstDay: true })
      .partial()
      .strict(),
    run(ctx, patch) {
      const stats = mergeStats(ctx, 'campaign', campaignOf(ctx).stats, patch.stats);
      const { workFrom, workUntil } = editRecord(ctx, 'event.campaign.edited', 'campaign', CAMPAIGN_ID, {
        ...patch,
        stats,
      });
      if ((workFrom === null) !== (workUntil === null) || (workFrom !== null && workFrom === workUntil)) {
        reject('error.campaign.workingHours');
      }
    },
  }),
  'view.catalogue': view({
    about: "The game's goods, and its starter templates along with the GM's own.",
    input: z.strictObject({}),
    run(ctx) {
      const { game } = ctx;
      return {
        goods: game.goods,
        money: game.money,
        counts: { slots: game.items.capacity !== undefined, wear: game.encounters.wear !== undefined },
        rests: game.rest.kinds,
        shipFigures: game.ships.figures,
        reference: game.reference,
        ...catalogueOf(ctx),
      };
    },
  }),
};
