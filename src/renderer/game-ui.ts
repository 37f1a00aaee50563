import type { ComponentType } from 'react';
import type { Outcome } from '#preload/bridge';
import type { Character, Item, Stats } from '#rules/common/records';
import type { CharacterView, CrewView } from '#rules/common/views/crew';
import type { JobView } from '#rules/common/views/jobs';
import type { PlaceDetail, PlaceView } from '#rules/common/views/places';
import type { WordKey } from '#rules/core/words';
import type { Translator } from '#words/translator';
import type { Action, Actions } from './controls/actions';
import type { Binding } from './controls/fields';
import type { EncounterView } from './encounter/Fighters';
import type { NamedShortcut } from './shell/shortcuts';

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
  /** What can be done to an item, module or vessel. */
  upkeepActions?: (
    target: { id: number; condition: number | null },
    kind: 'item' | 'module' | 'place',
  ) => Actions;
  jobActions?: (job: JobView) => Actions;
}
