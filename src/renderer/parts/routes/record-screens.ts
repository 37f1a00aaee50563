import type { RecordLink } from '#rules/common/model/links';
import type { Kind } from '#rules/core/records';
import { href, type Screen } from './route';

/** A kind that is not listed opens where its holder does, or else in the Library. */
const SCREEN_OF: Partial<Record<Kind, Screen>> = {
  campaign: 'settings',
  character: 'party',
  countdown: 'bridge',
  debt: 'stock',
  encounter: 'encounter',
  job: 'jobs',
  place: 'ship',
  plan: 'prep',
  port: 'stock',
  room: 'decks',
  system: 'chart',
};

export function hrefOf({ id, kind, holder }: Pick<RecordLink, 'id' | 'kind' | 'holder'>): string {
  const screen = SCREEN_OF[kind];
  if (screen || !holder) return href(screen ?? 'library', id);
  const isCargo = kind === 'item' && holder.kind === 'place';
  return isCargo ? href('stock', holder.id) : hrefOf({ ...holder, holder: null });
}

export function openRecord(record: RecordLink): void {
  location.hash = hrefOf(record);
}

export async function openById(id: number): Promise<void> {
  const outcome = await window.hullwatch.call('view.entry', { id });
  if (outcome.status === 'done' && outcome.result) openRecord(outcome.result);
}
