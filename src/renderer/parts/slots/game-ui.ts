import { createContext, use, type ComponentType } from 'react';
import type { Outcome, Result } from '#preload/bridge';
import type { CharacterView, CrewView } from '#rules/common/crew/views';
import type { JobView } from '#rules/common/jobs/views';
import type { Character, Item, Stats } from '#rules/common/model/records';
import type { PlaceDetail, PlaceView } from '#rules/common/ships/views';
import type { WordKey } from '#rules/core/words';
import type { GameId } from '#rules/game-ids';
import type { Translator } from '#words/translator';
import type { OnDemand } from '../../api/on-demand';
import { useStatus } from '../../api/queries';
import type { Action, Actions } from '../../ui/actions';
import type { Binding } from '../../ui/fields';
import type { NamedShortcut } from '../../ui/use-shortcuts';

export interface HouseRulesProps {
  stats: Stats;
  onSave: (patch: Stats) => Promise<Outcome>;
}

/** What a game adds to the common screens. What is optional is left out by a game that has no such thing. */
export interface GameUi {
  /** Notices that its licence prescribes, word for word. */
  notices?: string[];
  /** The house rules that are worth deciding before the first session. */
  FoundingRules?: ComponentType<Binding<Stats>>;
  HouseRules: ComponentType<HouseRulesProps>;
  CharacterStats: ComponentType<{ who: CharacterView }>;
  CharacterPanels: ComponentType<{ who: CharacterView }>;
  /** What the Bridge shows of each person beside their health. */
  standing?: { heading: WordKey; Cell: ComponentType<{ who: CrewView }> };
  /** Lines for the `dl.facts` of a character's story and of the common hull. */
  CharacterFacts: ComponentType<{ who: CharacterView }>;
  PlaceFacts?: ComponentType<{ place: PlaceView }>;
  /** A game with ship rules of its own shows these in place of the common hull, power and modules. */
  vessels?: {
    Panels: ComponentType<{ place: PlaceDetail }>;
    /** Lines for the Bridge's `dl.facts`. */
    Facts: ComponentType<{ place: PlaceView }>;
    /** A few characters for the list of places. */
    Brief: ComponentType<{ place: PlaceView }>;
    ModuleFields: ComponentType<Binding<Stats>>;
    actions: (place: PlaceView) => Actions;
    newActions: Action[];
  };
  ItemFields: ComponentType<Binding<Stats> & { role: Item['role'] }>;
  describeItem: (item: Item, words: Translator) => string[];
  FoeFields: ComponentType<Binding<Stats>>;
  /** The turn controls and the table of fighters. */
  Fight: ComponentType<{ encounter: EncounterView }>;
  /** Takes the place of "Add enemies" in an encounter that is not between people. */
  reinforce?: (encounter: EncounterView) => Action | undefined;
  /** The kinds of encounter that a plan can prepare, where there is more than one. */
  encounterKinds?: { label: WordKey; stats: Stats }[];
  shortcuts: NamedShortcut[];
  /** The keys that its check dialog and `Fight` listen for, for the list of keys. */
  ownKeys: Omit<NamedShortcut, 'run'>[];
  /** Rolls and scenes that can be called for at any time. */
  tableActions: Action[];
  /** Offered on the Bridge for the whole crew. */
  bridgeActions?: Action[];
  personActions: (who: Character) => Actions;
  /** The ways to make a character, the usual one first. */
  newCharacterActions: Action[];
  newJobActions?: Action[];
  /** What the GM may set for each target of a repair plan, and whether paid work is a yard's. */
  repairs: { fields: ('points' | 'seconds' | 'parts')[]; yard?: boolean; about: WordKey };
  /** The game's check, made to haggle at a port. */
  haggle: (portId: number) => void;
  /** What can be done to an item, module or vessel. */
  upkeepActions?: (
    target: { id: number; condition: number | null },
    kind: 'item' | 'module' | 'place',
  ) => Actions;
  jobActions?: (job: JobView) => Actions;
  /** Its own house rules about voyages, by field. */
  travelFigures?: (stats: Stats) => Record<string, number>;
  /** Its own way to set off for a system, such as a jump with a roll. */
  travelAction?: (ship: PlaceView, toId: number) => Action;
}

export type EncounterView = Result<'view.encounter'>;

/** The shell fills it, so that no screen has to know the games. */
export const GameUis = createContext<Record<GameId, OnDemand<GameUi>> | null>(null);

export function useUiOf(game: GameId): GameUi {
  const games = use(GameUis);
  if (!games) throw new Error('no games were provided');
  return games[game].use();
}

export function useGameUi(): GameUi {
  return useUiOf(useStatus().game);
}
