import { z } from 'zod';
import type { Context } from '../../core/context';
import { command } from '../../core/operation';
import { idSchema } from '../../core/records';
import { reject } from '../../core/rejection';
import { content, message, nameSchema, numbered, type Text } from '../../core/words';
import { getCombatant, runningEncounter } from '../model/combatants';
import { editRecord, given, logEdit, mergeStats } from '../model/edit';
import { getCharacter, getPlace, nameOf } from '../model/lookup';
import { SIDES, statsSchema, type Encounter, type Fighter } from '../model/records';
import { homeOf } from '../model/ship';
import { askedSpot, describeSpot, isSameSpot, spotFields, type Spot } from '../model/spots';
import { getEncounter, inEncounter, isOnTheScene, join } from './encounter';
import { relocateFoes } from './foes';
import { noteSightings } from './sighting';

const characterIds = z.array(idSchema).max(1000);

export function pauseRunning(ctx: Context): void {
  const what = runningEncounter(ctx);
  if (!what) return;
  ctx.store.update('encounter', what.id, { state: 'paused' });
  ctx.log('event.fight.paused', { what, round: what.round });
}

/** Only fights that go by a number are counted, so there is no "Fight 2" without a first. */
function freeName(ctx: Context): Text {
  const taken = new Set(ctx.store.all('encounter').map(({ name }) => JSON.stringify(name)));
  for (let number = 1; ; number++) {
    const name = numbered(content('content.fight'), number);
    if (!taken.has(JSON.stringify(name))) return name;
  }
}

/** An encounter has a room only if it is given one. Otherwise it is anywhere in its zone. */
function sceneOfFight(ctx: Context, asked: Parameters<typeof askedSpot>[1], usual: Spot): Spot {
  if (asked.roomId) return askedSpot(ctx, asked, usual);
  return {
    placeId: asked.placeId ?? usual.placeId,
    roomId: null,
    zone: asked.zone ?? (usual.roomId === null ? usual.zone : 'inside'),
  };
}

export function createEncounter(
  ctx: Context,
  { name, state = 'running', placeId, zone, roomId, stats }: Partial<Encounter>,
): Encounter {
  return ctx.store.create('encounter', {
    name: name ?? freeName(ctx),
    state,
    round: 0,
    turnId: null,
    seenRound: 0,
    seenTurnId: null,
    placeId: getPlace(ctx, placeId ?? homeOf(ctx).id).id,
    zone: zone ?? 'inside',
    roomId: roomId ?? null,
    stats: mergeStats(ctx, 'encounter', {}, stats),
  });
}

export function announce(ctx: Context, what: Encounter): Encounter {
  ctx.log('event.fight.began', { what });
  ctx.title = ctx.events.at(-1)?.message;
  return what;
}

export function startEncounter(ctx: Context, fields: Partial<Encounter>): Encounter {
  pauseRunning(ctx);
  return announce(ctx, createEncounter(ctx, fields));
}

export function enlist(
  ctx: Context,
  what: Encounter,
  ids: number[],
  part: Pick<Fighter, 'side' | 'hidden'>,
): void {
  const people = [...new Set(ids)].map((id) => getCharacter(ctx, id));
  for (const who of people) if (who.away) ctx.forbid(`away:${who.id}`, message('forbid.away', { who }));
  for (const who of people) join(ctx, what, who, part);
  noteSightings(ctx);
  if (people.length > 0) ctx.log('event.fight.joined', { what, people });
  const elsewhere = people.filter((who) => !isOnTheScene(ctx, what, who));
  if (elsewhere.length > 0)
    ctx.warn('event.fight.elsewhere', {
      people: elsewhere,
      place: what.roomId === null ? ctx.store.get('place', what.placeId) : describeSpot(ctx, what),
    });
}

