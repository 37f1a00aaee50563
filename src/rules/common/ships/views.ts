import { z } from 'zod';
import type { Context } from '../../core/context';
import { view } from '../../core/operation';
import { idSchema } from '../../core/records';
import type { Named } from '../../core/words';
import { itemViews, type ItemView } from '../items/views';
import type { Hull } from '../model/game';
import { worksiteOf } from '../model/job';
import { anyHolder, crewOf, itemsOf, nameOf, placesOf } from '../model/lookup';
import { bearingsOf, type Bearings } from '../model/nearness';
import type { Gauge, Module, Place } from '../model/records';
import { hasPlan } from '../model/rooms';
import {
  gaugesOf,
  hullOf,
  isBreathable,
  isFood,
  isOnEmergencyPower,
  modulesOf,
  moduleState,
  powerOf,
  shownFigures,
  type ModuleState,
  type Power,
} from '../model/ship';
import { enduranceOf, type Endurance } from '../model/supplies';
import { holdings, type Holding } from '../stock/stock';

export type ModuleView = Module & { state: ModuleState };

export interface PlaceView extends Place, Endurance {
  hull: Hull | null;
  emergency: boolean;
  breathable: boolean;
  /** It has rooms. */
  planned: boolean;
  power: Power;
  gauges: (Gauge & { food: boolean })[];
  modules: ModuleView[];
  holdings: Holding[];
}

export interface PlaceDetail extends PlaceView {
  items: ItemView[];
  people: Named[];
}

export interface HolderView extends Named, Bearings {
  kind: 'place' | 'character';
  /** A player's character, or a place of the crew's. */
  ours: boolean;
  holdings: Holding[];
}

export function placeView(ctx: Context, place: Place): PlaceView {
  return {
    ...place,
    ...shownFigures(ctx, place),
    ...enduranceOf(ctx, place),
    hull: hullOf(ctx, place),
    emergency: isOnEmergencyPower(ctx, place),
    breathable: isBreathable(ctx, place),
    planned: hasPlan(ctx, place.id),
    power: powerOf(ctx, place),
    gauges: gaugesOf(ctx, place.id).map((gauge) => ({ ...gauge, food: isFood(ctx, gauge) })),
    modules: modulesOf(ctx, place.id).map((module) => ({
      ...module,
      state: moduleState(ctx, module, place),
    })),
    holdings: holdings(ctx, place.id),
  };
}

function placeDetail(ctx: Context, place: Place): PlaceDetail {
  const people = ctx.store.where('character', 'placeId', place.id).filter((person) => !person.archived);
  return {
    ...placeView(ctx, place),
    items: itemViews(ctx, place.id),
    people: people.map(nameOf),
  };
}

/** The crew's vessels first, and plain sites last. */
function sortedPlaces(places: Place[]): Place[] {
  const rank = (place: Place): number => (place.type === 'site' ? 2 : place.ours ? 0 : 1);
  return places.toSorted((a, b) => rank(a) - rank(b));
}

export const placeViews = {
  'view.places': view({
    about:
      'Every place, removed or not, with modules, gauges and power. Of the ships of past fights, only `alsoId`.',
    input: z.strictObject({ alsoId: idSchema.optional() }),
    run: (ctx, { alsoId }) =>
      sortedPlaces(ctx.store.all('place'))
        .filter((place) => !place.archived || place.id === alsoId || !ctx.game.ships.isGuest?.(ctx, place))
        .map((place) => placeView(ctx, place)),
  }),
  'view.place': view({
    about: 'One place with its cargo and people.',
    input: z.strictObject({ id: idSchema }),
    run: (ctx, { id }) => placeDetail(ctx, ctx.store.get('place', id)),
  }),
  'view.holders': view({
    about: 'Every place and person in play, with their goods.',
    input: z.strictObject({}),
    run(ctx): HolderView[] {
      // One read, rather than one for each holder.
      ctx.store.all('stock');
      return [...sortedPlaces(placesOf(ctx)), ...crewOf(ctx)].map((holder) => ({
        ...nameOf(holder),
        kind: 'health' in holder ? 'character' : 'place',
        ours: 'ours' in holder ? holder.ours : holder.type === 'player',
        ...bearingsOf(ctx, holder.id),
        holdings: holdings(ctx, holder.id),
      }));
    },
  }),
  'view.items': view({
    about: 'The items that a person or place holds.',
    input: z.strictObject({ holderId: idSchema }),
    run: (ctx, { holderId }) => itemViews(ctx, anyHolder(ctx, holderId).id),
  }),
  'view.wearables': view({
    about:
      'Everything in play that has Condition, with where it is. `holderIds` keeps to those people and places.',
    input: z.strictObject({ holderIds: z.array(idSchema).optional() }),
    run(ctx, { holderIds }) {
      const isWanted = ({ id }: Named): boolean => holderIds?.includes(id) ?? true;
      const places = sortedPlaces(placesOf(ctx)).filter(isWanted);
      const things = [
        ...places
          .filter((place) => !place.destroyed)
          .map((place) => ({ thing: { ...place, ...shownFigures(ctx, place) }, holder: null })),
        ...[...places, ...crewOf(ctx).filter(isWanted)].flatMap((holder) =>
          [...modulesOf(ctx, holder.id), ...itemsOf(ctx, holder.id)].map((thing) => ({
            thing,
            holder: nameOf(holder),
          })),
        ),
      ];
      return things.flatMap(({ thing, holder }) => {
        const { id, name, condition, conditionMax } = thing;
        return condition === null || conditionMax === null
          ? []
          : {
              id,
              name,
              condition,
              conditionMax,
              holder,
              placeId: worksiteOf(ctx, thing),
              roomId: 'roomId' in thing ? thing.roomId : null,
            };
      });
    },
  }),
};
