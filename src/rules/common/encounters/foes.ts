import { z } from 'zod';
import type { Context } from '../../core/context';
import { command } from '../../core/operation';
import { reject } from '../../core/rejection';
import { nameSchema } from '../../core/words';
import { breathes } from '../air/need';
import { createCharacter } from '../crew/character';
import { createItem } from '../items/item';
import { combatantsOf, fightOf } from '../model/combatants';
import { positiveSchema, SIDES, statsSchema, type Character, type Encounter } from '../model/records';
import { isBreathableSpot, located, spotOf } from '../model/spots';
import { findTemplate, starterKey } from '../model/templates';
import { moveGoods } from '../stock/stock';
import { getEncounter, inEncounter, join } from './encounter';
import { freeName } from './numbering';
import { noteSightings } from './sighting';

const MOST_AT_ONCE = 50;

export function suitIfNeeded(ctx: Context, who: Character): void {
  if (isBreathableSpot(ctx, who) || !breathes(ctx, who)) return;
  const suit = createItem(ctx, who.id, { template: ctx.game.air.foeSuit, equipped: true });
  ctx.store.update('character', who.id, { suitId: suit.id, seal: 'sealed' });
}

/** Until a prepared encounter is launched, its foes are wherever it is set. */
export function relocateFoes(ctx: Context, what: Encounter): void {
  const spot = located(ctx, what);
  for (const { who } of combatantsOf(ctx, what)) {
    if (who.type !== 'foe' || fightOf(ctx, who.id)) continue;
    const seal = who.seal && (isBreathableSpot(ctx, spot) ? 'open' : 'sealed');
    const moved = ctx.store.update('character', who.id, { ...spot, seal });
    if (moved.suitId === null) suitIfNeeded(ctx, moved);
  }
}

const foesSchema = z.strictObject({
  template: z.string().optional(),
  count: z.int().min(1).max(MOST_AT_ONCE).default(1),
  name: nameSchema.optional(),
  healthMax: positiveSchema.optional(),
  stats: statsSchema.optional(),
  items: z.array(z.string()).max(50).optional(),
  side: z.enum(SIDES).default('enemy'),
  hidden: z.boolean().default(false),
});

export function addFoes(
  ctx: Context,
  what: Encounter,
  { template: key, count, side, hidden, ...own }: z.output<typeof foesSchema>,
): Character[] {
  const template = key === undefined ? undefined : findTemplate(ctx, 'foes', key);
  const name = own.name ?? template?.name ?? reject('error.input.missing', { field: { field: 'name' } });
  return Array.from({ length: count }, () => {
    const who = createCharacter(ctx, {
      name: freeName(
        combatantsOf(ctx, what).map((each) => each.who),
        name,
        count === 1,
      ),
      type: 'foe',
      template: starterKey(key),
      healthMax: own.healthMax ?? template?.healthMax,
      ...spotOf(what),
      stats: { ...template?.stats, ...own.stats },
    });
    for (const item of own.items ?? template?.items ?? [])
      createItem(ctx, who.id, { template: item, equipped: true });
    moveGoods(ctx, {
      good: ctx.game.money,
      quantity: template?.money ?? 0,
      toId: who.id,
      reason: 'found',
    });
    if (template) ctx.store.writeNote({ recordId: who.id, audience: 'gm', body: template.description });
    suitIfNeeded(ctx, who);
    join(ctx, what, who, { side, hidden });
    return who;
  });
}

export const foeOperations = {
  'encounter.addFoes': command({
    about:
      'Adds `count` foes, from a `template` or from their fields, with `items` (keys of item templates) in hand. Those who need air appear in sealed suits where there is none. Result: `ids`.',
    input: inEncounter.extend(foesSchema.shape),
    run(ctx, { encounterId, ...foes }) {
      const what = getEncounter(ctx, encounterId);
      const added = addFoes(ctx, what, foes);
      noteSightings(ctx);
      const people = added.map(({ id }) => ctx.store.get('character', id));
      ctx.log(foes.hidden ? 'event.fight.lurks' : 'event.fight.joined', { what, people });
      return { ids: people.map(({ id }) => id) };
    },
  }),
};