export const encounterOperations = {
  'encounter.start': command({
    about:
      "Opens an encounter with these people on the crew's side, where the first of them is unless told otherwise. One that was running is paused. Result: `id`.",
    input: z.strictObject({
      name: nameSchema.optional(),
      characterIds: characterIds.default([]),
      ...spotFields,
    }),
    run(ctx, { name, characterIds: ids, ...asked }) {
      const first = ids[0] === undefined ? undefined : getCharacter(ctx, ids[0]);
      const usual = first ?? { placeId: homeOf(ctx).id, roomId: null, zone: 'inside' };
      const isTheirRoom = first?.byRoom && asked.placeId === undefined && asked.zone === undefined;
      const what = startEncounter(ctx, {
        name,
        ...sceneOfFight(ctx, isTheirRoom ? { roomId: asked.roomId ?? first.roomId } : asked, usual),
      });
      enlist(ctx, what, ids, { side: 'crew', hidden: false });
      return { id: what.id };
    },
  }),
  'encounter.edit': command({
    about: 'Renames an encounter, or changes where its new foes appear. A prepared one takes its foes along.',
    input: inEncounter.extend({
      name: nameSchema.optional(),
      ...spotFields,
    }),
    run(ctx, { encounterId, name, ...asked }) {
      if (asked.placeId !== undefined) getPlace(ctx, asked.placeId);
      const before = getEncounter(ctx, encounterId);
      const spot = Object.keys(given(asked)).length > 0 ? sceneOfFight(ctx, asked, before) : {};
      const what = editRecord(ctx, 'event.fight.edited', 'encounter', before.id, { name, ...spot });
      const moved = !isSameSpot(what, before);
      if (moved && what.state === 'prepared') relocateFoes(ctx, what);
    },
  }),
  'encounter.pause': command({
    about:
      'Pauses an encounter in its round and turn, or with `paused: false` resumes it, pausing any other.',
    input: inEncounter.extend({ paused: z.boolean().default(true) }),
    run(ctx, { encounterId, paused }) {
      const what = getEncounter(ctx, encounterId);
      if (what.state === 'prepared') reject('error.fight.prepared', { what });
      if ((what.state === 'paused') === paused) return;
      pauseRunning(ctx);
      if (paused) return;
      ctx.store.update('encounter', what.id, { state: 'running' });
      ctx.log('event.fight.resumed', { what, round: what.round });
      ctx.title = ctx.events.at(-1)?.message;
    },
  }),
  'encounter.join': command({
    about: 'Adds characters to an encounter, or brings back those who left it.',
    input: inEncounter.extend({
      characterIds: characterIds.min(1),
      side: z.enum(SIDES).default('crew'),
      hidden: z.boolean().default(false),
    }),
    run: (ctx, { encounterId, characterIds: ids, ...part }) =>
      enlist(ctx, getEncounter(ctx, encounterId), ids, part),
  }),
  'encounter.leave': command({
    about: 'Takes someone out of an encounter: they fled, gave up, or were added by mistake.',
    input: inEncounter.extend({ characterId: idSchema }),
    run(ctx, { encounterId, characterId }) {
      const what = getEncounter(ctx, encounterId);
      const { who, fighter } = getCombatant(ctx, what, characterId);
      ctx.store.update('fighter', fighter.id, { left: true });
      ctx.log('event.fight.left', { what, who });
    },
  }),
  'encounter.editFighter': command({
    about: "Changes someone's part in an encounter. `stats` holds the game's own, such as cover.",
    input: inEncounter.extend({
      characterId: idSchema,
      ...z
        .object({
          side: z.enum(SIDES),
          hidden: z.boolean(),
          acted: z.boolean(),
          guardingId: idSchema.nullable(),
          stats: statsSchema,
        })
        .partial().shape,
    }),
    run(ctx, { encounterId, characterId, ...patch }) {
      const encounter = getEncounter(ctx, encounterId);
      const { who, fighter } = getCombatant(ctx, encounter, characterId);
      if (patch.guardingId) getCombatant(ctx, encounter, patch.guardingId);
      const after = ctx.store.update('fighter', fighter.id, {
        ...patch,
        stats: mergeStats(ctx, 'fighter', fighter.stats, patch.stats),
      });
      noteSightings(ctx);
      const named = nameOf(ctx.store.get('character', who.id));
      logEdit(ctx, 'event.fight.edited', { ...fighter, ...named }, { ...after, ...named });
    },
  }),
};
