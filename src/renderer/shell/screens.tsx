// All that loads once the Bridge has been drawn.
import type { ComponentType } from 'react';
import { GAME_SHEETS } from '../games/sheets';
import type { Route, Screen } from '../parts/routes/route';
import { ChartScreen } from '../screens/chart/ChartScreen';
import { DecksScreen } from '../screens/decks/DecksScreen';
import { EncounterScreen } from '../screens/encounter/EncounterScreen';
import { JobsScreen } from '../screens/jobs/JobsScreen';
import { JournalScreen } from '../screens/journal/JournalScreen';
import { LibraryScreen } from '../screens/library/LibraryScreen';
import { PartyScreen } from '../screens/party/PartyScreen';
import { PhonesScreen } from '../screens/phones/PhonesScreen';
import { PlayersScreen } from '../screens/players/PlayersScreen';
import { PostScreen } from '../screens/post/PostScreen';
import { PrepScreen } from '../screens/prep/PrepScreen';
import { SettingsScreen } from '../screens/settings/SettingsScreen';
import { SheetsScreen } from '../screens/sheets/SheetsScreen';
import { ShipScreen } from '../screens/ship/ShipScreen';
import { StockScreen } from '../screens/stock/StockScreen';
import { handleSignal } from './signals';

export { Palette } from './Palette';

export const SCREEN_VIEWS: Record<Exclude<Screen, 'bridge'>, ComponentType<Pick<Route, 'id'>>> = {
  party: PartyScreen,
  ship: ShipScreen,
  decks: DecksScreen,
  chart: ChartScreen,
  stock: StockScreen,
  jobs: JobsScreen,
  encounter: EncounterScreen,
  prep: PrepScreen,
  players: PlayersScreen,
  phones: PhonesScreen,
  post: PostScreen,
  library: LibraryScreen,
  journal: JournalScreen,
  settings: () => <SettingsScreen onMenu={handleSignal} />,
  sheets: ({ id }) => <SheetsScreen id={id} games={GAME_SHEETS} />,
};
