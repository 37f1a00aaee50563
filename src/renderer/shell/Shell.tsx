import { memo, Suspense, useEffect, useState, type ReactNode } from 'react';
import { onDemand } from '../api/on-demand';
import { useStatus, useView } from '../api/queries';
import { UnsavedBar } from '../parts/notes/Unsaved';
import { useRoute, type Route } from '../parts/routes/route';
import { useGameUi } from '../parts/slots/game-ui';
import { BridgeScreen } from '../screens/bridge/BridgeScreen';
import { openDialog } from '../ui/Dialog';
import { isTextField } from '../ui/keys';
import { useShortcuts, type Shortcut } from '../ui/use-shortcuts';
import { useWords } from '../ui/words';
import { AsideBar } from './AsideBar';
import { Navigation } from './Navigation';
import { ParkedPromptBar, PromptBar } from './PromptBar';
import { Readout } from './Readout';
import { Recovery } from './Recovery';
import { StopBar } from './StopBar';
import { TopBar } from './TopBar';
import { KeysDialog } from './help';
import { SHORTCUTS } from './shortcuts';
import './shell.css';

const SHOW_KEYS: Shortcut = { strokes: ['?'], run: () => openDialog(<KeysDialog />) };

/** An idle callback would come sooner, and take a processor from the painting. */
const FIRST_PAINT_MILLISECONDS = 100;

const later = onDemand(() => import('./screens'));

/** A new screen takes the focus, so that Tab starts in it and Page Down scrolls it. */
function arrive(main: HTMLElement | null): void {
  const holder = document.activeElement;
  if (!isTextField(holder) && !holder?.closest('main, .prompt, [role=dialog]')) main?.focus();
}

const CurrentScreen = memo(function CurrentScreen({ screen, id }: Route): ReactNode {
  if (screen === 'bridge') return <BridgeScreen />;
  const View = later.use().SCREEN_VIEWS[screen];
  return <View id={id} />;
});

/** Loads the other screens too: after the first paint, and before the first click. */
function LaterPalette(): ReactNode {
  const [parts, setParts] = useState<Awaited<ReturnType<typeof later.load>>>();
  useEffect(() => void setTimeout(() => void later.load().then(setParts), FIRST_PAINT_MILLISECONDS), []);
  return parts && <parts.Palette />;
}

/** They follow their own queries, and need not be drawn again with the frame. */
const [TOP_BAR, READOUT, PALETTE] = [
  <TopBar key="top" />,
  <Readout key="readout" />,
  <LaterPalette key="palette" />,
];

export function Shell(): ReactNode {
  const { t, say } = useWords();
  const { campaign, prompt, promptEvents, stop, now, parked, aside } = useStatus();
  const { screen, id } = useRoute();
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
      {TOP_BAR}
      <Navigation current={screen} campaignName={name} />
      <UnsavedBar />
      {aside && <AsideBar {...aside} />}
      <Suspense>{stop && <StopBar stop={stop} now={now} withNotes={screen !== 'decks'} />}</Suspense>
      <Suspense>
        <main key={screen} ref={arrive} tabIndex={-1} aria-label={t(`screen.${screen}`)}>
          <Recovery>
            <CurrentScreen screen={screen} id={id} />
          </Recovery>
        </main>
      </Suspense>
      {prompt ? (
        <PromptBar key={prompt.key} prompt={prompt} soFar={promptEvents} />
      ) : (
        parked > 0 && <ParkedPromptBar />
      )}
      {READOUT}
      {PALETTE}
    </div>
  );
}
