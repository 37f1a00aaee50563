import type { Context } from '../../core/context';
import type { Kind } from '../../core/records';
import { reject } from '../../core/rejection';
import type { Named } from '../../core/words';
import { CAMPAIGN_ID, type Campaign, type Character, type Item, type Place } from './records';

export type Holder = Character | Place;

export function campaignOf(ctx: Context): Campaign {
  return ctx.store.get('campaign', CAMPAIGN_ID);
}

/** Passes a record on unless it was retired or removed. */
export function inPlay<Found extends Named & { archived: boolean }>(record: Found): Found {
  return record.archived ? reject('error.removed', { what: record }) : record;
}

export function getCharacter(ctx: Context, id: number): Character {
  return inPlay(ctx.store.get('character', id));
}

export function getPlace(ctx: Context, id: number): Place {
  return inPlay(ctx.store.get('place', id));
}

export function getItem(ctx: Context, id: number): Item {
  return inPlay(ctx.store.get('item', id));
}

/** The person or place that holds something, even if it has since left play. */
export function anyHolder(ctx: Context, id: number): Holder {
  return ctx.store.getAny(['character', 'place'], id);
}

export function getHolder(ctx: Context, id: number): Holder {
  return inPlay(anyHolder(ctx, id));
}

export function itemsOf(ctx: Context, holderId: number): Item[] {
  return ctx.store.where('item', 'holderId', holderId).filter((item) => !item.archived);
}

/** The party and its NPCs, retired or not. Foes pile up over a campaign, so they are never read here. */
export function partyOf(ctx: Context): Character[] {
  return [
    ...ctx.store.where('character', 'type', 'player'),
    ...ctx.store.where('character', 'type', 'npc'),
  ].toSorted(ctx.store.byCreation('character'));
}

export function crewOf(ctx: Context): Character[] {
  return partyOf(ctx).filter((character) => !character.archived);
}

/** The players' living characters, less those who are away tonight. */
export function playingTonight(ctx: Context): Character[] {
  return crewOf(ctx).filter(({ type, status, away }) => type === 'player' && status !== 'dead' && !away);
}

export function placesOf(ctx: Context): Place[] {
  return ctx.store.all('place').filter((place) => !place.archived);
}

export function nameOf({ id, name }: Named): Named {
  return { id, name };
}

export function kindAmong<Among extends Kind>(ctx: Context, kinds: readonly Among[], id: number): Among {
  return (
    kinds.find((kind) => kind === ctx.store.kindOf(id)) ??
    reject('error.noSuchRecord', { kind: kinds.map((field) => ({ field })), id })
  );
}

export function isConscious({ status, suffocation, archived }: Character): boolean {
  return !archived && status === 'active' && (suffocation === null || suffocation === 'conscious');
}
