import type { ComponentType } from 'react';
import type { Outcome } from '#preload/bridge';
import type { Character, Item, Stats } from '#rules/common/records';
import type { CharacterView } from '#rules/common/views/crew';
import type { JobView } from '#rules/common/views/jobs';
import type { PlaceView } from '#rules/common/views/places';
import type { Translator } from '#words/translator';
import type { Action, Actions } from './controls/actions';
import type { Binding } from './controls/fields';
import type { EncounterView } from './encounter/Fighters';
import type { NamedShortcut } from './shell/shortcuts';

export interface HouseRulesProps {
  stats: Stats;
  onSave: (patch: Stats) => Promise<Outcome>;
}

/** What a game adds to the common screens. */
export interface GameUi {
  /** Notices that its licence prescribes, word for word. */
  notices: string[];
  /** The house rules that are worth deciding before the first session. */
  FoundingRules: ComponentType<Binding<Stats>>;
  HouseRules: ComponentType<HouseRulesProps>;
  CharacterStats: ComponentType<{ who: CharacterView }>;
  /** Lines for the `dl.facts` of a character's story and of a vessel. */
  CharacterFacts: ComponentType<{ who: CharacterView }>;
  PlaceFacts: ComponentType<{ place: PlaceView }>;
  ItemFields: ComponentType<Binding<Stats> & { role: Item['role'] }>;
  describeItem: (item: Item, words: Translator) => string[];
  CharacterPanels: ComponentType<{ who: CharacterView }>;
  FoeFields: ComponentType<Binding<Stats>>;
  /** The turn controls and the table of fighters. */
  Fight: ComponentType<{ encounter: EncounterView }>;
  shortcuts: NamedShortcut[];
  /** The keys that `Fight` listens for, for the list of keys. */
  fightKeys: Omit<NamedShortcut, 'run'>[];
  /** Rolls that can be called for at any time. */
  tableActions: Action[];
  personActions: (who: Character) => Actions;
  newCharacterActions: Action[];
  newJobActions: Action[];
  /** What can be done to an item, module or vessel. */
  upkeepActions: (
    target: { id: number; condition: number | null },
    kind: 'item' | 'module' | 'place',
  ) => Actions;
  jobActions: (job: JobView) => Actions;
}
