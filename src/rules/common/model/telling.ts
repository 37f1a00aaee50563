// How an event reaches the players. A code that has no telling is not told.
import type { Context, EventCode, GameEvent, Told } from '../../core/context';
import type { Game } from '../../core/game';
import { isSame } from '../../core/store';
import {
  content,
  isNamed,
  mentions,
  message,
  type Message,
  type Named,
  type Param,
  type Params,
  type WordKey,
} from '../../core/words';
import type { Telling, Tellings } from './feature';
import { linkTo } from './links';
import { isInSight, isKnown, isOwn } from './secrecy';

/** The record that a parameter is about: the first that it names. */
export function subjectOf(param: Param | undefined): number | null {
  return mentions(param ?? null)[0] ?? null;
}

export function isWatched(ctx: Context, id: number | null): boolean {
  return id !== null && (isOwn(ctx, id) || isInSight(ctx, id));
}

export function retold(code: WordKey, params: Params = {}, dice = false): Told {
  return { message: message(code, params), dice };
}

export const always: Telling = () => 'whole';

/** In full, if these parameters are about what is their own. */
export function ifOwn(...names: string[]): Telling {
  return ({ ctx, said }) =>
    names.every((name) => isOwn(ctx, subjectOf(said.params[name]))) ? 'whole' : null;
}

/** In full, if it is about someone who is their own or in sight. It is for events that hold no figures. */
export function ifWatched(name: string): Telling {
  return ({ ctx, said }) => (isWatched(ctx, subjectOf(said.params[name])) ? 'whole' : null);
}

/** In full of their own. Of someone in sight, only `code` with the parameters that are `kept`. */
export function ownOrGlimpsed(
  name: string,
  code: WordKey,
  kept: string[] = [],
  { dice = false } = {},
): Telling {
  return ({ ctx, said: { params } }) => {
    const id = subjectOf(params[name]);
    if (isOwn(ctx, id)) return 'whole';
    if (!isWatched(ctx, id)) return null;
    const values = kept.map((each): [string, Param] => [each, totalOf(params[each] ?? null)]);
    return retold(code, { who: params[name] ?? null, ...Object.fromEntries(values) }, dice);
  };
}

/** A worked sum without its terms. */
function totalOf(param: Param): Param {
  const isSum = typeof param === 'object' && param !== null && 'code' in param && param.code === 'sum.equals';
  return isSum ? (param.params['total'] ?? null) : param;
}

/** Their own roll with its arithmetic; of someone in sight, the dice and how it came out. */
export function rolled(name: string, outcome: 'hit' | 'critical' | 'miss' | 'success' | 'failure'): Telling {
  return ownOrGlimpsed(name, `told.${outcome}`, [], { dice: true });
}

/** An opposed roll that one of theirs, or someone in sight, made against someone whom they could name. */
export function contested(one: string, other: string, winner?: string): Telling {
  return ({ ctx, said: { params } }) => {
    const [first = null, second = null] = [params[one], params[other]];
    const ids = [first, second].map(subjectOf);
    if (ids.every((id) => isOwn(ctx, id))) return 'whole';
    if (!ids.some((id) => isWatched(ctx, id)) || !ids.every((id) => isKnown(ctx, id) || isWatched(ctx, id)))
      return null;
    return winner
      ? retold('told.opposed', { first, second, who: params[winner] ?? null }, true)
      : retold('told.tie', { first, second }, true);
  };
}

/** Of a list of people, those who are their own or in sight. */
export function amongWatched(code?: WordKey): Telling {
  return ({ ctx, said }) => {
    const people = mentions(said.params['people'] ?? null)
      .filter((id) => isWatched(ctx, id))
      .map((id) => ctx.store.getAny(['character', 'place'], id));
    return people.length > 0 ? retold(code ?? said.code, { people }) : null;
  };
}

/** Of a list of `people`, those who are their own, with the rest of what it says. */
export const ofOwnPeople: Telling = ({ ctx, said: { code, params } }) => {
  const people = mentions(params['people'] ?? null).flatMap((id) =>
    isOwn(ctx, id) ? ctx.store.get('character', id) : [],
  );
  return people.length > 0
    ? retold(code, { ...params, people, ...('count' in params && { count: people.length }) })
    : null;
};

