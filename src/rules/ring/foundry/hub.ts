import { given } from '../../common/model/edit';
import { HIGHEST_CONDITION, type Place } from '../../common/model/records';
import { gaugesOf, warnIfOverdrawn } from '../../common/model/ship';
import { createModule } from '../../common/ships/modules';
import { createPlace } from '../../common/ships/places';
import type { Context } from '../../core/context';
import { message } from '../../core/words';
import type { FoundryDocument } from './document';
import { addGear, conditionOf, GEAR_TYPES } from './gear';

export const MODULE_TYPES = ['powerSystem', 'hubModule'];

function integrityOf(hub: FoundryDocument): number | undefined {
  const [value, max] = [hub.number('frameIntegrity.value'), hub.number('frameIntegrity.max')];
  return value === undefined ? undefined : Math.min(100, Math.round((value * 100) / (max || 100)));
}

const CORE_MODULES = Object.entries({
  command: /command|bridge|рубк|команд|мостик/i,
  quarters: /quarters|cabin|каюты|жил/i,
  lifeSupport: /life.?support|жизнеобесп/i,
  mess: /\bmess\b|galley|кают-комп|столов/i,
});

/** Every hub has the four core modules already, so the file's own only add to them. */
function addModule(
  ctx: Context,
  placeId: number,
  item: FoundryDocument,
  unclaimed: Map<string | null, number>,
): void {
  const isCore = /^core/i.test(String(item.fields['moduleType']));
  const [template = ''] = CORE_MODULES.find(([, name]) => isCore && name.test(item.name)) ?? [];
  const id = unclaimed.get(template);
  if (id !== undefined) item.take('moduleType');
  const fields = {
    name: item.name,
    powerOutput: item.number('outputPower'),
    powerDraw: item.number('powerCost'),
    ...conditionOf(item),
    description: item.notes(),
  };
  if (id === undefined) return void createModule(ctx, placeId, fields);
  unclaimed.delete(template);
  ctx.store.update('module', id, { ...fields, description: fields.description || undefined });
}

export function addHub(ctx: Context, hub: FoundryDocument, items: FoundryDocument[]): Place {
  const frame = items.find(({ type }) => type === 'frame');
  const ownDefense = hub.number('defenseRating', 0, 99);
  const defense = frame?.number('defenseRating', 0, 99) || ownDefense;
  const hubType = frame?.text('hubType') ?? '';
  if (!/^(spacecraft|station)$/i.test(hubType)) frame?.keep('hubType', hubType);

  const place = createPlace(ctx, {
    name: hub.name,
    type: /station/i.test(hubType) ? 'station' : 'ship',
    ...conditionOf(hub, frame?.number('condition', 0, HIGHEST_CONDITION) || undefined),
    integrity: integrityOf(hub),
    // A power system of its own takes the place of the one that a new hub starts with.
    powerOutput: items.some(({ type }) => type === 'powerSystem') ? 0 : undefined,
    description: hub.text('appearance'),
    stats: given({ defense }),
  });
  const [value, max] = [
    hub.number('fuel.value'),
    frame?.number('fuelDepot') || hub.number('fuel.max') || undefined,
  ];
  for (const gauge of gaugesOf(ctx, place.id).filter(({ role }) => role === 'fuel'))
    ctx.store.update('gauge', gauge.id, { value: value ?? max, max });
  if (frame) hub.lines.push(message('ring.foundry.frame', { name: frame.name }));

  const unclaimed = new Map(
    ctx.store.where('module', 'placeId', place.id).map(({ template, id }) => [template, id]),
  );
  for (const item of items) {
    if (GEAR_TYPES.includes(item.type)) addGear(ctx, place.id, item);
    else if (MODULE_TYPES.includes(item.type)) {
      addModule(ctx, place.id, item, unclaimed);
    } else hub.keepItem(item);
  }
  ctx.store.writeNote({ recordId: place.id, audience: 'sheet', body: hub.notes() });
  warnIfOverdrawn(ctx, place.id);
  return place;
}
