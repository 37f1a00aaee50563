import { DAY } from '#rules/core/time';
import { warmUp } from '#words/translator';
import { deskQuery, queryClient, viewQuery } from '../api/queries';
import { GAME_UIS } from '../games/registry';
import { RECENT_EVENTS } from '../screens/bridge/BridgeScreen';
import { ALPHABETS, loadFonts } from '../ui/theme/fonts';

/**
 * Fetches at once what the first screen would ask for one by one. React also holds back content for 300 ms
 * after each wait. A failure is left for the screen to meet and explain.
 */
export async function loadFirstScreen(): Promise<void> {
  const desk = await queryClient.fetchQuery(deskQuery).catch(() => undefined);
  if (!desk?.game) return;
  const fetching = Promise.allSettled([
    loadFonts(ALPHABETS[desk.language]),
    GAME_UIS[desk.game].load(),
    queryClient.prefetchQuery(viewQuery('campaign.status', {})),
    queryClient.prefetchQuery(viewQuery('view.catalogue', {})),
    queryClient.prefetchQuery(viewQuery('view.disclosures', {})),
    queryClient.prefetchQuery(viewQuery('view.bridge', { seconds: DAY, everyone: false })),
    queryClient.prefetchQuery(viewQuery('journal.list', { limit: RECENT_EVENTS })),
  ]);
  warmUp(desk.language);
  await fetching;
}