export function firstOf(...tellings: Telling[]): Telling {
  return (happening) => tellings.reduce<Told>((told, telling) => told ?? telling(happening), null);
}

export function tellEach(telling: Telling, codes: EventCode[]): Tellings {
  return Object.fromEntries(codes.map((code) => [code, telling]));
}

/** A parameter with its names spelt out, for something that the players have only just ceased to know. */
export function named(param: Param | undefined): Param {
  return mapNames(param ?? null, ({ name }) => name);
}

/** Where `change` gives `undefined`, a list loses that entry, and anything else gets the `standIn`. */
function mapNames(
  param: Param,
  change: (record: Named) => Param | undefined,
  standIn: (record: Named) => Param = () => null,
): Param {
  if (typeof param !== 'object' || param === null) return param;
  if (Array.isArray(param))
    return param.flatMap((each) =>
      isNamed(each) && change(each) === undefined ? [] : [mapNames(each, change, standIn)],
    );
  if (isNamed(param)) return change(param) ?? standIn(param);
  if (!('code' in param)) return param;
  const params = Object.entries(param.params).map(([name, each]): [string, Param] => [
    name,
    mapNames(each, change, standIn),
  ]);
  return { code: param.code, params: Object.fromEntries(params) };
}

/** Whatever a telling lets through, no record is named that the players could not name. */
export function veiled(ctx: Context, said: Message): Message {
  const present = ({ id, name }: Named): Named | undefined => {
    if (isKnown(ctx, id)) return { id, name };
    // Coming into sight may have changed its number.
    return isInSight(ctx, id) ? { id, name: linkTo(ctx, id)?.name ?? name } : undefined;
  };
  const standIn = ({ id }: Named): Param => {
    const kind = ctx.store.kindOf(id);
    return content(
      `players.unknown.${kind === 'character' || kind === 'place' || kind === 'room' || kind === 'system' ? kind : 'thing'}`,
    );
  };
  const params = Object.entries(said.params).map(([name, each]): [string, Param] => [
    name,
    mapNames(each, present, standIn),
  ]);
  return { code: said.code, params: Object.fromEntries(params) };
}

export function teller(tellings: Partial<Record<WordKey, Telling>>): Game['tell'] {
  return (ctx, said, previous) => {
    const told = tellings[said.code]?.({ ctx, said, previous }) ?? null;
    if (told === null) return null;
    const safe = veiled(ctx, told === 'whole' ? said : told.message);
    if (told !== 'whole') return { ...told, message: safe };
    return isSame(safe, said) ? told : { message: safe, dice: true };
  };
}

/** The events that the players were told of, in the form that they were told. */
export function toldOf(events: GameEvent[]): Pick<GameEvent, 'at' | 'message' | 'rolls'>[] {
  return events.flatMap(({ at, message: said, rolls, told }) => {
    if (told === null) return [];
    return told === 'whole'
      ? { at, message: said, rolls }
      : { at, message: told.message, rolls: told.dice ? rolls : [] };
  });
}

/** Whether an edit changed this field. */
export function changes({ params }: Message, field: string): boolean {
  const all = params['changes'];
  const isOfField = (each: Param): boolean =>
    typeof each === 'object' && each !== null && 'code' in each && isSame(each.params['field'], { field });
  return Array.isArray(all) && all.some(isOfField);
}

/** The edit that makes something theirs would tell what it was before. */
export const edited: Telling = (happening) =>
  changes(happening.said, 'type') || changes(happening.said, 'ours') ? null : ifOwn('what')(happening);

/** Between their own, both ends are told. Otherwise only what they gained or parted with. */
export function handedOver(goods: string): Telling {
  return ({ ctx, said: { params } }) => {
    const { from = null, to = null } = params;
    const [gave, got] = [from, to].map((end) => isOwn(ctx, subjectOf(end)));
    const what = named(params[goods]);
    if (gave && got) return 'whole';
    if (got) return retold('event.item.added', { holder: to, what });
    return gave ? retold('event.item.removed', { holder: from, what }) : null;
  };
}

export const ifShown: Telling = ({ ctx, said }) =>
  isKnown(ctx, subjectOf(said.params['what'])) ? 'whole' : null;
