import { campaignOf } from '#rules/common/model/lookup';
import { translator, type Translator } from '#words/translator';
import { readState } from '../storage/state';
import { Campaign } from './campaign';

/** In the campaign's language and by its calendar. */
export function campaignWords(campaign: Campaign, language = readState(campaign.sql).language): Translator {
  return translator(language, campaignOf(campaign.context()));
}
