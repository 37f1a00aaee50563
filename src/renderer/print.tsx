// The hidden page that sheets are printed from.
import { QueryClientProvider } from '@tanstack/react-query';
import { prerender } from 'react-dom/static';
import type { PrintRequest } from '#preload/bridge';
import { queryClient } from './api/queries';
import { Sheets } from './sheets/Sheets';
import { loadFonts } from './theme/fonts';

const fontsLoading = loadFonts('ru');

/** Paper needs no live tree, and static rendering fetches for all sheets side by side. */
async function layOut(request: PrintRequest): Promise<null> {
  const { prelude } = await prerender(
    <QueryClientProvider client={queryClient}>
      <style>{`@page { size: ${request.paper}; margin: 12mm } body { margin: 0 }`}</style>
      <Sheets request={request} />
    </QueryClientProvider>,
  );
  await fontsLoading;
  document.body.innerHTML = await new Response(prelude).text();
  // Any other font starts loading only once there is a layout that needs it.
  document.body.getBoundingClientRect();
  await Promise.allSettled([document.fonts.ready, ...Array.from(document.images, (image) => image.decode())]);
  return null;
}

window.layOutSheets = (request) => layOut(request).catch(String);
