import type { Feature } from '../model/feature';
import { metersOfPlace } from '../model/meters';
import { ownVessels } from '../model/ship';
import { edited, ifOwn, tellEach } from '../model/telling';
import { placeConcerns } from './concerns';
import { gaugeOperations } from './gauges';
import { moduleOperations } from './modules';
import { placeOperations } from './places';
import { placeView, placeViews } from './views';

export const shipFeature = {
  operations: { ...placeOperations, ...moduleOperations, ...gaugeOperations, ...placeViews },
  concerns: (ctx, { vessels }) => vessels.flatMap((place) => placeConcerns(placeView(ctx, place))),
  tellings: {
    ...tellEach(ifOwn('place'), [
      'event.ship.added',
      'event.ship.emergency',
      'event.ship.gaugeAdded',
      'event.ship.installed',
      'event.ship.overdrawn',
      'event.ship.powerBack',
      'event.ship.stowed',
      'event.ship.switchedOff',
      'event.ship.switchedOn',
    ]),
    'event.ship.edited': edited,
  },
  scene: (ctx) => ({
    ships: ownVessels(ctx).map((place) => ({ name: place.name, meters: metersOfPlace(ctx, place) })),
  }),
} satisfies Feature;
