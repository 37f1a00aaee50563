import type { Broadcast } from '#channels/players';
import { sceneOf } from '#rules/common/features';
import type { Campaign } from '../campaign/campaign';
import { readState } from '../storage/state';

/** All that is sent to the players' window. */
export function broadcastOf(campaign: Campaign | undefined, blank: boolean): Broadcast {
  if (!campaign || blank) return null;
  return campaign.read(() => ({
    language: readState(campaign.sql).language,
    scene: sceneOf(campaign.context()),
  }));
}
