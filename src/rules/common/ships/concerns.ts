import { concerns, type Concern, type Finding } from '../model/concerns';
import type { PlaceView } from './views';

export function placeConcerns(place: PlaceView): Concern[] {
  const lifeSupport = place.modules.filter((module) => module.role === 'lifeSupport');
  return concerns({ kind: 'place', id: place.id }, { place }, [
    [place.emergency, true, 'event.ship.emergency'],
    [
      lifeSupport.length > 0 && lifeSupport.every(({ state }) => state !== 'running'),
      true,
      'attention.noLifeSupport',
    ],
    [place.condition === 1, false, 'attention.nearlyBroken'],
    [place.power.drawn > place.power.output, false, 'event.ship.overdrawn', { ...place.power }],
    ...place.gauges.map((what): Finding => [
      what.value === 0,
      what.role === 'air',
      'attention.gaugeEmpty',
      { what },
    ]),
    ...place.modules.map((what): Finding => [
      what.state === 'broken',
      false,
      'attention.moduleBroken',
      { what },
    ]),
  ]);
}
