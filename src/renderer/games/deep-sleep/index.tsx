import { IconUser } from '@tabler/icons-react';
import { readHouseRules, CHARACTERISTICS, encounterStatsOf } from '#rules/deep-sleep/stats';
import { FIGHT_KEYS } from '../../parts/fight/fight-keys';
import { NEW_CHARACTER } from '../../parts/people/character-actions';
import { checkKeys } from '../../parts/people/rollers';
import type { GameUi } from '../../parts/slots/game-ui';
import { ItemFields } from './ItemFields';
import { checkAction, haggle } from './crew/CheckDialog';
import { CREATE_CHARACTER } from './crew/CreationDialog';
import { FoeFields } from './crew/FoeFields';
import { Skills } from './crew/Skills';
import { Standing } from './crew/Standing';
import { strainAction } from './crew/StrainDialog';
import { Traits } from './crew/Traits';
import { fateActions, NEW_MISSION, NEW_SCENE } from './crew/fate-actions';
import { CharacterFacts, CharacterStats } from './crew/stat-block';
import { describeItem } from './describe';
import { CrewFight } from './fight/CrewFight';
import { DRAFT_KEYS } from './fight/DraftChoices';
import { ShipFight } from './fight/ShipFight';
import { FoundingRules, HouseRules } from './house-rules';
import { Dashboard, shipActions } from './ship/Dashboard';
import { ModuleFields } from './ship/ModuleFields';
import { serviceAction } from './ship/ServiceDialog';
import { addShipsAction, BUILD_SHIP, SHIP_FIGHT } from './ship/fleet-dialogs';
import { jumpAction, shipCheckAction } from './ship/roll-dialogs';
import { ShipBrief, ShipFacts } from './ship/summaries';
import './deep-sleep.css';

export const deepSleepUi: GameUi = {
  FoundingRules,
  HouseRules,
  CharacterStats,
  CharacterFacts,
  CharacterPanels: ({ who }) => (
    <div className="columns">
      <Skills who={who} />
      <Traits who={who} />
    </div>
  ),
  standing: { heading: 'sleep.standing', Cell: Standing },
  travelAction: jumpAction,
  travelFigures(stats) {
    const { jumpPercent, jumpMostPercent } = readHouseRules({ stats });
    return { jumpPercent, jumpMostPercent };
  },
  vessels: {
    Panels: Dashboard,
    Facts: ShipFacts,
    Brief: ShipBrief,
    ModuleFields,
    actions: (place) => [place.type !== 'site' && shipCheckAction(place), ...shipActions(place)],
    newActions: [BUILD_SHIP],
  },
  ItemFields,
  describeItem,
  FoeFields,
  Fight: ({ encounter }) =>
    encounterStatsOf(encounter).betweenShips ? (
      <ShipFight encounter={encounter} />
    ) : (
      <CrewFight encounter={encounter} />
    ),
  reinforce: (encounter) =>
    encounterStatsOf(encounter).betweenShips ? addShipsAction(encounter.id) : undefined,
  encounterKinds: [
    { label: 'sleep.fleet.people', stats: {} },
    { label: 'sleep.fleet.ships', stats: { betweenShips: true } },
  ],
  shortcuts: [{ strokes: ['k'], ...checkAction() }],
  ownKeys: [
    ...checkKeys(CHARACTERISTICS),
    { strokes: ['s'], label: 'sleep.keys.skill' },
    { strokes: ['plus', '-'], label: 'sleep.keys.complications' },
    ...FIGHT_KEYS,
    { strokes: ['e'], label: 'sleep.keys.endTurn' },
    ...DRAFT_KEYS,
    { strokes: ['backspace'], label: 'sleep.keys.takeBack' },
  ],
  tableActions: [SHIP_FIGHT, checkAction(), NEW_SCENE, NEW_MISSION],
  bridgeActions: [NEW_SCENE, NEW_MISSION],
  personActions: (who) => [checkAction({ id: who.id }), ...fateActions(who), strainAction(who)],
  repairs: { fields: ['seconds', 'parts'], yard: true, about: 'sleep.plan.about' },
  haggle,
  newCharacterActions: [CREATE_CHARACTER, { ...NEW_CHARACTER, label: 'sleep.create.quick', icon: IconUser }],
  newJobActions: [serviceAction()],
};
