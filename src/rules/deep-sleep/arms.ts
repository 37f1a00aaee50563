import type { Arms } from '../common/model/arrival';
import type { Stats } from '../common/model/records';

export function arm({ stats, reach, like }: Arms): Stats {
  const usual = like?.['skill'] ?? 'melee';
  const skill = reach === 'melee' ? 'melee' : reach && usual === 'melee' ? 'shooting' : usual;
  return { ...like, skill, ...stats };
}
