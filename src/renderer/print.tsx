// The hidden page that sheets are printed from.
import './theme/fonts.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { Suspense, useEffect, type ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import type { PrintRequest } from '#preload/bridge';
import { queryClient } from './api/queries';
import { Sheets } from './sheets/Sheets';

const readRequest: (text: string) => PrintRequest = JSON.parse;
const request = readRequest(decodeURIComponent(location.hash.slice(1)));
const { promise, resolve } = Promise.withResolvers<string | null>();
window.sheetsReady = promise;

async function announceWhenLoaded(): Promise<void> {
  // Fonts start loading only once there is a layout that needs them.
  document.body.getBoundingClientRect();
  await Promise.allSettled([document.fonts.ready, ...Array.from(document.images, (image) => image.decode())]);
  resolve(null);
}

/** Its effect runs only when everything beside it in the same Suspense has its data. */
function Announcer(): ReactNode {
  useEffect(() => void announceWhenLoaded(), []);
  return null;
}

createRoot(document.querySelector('#root') ?? document.body, {
  onUncaughtError: (error) => resolve(String(error)),
}).render(
  <QueryClientProvider client={queryClient}>
    <style>{`@page { size: ${request.paper}; margin: 12mm } body { margin: 0 }`}</style>
    <Suspense>
      <Sheets request={request} />
      <Announcer />
    </Suspense>
  </QueryClientProvider>,
);
