import {
  IconDice1,
  IconDice5,
  IconHammer,
  IconMessageQuestion,
  IconReceipt,
  IconTool,
} from '@tabler/icons-react';
import { ABILITIES } from '#rules/ring/stats';
import { send } from '../../api/commands';
import { FIGHT_KEYS } from '../../parts/fight/fight-keys';
import { NEW_CHARACTER, rollUpAction } from '../../parts/people/character-actions';
import { checkKeys } from '../../parts/people/rollers';
import type { GameUi } from '../../parts/slots/game-ui';
import { openDialog } from '../../ui/Dialog';
import type { Action } from '../../ui/actions';
import { CheckDialog } from './CheckDialog';
import { DismantleDialog } from './DismantleDialog';
import { Fight } from './Fight';
import { ItemFields } from './ItemFields';
import { Marks } from './Marks';
import { RepairDialog } from './RepairDialog';
import { WearDialog } from './WearDialog';
import { describeItem } from './describe-item';
import { FoundingRules, HouseRules } from './house-rules';
import { FoeFields, moraleActions, NpcPanel } from './npc';
import { CharacterFacts, CharacterStats, PlaceFacts } from './stat-blocks';

function check(id?: number): Action {
  return { label: 'check.title', icon: IconDice5, run: () => openDialog(<CheckDialog id={id} />) };
}

function repair(id?: number): Action {
  return { label: 'ring.repair', icon: IconTool, run: () => openDialog(<RepairDialog id={id} />) };
}

function dismantle(id?: number): Action {
  return { label: 'ring.dismantle', icon: IconHammer, run: () => openDialog(<DismantleDialog id={id} />) };
}

export const ringUi: GameUi = {
  notices: [
    'DEATH IN SPACE is © Stockholm Kartell and/or other authors.',
    'Hullwatch is an independent production by the Hullwatch contributors and is not affiliated with Stockholm Kartell. It is published under the DEATH IN SPACE Third Party License.',
  ],
  FoundingRules,
  HouseRules,
  CharacterStats,
  CharacterFacts,
  PlaceFacts,
  ItemFields,
  describeItem,
  CharacterPanels: ({ who }) => (
    <>
      {who.type !== 'player' && <NpcPanel who={who} />}
      <Marks who={who} />
    </>
  ),
  FoeFields,
  Fight,
  shortcuts: [{ strokes: ['k'], ...check() }],
  ownKeys: [
    ...checkKeys(ABILITIES),
    ...FIGHT_KEYS,
    { strokes: ['e'], label: 'ring.keys.endTurn' },
    { strokes: ['r'], label: 'ring.keys.risky' },
    { strokes: ['v'], label: 'ring.keys.void' },
  ],
  tableActions: [
    check(),
    { label: 'ring.reaction', icon: IconMessageQuestion, run: () => send('ring.reaction', {}) },
  ],
  personActions: (who) => [check(who.id), ...moraleActions(who)],
  newCharacterActions: [NEW_CHARACTER, rollUpAction('ring.rollUp', 'ring.randomCharacter')],
  newJobActions: [
    repair(),
    dismantle(),
    { label: 'ring.wear', icon: IconDice1, run: () => openDialog(<WearDialog />) },
  ],
  repairs: { fields: ['points'], about: 'ring.plan.about' },
  haggle: (portId) => openDialog(<CheckDialog ability="savvy" portId={portId} />),
  upkeepActions: ({ id, condition }, kind) => [
    condition !== null && repair(id),
    (condition !== null || kind === 'module') && {
      label: 'ring.wear',
      icon: IconDice1,
      run: () => send('ring.wear', { ids: [id] }),
    },
    condition !== null && dismantle(id),
  ],
  jobActions: (job) => [
    job.hold === 'broke' && {
      label: 'ring.requote',
      icon: IconReceipt,
      run: () => openDialog(<RepairDialog id={job.targetId ?? undefined} replaces={job} />),
    },
  ],
};
