// Makes ships, and brings them into and out of fights.
import { z } from 'zod';
import { startEncounter } from '../../common/encounters/commands';
import { getEncounter, inEncounter, join } from '../../common/encounters/encounter';
import { freeName } from '../../common/encounters/numbering';
import { noteSightings } from '../../common/encounters/sighting';
import { getTemplate } from '../../common/items/item';
import { createFromShip } from '../../common/library/templates';
import { logEdit } from '../../common/model/edit';
import { nameOf, placesOf } from '../../common/model/lookup';
import { SIDES, type Encounter, type Place } from '../../common/model/records';
import { ownShips, type ShipTemplate } from '../../common/model/templates';
import { createModule } from '../../common/ships/modules';
import { createPlace, isInUse, launch } from '../../common/ships/places';
import type { Context } from '../../core/context';
import { command } from '../../core/operation';
import { idSchema } from '../../core/records';
import { reject } from '../../core/rejection';
import type { Change } from '../../core/store';
import { nameSchema, type Text } from '../../core/words';
import { SHIPS } from '../content/ships';
import { sleepKinds, type Vessel } from '../records';
import { peopleAboard } from '../ship/stations';
import { getShip, vesselsOf } from '../ship/vessels';
import { encounterStatsOf, shipStatsOf } from '../stats';

const MOST_AT_ONCE = 20;

function shipTemplate(ctx: Context, key: string): (typeof SHIPS)[string] | ShipTemplate {
  return getTemplate({ ...SHIPS, ...ownShips(ctx) }, key);
}

export function buildShip(ctx: Context, template: string, fields: { name?: Text; ours: boolean }): Place {
  const found = shipTemplate(ctx, template);
  if ('blueprint' in found) return createFromShip(ctx, found, fields);
  const { name, description, stats, modules } = found;
  const ship = createPlace(ctx, {
    type: 'ship',
    description,
    ours: fields.ours,
    name: fields.name ?? name,
    stats: fields.ours ? { ...stats, crewSkill: null } : stats,
  });
  for (const module of modules) createModule(ctx, ship.id, { template: module });
  return ship;
}

/** Those aboard are in the fight too, so their work and their rest wait. */
function engage(
  ctx: Context,
  encounter: Encounter,
  ship: Place,
  part: Pick<Vessel, 'side' | 'hidden' | 'guest'>,
): void {
  const known = vesselsOf(ctx, encounter).find(({ vessel }) => vessel.placeId === ship.id);
  if (known)
    ctx.store.update('sleepVessel', known.vessel.id, { side: part.side, hidden: part.hidden, left: false });
  else
    ctx.store.create('sleepVessel', {
      ...part,
      encounterId: encounter.id,
      placeId: ship.id,
      initiative: null,
      seen: false,
      acted: false,
      left: false,
      evading: false,
      covered: false,
      positioned: false,
      suppressed: false,
      shieldsDown: false,
      captainRerolled: false,
      aiIntervened: false,
      lastModuleId: null,
    });
  for (const who of peopleAboard(ctx, ship).filter(({ away }) => !away))
    join(ctx, encounter, who, { side: part.side, hidden: part.hidden });
}

const arrivals = z.strictObject({
  placeIds: z.array(idSchema).max(100).default([]),
  template: z.string().optional(),
  count: z.int().min(1).max(MOST_AT_ONCE).default(1),
  /** Left out, the crew's own ships are on its side and all others against it. */
  side: z.enum(SIDES).optional(),
  hidden: z.boolean().default(false),
});

function bringIn(
  ctx: Context,
  what: Encounter,
  { placeIds, template, count, side, hidden }: z.output<typeof arrivals>,
): number[] {
  const ships = [...new Set(placeIds)].map((id) => getShip(ctx, id));
  for (const ship of ships) {
    const taken = side ?? (ship.ours ? 'crew' : 'enemy');
    engage(ctx, what, ship, { side: taken, hidden: hidden && taken === (side ?? 'enemy'), guest: false });
  }
  for (let made = 0; template !== undefined && made < count; made++) {
    const present = vesselsOf(ctx, what).map(({ ship }) => ship);
    const ship = buildShip(ctx, template, {
      ours: false,
      name: freeName(present, shipTemplate(ctx, template).name, count === 1),
    });
    engage(ctx, what, ship, { side: side ?? 'enemy', hidden, guest: true });
    ships.push(ship);
  }
  noteSightings(ctx);
  const lurks = (ship: Place): boolean =>
    vesselsOf(ctx, what).some((each) => each.ship.id === ship.id && each.vessel.hidden);
  for (const [hiding, people] of Map.groupBy(
    ships.map(({ id }) => ctx.store.get('place', id)),
    lurks,
  ))
    ctx.log(hiding ? 'event.fight.lurks' : 'event.fight.joined', { what, people });
  return ships.map(({ id }) => id);
}

