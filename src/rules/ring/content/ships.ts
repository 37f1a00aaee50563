import type { GameRules } from '../../common/model/game';
import { worded, type ModuleTemplate, type PlaceTemplate } from '../../common/model/starter-content';
import { content } from '../../core/words';
import { COMPONENTS, MACHINE_PARTS } from '../stats';

export const MODULES = worded<Omit<ModuleTemplate, 'name'>>('ring.module', {
  command: {},
  quarters: {},
  lifeSupport: { role: 'lifeSupport' },
  mess: {},
  workshop: { role: 'workshop', powerDraw: 1 },
  sickBay: { powerDraw: 1 },
  hydroponics: { powerDraw: 2 },
  coldBerths: { powerDraw: 2 },
  grapple: { powerDraw: 1, conditionMax: 5, part: MACHINE_PARTS },
  sensorMast: { powerDraw: 1, conditionMax: 4, part: COMPONENTS },
  smelter: { powerDraw: 3, conditionMax: 6, part: MACHINE_PARTS },
  massDriver: { powerDraw: 3, conditionMax: 5, part: MACHINE_PARTS },
  falseBulkhead: { powerDraw: 1 },
  pirateRadio: { powerDraw: 1, conditionMax: 3, part: COMPONENTS },
  still: { powerDraw: 1 },
  isotopePile: { powerOutput: 2, conditionMax: 5, part: MACHINE_PARTS },
});

function hub(fuel: number): PlaceTemplate {
  return {
    fields: { conditionMax: 5, part: MACHINE_PARTS, integrity: 100, powerOutput: 3, stats: { defense: 11 } },
    gauges: [{ name: content('content.fuel'), role: 'fuel', value: fuel, max: fuel }],
    modules: ['command', 'quarters', 'lifeSupport', 'mess'],
  };
}

export const PLACES: GameRules['templates']['places'] = {
  ship: hub(6),
  station: hub(4),
  vehicle: { fields: { conditionMax: 5, part: MACHINE_PARTS, integrity: 100 }, gauges: [], modules: [] },
  site: { fields: {}, gauges: [], modules: [] },
};
