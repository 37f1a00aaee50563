import { campaignOf } from '#rules/common/model/lookup';
import { translator, type Translator } from '#words/translator';
import { readState } from '../storage/state';
import { Campaign } from './campaign';

/** In the campaign's language and by its calendar. */
export function campaignWords(campaign: Campaign): Translator {
  return translator(readState(campaign.sql).language, campaignOf(campaign.context()));
}
