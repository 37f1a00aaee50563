import { z } from 'zod';
import type { Arrival } from '#rules/common/model/arrival';
import { chartKinds } from '#rules/common/model/chart-records';
import { hexLabel, type Hex } from '#rules/common/model/hexes';
import type { Context } from '#rules/core/context';
import { bullets, heading, paragraph, type Block } from '#rules/core/document';
import { isFields, type Fields } from '#rules/core/fields';
import { locating, parseInput } from '#rules/core/rejection';
import { content, message, NAME_LIMIT } from '#rules/core/words';
import { addSector, someNames, type ReadSystem } from './add-sector';

// An export of Sectors Without Number: an object of kinds, each a map from id to entity.

const ON_THE_CHART = ['system', 'blackHole'];

const entitySchema = z.object({
  name: z.string().nullish(),
  parent: z.string().nullish(),
  attributes: z.record(z.string(), z.unknown()).nullish(),
});
const placedSchema = z.object({ x: chartKinds.system.shape.column, y: chartKinds.system.shape.row });

interface Entity {
  id: string;
  kind: string;
  name: string;
  parent: string;
  attributes: Fields;
  hex?: Hex;
}

export function isSectorExport(json: unknown): json is Fields {
  return (
    isFields(json) &&
    isFields(json['sector']) &&
    ON_THE_CHART.concat('planet').some((kind) => isFields(json[kind]))
  );
}

function clean(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** `deepSpaceStation` as words. */
function spaced(key: string): string {
  return key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
}

function entityOf(kind: string, id: string, fields: unknown): Entity {
  const label = isFields(fields) && typeof fields['name'] === 'string' ? fields['name'] : id;
  return locating(
    (reason) => message('error.sector.entity', { name: label.slice(0, 60), reason }),
    () => {
      const { name, parent, attributes } = parseInput(entitySchema, fields, String);
      const placed = ON_THE_CHART.includes(kind) ? parseInput(placedSchema, fields, String) : undefined;
      const hex = placed && { column: placed.x, row: placed.y };
      return { id, kind, name: clean(name ?? ''), parent: parent ?? '', attributes: attributes ?? {}, hex };
    },
  );
}

function tagsIn({ attributes: { tags } }: Entity): Fields[] {
  return Array.isArray(tags) ? tags.filter(isFields) : [];
}

function wordsIn(value: unknown): string {
  return [value]
    .flat()
    .filter((each) => typeof each === 'string')
    .map(clean)
    .filter(Boolean)
    .join('; ');
}

function factsOf(fields: Fields, without: string[]): Block[] {
  const facts = Object.entries(fields).flatMap(([key, value]) =>
    without.includes(key) || wordsIn(value) === '' ? [] : [[`${spaced(key)}: ${wordsIn(value)}`]],
  );
  return facts.length > 0 ? [bullets(facts)] : [];
}

function describe(entity: Entity): Block[] {
  const { description, content: text } = entity.attributes;
  return [
    ...[description, text]
      .flatMap((prose) => (typeof prose === 'string' ? prose.split(/[\r\n]+/) : []))
      .filter(Boolean)
      .map((line) => paragraph(line)),
    ...factsOf(entity.attributes, ['description', 'content', 'tags']),
    ...tagsIn(entity).flatMap((tag) => [
      paragraph([wordsIn(tag['name']), wordsIn(tag['description'])].filter(Boolean).join(' — ')),
      ...factsOf(tag, ['name', 'description', 'types', 'creator']),
    ]),
  ];
}

export function addSectorExport(ctx: Context, json: Fields): Arrival {
  const entities = Object.entries(json).flatMap(([kind, all]) =>
    kind !== 'sector' && isFields(all)
      ? Object.entries(all).map(([id, fields]) => entityOf(kind, id, fields))
      : [],
  );
  const children = Map.groupBy(
    entities.filter(({ hex }) => !hex),
    ({ parent }) => parent,
  );
  const left = new Set(entities);

  /** In reading order, each with the name of what it orbits. */
  function within(system: Entity): [Entity, Entity][] {
    const found: [Entity, Entity][] = [];
    const waiting: [Entity, Entity][] = [[system, system]];
    for (let next = waiting.pop(); next; next = waiting.pop()) {
      const [entity] = next;
      if (!left.delete(entity)) continue;
      found.push(next);
      for (const child of children.get(entity.id)?.toReversed() ?? []) waiting.push([child, entity]);
    }
    return found.slice(1);
  }

  const systems = entities.flatMap((system): ReadSystem | [] => {
    if (!system.hex) return [];
    const bodies = within(system);
    const tags = [system, ...bodies.map(([body]) => body)]
      .flatMap(tagsIn)
      .map((tag) => wordsIn(tag['name']).slice(0, NAME_LIMIT));
    return {
      ...system.hex,
      name: system.name || hexLabel(system.hex),
      tags: [
        ...(system.kind === 'blackHole' ? [content('sector.blackHole')] : []),
        ...new Set(tags.filter(Boolean)),
      ],
      note: [
        ...describe(system),
        ...bodies.flatMap(([body, parent]) => [
          heading(
            `${body.name} (${[spaced(body.kind), ...(parent === system ? [] : [parent.name])].join(', ')})`,
          ),
          ...describe(body),
        ]),
      ],
    };
  });
  const orphans = [...left].map(({ name }) => name.slice(0, 60));
  return addSector(ctx, systems, [
    message('import.sector.swn'),
    message('import.sector.labels'),
    ...(orphans.length > 0 ? [message('import.sector.orphans', { names: someNames(orphans) })] : []),
  ]);
}
