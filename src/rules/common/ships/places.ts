import { z } from 'zod';
import type { Context } from '../../core/context';
import { command } from '../../core/operation';
import { idSchema } from '../../core/records';
import { reject } from '../../core/rejection';
import { nameSchema } from '../../core/words';
import { move } from '../air/suit';
import { foesInPlay } from '../model/combatants';
import { NO_CONDITION, pairCondition } from '../model/condition';
import { editRecord, given, mergeStats } from '../model/edit';
import { liveJobs, titleOf } from '../model/job';
import { campaignOf, crewOf, getPlace, inPlay } from '../model/lookup';
import {
  commonKinds,
  PLACE_TYPES,
  UNCHARTED,
  USUAL_DRIVE,
  type Character,
  type Job,
  type Place,
} from '../model/records';
import { gaugesOf, homeOf, isOnEmergencyPower, warnIfOverdrawn } from '../model/ship';
import { inZone } from '../model/spots';
import { getSystem } from '../model/voyage';
import { warnAbout, warningOfChanges } from '../model/warnings';
import { getGood } from '../stock/stock';
import { detachCountdowns } from './gauges';
import { nameLarder } from './larder';
import { createModule } from './modules';
import { DERELICT, wreckPlace } from './wreck';

const editable = commonKinds.place
  .omit({ id: true, voyageId: true, fuelSpare: true, foodSpare: true, destroyed: true, archived: true })
  .partial()
  .strict();

function completed(ctx: Context, before: Omit<Place, 'id'>, patch: Partial<Place>): Omit<Place, 'id'> {
  if (patch.part) getGood(ctx, patch.part);
  if (patch.searchTableId) inPlay(ctx.store.get('rollTable', patch.searchTableId));
  if (patch.travelTableId) inPlay(ctx.store.get('rollTable', patch.travelTableId));
  if (patch.systemId) getSystem(ctx, patch.systemId);
  const stats = mergeStats(ctx, 'place', before.stats, patch.stats);
  return { ...before, ...given(patch), ...pairCondition(before, patch), stats };
}

/** Makes a place as the game starts one of its type, with gauges and core modules. */
export function createPlace(
  ctx: Context,
  fields: Pick<Place, 'name' | 'type'> & Partial<Place>,
  template = ctx.game.templates.places[fields.type],
): Place {
  const blank: Omit<Place, 'id'> = {
    name: fields.name,
    type: fields.type,
    ours: true,
    description: '',
    portrait: null,
    atmosphere: 'breathable',
    gravity: 'low',
    airOutside: false,
    airStarted: false,
    searchTableId: null,
    ...UNCHARTED,
    ...USUAL_DRIVE,
    ...NO_CONDITION,
    integrity: null,
    powerOutput: 0,
    destroyed: false,
    archived: false,
    stats: {},
  };
  const place = ctx.store.create('place', completed(ctx, completed(ctx, blank, template.fields), fields));
  for (const gauge of template.gauges)
    ctx.store.create('gauge', { ...gauge, placeId: place.id, archived: false });
  for (const module of template.modules) createModule(ctx, place.id, { template: module });
  return place;
}

/** Says so when a change has put a vessel on emergency power or taken it off. */
export function reportEmergency(ctx: Context, before: Place): void {
  const place = ctx.store.get('place', before.id);
  if (isOnEmergencyPower(ctx, place) === isOnEmergencyPower(ctx, before)) return;
  if (isOnEmergencyPower(ctx, place)) ctx.warn('event.ship.emergency', { place });
  else ctx.log('event.ship.powerBack', { place });
}

/** People made before there was a ship wait in the home base. */
function boardFromStore(ctx: Context, place: Place): void {
  const { storeId } = campaignOf(ctx);
  for (const who of crewOf(ctx))
    if (who.placeId === storeId && who.zone === 'inside') move(ctx, who, inZone(ctx, place.id, 'inside'));
}

/** Announces a new place. */
export function launch(ctx: Context, place: Place): { id: number } {
  ctx.log('event.ship.added', { place });
  warnAbout(ctx, place.id);
  if (homeOf(ctx).id === place.id) boardFromStore(ctx, place);
  return { id: place.id };
}

function peopleBoundFor(ctx: Context, { id }: Place): Character[] {
  return [...crewOf(ctx), ...foesInPlay(ctx)].filter((who) => who.placeId === id || who.nextPlaceId === id);
}

function jobsDrawingOn(ctx: Context, { id }: Place): Job[] {
  return liveJobs(ctx).filter((job) => job.storeId === id);
}

export function isInUse(ctx: Context, place: Place): boolean {
  return peopleBoundFor(ctx, place).length > 0 || jobsDrawingOn(ctx, place).length > 0;
}

export const placeOperations = {
  'place.create': command({
    about:
      "Adds a ship, station, vehicle or plain site, with the game's starting values, gauges and core modules. A `wreck` is damaged, airless and not the crew's. Result: `id`.",
    input: editable
      .omit({ larderId: true })
      .extend({ name: nameSchema, type: z.enum(PLACE_TYPES).default('ship'), wreck: z.boolean().optional() }),
    run: (ctx, { wreck, ...fields }) =>
      launch(
        ctx,
        wreck
          ? wreckPlace(
              ctx,
              createPlace(ctx, { ...DERELICT, ...given(fields), name: fields.name, type: fields.type }),
            )
          : createPlace(ctx, fields),
      ),
  }),
  'place.edit': command({
    about:
      'Changes any fields of a place. `integrity` is a percentage. `larderId` is one of its gauges or a stack in its hold; if countdowns drain that, it prompts `countdowns`. A `systemId` ends its voyage.',
    input: editable.extend({ id: idSchema }),
    run(ctx, { id, ...patch }) {
      const before = getPlace(ctx, id);
      warningOfChanges(ctx, id, () =>
        editRecord(ctx, 'event.ship.edited', 'place', id, completed(ctx, before, patch)),
      );
      if (patch.larderId && patch.larderId !== before.larderId) nameLarder(ctx, before, patch.larderId);
      reportEmergency(ctx, before);
      if (patch.powerOutput !== undefined) warnIfOverdrawn(ctx, id);
    },
  }),
  'place.remove': command({
    about:
      'Takes a place out of play, with all that lies there, or with `removed: false` brings it back. Nobody may be there, and no job may draw on it.',
    input: z.strictObject({ id: idSchema, removed: z.boolean().default(true) }),
    run(ctx, { id, removed }) {
      const place = ctx.store.get('place', id);
      if (place.archived === removed) return;
      if (id === campaignOf(ctx).storeId) reject('error.place.isStore');
      const people = peopleBoundFor(ctx, place);
      if (removed && people.length > 0) reject('error.place.occupied', { place, people });
      const jobs = jobsDrawingOn(ctx, place).map((job) => titleOf(ctx, job));
      if (removed && jobs.length > 0) reject('error.place.inUse', { place, jobs });
      if (removed) detachCountdowns(ctx, [id, ...gaugesOf(ctx, id).map((gauge) => gauge.id)]);
      ctx.store.update('place', id, { archived: removed });
      ctx.log(removed ? 'event.ship.removed' : 'event.ship.added', { place });
    },
  }),
};
