import { IconDice5, IconUserPlus } from '@tabler/icons-react';
import { act } from '../api/commands';
import type { Action } from '../controls/actions';
import { openDialog } from '../controls/Dialog';
import { FIGHT_KEYS } from '../encounter/fight-keys';
import type { GameUi } from '../game-ui';
import { go } from '../shell/route';
import { MOVEMENT_KEYS } from './battle';
import { BuildPanel } from './BuildPanel';
import { CharacterFacts, CharacterStats, medbayAction, Standing } from './character';
import { CheckDialog } from './CheckDialog';
import { CreationDialog } from './CreationDialog';
import { describeItem } from './describe-item';
import { FoeFields, ItemFields, PlaceFacts } from './fields';
import { Fight } from './Fight';
import { HouseRules } from './HouseRules';

async function rollUpCharacter(): Promise<void> {
  const outcome = await act('starlight.randomCharacter', {});
  if (outcome.status === 'done') go('party', outcome.result.id);
}

function check(id?: number): Action {
  return { label: 'check.title', icon: IconDice5, run: () => openDialog(<CheckDialog id={id} />) };
}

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
  shortcuts: [{ strokes: ['k'], ...check() }],
  fightKeys: [
    ...FIGHT_KEYS,
    { strokes: Object.values(MOVEMENT_KEYS), label: 'starlight.keys.move' },
    { strokes: ['e'], label: 'starlight.keys.endTurn' },
    { strokes: ['f'], label: 'starlight.keys.flee' },
    { strokes: ['g'], label: 'starlight.keys.auto' },
  ],
  tableActions: [check()],
  personActions: (who) => [check(who.id), medbayAction(who)],
  newCharacterActions: [
    { label: 'party.new', icon: IconUserPlus, run: () => openDialog(<CreationDialog />) },
    { label: 'starlight.rollUp', icon: IconDice5, run: () => void rollUpCharacter() },
  ],
};
