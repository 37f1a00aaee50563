import { MantineProvider } from '@mantine/core';
import { useColorScheme, useWindowEvent } from '@mantine/hooks';
import { Notifications } from '@mantine/notifications';
import { Suspense, useEffect, type ReactNode } from 'react';
import { useCalendar, useDesk } from '../api/queries';
import { TroubleDialog } from '../parts/backups/Trouble';
import { useArrivals } from '../parts/exchange/use-arrivals';
import { StartScreen } from '../screens/start/StartScreen';
import { DialogSlot } from '../ui/Dialog';
import { keepFocus } from '../ui/focus';
import { submitOnEnter } from '../ui/keys';
import { cssVariables, theme, unstoredScheme } from '../ui/theme/theme';
import { WordsProvider } from '../ui/words';
import { Recovery } from './Recovery';
import { Shell } from './Shell';
import { WorkBar } from './WorkBar';
import { handleSignal } from './signals';

export function App(): ReactNode {
  const { path, serial, language, problem, theme: chosen } = useDesk();
  const system = useColorScheme('dark', { getInitialValueInEffect: false });

  useEffect(() => window.hullwatch.onSignal(handleSignal), []);
  useEffect(() => void (document.documentElement.lang = language), [language]);
  useEffect(keepFocus, []);
  useWindowEvent('keydown', submitOnEnter);
  useArrivals(path !== null, language);
  const calendar = useCalendar(path !== null);

  return (
    <MantineProvider
      theme={theme}
      withGlobalClasses={false}
      colorSchemeManager={unstoredScheme}
      cssVariablesResolver={cssVariables}
      forceColorScheme={chosen === 'system' ? system : chosen}
    >
      <WordsProvider language={language} calendar={calendar}>
        <Notifications position="bottom-right" limit={3} transitionDuration={0} className="notices" />
        <Recovery key={serial}>
          <Suspense>{path === null ? <StartScreen /> : <Shell />}</Suspense>
          <DialogSlot />
        </Recovery>
        <WorkBar />
        {problem && path !== null && <TroubleDialog problem={problem} />}
      </WordsProvider>
    </MantineProvider>
  );
}
