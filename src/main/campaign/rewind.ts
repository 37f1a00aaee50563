import { advanceOf, startOf, type PlayedEntry } from '#rules/common/history/entry';
import type { Past } from '#rules/common/history/past';
import { replay } from '#rules/common/history/replay';
import { cutShort, remainderOf } from '#rules/common/history/split';
import { reject } from '#rules/core/rejection';
import type { Leg } from '#rules/core/trace';
import { message } from '#rules/core/words';
import type { StoredEntry } from '../storage/entries';
import { Campaign } from './campaign';
import type { Outcome } from './outcome';
import { dropRedo } from './play';
import { locateToReplay, pastFrom, storedOf } from './played';
import { news, revisitPending, revisitQuestions } from './questions';

/** Plays the first part of an advance, up to `at`. It meets the same timers as before, so it needs no new answer. */
function firstPart(campaign: Campaign, past: Past, entry: PlayedEntry, leg: Leg, at: number): PlayedEntry {
  const { entries } = replay({
    game: campaign.game,
    past,
    entries: [cutShort(entry, leg, at)],
    skipIds: [],
    overruleIds: [],
    answers: {},
    rolled: new Set(),
    recorded: {},
    roll: undefined,
    onProgress: () => undefined,
  });
  return entries[0] ?? reject('error.history.cannotSplit');
}

/** Takes the campaign back to just before an entry, or to a moment inside its advance, and sets the rest aside. */
export function rewind(
  campaign: Campaign,
  entryId: number,
  at: number | undefined,
): Outcome<{ now: number; count: number }> {
  const { history } = campaign;
  if (history.aside) reject('error.history.alreadyAside', { count: history.aside.count });
  const first = locateToReplay(campaign, entryId);
  const { entries: rest, past } = pastFrom(campaign, first);
  const [entry] = rest;
  const kept: PlayedEntry[] = [];
  if (entry && at !== undefined && at !== startOf(entry)) {
    const leg = advanceOf(entry) ?? reject('error.history.notAnAdvance');
    if (at < leg.from || at > leg.to)
      reject('error.history.outsideAdvance', { from: { moment: leg.from }, to: { moment: leg.to } });
    const part = at === leg.to ? entry : firstPart(campaign, past, entry, leg, at);
    const id = history.nextEntryId();
    // The rest of the advance keeps the entry's id, as do all that are set aside.
    kept.push(part === entry ? entry : { ...part, id });
    rest.splice(0, 1, ...(part === entry ? [] : [remainderOf(entry, leg, part)]));
  }
  if (rest.length === 0) reject('error.history.isPresent');
  const now = at ?? (entry ? startOf(entry) : 0);
  const title = message('step.rewind', { now: { moment: now } });
  const notices = dropRedo(campaign);
  const stored = (entries: PlayedEntry[]): StoredEntry[] => entries.map((each) => storedOf(campaign, each));
  history.revise({ title, first, entries: stored(kept), nextId: past.nextId(), aside: stored(rest) });
  return {
    status: 'done',
    result: { now, count: rest.length },
    events: [...news(campaign, title), ...notices, ...revisitPending(campaign)],
  };
}

export function discard(campaign: Campaign): Outcome<{ count: number }> {
  const { history } = campaign;
  const { count } = history.aside ?? reject('error.history.nothingAside');
  const title = message('step.discard', { count });
  const notices = dropRedo(campaign);
  history.revise({ title, first: history.cursor + 1, entries: [], aside: [] });
  return {
    status: 'done',
    result: { count },
    events: [...news(campaign, title), ...notices, ...revisitQuestions(campaign)],
  };
}
