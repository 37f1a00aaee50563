import { QueryClientProvider } from '@tanstack/react-query';
import { Suspense } from 'react';
import { createRoot } from 'react-dom/client';
import { queryClient } from './api/queries';
import { recallViews } from './api/recall';
import { GAME_UIS } from './games/registry';
import { GameUis } from './parts/slots/game-ui';
import { App } from './shell/App';
import { loadFirstScreen } from './shell/first-screen';
import { guardDoubleClick } from './ui/double-click';
import './ui/theme/mantine.css';
import './ui/theme/console.css';
import './ui/controls.css';

addEventListener('hashchange', recallViews);
addEventListener('click', guardDoubleClick, { capture: true });

void loadFirstScreen().then(() =>
  createRoot(document.querySelector('#root') ?? document.body).render(
    <QueryClientProvider client={queryClient}>
      <Suspense>
        <GameUis value={GAME_UIS}>
          <App />
        </GameUis>
      </Suspense>
    </QueryClientProvider>,
  ),
);
