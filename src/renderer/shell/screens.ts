// All that loads once the Bridge has been drawn.
import type { ComponentType } from 'react';
import { EncounterScreen } from '../encounter/EncounterScreen';
import { JobsScreen } from '../jobs/JobsScreen';
import { JournalScreen } from '../journal/JournalScreen';
import { LibraryScreen } from '../library/LibraryScreen';
import { PartyScreen } from '../party/PartyScreen';
import { PlayersScreen } from '../players/PlayersScreen';
import { PrepScreen } from '../prep/PrepScreen';
import { SettingsScreen } from '../settings/SettingsScreen';
import { SheetsScreen } from '../sheets/SheetsScreen';
import { ShipScreen } from '../ship/ShipScreen';
import { StockScreen } from '../stock/StockScreen';
import type { Route, Screen } from './route';

export { Palette } from './Palette';

export const SCREEN_VIEWS: Record<Exclude<Screen, 'bridge'>, ComponentType<Pick<Route, 'id'>>> = {
  party: PartyScreen,
  ship: ShipScreen,
  stock: StockScreen,
  jobs: JobsScreen,
  encounter: EncounterScreen,
  prep: PrepScreen,
  players: PlayersScreen,
  library: LibraryScreen,
  journal: JournalScreen,
  settings: SettingsScreen,
  sheets: SheetsScreen,
};
