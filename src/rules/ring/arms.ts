import type { Arms } from '../common/model/arrival';
import type { Stats } from '../common/model/records';

export function arm({ stats, reach, like }: Arms): Stats {
  const attack = reach === undefined ? (like?.['attack'] ?? 'melee') : reach === 'melee' ? 'melee' : 'ranged';
  return { ...like, attack, ...stats };
}
