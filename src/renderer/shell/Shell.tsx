import './shell.css';
import { Suspense, useEffect, type ComponentType, type ReactNode } from 'react';
import { useStatus, useView } from '../api/queries';
import { useWords } from '../api/words';
import { BridgeScreen } from '../bridge/BridgeScreen';
import { openDialog } from '../controls/Dialog';
import { EncounterScreen } from '../encounter/EncounterScreen';
import { useGameUi } from '../games';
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
import { KeysDialog } from './help';
import { Navigation } from './Navigation';
import { Palette } from './Palette';
import { PromptBar } from './PromptBar';
import { Readout } from './Readout';
import { Recovery } from './Recovery';
import { useRoute, type Route, type Screen } from './route';
import { SHORTCUTS } from './shortcuts';
import { StopBar } from './StopBar';
import { TopBar } from './TopBar';
import { useShortcuts, type Shortcut } from './use-shortcuts';

const SCREEN_VIEWS: Record<Screen, ComponentType<Pick<Route, 'id'>>> = {
  bridge: BridgeScreen,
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

const SHOW_KEYS: Shortcut = { strokes: ['?'], run: () => openDialog(<KeysDialog />) };

export function Shell(): ReactNode {
  const { t, say } = useWords();
  const { campaign, prompt, promptEvents, stop, now } = useStatus();
  const { screen, id } = useRoute();
  const View = SCREEN_VIEWS[screen];
  const name = say(campaign.name);

  useShortcuts([...SHORTCUTS, ...useGameUi().shortcuts, SHOW_KEYS]);
  // Loaded with the shell, so that no tooltip or readout ever waits for it.
  useView('view.catalogue', {});
  useEffect(() => {
    document.title = `${name} — Hullwatch`;
    return () => void (document.title = 'Hullwatch');
  }, [name]);

  return (
    <div className="shell">
      <TopBar />
      <Navigation current={screen} campaignName={name} />
      <Suspense>{stop && <StopBar stop={stop} now={now} />}</Suspense>
      <Suspense>
        <main key={screen} aria-label={t(`screen.${screen}`)}>
          <Recovery>
            <View id={id} />
          </Recovery>
        </main>
      </Suspense>
      {prompt && <PromptBar key={JSON.stringify(prompt)} prompt={prompt} soFar={promptEvents} />}
      <Readout />
      <Palette />
    </div>
  );
}
