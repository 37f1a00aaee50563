// The page of the players' screen. It knows only what main sends it.
import { createRoot } from 'react-dom/client';
import { Stage } from './parts/stage/Stage';
import { WordsProvider } from './ui/words';
import './ui/theme/fonts.css';

const root = createRoot(document.querySelector('#root') ?? document.body);
document.body.style.margin = '0';

window.hullwatchPlayers.listen((broadcast) => {
  const language = broadcast?.language ?? 'en';
  document.documentElement.lang = language;
  root.render(
    <WordsProvider language={language} calendar={broadcast?.scene.calendar}>
      <main style={{ height: '100vh' }}>
        <Stage scene={broadcast?.scene ?? null} />
      </main>
    </WordsProvider>,
  );
});
