// A post for the players, as lines that the GM can change before it is written out.
import { member } from '#rules/common/crew/scene';
import { sceneOf } from '#rules/common/features';
import { runningEncounter } from '#rules/common/model/combatants';
import { crewOf } from '#rules/common/model/lookup';
import { metersOfPlace } from '#rules/common/model/meters';
import { ownVessels } from '#rules/common/model/ship';
import { toldOf } from '#rules/common/model/telling';
import { seatedCharacter } from '#rules/common/players/deeds';
import { faultsAboard, moneyOf, woundsOf } from '#rules/common/players/seat-sheet';
import { figure, meterText } from '#rules/common/profiles/profile';
import { Context, type Topic } from '#rules/core/context';
import { writeDice } from '#rules/core/formula';
import { playersIn } from '#rules/core/prompts';
import { MINUTE } from '#rules/core/time';
import type { WordKey } from '#rules/core/vocabulary';
import { content, mentions, message, type Message, type Param } from '#rules/core/words';
import type { Translator } from '#words/translator';
import { Campaign } from '../campaign/campaign';
import { readJournal, type Listed } from '../campaign/journal';
import { LINE_IDS } from '../campaign/journal-lines';
import { openQuestions, questionsFor } from '../inbox/own-questions';
import { idAt, pinsAt } from '../storage/entries';
import type { JournalEvent } from '../storage/events';
import { FOUNDING_ENTRY } from '../storage/history';
import { linesFrom } from '../storage/journal-lines';
import { readCorrespondence, writeCorrespondence } from '../storage/letters';
import { eventLine } from './blocks';

export const POST_PARTS = ['story', 'status', 'waiting'] as const;

export interface PostLine {
  /** Stays the same while the line does, so that the GM's wording outlasts a new draft. */
  key: string;
  part: (typeof POST_PARTS)[number];
  text: string;
  /** When it happened, if that is well after the last line that says so. */
  when: string | null;
  isRoll: boolean;
  /** The player character whose part it is. */
  characterId: number | null;
}

export interface Stretch {
  from: number;
  to: number;
}

/** More than any forum would take in one post. */
export const MOST_POSTED_EVENTS = 5000;
const BETWEEN_HEADINGS = 30 * MINUTE;
const SCENES_OFFERED = 12;
const EVENTS_SEARCHED = 2000;

/** The post's own headings tell the time, and its end tells who is waited for. */
const NOT_STORY = new Set<WordKey>(['event.clock.advanced', 'event.clock.parked', 'event.fight.turn']);

/** An edit that says no more than that something was changed, such as a portrait. */
function isPaperwork({ params: { changes } }: Message): boolean {
  return (
    Array.isArray(changes) &&
    changes.every(
      (each) => typeof each === 'object' && each !== null && 'code' in each && each.code === 'edit.changed',
    )
  );
}

/** The latest scenes and fights, newest first. A scene lasts from its tick to the next one's. */
export function recentScenes(campaign: Campaign): (Stretch & { entryId: number; name: Param })[] {
  const marks = (topic: Topic): Listed[] => readJournal(campaign, { topic, limit: EVENTS_SEARCHED });
  const between = (
    events: Listed[],
    start: WordKey,
    end: WordKey,
    isEndIn: boolean,
  ): ReturnType<typeof recentScenes> => {
    let to = campaign.history.cursor;
    return events.flatMap(({ message: { code, params }, position, entryId }) => {
      if (code === end) to = position - Number(!isEndIn);
      if (code !== start) return [];
      const found = { entryId, name: params['what'] ?? null, from: position, to };
      to = position - 1;
      return found;
    });
  };
  return [
    ...between(marks('campaign'), 'event.campaign.plan.used.scene', 'event.campaign.plan.ended', false),
    ...between(marks('fight'), 'event.fight.began', 'event.fight.ended', true),
  ]
    .toSorted((a, b) => b.from - a.from)
    .slice(0, SCENES_OFFERED);
}

function sinceLastPost(campaign: Campaign): Listed[] {
  const { sql, history } = campaign;
  const posted = readCorrespondence(sql);
  const last = Math.min(history.positionOf(posted.posted_entry) ?? posted.posted_position, history.cursor);
  const from = Math.max(last, FOUNDING_ENTRY);
  // A line that the GM wrote after the post stands by the same entry.
  return readJournal(campaign, { from, limit: MOST_POSTED_EVENTS }).filter(
    ({ id, position, line }) => position > from || (line && id > LINE_IDS + posted.posted_line),
  );
}

/** How far a post goes: its last entry, and the last of the GM's lines. */
export interface PostEnd {
  entryId: number;
  lineId: number;
}

function endAt({ sql }: Campaign, position: number): PostEnd {
  return {
    entryId: idAt(sql, position),
    lineId: linesFrom(sql, 0).reduce((last, { id }) => Math.max(last, id), 0),
  };
}

export function markPosted(
  campaign: Campaign,
  { entryId, lineId } = endAt(campaign, campaign.history.cursor),
): void {
  const { sql, history } = campaign;
  const position = Math.min(history.positionOf(entryId) ?? Infinity, history.cursor);
  writeCorrespondence(sql, {
    posted_entry: idAt(sql, position),
    posted_position: position,
    posted_line: lineId,
  });
}

