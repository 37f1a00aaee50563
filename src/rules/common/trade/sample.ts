import { Context } from '../../core/context';
import { seededDie } from '../../core/rehearsal';
import { isSame } from '../../core/store';
import { placesOf } from '../model/lookup';
import type { Place } from '../model/records';
import { createPlace } from '../ships/places';
import { createPort, listWares, randomListings } from './port';

const SEED = 11;

export function openSamplePort(ctx: Context): Place {
  const { name, description } = ctx.game.sample.port;
  const place =
    placesOf(ctx).find((each) => isSame(each.name, name)) ??
    createPlace(ctx, { name, description, type: 'site', ours: false });
  listWares(ctx, createPort(ctx, place), randomListings(ctx, seededDie(SEED, 0)));
  return place;
}
