import type { GameRules } from '../common/model/game';
import { inOrder } from '../common/model/line-up';
import type { Participant } from '../common/model/participant';
import type { Character, Encounter, Item } from '../common/model/records';
import { figure, figures, listed, withDetails } from '../common/profiles/profile';
import type { Context } from '../core/context';
import { content, message, type Param } from '../core/words';
import { professionsOf } from './professions';
import { CHARACTERISTICS, itemStatsOf, statsOf, STORY_FIELDS } from './stats';
import { turnOrder } from './turns';
import { cellsOf, rowOf, tagsOf } from './weapons';

/** The cells of a row of the table depend on the campaign, so only a weapon's own are given. */
export function itemDetails(item: Item): Param[] {
  const { weaponType, protection } = itemStatsOf(item);
  if (item.role === 'armor' || item.role === 'suit') return [message('starlight.protects', { protection })];
  if (item.role !== 'weapon') return [];
  const row = rowOf(item, { blasterFar: null });
  const tags = tagsOf(row);
  if (!weaponType) return [row.damage, cellsOf(row), ...tags];
  const countsAs =
    item.template === weaponType
      ? []
      : [message('starlight.countsAs', { type: content(`starlight.item.${weaponType}`) })];
  return [row.damage, ...countsAs, ...tags];
}

function character(_ctx: Context, who: Character): Param[] {
  const stats = statsOf(who);
  const perks = stats.perks
    .filter(({ kind }) => kind !== 'ideal')
    .map(({ name, dice, drawback }) =>
      withDetails(
        figure(name, { signed: dice }),
        drawback ? [figure(drawback.name, { signed: drawback.dice })] : [],
      ),
    );
  return [
    figures(CHARACTERISTICS, (field) => stats[field]),
    professionsOf(stats).map(({ name, sides }) => message('starlight.pool.profession', { name, sides })),
    ...listed({ field: 'perks' }, perks),
    ...STORY_FIELDS.flatMap((field) => listed({ field }, [stats[field]])),
  ];
}

export const profile: GameRules['profile'] = { character, item: itemDetails };

export function lineUp(ctx: Context, encounter: Encounter, people: Participant[]): Participant[] {
  // Before the first round, which side would go first could tell of an ambush.
  return encounter.round === 0
    ? people
    : inOrder(
        people,
        turnOrder(ctx, encounter).map(({ who }) => who.id),
      );
}
