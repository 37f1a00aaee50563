import { message } from '#rules/core/words';
import type { Host } from '../campaign/host';
import { readPicture } from '../storage/pictures';
import type { Source } from './pages';

export function sourceOf(current: () => Host | undefined): Source {
  return {
    call: async (request) =>
      (await current()?.call(request)) ?? { status: 'rejected', reason: message('error.noCampaign') },
    picture: async (hash) => current()?.whenFree(({ sql }) => readPicture(sql, hash)),
  };
}
