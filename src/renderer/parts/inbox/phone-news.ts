import { message } from '#rules/core/words';
import { lastReports, report } from '../../api/commands';
import { refresh } from '../../api/queries';
import { endSequel } from '../../ui/sequel';

/** What a player has done shows in the window as if the GM had done it there. */
export async function hearPhones(): Promise<void> {
  const outcome = await window.hullwatch.desk('phoneNews', {});
  if (outcome.status !== 'done' || outcome.result.length === 0) return;

  const events = outcome.result.flatMap((news) => news.events);
  if (events.length > 0) lastReports.set(events);

  const player = outcome.result.findLast(({ letterFrom }) => letterFrom)?.letterFrom;
  if (player && events.length === 0) report(message('inbox.from', { player }));
  // Only now, or the news could take the place of what the GM has done meanwhile.
  await refresh();
  for (const { finished } of outcome.result) if (finished) endSequel(finished);
}
