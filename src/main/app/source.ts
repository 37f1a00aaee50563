import { message } from '#rules/core/words';
import type { Campaign } from '../campaign/campaign';
import { dispatch } from '../campaign/dispatch';
import { readPicture } from '../storage/pictures';
import type { Source } from './pages';

export function sourceOf(current: () => Campaign | undefined): Source {
  return {
    call(request) {
      const campaign = current();
      return campaign
        ? dispatch(campaign, request)
        : { status: 'rejected', reason: message('error.noCampaign') };
    },
    picture(hash) {
      const campaign = current();
      return campaign && readPicture(campaign.sql, hash);
    },
  };
}
