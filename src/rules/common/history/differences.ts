// How the present would differ after a correction, in a GM's words.
import { Context, type GameEvent } from '../../core/context';
import { CLOCK_ID, type AnyRecord, type Kind } from '../../core/records';
import { changeOf, isSame, type Change } from '../../core/store';
import {
  content,
  message,
  type Message,
  type Named,
  type Param,
  type Text,
  type WordKey,
} from '../../core/words';

import { airLeft } from '../air/tank';
import { describeChanges } from '../model/edit';
import { liveJobs, workDone } from '../model/job';
import { hasWords, linkTo } from '../model/links';
import { anyHolder } from '../model/lookup';
import type { Character } from '../model/records';
import { describeSpot } from '../model/spots';
import { counted, holding } from '../stock/stock';

export interface Difference {
  /** The record that it is about. */
  id: number;
  message: Message;
}

/** The present as it is, and as it would be. */
interface Presents {
  old: Context;
  new: Context;
}

/** They show through other records, or not at all. */
const UNSEEN = new Set<Kind>(['timer', 'ledgerEntry', 'jobStep', 'usage']);
/** They have sentences of their own here. */
const SPOKEN_FOR = new Set(['health', 'status', 'zone', 'placeId', 'roomId', 'air', 'archived']);

function otherFields(ctx: Context, before: object, after: object): Message[] {
  return describeChanges(before, after, (field) => !SPOKEN_FOR.has(field) && hasWords(ctx, `field.${field}`));
}

function shift(code: WordKey, from: Param, to: Param): Message[] {
  return isSame(message('text', { text: from }), message('text', { text: to }))
    ? []
    : [message(code, { from, to })];
}

function statusShift({ status: was }: Character, { status }: Character): Message[] {
  if (status === was) return [];
  if (was === 'dead')
    return [message('difference.lives'), ...(status === 'down' ? [message('difference.down')] : [])];
  return [message(status === 'active' ? 'difference.stands' : `difference.${status}`)];
}

function personShifts(presents: Presents, before: Character, after: Character): Message[] {
  const suit = ({ seal }: Character): Text => content(`difference.seal.${seal ?? 'none'}`);
  const { healthShift } = presents.new.game.crew;
  const [from, count] = [before.health, after.health];
  return [
    ...(from === count
      ? []
      : [
          healthShift
            ? message(healthShift, { from, count })
            : message('edit.fromTo', { field: { field: 'health' }, from, to: count }),
        ]),
    ...statusShift(before, after),
    ...shift('difference.spot', describeSpot(presents.old, before), describeSpot(presents.new, after)),
    ...shift('difference.suit', suit(before), suit(after)),
    ...(before.resting === after.resting
      ? []
      : [message(after.resting ? 'difference.rests' : 'difference.awake')]),
    ...(!before.suffocation === !after.suffocation
      ? []
      : [message(after.suffocation ? 'difference.noAir' : 'difference.breathes')]),
  ];
}

function ownShifts(presents: Presents, change: Change): Message[] {
  const { old, new: now } = presents;
  const { kind, before, after } = change;
  if (!before || !after) return [];
  switch (kind) {
    case 'character':
      return personShifts(presents, before, after);
    case 'item':
      return [
        ...shift('difference.holder', anyHolder(old, before.holderId), anyHolder(now, after.holderId)),
        ...shift('difference.air', { span: airLeft(before, old.now) }, { span: airLeft(after, now.now) }),
      ];
    case 'job':
      return before.state === after.state
        ? shift('difference.work', { span: workDone(old, before) }, { span: workDone(now, after) })
        : [message(`difference.job.${after.state}`)];
    case 'encounter':
      return [
        ...(before.state === after.state ? [] : [message(`difference.fight.${after.state}`)]),
        ...shift('difference.round', before.round, after.round),
        ...shift(
          'difference.turn',
          linkTo(old, before.turnId ?? undefined) ?? null,
          linkTo(now, after.turnId ?? undefined) ?? null,
        ),
      ];
    default:
      return [];
  }
}

function isThere(record: AnyRecord | null): boolean {
  return record !== null && !('archived' in record && record.archived);
}

