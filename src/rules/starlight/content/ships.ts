import type { GameRules } from '../../common/model/game';
import { worded, type ModuleTemplate, type PlaceTemplate } from '../../common/model/starter-content';
import { content } from '../../core/words';

export const MODULES = worded<Omit<ModuleTemplate, 'name'>>('starlight.module', {
  cockpit: {},
  cabins: {},
  lifeSupport: { role: 'lifeSupport' },
  galley: {},
  medbay: { powerDraw: 1, stats: { medbay: true } },
  workshop: { role: 'workshop', powerDraw: 1 },
  hold: {},
  shuttleBay: { powerDraw: 1 },
  turret: { powerDraw: 2 },
  scanners: { powerDraw: 1 },
  spareReactor: { powerOutput: 2 },
});

const HULL = { conditionMax: 5, integrity: 100 };
const FUEL = { name: content('content.fuel'), role: 'fuel', value: 10, max: 10 } as const;

const VESSEL: PlaceTemplate = {
  fields: { ...HULL, gravity: 'full', powerOutput: 4 },
  gauges: [FUEL, { name: content('content.food'), role: 'other', value: 40, max: 40 }],
  modules: ['cockpit', 'cabins', 'lifeSupport', 'galley', 'medbay'],
};

export const PLACES: GameRules['templates']['places'] = {
  ship: VESSEL,
  station: VESSEL,
  vehicle: { fields: HULL, gauges: [FUEL], modules: [] },
  site: { fields: { gravity: 'full' }, gauges: [], modules: [] },
};
