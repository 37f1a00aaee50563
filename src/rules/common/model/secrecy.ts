// The one definition of what players may know. Everything is secret, unless it is their own, the GM has
// shown it, or it stands before them in a fight.
import type { Context } from '../../core/context';
import { isDocument, linkWords, mapInlines, type NoteBody } from '../../core/document';
import type { Change } from '../../core/store';
import { content, message, type Message } from '../../core/words';
import { openEncounters } from './combatants';
import type { Door } from './deck-records';
import { linkTo } from './links';
import type { Holder } from './lookup';
import { inSightOf, isSeenFight } from './sight';
import type { Spot } from './spots';

/** The person or place that a thing is with. A person or place stands for itself. */
function keeperOf(ctx: Context, id: number | null): Holder | undefined {
  if (id === null) return undefined;
  const kind = ctx.store.kindOf(id);
  if (kind === 'character' || kind === 'place') return ctx.store.get(kind, id);
  if (kind === 'debt') return keeperOf(ctx, ctx.store.get(kind, id).debtorId);
  if (kind === 'item') {
    const { holderId, roomId } = ctx.store.get(kind, id);
    // What lies in a room that they have not found is not theirs yet, even aboard their own ship.
    return ctx.store.find('room', roomId)?.known === false ? undefined : keeperOf(ctx, holderId);
  }
  return kind === 'module' || kind === 'gauge' ? keeperOf(ctx, ctx.store.get(kind, id).placeId) : undefined;
}

/**
 * What they know in full: their characters and vessels, what those hold, and the work that those do or pay for.
 * A site is not, and so neither is the home base, which holds what the GM has put by.
 */
export function isOwn(ctx: Context, id: number | null): boolean {
  if (id !== null && ctx.store.kindOf(id) === 'job') {
    const { hired, storeId, workerId } = ctx.store.get('job', id);
    return isOwn(ctx, hired ? storeId : workerId);
  }
  const keeper = keeperOf(ctx, id);
  return (
    keeper !== undefined &&
    ('ours' in keeper ? keeper.ours && keeper.type !== 'site' : keeper.type === 'player')
  );
}

export function isShown(ctx: Context, id: number): boolean {
  return ctx.store.where('disclosure', 'subjectId', id).length > 0;
}

/** They know its name, its picture and its note for players. */
export function isKnown(ctx: Context, id: number | null): boolean {
  if (id === null) return false;
  if (ctx.store.kindOf(id) === 'system') return ctx.store.get('system', id).known;
  if (ctx.store.kindOf(id) !== 'room') return isOwn(ctx, id) || isShown(ctx, id);
  const { known, placeId } = ctx.store.get('room', id);
  return known && isKnown(ctx, placeId);
}

/** They have seen it from one side or the other. */
export function isKnownDoor(ctx: Context, { secret, roomId, toRoomId, placeId, toPlaceId }: Door): boolean {
  return !secret && (isKnown(ctx, roomId ?? placeId) || isKnown(ctx, toRoomId ?? toPlaceId));
}

/** They see what it does and what is done to it, but none of its figures. What it wields is seen with it. */
export function isInSight(ctx: Context, id: number): boolean {
  const keeperId = keeperOf(ctx, id)?.id;
  return (
    keeperId !== undefined &&
    openEncounters(ctx).some((encounter) => inSightOf(ctx, encounter).some((each) => each.id === keeperId))
  );
}

/** A person, a place or a room that they neither know nor see, or a thing of one. */
function isUnseen(ctx: Context, id: number): boolean {
  const kind = ctx.store.kindOf(id);
  const isPhysical = kind === 'room' || kind === 'system' || keeperOf(ctx, id) !== undefined;
  return isPhysical && !isKnown(ctx, id) && !isInSight(ctx, id);
}

/** A record of any other kind goes by what it links to. */
function isUnseenChange(ctx: Context, { kind, id, before, after }: Change): boolean {
  if (kind === 'character' || kind === 'place') return isUnseen(ctx, id);
  if (kind === 'encounter' && after && isSeenFight(ctx, after)) return false;
  const links = [before, after].flatMap((record) =>
    Object.entries(record ?? {}).flatMap(([field, link]: [string, unknown]) =>
      field.endsWith('Id') && typeof link === 'number' ? link : [],
    ),
  );
  return kind !== 'disclosure' && links.length > 0 && links.every((link) => isUnseen(ctx, link));
}

/** Even one of their own characters' rolls is not told when all that it is aimed at or changes is secret. */
export function isOffstage(ctx: Context, changes: Change[]): boolean {
  return changes.length > 0
    ? changes.every((change) => isUnseenChange(ctx, change))
    : ctx.events.some(({ subjects }) => subjects.some((id) => isUnseen(ctx, id)));
}

/** A link to a known record becomes its name. One to a secret record leaves no trace. */
export function noteForPlayers(ctx: Context, id: number): NoteBody {
  const body = ctx.store.note(id, 'sheet');
  if (!isDocument(body)) return body;
  return mapInlines(body, (inline) => {
    if (inline.type !== 'mention') return [inline];
    return isKnown(ctx, inline.attrs.id) ? linkWords(inline.attrs, linkTo(ctx, inline.attrs.id)?.name) : [];
  });
}

/** A place that they have not been shown has no name for them, even when they stand in it. */
export function spotForPlayers(ctx: Context, { placeId, roomId, zone }: Spot): Message {
  const place = isKnown(ctx, placeId)
    ? ctx.store.get('place', placeId).name
    : content('players.unknown.place');
  const room = isKnown(ctx, roomId) && ctx.store.find('room', roomId);
  return room ? message('spot.room', { place, room: room.name }) : message(`spot.${zone}`, { place });
}

export function settleSecrecy(ctx: Context, touched: Change[]): void {
  for (const { kind, id, after } of touched)
    if (kind === 'countdown' && !after)
      for (const shown of ctx.store.where('disclosure', 'subjectId', id))
        ctx.store.remove('disclosure', shown.id);
}
