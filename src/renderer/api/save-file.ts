import type { DeskInput, DeskName, DeskResult } from '#preload/bridge';
import { message } from '#rules/core/words';
import { showNews } from '../ui/notices';
import { actAtDesk } from './commands';

type Saving = { [N in DeskName]: DeskResult<N> extends string | null ? N : never }[DeskName];

/** Has main ask where to save something, and tells the GM where it went. */
export async function saveFile<N extends Saving>(name: N, input: DeskInput<N>): Promise<void> {
  const outcome = await actAtDesk(name, input);
  if (outcome.status === 'done' && typeof outcome.result === 'string')
    showNews(message('file.saved', { path: outcome.result }));
}
