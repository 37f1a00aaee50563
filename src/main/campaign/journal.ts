// Reads the journal: the events of the entries in force, with the GM's own lines among them.
import { z } from 'zod';
import { seatedCharacter } from '#rules/common/players/deeds';
import { isSame } from '#rules/core/store';
import type { Text } from '#rules/core/words';
import { advanceOf } from '#rules/common/history/entry';
import { handlesOf, type Handles } from '#rules/common/history/handles';
import type { Plan } from '#rules/common/prep/records';
import { Context, TOPICS, type GameEvent } from '#rules/core/context';
import { declarer } from '#rules/core/operation';
import { playersIn } from '#rules/core/prompts';
import { idSchema } from '#rules/core/records';
import { reject } from '#rules/core/rejection';
import { formsIn, hasTerms, termsOf } from '#words/stems';
import { briefAt, pinsAt } from '../storage/entries';
import {
  eventsBetween,
  listEvents,
  positionOfEvent,
  type JournalEvent,
  type JournalFilter,
} from '../storage/events';
import { FOUNDING_ENTRY } from '../storage/history';
import { findLine, linesFrom, type LineRow } from '../storage/journal-lines';
import { report } from '../system/progress';
import { Campaign } from './campaign';
import { LINE_IDS, lineEvent, lineServices, type LineEvent } from './journal-lines';
import { campaignWords } from './words';

export interface Listed extends JournalEvent, Partial<Pick<LineEvent, 'line'>> {
  entryId: number;
}

export interface Reading extends JournalFilter {
  /** The last position to read. */
  to?: number;
  /** Words that a line has to have, in any of their forms. */
  text?: string;
  withStruck?: boolean;
}

const EVENTS_A_SCAN = 2000;
/** Far more than one plan is ever the subject of. */
const MOST_PLAN_EVENTS = 10_000;

/** The positions of a night's first and last entries. */
export function nightOf(campaign: Campaign, plan: Plan): { from: number; to: number } {
  const { cursor } = campaign.history;
  const events = listEvents(campaign.sql, cursor, { subjectId: plan.id, limit: MOST_PLAN_EVENTS });
  const positionOf = (code: string): number | undefined =>
    events.find(({ message }) => message.code === code)?.position;
  return {
    from: positionOf('event.campaign.plan.began') ?? reject('error.plan.notPlaying', { what: plan }),
    to: positionOf('event.campaign.plan.ended') ?? cursor,
  };
}

function matcherOf(campaign: Campaign, text: string): (event: GameEvent) => boolean {
  const terms = termsOf(text);
  const { say } = campaignWords(campaign);
  // A journal says the same words over and over, and stemming them is the dear part.
  const hits = new Map<string, boolean[]>();
  const termsIn = (word: string): boolean[] => {
    const found = hits.get(word) ?? terms.map((either) => hasTerms(formsIn(word), [either]));
    hits.set(word, found);
    return found;
  };
  return ({ message }) => {
    const words = terms.length > 0 ? say(message).split(/\s+/).map(termsIn) : [];
    return terms.every((_, index) => words.some((found) => found[index]));
  };
}

function scan(
  campaign: Campaign,
  last: number,
  filter: JournalFilter,
  matches: (event: GameEvent) => boolean,
): JournalEvent[] {
  const found: JournalEvent[] = [];
  for (let { beforeId } = filter; found.length < filter.limit;) {
    const page = listEvents(campaign.sql, last, { ...filter, beforeId, limit: EVENTS_A_SCAN });
    found.push(...page.filter(matches));
    const oldest = page[EVENTS_A_SCAN - 1];
    if (!oldest) break;
    report('reading', last - oldest.position, last);
    beforeId = oldest.id;
  }
  return found.slice(0, filter.limit);
}