/** An event as the players were told of it. A free roll has no subject, so it goes by who sent it. */
export function toldLine(campaign: Campaign, event: JournalEvent): (words: Translator) => string {
  const [told] = toldOf([event]);
  const { sender } = event.topic === 'dice' ? playersIn(pinsAt(campaign.sql, event.position)) : {};
  return (words) => {
    const text = told ? eventLine(told, words) : '';
    return sender ? words.t('step.byPlayer', { player: sender.name, title: text }) : text;
  };
}

function storyLines(campaign: Campaign, events: Listed[], words: Translator): PostLine[] {
  const ctx = campaign.context();
  const counts = new Map<number, number>();
  let lastHeading = -Infinity;
  return events.flatMap((event): PostLine | [] => {
    const [told] = toldOf([event]);
    if (!told || NOT_STORY.has(told.message.code) || isPaperwork(told.message)) return [];
    const minute = event.at - (event.at % MINUTE);
    const when = minute - lastHeading < BETWEEN_HEADINGS ? null : words.moment((lastHeading = minute));
    const count = counts.set(event.entryId, (counts.get(event.entryId) ?? 0) + 1).get(event.entryId);
    const text = toldLine(campaign, event)(words);
    const { sender } = event.line ? {} : playersIn(pinsAt(campaign.sql, event.position));
    const characterId =
      mentions(told.message).find((id) => seatedCharacter(ctx, id)) ?? sender?.characterId ?? null;
    const isRoll = told.rolls.length > 0 || event.topic === 'dice';
    return { key: `${event.entryId}/${count}/${text}`, part: 'story', text, when, isRoll, characterId };
  });
}

function plainLine(part: PostLine['part'], text: string, characterId: number | null = null): PostLine {
  return { key: `${part}/${characterId}/${text}`, part, text, when: null, isRoll: false, characterId };
}

function statusLines(ctx: Context, { t, say }: Translator): PostLine[] {
  const { jobs, countdowns, fight, chart } = sceneOf(ctx);
  const line = (label: Param, entries: Param[], id?: number): PostLine =>
    plainLine('status', t('profile.list', { label, entries: entries.map(say).join(' · ') }), id);
  const foes = fight?.order.filter(({ enemy }) => enemy) ?? [];
  return [
    ...crewOf(ctx).flatMap((who) => {
      if (who.type !== 'player') return [];
      const { meters, air, where } = member(ctx, who);
      const left = air ? [figure(content('field.air'), { span: air.left })] : [];
      return line(
        who.name,
        [...meters.map(meterText), ...woundsOf(ctx, who), ...left, moneyOf(ctx, who.id), where],
        who.id,
      );
    }),
    ...ownVessels(ctx).map((ship) =>
      line(ship.name, [
        ...metersOfPlace(ctx, ship).map(meterText),
        ...faultsAboard(ctx, ship),
        moneyOf(ctx, ship.id),
      ]),
    ),
    ...chart.ships.flatMap(({ name, voyage }) =>
      voyage
        ? line(name, [
            message('voyage.boundFor', { to: voyage.to }),
            voyage.arrives === null ? content('voyage.hold.halted') : { moment: voyage.arrives },
          ])
        : [],
    ),
    ...jobs.map(({ name, target, worker, percent }) =>
      line(target ? [name, target] : name, [`${percent}%`, ...(worker ? [worker] : [])]),
    ),
    ...countdowns.map(({ name, left }) => line(name, [{ span: left }])),
    ...foes.map(({ name, shape }) => line(name, [shape])),
  ];
}

function waitingLines(campaign: Campaign, words: Translator): PostLine[] {
  const { t, say } = words;
  const ctx = campaign.context();
  const open = openQuestions(campaign);
  const turnId = runningEncounter(ctx)?.seenTurnId;
  return crewOf(ctx).flatMap((who) => {
    if (who.type !== 'player') return [];
    const name = who.player ? message('parked.person', { who, player: who.player }) : who;
    const asked = questionsFor(ctx, who, open).flatMap(({ share, pending }) => [
      // The hit that damage is asked for is not in the journal yet.
      ...toldOf(pending.soFar.filter(({ rolls, subjects }) => rolls.length > 0 && subjects.includes(who.id)))
        .slice(-1)
        .map((told) => eventLine(told, words)),
      share.type === 'dice'
        ? t('post.waiting.roll', { who: name, dice: writeDice(share.dice), question: share.text })
        : t('post.waiting.choice', {
            who: name,
            question: share.text,
            choices: share.choices.map(({ label }) => say(label)).join(' / '),
          }),
    ]);
    const texts = asked.length === 0 && turnId === who.id ? [t('post.waiting.turn', { who: name })] : asked;
    return texts.map((text) => plainLine('waiting', text, who.id));
  });
}

/** Without a `scene`, the story is all since the last post. Of a very long one, only the end is kept. */
export function draftPost(
  campaign: Campaign,
  scene: Stretch | undefined,
  words: Translator,
): { lines: PostLine[]; isCut: boolean; until: PostEnd } {
  const events = scene
    ? readJournal(campaign, { from: scene.from, to: scene.to, limit: MOST_POSTED_EVENTS })
    : sinceLastPost(campaign);
  return {
    lines: [
      ...storyLines(campaign, events.toReversed(), words),
      ...statusLines(campaign.context(), words),
      ...waitingLines(campaign, words),
    ],
    isCut: events.length === MOST_POSTED_EVENTS,
    until: endAt(campaign, scene?.to ?? campaign.history.cursor),
  };
}
