// The hidden page that sheets are printed from.
import { QueryClientProvider } from '@tanstack/react-query';
import { prerender } from 'react-dom/static';
import type { PrintRequest } from '#preload/bridge';
import { warmUp } from '#words/translator';
import { queryClient } from './api/queries';
import { GAME_SHEETS } from './games/sheets';
import { prefetchLists, Sheets } from './parts/sheets/Sheets';
import { ALPHABETS, ITALIC, loadFonts } from './ui/theme/fonts';

void loadFonts(ALPHABETS.ru);

/** A layout for the screen would take as long as the one for paper, and nobody sees it. */
const FOR_PAPER_ONLY = 'body { margin: 0 } @media screen { body { display: none } }';

/** Paper needs no live tree, and static rendering fetches for all sheets side by side. */
async function layOut(request: PrintRequest): Promise<null> {
  const fetching = prefetchLists(request);
  warmUp(request.language);
  await fetching;
  const { prelude } = await prerender(
    <QueryClientProvider client={queryClient}>
      <style>{`@page { size: ${request.paper}; margin: 12mm } ${FOR_PAPER_ONLY}`}</style>
      <Sheets request={request} games={GAME_SHEETS} />
    </QueryClientProvider>,
  );
  document.body.innerHTML = await new Response(prelude).text();
  const letters = [...new Set(document.body.textContent)].join('');
  await Promise.allSettled([
    loadFonts(letters),
    document.querySelector('em') && loadFonts(letters, ITALIC),
    ...Array.from(document.images, (image) => image.decode()),
  ]);
  return null;
}

window.layOutSheets = (request) => layOut(request).catch(String);