/** A prepared fight between ships gets the crew's own, unless some are in it already. */
export function muster(ctx: Context, what: Encounter): boolean {
  if (!encounterStatsOf(what).betweenShips) return false;
  const picked = vesselsOf(ctx, what).filter(({ ship, vessel }) => ship.ours && !vessel.left);
  const own = placesOf(ctx).filter(
    (place) => place.ours && place.type === 'ship' && !shipStatsOf(place).wrecked,
  );
  // Those who have come aboard since it was prepared join too.
  for (const { ship, vessel } of picked) engage(ctx, what, ship, vessel);
  if (picked.length === 0) bringIn(ctx, what, arrivals.parse({ placeIds: own.map(({ id }) => id) }));
  return true;
}

export function getShipFight(ctx: Context, id?: number): Encounter {
  return betweenShips(getEncounter(ctx, id));
}

export function betweenShips(what: Encounter): Encounter {
  return encounterStatsOf(what).betweenShips ? what : reject('error.sleep.notBetweenShips', { what });
}

export function dismissGuests(ctx: Context, { kind, before, after }: Change): void {
  if (kind !== 'encounter' || after?.state !== 'ended' || before?.state === 'ended') return;
  for (const { ship, vessel } of vesselsOf(ctx, after))
    if (vessel.guest && !ship.ours && !isInUse(ctx, ship))
      ctx.store.update('place', ship.id, { archived: true });
}

const editable = sleepKinds.sleepVessel
  .omit({ id: true, encounterId: true, placeId: true, initiative: true, seen: true, lastModuleId: true })
  .partial();

export const fleetOperations = {
  'deep-sleep.buildShip': command({
    about: `Adds a ship of the starter set, with its modules. \`template\` is one of ${Object.keys(SHIPS)
      .map((key) => `\`"${key}"\``)
      .join(', ')}, or the GM's \`"own:ID"\`. Result: \`id\`.`,
    input: z.strictObject({
      template: z.string(),
      name: nameSchema.optional(),
      ours: z.boolean().default(true),
    }),
    run: (ctx, { template, ...fields }) => launch(ctx, buildShip(ctx, template, fields)),
  }),
  'deep-sleep.startShipFight': command({
    about:
      'Opens an encounter between ships: `placeIds`, and `count` new ones of a `template`, which leave play when it ends. Result: `id`, `placeIds`.',
    input: arrivals.extend({ name: nameSchema.optional() }),
    run(ctx, { name, ...ships }) {
      const what = startEncounter(ctx, { name, placeId: ships.placeIds[0], stats: { betweenShips: true } });
      return { id: what.id, placeIds: bringIn(ctx, what, ships) };
    },
  }),
  'deep-sleep.addShips': command({
    about: 'Brings more ships into a fight between ships, or back into it. Result: `placeIds`.',
    input: arrivals.extend(inEncounter.shape),
    run(ctx, { encounterId, ...ships }) {
      if (ships.placeIds.length === 0 && ships.template === undefined) reject('error.sleep.noShips');
      return { placeIds: bringIn(ctx, getShipFight(ctx, encounterId), ships) };
    },
  }),
  'deep-sleep.editVessel': command({
    about:
      "Changes a ship's part in a fight: its side, what is on it, whether it has `left`, and whether it is a `guest` that leaves play afterwards.",
    input: inEncounter.extend({ placeId: idSchema, ...editable.shape }),
    run(ctx, { encounterId, placeId, ...patch }) {
      const what = getShipFight(ctx, encounterId);
      const { ship, vessel } =
        vesselsOf(ctx, what).find((each) => each.ship.id === placeId) ??
        reject('error.fight.notIn', { who: getShip(ctx, placeId), what });
      const after = ctx.store.update('sleepVessel', vessel.id, patch);
      noteSightings(ctx);
      const named = nameOf(ctx.store.get('place', ship.id));
      logEdit(ctx, 'event.fight.edited', { ...vessel, ...named }, { ...after, ...named });
    },
  }),
};
