import { QueryClientProvider } from '@tanstack/react-query';
import { Suspense } from 'react';
import { createRoot } from 'react-dom/client';
import { queryClient } from './api/queries';
import { recallViews } from './api/recall';
import { App } from './shell/App';
import { guardDoubleClick } from './shell/double-click';
import { loadFirstScreen } from './shell/first-screen';
import './theme/mantine.css';
import './theme/console.css';
import './controls/controls.css';

addEventListener('hashchange', recallViews);
addEventListener('click', guardDoubleClick, { capture: true });

void loadFirstScreen().then(() =>
  createRoot(document.querySelector('#root') ?? document.body).render(
    <QueryClientProvider client={queryClient}>
      <Suspense>
        <App />
      </Suspense>
    </QueryClientProvider>,
  ),
);
