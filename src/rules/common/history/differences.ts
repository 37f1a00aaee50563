// How the present would differ after a correction, in a GM's words.
import { Context, type GameEvent } from '../../core/context';
import { CLOCK_ID, type Kind } from '../../core/records';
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
import { hasWords, linkTo, type RecordLink } from '../model/links';
import { anyHolder } from '../model/lookup';
import type { Character } from '../model/records';
import { isShown } from '../model/secrecy';
import { describeSpot } from '../model/spots';
import { counted, holding } from '../stock/stock';
import { airShifts, breachShifts, doorShifts, roomShifts, wayShifts } from './deck-differences';
import { isInBoth, isThere, type Presents } from './presents';

export interface Difference {
  /** The record that it is about. */
  id: number;
  message: Message;
}

/** They show through other records, or not at all. */
const UNSEEN = new Set<Kind>(['timer', 'ledgerEntry', 'jobStep', 'usage', 'compartment', 'walk']);
/** They are told under whoever has them. */
const HELD = new Set<Kind>(['item', 'module', 'gauge', 'room']);
/** They have sentences of their own here. */
const SPOKEN_FOR = new Set(['health', 'status', 'zone', 'placeId', 'roomId', 'air', 'archived', 'acted']);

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
    ...wayShifts(presents, before, after),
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
    case 'room':
      return roomShifts(before, after);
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

/** Who stands where in a fight that is over matters no more. */
function fighterShifts(presents: Presents, { before, after }: Change<'fighter'>): Message[] {
  const { encounterId = 0, characterId = 0 } = after ?? before ?? {};
  const isOver = ({ store }: Context): boolean =>
    (store.find('encounter', encounterId)?.state ?? 'ended') === 'ended';
  if (isOver(presents.new) || isOver(presents.old)) return [];
  const isIn = ({ store }: Context): boolean =>
    store.where('fighter', 'characterId', characterId).some((each) => each.encounterId === encounterId);
  if (!before || !after)
    return isIn(presents.old) === isIn(presents.new)
      ? []
      : [message(after ? 'difference.inFight' : 'difference.notInFight')];
  return [
    ...(before.acted === after.acted ? [] : [message(after.acted ? 'difference.acted' : 'difference.toAct')]),
    ...otherFields(presents.new, before, after),
  ];
}

function lineShifts({ kind, before, after }: Change): Message[] {
  if (kind !== 'planLine' || before?.done === after?.done) return [];
  return [message(after?.done ? 'difference.played' : 'difference.unplayed')];
}

/** What is said of a record that has no name, under the one that it belongs to. */
function partShifts(presents: Presents, change: Change): Message[] {
  const { before, after } = change;
  switch (change.kind) {
    case 'stock': {
      const { holderId, good } = change.after ?? change.before ?? {};
      if (holderId === undefined || good === undefined) return [];
      const [from, to] = [
        holding(presents.old, holderId, good).quantity,
        holding(presents.new, holderId, good).quantity,
      ];
      return from === to
        ? []
        : [message('difference.goods', { from, goods: counted(presents.new, good, to) })];
    }
    case 'fighter':
      return fighterShifts(presents, change);
    case 'door':
      return doorShifts(presents, change);
    case 'breach':
      return breachShifts(presents, change);
    case 'disclosure': {
      // Another entry may show it now, by a record of its own.
      const { subjectId = 0 } = change.after ?? change.before ?? {};
      const [was, is] = [isShown(presents.old, subjectId), isShown(presents.new, subjectId)];
      return was === is ? [] : [message(is ? 'difference.known' : 'difference.secret')];
    }
    default: {
      const ctx = after ? presents.new : presents.old;
      const [what] = ctx.game.features.flatMap((feature) => feature.label?.(ctx, change.id) ?? []);
      const fields = before && after ? [...lineShifts(change), ...otherFields(ctx, before, after)] : [];
      const said = fields.length > 0 ? fields : [message('difference.details')];
      if (what === undefined) return said;
      return [
        message('difference.ofThing', {
          what,
          said: before && after ? said : message(after ? 'difference.there' : 'difference.gone'),
        }),
      ];
    }
  }
}

function ownerOf(ctx: Context, { kind, id, before, after }: Change): RecordLink | undefined {
  if (kind === 'fighter') return linkTo(ctx, (after ?? before)?.characterId);
  return linkTo(ctx, kind === 'breach' ? (after ?? before)?.placeId : id);
}

/** Whom a change is told under, and what is said of it. What comes and goes with its owner is left unsaid. */
function describe(presents: Presents, change: Change): [Named | undefined, Message[]] {
  const { kind, before, after } = change;
  const ctx = after ? presents.new : presents.old;
  const record = after ?? before;
  const link = UNSEEN.has(kind) ? undefined : ownerOf(ctx, change);
  if (!record || !link) return [undefined, []];
  if (!('name' in record)) return [link, isInBoth(presents, link.id) ? partShifts(presents, change) : []];
  const holder = HELD.has(kind) ? link.holder : null;
  const isKept = before && after && isThere(before) && isThere(after);
  if (holder && !isKept && !isInBoth(presents, holder.id)) return [undefined, []];
  const comesOrGoes =
    isThere(before) === isThere(after)
      ? []
      : [message(isThere(after) ? 'difference.there' : 'difference.gone')];
  const isOver = kind === 'encounter' && after?.state === 'ended';
  const said = isKept
    ? [...ownShifts(presents, change), ...(isOver ? [] : otherFields(ctx, before, after))]
    : comesOrGoes;
  if (holder && !isKept && said.length > 0)
    return [holder, [message(isThere(after) ? 'difference.has' : 'difference.lacks', { what: record })]];
  return holder && said.length > 0
    ? [holder, [message('difference.ofThing', { what: record, said })]]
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
  const shifts = [...kinds].flatMap(([id, kind]) => {
    const change = changeOf(kind, id, old.store.find(kind, id) ?? null, now.store.find(kind, id) ?? null);
    // Someone's way differs with their walk, and air and work with the clock.
    const isIndirect = kind === 'character' || (clock.length > 0 && (kind === 'item' || kind === 'job'));
    return kind === 'clock' || (!isIndirect && isSame(change.before, change.after))
      ? []
      : [describe(presents, change)];
  });
  const mayDifferInAir = clock.length > 0 || touched.some(({ kind }) => kind === 'compartment');
  const told = new Map<number, { what: Named; said: Map<string, Message> }>();
  for (const [what, said] of [...shifts, ...(mayDifferInAir ? airShifts(presents) : [])]) {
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
  // What is overruled is listed among the entries that no longer apply.
  const isAlarm = ({ tone, message: { code } }: GameEvent): boolean =>
    tone !== 'info' && code !== 'event.campaign.overruled';
  const unmatched = Map.groupBy(others.filter(isAlarm), likeness);
  return events.filter((event) => isAlarm(event) && !unmatched.get(likeness(event))?.pop());
}
