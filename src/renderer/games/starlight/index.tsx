import { IconUserPlus } from '@tabler/icons-react';
import { readHouseRules, CHARACTERISTICS } from '#rules/starlight/stats';
import { FIGHT_KEYS } from '../../parts/fight/fight-keys';
import { rollUpAction } from '../../parts/people/character-actions';
import { checkKeys } from '../../parts/people/rollers';
import type { GameUi } from '../../parts/slots/game-ui';
import { openDialog } from '../../ui/Dialog';
import { BuildPanel } from './BuildPanel';
import { checkAction, haggle } from './CheckDialog';
import { CreationDialog } from './CreationDialog';
import { Fight } from './Fight';
import { FoeFields } from './FoeFields';
import { HouseRules } from './HouseRules';
import { ItemFields } from './ItemFields';
import { PlaceFacts } from './PlaceFacts';
import { MOVEMENT_KEYS } from './battle';
import { CharacterFacts, CharacterStats, medbayAction, Standing } from './character';
import { describeItem } from './describe-item';

export const starlightUi: GameUi = {
  HouseRules,
  CharacterStats,
  CharacterPanels: BuildPanel,
  CharacterFacts,
  standing: { heading: 'field.protection', Cell: Standing },
  PlaceFacts,
  ItemFields,
  describeItem,
  FoeFields,
  Fight,
  shortcuts: [{ strokes: ['k'], ...checkAction() }],
  travelFigures(stats) {
    const { navigatorSaving, cookSaving } = readHouseRules({ stats });
    return { navigatorSaving, cookSaving };
  },
  ownKeys: [
    ...checkKeys(CHARACTERISTICS),
    { strokes: ['p'], label: 'starlight.keys.profession' },
    { strokes: ['plus', '-'], label: 'starlight.keys.difficulty' },
    ...FIGHT_KEYS,
    { strokes: Object.values(MOVEMENT_KEYS), label: 'starlight.keys.move' },
    { strokes: ['e'], label: 'starlight.keys.endTurn' },
    { strokes: ['f'], label: 'starlight.keys.flee' },
    { strokes: ['g'], label: 'starlight.keys.auto' },
  ],
  tableActions: [checkAction()],
  repairs: { fields: ['points', 'seconds', 'parts'], about: 'starlight.plan.about' },
  haggle,
  personActions: (who) => [checkAction(who.id), medbayAction(who)],
  newCharacterActions: [
    { label: 'party.new', icon: IconUserPlus, run: () => openDialog(<CreationDialog />) },
    rollUpAction('starlight.rollUp', 'starlight.randomCharacter'),
  ],
};
