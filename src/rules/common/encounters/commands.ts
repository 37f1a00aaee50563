import { z } from 'zod';
import type { Context } from '../../core/context';
import { command } from '../../core/operation';
import { idSchema } from '../../core/records';
import { reject } from '../../core/rejection';
import { content, nameSchema, numbered, type Text } from '../../core/words';
import { getCombatant, runningEncounter } from '../model/combatants';
import { editRecord, logEdit, mergeStats } from '../model/edit';
import { getCharacter, getPlace, nameOf } from '../model/lookup';
import { SIDES, statsSchema, ZONES, type Encounter, type Fighter } from '../model/records';
import { homeOf } from '../model/ship';
import { getEncounter, inEncounter, join } from './encounter';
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

export function createEncounter(
  ctx: Context,
  { name, state = 'running', placeId, zone, stats }: Partial<Encounter>,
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
  for (const who of people) join(ctx, what, who, part);
  noteSightings(ctx);
  if (people.length > 0) ctx.log('event.fight.joined', { what, people });
  const elsewhere = people.filter(({ placeId }) => placeId !== what.placeId);
  if (elsewhere.length > 0)
    ctx.warn('event.fight.elsewhere', { people: elsewhere, place: ctx.store.get('place', what.placeId) });
}

export const encounterOperations = {
  'encounter.start': command({
    about:
      "Opens an encounter with these people on the crew's side, where the first of them is unless told otherwise. One that was running is paused. Result: `id`.",
    input: z.strictObject({
      name: nameSchema.optional(),
      characterIds: characterIds.default([]),
      placeId: idSchema.optional(),
      zone: z.enum(ZONES).optional(),
    }),
    run(ctx, { name, characterIds: ids, placeId, zone }) {
      const first = ids[0] === undefined ? undefined : getCharacter(ctx, ids[0]);
      const what = startEncounter(ctx, {
        name,
        placeId: placeId ?? first?.placeId,
        zone: zone ?? first?.zone,
      });
      enlist(ctx, what, ids, { side: 'crew', hidden: false });
      return { id: what.id };
    },
  }),
  'encounter.edit': command({
    about: 'Renames an encounter, or changes where its new foes appear. A prepared one takes its foes along.',
    input: inEncounter.extend({
      name: nameSchema.optional(),
      placeId: idSchema.optional(),
      zone: z.enum(ZONES).optional(),
    }),
    run(ctx, { encounterId, ...patch }) {
      if (patch.placeId !== undefined) getPlace(ctx, patch.placeId);
      const before = getEncounter(ctx, encounterId);
      const what = editRecord(ctx, 'event.fight.edited', 'encounter', before.id, patch);
      const moved = what.placeId !== before.placeId || what.zone !== before.zone;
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
