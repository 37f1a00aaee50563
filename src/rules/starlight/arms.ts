import type { Arms } from '../common/model/arrival';
import type { Stats } from '../common/model/records';
import { WEAPON_TYPES } from './stats';
import { tableRow } from './weapons';

const USUAL_TYPES = { melee: 'knife', near: 'pistol', far: 'rifle' } as const;

/** A row of the weapon table would overrule the damage that is given, so the weapon gets that row's cells instead. */
export function arm({ stats, reach, like }: Arms): Stats {
  if (['weaponType', 'atClose', 'atMedium', 'atFar'].some((field) => field in stats)) return stats;
  const named = WEAPON_TYPES.find((type) => type === like?.['weaponType']);
  const isNamedRight =
    named &&
    (reach === undefined || (reach === 'melee') === (tableRow(named, { blasterFar: null }).medium === null));
  const type = isNamedRight ? named : USUAL_TYPES[reach ?? 'melee'];
  const { close, medium, far, damage, silent, recoilless } = tableRow(type, { blasterFar: null });
  const isAsNamed =
    isNamedRight && (stats['damage'] ?? damage) === damage && !('silent' in stats || 'recoilless' in stats);
  return isAsNamed
    ? { ...like, ...stats }
    : { atClose: close, atMedium: medium, atFar: far, damage, silent, recoilless, ...stats };
}
