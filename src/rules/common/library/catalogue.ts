import type { Context } from '../../core/context';
import { BLUEPRINTS, type Blueprints } from '../model/blueprints';
import type { FoeTemplate, ItemTemplate, ModuleTemplate } from '../model/starter-content';
import { ownTemplates, withOwn } from '../model/templates';

type Keyed<Template> = (Template & { template: string })[];

interface Catalogue {
  /** `firstItem` names what is offered as the enemy's weapon. */
  foes: Keyed<FoeTemplate & { firstItem: ItemTemplate['name'] | null }>;
  items: Keyed<ItemTemplate>;
  modules: Keyed<ModuleTemplate>;
  /** The game's usual ship, for a new template to start from. */
  ship: Blueprints['place'];
}

function keyed<Template>(templates: Record<string, Template>): Keyed<Template> {
  return Object.entries(templates).map(([template, fields]) => ({ template, ...fields }));
}

/** What forms offer to start from. */
export function catalogueOf(ctx: Context): Catalogue {
  const own = ownTemplates(ctx);
  const { items, modules, foes } = withOwn(ctx, own);
  const carried = withOwn(ctx, own, { parts: true }).items;
  const { fields, gauges, modules: fitted } = ctx.game.templates.places.ship;
  return {
    foes: keyed(foes).map((foe) => ({ ...foe, firstItem: carried[foe.items[0] ?? '']?.name ?? null })),
    items: keyed(items),
    modules: keyed(modules),
    ship: BLUEPRINTS.place.parse({
      ...fields,
      stats: ctx.game.stats.place.parse(fields.stats ?? {}),
      gauges,
      parts: fitted.map((key) => modules[key]),
    }),
  };
}
