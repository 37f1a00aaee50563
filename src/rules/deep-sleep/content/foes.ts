import { worded, type FoeTemplate } from '../../common/model/starter-content';
import { POOL_PER_POINT } from '../pools';
import { AVERAGE, type CharacterStats, type Skill } from '../stats';
import { withSkill } from './skills';

type Fields = Omit<FoeTemplate, 'name' | 'description'>;

export function skillsAt(levels: Record<string, number>): Skill[] {
  return Object.entries(levels).reduce<Skill[]>(
    (skills, [code, level]) => withSkill(skills, { code, level }),
    [],
  );
}

function foe(
  stats: Partial<CharacterStats>,
  levels: Record<string, number>,
  items: string[],
  money = 0,
): Fields {
  return {
    healthMax: (stats.body ?? AVERAGE) * POOL_PER_POINT,
    stats: { ...stats, fate: 0, skills: skillsAt(levels) },
    items,
    money,
  };
}

export const FOES = worded<Fields>('sleep.foe', {
  boarder: foe({ body: 9, reflexes: 9, will: 8 }, { shooting: 1, melee: 1 }, ['pistol', 'knife'], 40),
  marine: foe({ body: 11, reflexes: 11, will: 11 }, { shooting: 2, tactics: 1 }, ['carbine', 'comlink'], 60),
  brawler: foe({ body: 12, reflexes: 8, mind: 8 }, { melee: 1 }, ['wrench'], 15),
  sleepwalker: foe({ body: 8, reflexes: 7, mind: 6, will: 6 }, { melee: 1 }, ['knife']),
  sentryDrone: foe({ body: 6, reflexes: 11, will: 16, breathless: true }, { shooting: 1 }, ['turret']),
  holdStalker: foe({ body: 13, reflexes: 12, mind: 6, breathless: true }, { melee: 1, stealth: 3 }, [
    'claws',
  ]),
  dreamer: foe({ body: 7, reflexes: 8, will: 13, psionics: true }, { telepathy: 1 }, ['whisper']),
});
