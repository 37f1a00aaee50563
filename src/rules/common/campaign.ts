import { z } from 'zod';
import { Context } from '../core/context';
import { effectsOf, type Effects } from '../core/execute';
import type { Game } from '../core/game';
import { command, view } from '../core/operation';
import { reject } from '../core/rejection';
import { emptySource } from '../core/store';
import { MINUTE, moment } from '../core/time';
import { content, type Text } from '../core/words';
import { editRecord, mergeStats } from './edit';
import { catalogueOf } from './library/catalogue';
import { stockSampleLibrary } from './library/sample';
import { campaignOf } from './lookup';
import { planSampleNight } from './prep/sample';
import { CAMPAIGN_ID, commonKinds, type Stats } from './records';
import { createPlace } from './ships/places';

const DEFAULT_START = moment(1, 8);
const DEFAULT_REFILL = 15 * MINUTE;

export interface Founding {
  name: Text;
  start?: number;
  sample?: boolean;
  houseRules?: Stats;
}

/** The records of a new campaign. */
export function foundCampaign(game: Game, { sample, houseRules, ...chosen }: Founding): Effects {
  const { name, start = DEFAULT_START } = sample ? game.sample : chosen;
  const ctx = new Context(game, emptySource);
  ctx.store.create('clock', { now: start, target: null });
  ctx.store.create('campaign', {
    name,
    storeId: ctx.store.nextId() + 1,
    workFrom: null,
    workUntil: null,
    suitAir: game.suitAir,
    refillSeconds: DEFAULT_REFILL,
    stats: mergeStats(ctx, 'campaign', {}, houseRules),
  });
  createPlace(ctx, { name: content('content.generalStore'), type: 'site', ours: true });
  ctx.log('event.campaign.began', { what: campaignOf(ctx) });
  if (sample) {
    game.sample.build(ctx);
    stockSampleLibrary(ctx);
    planSampleNight(ctx);
  }
  return effectsOf(ctx);
}

export const campaignOperations = {
  'campaign.edit': command({
    about:
      "Renames the campaign or changes house rules. Working hours are seconds after midnight, both `null` for round the clock; `stats` holds the game's own house rules.",
    input: commonKinds.campaign.omit({ id: true, storeId: true }).partial().strict(),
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
        counts: { slots: game.capacity !== undefined, wear: game.wear !== undefined },
        rests: game.rest.kinds,
        reference: game.reference,
        ...catalogueOf(ctx),
      };
    },
  }),
};
