import { rowText } from '../common/campaign/reference';
import type { GameRules } from '../common/model/game';
import type { Character, Item } from '../common/model/records';
import { figure, figures, listed } from '../common/profiles/profile';
import type { Context } from '../core/context';
import { content, message, type Param } from '../core/words';
import { defenseOf } from './defense';
import { mutationName } from './mutations';
import { ABILITIES, itemStatsOf, MOST_VOID_POINTS, placeStatsOf, statsOf, STORY_FIELDS } from './stats';

export function itemDetails(item: Item): Param[] {
  const { attack, attackAbility, damage, armor, armorAgainst } = itemStatsOf(item);
  const blow =
    attack && damage
      ? figure(damage, content(`ring.attack.${attack}`))
      : attack
        ? content(`ring.attack.${attack}`)
        : damage;
  return [
    ...(blow === '' ? [] : [blow]),
    ...(attackAbility ? [{ field: attackAbility }] : []),
    ...(armor === 0 ? [] : [message(`ring.armor.${armorAgainst ?? 'all'}`, { bonus: { signed: armor } })]),
  ];
}

function character(ctx: Context, who: Character): Param[] {
  const stats = statsOf(who);
  const { attackBonus, morale } = stats;
  const [ranged, melee] = [defenseOf(ctx, who, 'ranged').total, defenseOf(ctx, who, 'melee').total];
  const marks = ctx.store.where('ringMark', 'characterId', who.id);
  return [
    [
      ...(attackBonus === null
        ? figures(ABILITIES, (ability) => ({ signed: stats[ability] }))
        : [figure({ field: 'attack' }, { signed: attackBonus })]),
      figure({ field: 'defense' }, ranged === melee ? ranged : `${ranged}/${melee}`),
      ...(who.type === 'player' ? [] : [figure({ field: 'morale' }, morale)]),
    ],
    ...listed(
      content('ring.marks'),
      marks.map(({ table, row }) =>
        table === 'mutation' ? mutationName(row) : rowText(ctx, 'ring.corruption', row),
      ),
    ),
    ...STORY_FIELDS.flatMap((field) => listed({ field }, [stats[field]])),
  ];
}

export const profile: GameRules['profile'] = {
  character,
  item: itemDetails,
  meters: (who) =>
    who.type === 'player'
      ? [
          {
            label: content('field.voidPoints'),
            value: statsOf(who).voidPoints,
            max: MOST_VOID_POINTS,
            grows: true,
          },
        ]
      : [],
  vessel: (_ctx, place) =>
    placeStatsOf(place).defense === null ? [] : [figure({ field: 'defense' }, placeStatsOf(place).defense)],
};
