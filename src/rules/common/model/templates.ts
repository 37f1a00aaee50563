// The GM's own templates, in the shapes that a game's starter templates have.
import type { Context } from '../../core/context';
import { parseInput, reject } from '../../core/rejection';
import { BLUEPRINTS, type Blueprints, type Template, type TemplateType } from './blueprints';
import type { FoeTemplate, ItemTemplate, ModuleTemplate } from './starter-content';

/** A template whose blueprint has been read. */
export type OwnTemplate = {
  [Type in TemplateType]: Omit<Template, 'type' | 'blueprint'> & { type: Type; blueprint: Blueprints[Type] };
}[TemplateType];

export type ShipTemplate = Extract<OwnTemplate, { type: 'place' }>;

export function readTemplate(template: Template): OwnTemplate {
  // The schema is chosen by the type; the checker cannot pair the two unions up.
  return { ...template, blueprint: parseInput(BLUEPRINTS[template.type], template.blueprint) } as OwnTemplate;
}

export function ownTemplates(ctx: Context): OwnTemplate[] {
  return ctx.store.all('template').flatMap((template) => (template.archived ? [] : readTemplate(template)));
}

/** `own:12` is the GM's template 12, and `own:12/0` the first of its parts. */
export function keyOf(id: number, part?: number): string {
  return part === undefined ? `own:${id}` : `own:${id}/${part}`;
}

export function isOwnKey(key: string | undefined): boolean {
  return key?.startsWith('own:') ?? false;
}

interface Offered {
  items: ItemTemplate;
  modules: ModuleTemplate;
  foes: FoeTemplate;
}

type Templates = { [Of in keyof Offered]: Record<string, Offered[Of]> };

/** The game's starter templates and these of the GM's, by key. */
export function withOwn(ctx: Context, own: OwnTemplate[], { parts: withParts = false } = {}): Templates {
  const { items, modules, foes } = ctx.game.templates;
  const all: Templates = { items: { ...items }, modules: { ...modules }, foes: { ...foes } };
  for (const { id, name, description, type, blueprint } of own) {
    if (type === 'item') all.items[keyOf(id)] = { ...blueprint, name, description };
    else if (type === 'module') all.modules[keyOf(id)] = { ...blueprint, name, description };
    else if (type === 'foe') {
      const { parts, ...fields } = blueprint;
      all.foes[keyOf(id)] = {
        ...fields,
        name,
        description,
        items: parts.map((_part, index) => keyOf(id, index)),
      };
      if (withParts) parts.forEach((part, index) => (all.items[keyOf(id, index)] = part));
    }
  }
  return all;
}

/** A starter template, or one of the GM's. */
export function findTemplate<Of extends keyof Offered>(ctx: Context, of: Of, key: string): Offered[Of] {
  const id = Number(/^own:(\d+)/.exec(key)?.[1]);
  const own = ctx.store.find('template', id || null);
  const all: Templates = own ? withOwn(ctx, [readTemplate(own)], { parts: true }) : ctx.game.templates;
  const templates: Record<string, Offered[Of]> = all[of];
  return (
    (Object.hasOwn(templates, key) ? templates[key] : undefined) ??
    reject('error.input.notOneOf', {
      field: 'template',
      options: Object.keys(withOwn(ctx, ownTemplates(ctx))[of]),
    })
  );
}

/** The GM's templates of ships by key, for a game that has starter ships of its own to offer beside them. */
export function ownShips(ctx: Context): Record<string, ShipTemplate> {
  return Object.fromEntries(
    ownTemplates(ctx).flatMap((each) => (each.type === 'place' ? [[keyOf(each.id), each]] : [])),
  );
}

/** Only what came from a starter template is marked with it. */
export function starterKey(key: string | undefined): string | null {
  return key === undefined || isOwnKey(key) ? null : key;
}
