// The "Export Data" file of an actor in Foundry VTT's `deathinspace` system.
import { placeFor } from '../../common/exchange/arrival';
import { type Arrival } from '../../common/model/arrival';
import { nameOf } from '../../common/model/lookup';
import type { Context } from '../../core/context';
import { reject } from '../../core/rejection';
import { message } from '../../core/words';
import { ABILITIES } from '../stats';
import { at, FoundryDocument } from './document';
import { GEAR_TYPES } from './gear';
import { addHub, MODULE_TYPES } from './hub';
import { addPerson } from './person';

const SYSTEM = 'deathinspace';
const ACTOR_TYPES = ['character', 'npc', 'hub'];
const ITEM_TYPES = [...GEAR_TYPES, ...MODULE_TYPES, 'frame', 'cosmicMutation', 'origin', 'originBenefit'];
/** Other systems have characters and NPCs too, but none of these. */
const OWN_FIELDS = [
  ...ABILITIES.map((ability) => `abilities.${ability}`),
  'voidPoints',
  'lifeSupport',
  'defenseRating',
  'holos',
  'frameIntegrity',
  'firstImpressions',
  'pastAllegiance',
];

function checkSystem(json: unknown, { name, type, fields }: FoundryDocument): void {
  const system = at(json, '_stats', 'systemId') ?? at(json, 'flags', 'exportSource', 'system');
  if (typeof system === 'string' && system !== SYSTEM)
    reject('error.ring.foundry.otherSystem', { name, system: system.slice(0, 60) });
  if (!ACTOR_TYPES.includes(type))
    reject('error.ring.foundry.actorType', { name, type: type.slice(0, 60), types: ACTOR_TYPES });
  const has = (path: string): boolean => at(fields, ...path.split('.')) !== undefined;
  const isSparse = Object.keys(fields).every(
    (field) => field === 'hitPoints' || typeof fields[field] === 'string',
  );
  if (system !== SYSTEM && type !== 'hub' && !isSparse && !OWN_FIELDS.some(has))
    reject('error.ring.foundry.otherFields', { name });
}

export function readFoundryActor(
  ctx: Context,
  json: unknown,
  holderId: number | undefined,
): Arrival | undefined {
  if (typeof at(json, 'type') !== 'string') return undefined;
  const actor = new FoundryDocument(ctx, json);
  checkSystem(json, actor);
  const items = actor.items.map((item) => new FoundryDocument(ctx, item));
  const strange = items.find(({ type }) => !ITEM_TYPES.includes(type));
  if (strange) reject('error.ring.foundry.itemType', { name: strange.name, type: strange.type.slice(0, 60) });

  const made =
    actor.type === 'hub' ? addHub(ctx, actor, items) : addPerson(ctx, actor, items, placeFor(ctx, holderId));
  const count = (types: string[]): number => items.filter(({ type }) => types.includes(type)).length;
  const summary =
    'placeId' in made
      ? message('import.character', {
          who: made,
          place: ctx.store.get('place', made.placeId),
          count: count(GEAR_TYPES),
        })
      : message('ring.foundry.hub', { place: made, modules: count(MODULE_TYPES), items: count(GEAR_TYPES) });
  return {
    created: [{ ...nameOf(made), kind: 'placeId' in made ? 'character' : 'place' }],
    lines: [summary, ...[actor, ...items].flatMap(({ lines }) => lines)],
  };
}
