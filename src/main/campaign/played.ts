// Entries between the form that is stored and the form that the rules replay.
import type { PlayedEntry } from '#rules/common/history/entry';
import { Past } from '#rules/common/history/past';
import { reject } from '#rules/core/rejection';
import { readEntries, traceAt, type StoredEntry } from '../storage/entries';
import { FOUNDING_ENTRY } from '../storage/history';
import { keepInOrder } from '../storage/ranks';
import { readShelf } from '../storage/revisions';
import { Campaign } from './campaign';

export function playedOf({ records }: Campaign, { trace, images, ...entry }: StoredEntry): PlayedEntry {
  return {
    ...entry,
    trace: trace ?? reject('error.history.oldFormat'),
    changes: images.map((image) => records.changeOf(image)),
  };
}

export function storedOf({ records }: Campaign, { changes, ...entry }: PlayedEntry): StoredEntry {
  return { ...entry, images: changes.map((change) => records.imageOf(change)) };
}

/** The position of an entry that can be played again, or why it cannot. */
export function locateToReplay({ sql, history }: Campaign, entryId: number): number {
  if (entryId === FOUNDING_ENTRY) reject('error.history.founding');
  const { aside } = history;
  const isGone = aside && history.positionOf(entryId) === undefined;
  if (isGone && readShelf(sql, aside.shelf).some(({ id }) => id === entryId)) reject('error.history.isAside');
  const position = history.locate(entryId);
  return traceAt(sql, position) ? position : reject('error.history.oldFormat');
}

/** The entries in force from a position on, and the campaign as it was before them. */
export function pastFrom(campaign: Campaign, first: number): { entries: PlayedEntry[]; past: Past } {
  const entries = readEntries(campaign.sql, first, campaign.history.cursor).map((entry) =>
    playedOf(campaign, entry),
  );
  return {
    entries,
    past: new Past(
      campaign.records,
      entries.flatMap(({ changes }) => changes),
    ),
  };
}

/** Stores the order in which some entries, oldest first, created their records. */
export function rankCreations({ sql }: Campaign, entries: Pick<PlayedEntry, 'changes'>[]): void {
  const created = entries.flatMap(({ changes }) => changes.filter(({ before }) => !before));
  for (const [kind, alike] of Map.groupBy(created, (change) => change.kind))
    keepInOrder(
      sql,
      kind,
      alike.map(({ id }) => id),
    );
}