/** Newest first. A line comes after the events of the entry that it was written after. */
export function readJournal(campaign: Campaign, { to, text, withStruck, ...filter }: Reading): Listed[] {
  const { sql, history } = campaign;
  const { cursor } = history;
  const { subjectId, topic, beforeId, from = 0, limit } = filter;
  const placeOf = ({ position }: LineRow): number => Math.min(position, cursor);
  const afterLine =
    beforeId !== undefined && beforeId > LINE_IDS ? findLine(sql, beforeId - LINE_IDS) : undefined;
  const last = Math.min(to ?? cursor, cursor, afterLine ? placeOf(afterLine) : cursor);
  const matches = matcherOf(campaign, text ?? '');
  const events =
    topic === 'note' ? [] : text ? scan(campaign, last, filter, matches) : listEvents(sql, last, filter);

  const end = beforeId === undefined || afterLine ? Infinity : (positionOfEvent(sql, beforeId) ?? Infinity);
  const isOnPage = (row: LineRow): boolean =>
    placeOf(row) <= last &&
    placeOf(row) < end &&
    !(afterLine && placeOf(row) === placeOf(afterLine) && row.id >= afterLine.id);
  const first = Math.max(from, events.length === limit ? (events.at(-1)?.position ?? 0) : 0);
  const ctx = campaign.context();
  const lines = (topic === undefined || topic === 'note' ? linesFrom(sql, first) : [])
    .filter((row) => placeOf(row) >= first && isOnPage(row) && (withStruck || row.struck === 0))
    .toSorted((a, b) => placeOf(b) - placeOf(a) || b.id - a.id)
    .map((row) => lineEvent(campaign, ctx, row, cursor))
    .filter((line) => (subjectId === undefined || line.subjects.includes(subjectId)) && matches(line));
  const idOf = history.ids();
  return [...events, ...lines]
    .toSorted((a, b) => b.position - a.position || b.id - a.id)
    .slice(0, limit)
    .map((event) => ({ ...event, entryId: idOf(event.position) }));
}

const listSchema = z.strictObject({
  subjectId: idSchema.optional(),
  topic: z.enum(TOPICS).optional(),
  planId: idSchema.optional(),
  text: z.string().max(1000).optional(),
  beforeId: idSchema.optional(),
  limit: z.int().min(1).max(10_000).default(100),
});

/** The player who began an event's entry, or else those who answered in it and whom the event concerns. */
function playersOf(
  campaign: Campaign,
  ctx: Context,
  { position, subjects }: JournalEvent,
): { players?: Text[] } {
  const { sender, answerers } = playersIn(pinsAt(campaign.sql, position));
  const concerned = answerers.length > 0 ? subjects.flatMap((id) => seatedCharacter(ctx, id) ?? []) : [];
  const players = sender
    ? [sender.name]
    : answerers.filter((name) => concerned.some((who) => isSame(who.player || who.name, name)));
  return players.length > 0 ? { players } : {};
}

function listJournal(
  campaign: Campaign,
  { planId, ...filter }: z.output<typeof listSchema>,
  withStruck = false,
): (Listed & { undoable: boolean; players?: Text[] })[] {
  const night = planId === undefined ? {} : nightOf(campaign, campaign.context().store.get('plan', planId));
  const ctx = campaign.context();
  return readJournal(campaign, { ...filter, ...night, withStruck }).map((event) => ({
    ...event,
    undoable: event.position > FOUNDING_ENTRY && !event.line,
    ...(!event.line && playersOf(campaign, ctx, event)),
  }));
}

/** By the id of the event. An entry of format 1 has none. */
function handlesAt(
  { sql }: Campaign,
  position: number,
  { trace, ...entry }: ReturnType<typeof briefAt>,
  shown: Listed[],
): [number, Handles][] {
  if (!trace) return [];
  // Which dice are whose goes by their order in the whole entry.
  const events = trace.asked ? eventsBetween(sql, position, position) : shown;
  const handles = handlesOf({ ...entry, trace }, events);
  return events.flatMap(({ id }, index) => (handles[index] ? [[id, handles[index]]] : []));
}

export const journalServices = {
  ...lineServices,
  'journal.list': declarer<Campaign>('query')({
    about:
      "Events that are not undone and the GM's own lines, newest first. They can be narrowed to those about `subjectId`, of one `topic`, in the night of `planId`, or with the words of `text`.",
    input: listSchema,
    run: (campaign, filter) => listJournal(campaign, filter),
  }),
  'view.journal': declarer<Campaign>('view')({
    about:
      'As `journal.list`, with the lines that are struck out, and with the `handles` by which an event is corrected.',
    input: listSchema,
    run(campaign, filter) {
      const listed = listJournal(campaign, filter, true);
      const byEntry = Map.groupBy(
        listed.filter(({ undoable }) => undoable),
        ({ position }) => position,
      );
      const briefs = new Map(
        [...byEntry.keys()].map((position) => [position, briefAt(campaign.sql, position)]),
      );
      const handles = new Map(
        [...briefs].flatMap(([position, brief]) =>
          handlesAt(campaign, position, brief, byEntry.get(position) ?? []),
        ),
      );
      return listed.map((event) => {
        const trace = event.undoable ? briefs.get(event.position)?.trace : undefined;
        const { from = 0, to = 0 } = (trace && advanceOf({ trace })) ?? {};
        return { ...event, handles: handles.get(event.id) ?? null, advance: to > from ? { from, to } : null };
      });
    },
  }),
};
