import { worded, type FoeTemplate } from '../../common/model/starter-content';
import { profession } from '../professions';
import { HEALTH, type CharacterStats } from '../stats';

type Fields = Omit<FoeTemplate, 'name' | 'description'>;

function foe(healthMax: number, stats: Partial<CharacterStats>, items: string[], money = 0): Fields {
  return { healthMax, stats, items, money };
}

const { ordinary, hero, superhuman } = HEALTH;
const guard = profession('guard');

export const FOES = worded<Fields>('starlight.foe', {
  bandit: foe(ordinary, { action: 2, stealth: 2 }, ['revolver', 'leatherJacket'], 20),
  dockBrawler: foe(ordinary, { action: 2 }, ['fists'], 5),
  cutpurse: foe(ordinary, { stealth: 3, secondaryProfession: profession('thief') }, ['knife'], 35),
  customsTrooper: foe(
    ordinary,
    { action: 2, research: 2, secondaryProfession: guard },
    ['pistol', 'bodyArmour'],
    15,
  ),
  bountyHunter: foe(
    hero,
    { action: 3, stealth: 2, secondaryProfession: guard },
    ['rifle', 'leatherJacket', 'knife'],
    120,
  ),
  pirateCaptain: foe(
    hero,
    { action: 3, influence: 2, mainProfession: profession('leader'), secondaryProfession: guard },
    ['blaster', 'leatherJacket'],
    300,
  ),
  holdStalker: foe(ordinary, { action: 3, stealth: 3, influence: 0, craft: 0 }, ['fangs']),
  warMachine: foe(superhuman, { action: 3, stealth: 0, influence: 0, fearless: true, breathless: true }, [
    'lasgun',
    'plating',
  ]),
});