/** Whom a change is told under, and what is said of it. */
function describe(presents: Presents, change: Change): [Named | undefined, Message[]] {
  const { kind, id, before, after } = change;
  const ctx = after ? presents.new : presents.old;
  const record = after ?? before;
  if (!record || UNSEEN.has(kind)) return [undefined, []];
  if (kind === 'stock') {
    const { holderId, good } = after ?? before ?? {};
    if (holderId === undefined || good === undefined) return [undefined, []];
    const [from, to] = [
      holding(presents.old, holderId, good).quantity,
      holding(presents.new, holderId, good).quantity,
    ];
    return [
      linkTo(ctx, holderId),
      from === to ? [] : [message('difference.goods', { from, goods: counted(ctx, good, to) })],
    ];
  }
  const link = linkTo(ctx, kind === 'fighter' ? (after ?? before)?.characterId : id);
  if (!('name' in record)) {
    const fields = before && after ? otherFields(ctx, before, after) : [];
    return [
      link,
      fields.length > 0 || (kind === 'fighter' && before && after) ? fields : [message('difference.details')],
    ];
  }
  const what =
    link?.holder && (kind === 'item' || kind === 'module' || kind === 'gauge') ? link.holder : undefined;
  const said =
    isThere(before) === isThere(after)
      ? before && after && isThere(after)
        ? [...ownShifts(presents, change), ...otherFields(ctx, before, after)]
        : []
      : [message(isThere(after) ? 'difference.there' : 'difference.gone')];
  // A thing is told under whoever has it.
  return what && said.length > 0
    ? [what, [message('difference.ofThing', { what: record, said })]]
    : [link, said];
}

/** The records that go by the clock differ as soon as it does. */
function running({ old }: Presents): [Kind, number][] {
  return [
    ...old.store
      .all('item')
      .flatMap(({ id, drainRate }): [Kind, number][] => (drainRate > 0 ? [['item', id]] : [])),
    ...liveJobs(old).map(({ id }): [Kind, number] => ['job', id]),
  ];
}

/** `touched` are the changes of both histories, from where they part. */
export function differencesOf(presents: Presents, touched: Pick<Change, 'kind' | 'id'>[]): Difference[] {
  const { old, new: now } = presents;
  const clock = shift('difference.clock', { moment: old.now }, { moment: now.now });
  const kinds = new Map(touched.map(({ id, kind }) => [id, kind]));
  if (clock.length > 0) for (const [kind, id] of running(presents)) kinds.set(id, kind);
  const told = new Map<number, { what: Named; said: Map<string, Message> }>();
  for (const [id, kind] of kinds) {
    const change = changeOf(kind, id, old.store.find(kind, id) ?? null, now.store.find(kind, id) ?? null);
    const isTimed = clock.length > 0 && (kind === 'item' || kind === 'job');
    if (kind === 'clock' || (!isTimed && isSame(change.before, change.after))) continue;
    const [what, said] = describe(presents, change);
    if (!what || said.length === 0) continue;
    const known = told.get(what.id) ?? { what, said: new Map<string, Message>() };
    for (const each of said) known.said.set(JSON.stringify(each), each);
    told.set(what.id, known);
  }
  const lines = [...told].map(([id, { what, said }]) => ({
    id,
    message: message('difference.line', { what, said: sentenceOf([...said.values()]) }),
  }));
  const isPerson = ({ id }: Difference): number =>
    Number((now.store.kindOf(id) ?? old.store.kindOf(id)) === 'character');
  return [
    ...clock.map((said) => ({ id: CLOCK_ID, message: said })),
    ...lines.toSorted((a, b) => isPerson(b) - isPerson(a)),
  ];
}

const MOST_CLAUSES = 12;

function sentenceOf(clauses: Message[]): Param {
  const more = clauses.length - MOST_CLAUSES;
  return [
    ...clauses.slice(0, MOST_CLAUSES),
    ...(more > 0 ? [message('difference.more', { more })] : []),
  ].reduce((first, second) => message('difference.and', { first, second }));
}

/** The stops and warnings among `events` that have no like among `others`. */
export function alarmsOnlyIn(events: GameEvent[], others: GameEvent[]): GameEvent[] {
  const likeness = ({ message: said, subjects }: GameEvent): string => `${said.code} ${subjects.join()}`;
  const isAlarm = ({ tone }: GameEvent): boolean => tone !== 'info';
  const unmatched = Map.groupBy(others.filter(isAlarm), likeness);
  return events.filter((event) => isAlarm(event) && !unmatched.get(likeness(event))?.pop());
}
