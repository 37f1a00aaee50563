import { PLAIN_DAYS } from '../../core/calendar';
import { Context } from '../../core/context';
import { effectsOf, type Effects } from '../../core/execute';
import type { Game } from '../../core/game';
import { emptySource } from '../../core/store';
import { MINUTE, moment } from '../../core/time';
import { content, type Text } from '../../core/words';
import { chartSample } from '../chart/cluster';
import { planSamplePlaces } from '../decks/sample';
import { stockSampleLibrary } from '../library/sample';
import { mergeStats } from '../model/edit';
import { campaignOf } from '../model/lookup';
import { USUAL_CHART_RULES, USUAL_DECK_RULES, type Stats } from '../model/records';
import { addLine } from '../prep/lines';
import { planSampleNight } from '../prep/sample';
import { createPlace } from '../ships/places';
import { openSamplePort } from '../trade/sample';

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
    suitAir: game.air.counted,
    refillSeconds: DEFAULT_REFILL,
    ...USUAL_DECK_RULES,
    ...USUAL_CHART_RULES,
    ...PLAIN_DAYS,
    stats: mergeStats(ctx, 'campaign', {}, houseRules),
  });
  createPlace(ctx, { name: content('content.generalStore'), type: 'site', ours: true });
  ctx.log('event.campaign.began', { what: campaignOf(ctx) });
  if (sample) {
    const places = game.sample.build(ctx);
    stockSampleLibrary(ctx);
    const planId = planSampleNight(ctx);
    // Last, so that all else has the ids that scripts know it by.
    ctx.settle();
    planSamplePlaces(ctx, places);
    const port = openSamplePort(ctx);
    chartSample(ctx);
    for (const { id } of [...places.filter(({ ours }) => !ours), port])
      addLine(ctx, planId, 'link', { targetId: id });
  }
  return effectsOf(ctx);
}
