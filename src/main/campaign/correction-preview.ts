// What a replay comes to, as the GM is told of it.
import { alarmsOnlyIn, differencesOf, type Difference } from '#rules/common/history/differences';
import type { PlayedEntry } from '#rules/common/history/entry';
import { Past } from '#rules/common/history/past';
import type { Caveat, Conflict } from '#rules/common/history/replay';
import { Context, type GameEvent } from '#rules/core/context';
import type { Prompt } from '#rules/core/prompts';
import { CLOCK_ID } from '#rules/core/records';
import { mentions, message } from '#rules/core/words';
import { Campaign } from './campaign';
import type { Trial } from './correction-trial';
import { EVENTS_SO_FAR } from './questions';
import { campaignWords } from './words';

/** The present that the correction is measured against. Before a replay, it is the one from before the rewind. */
function oldPresent({ game, records }: Campaign, { entries, inserted, amendment }: Trial['stage']): Context {
  const present = new Past(
    records,
    inserted.flatMap(({ changes }) => changes),
  );
  if (!amendment)
    for (const { changes } of entries)
      for (const { kind, id, after } of changes) present.put(kind, id, after);
  return new Context(game, present);
}

type Worded<Line> = Line & { text: string };

export interface Preview {
  changes: Worded<Difference>[];
  conflicts: Worded<Conflict>[];
  masks: Worded<Caveat>[];
  /** The stops that are new, and that the clock is taken through. */
  stops: Worded<Pick<GameEvent, 'at' | 'message'>>[];
  /** Other warnings that are new, and those that no longer come about. */
  warnings: Worded<Pick<GameEvent, 'at' | 'message'>>[];
  spared: Worded<Pick<GameEvent, 'at' | 'message'>>[];
  /** The new question at which it stopped. Then it has no `changes` yet. */
  prompt: Prompt | null;
  promptEvents: GameEvent[];
}

export function previewOf(campaign: Campaign, { stage, replayed }: Trial): Preview {
  const { say } = campaignWords(campaign);
  const { question, entries, unrolled } = replayed;
  const eventsOf = (all: PlayedEntry[]): GameEvent[] => all.flatMap(({ events }) => events);
  const [before, after] = [eventsOf(stage.entries), eventsOf(entries)];
  const alarms = alarmsOnlyIn(after, before);
  const lineOf = ({ at, message: said }: GameEvent): Preview['stops'][number] => ({
    at,
    message: said,
    text: say(said),
  });
  const presents = (): Parameters<typeof differencesOf>[0] => ({
    old: oldPresent(campaign, stage),
    new: new Context(campaign.game, stage.past),
  });
  const touched = [...stage.inserted, ...stage.entries, ...entries].flatMap(({ changes }) => changes);
  const dice = unrolled.map((reason) => ({
    id: mentions(reason)[0] ?? CLOCK_ID,
    message: message('difference.unrolled', { reason }),
  }));
  return {
    changes: question
      ? []
      : [...differencesOf(presents(), touched), ...dice].map((each) => ({
          ...each,
          text: say(each.message),
        })),
    conflicts: replayed.conflicts.map((each) => ({ ...each, text: say(each.reason) })),
    masks: replayed.masks.map((each) => ({ ...each, text: say(each.reason) })),
    stops: alarms.filter(({ tone }) => tone === 'stop').map(lineOf),
    warnings: alarms.filter(({ tone }) => tone !== 'stop').map(lineOf),
    spared: question ? [] : alarmsOnlyIn(before, after).map(lineOf),
    prompt: question?.prompt ?? null,
    promptEvents: question?.soFar.slice(-EVENTS_SO_FAR) ?? [],
  };
}
