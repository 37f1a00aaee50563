// The page of a player's phone, and of a television. It knows only what the server sends its seat.
import './no-eval';
import { createRoot } from 'react-dom/client';
import '../ui/theme/fonts.css';
import '../ui/theme/console.css';
import { keepConnected } from './connection';
import { Page } from './Page';
import './phone.css';

const light = matchMedia('(prefers-color-scheme: light)');

function followTheme(): void {
  document.documentElement.dataset['mantineColorScheme'] = light.matches ? 'light' : 'dark';
}

followTheme();
light.addEventListener('change', followTheme);
// Another code, scanned into the same tab, is another seat.
addEventListener('hashchange', () => location.reload());
keepConnected();
createRoot(document.querySelector('#root') ?? document.body).render(<Page />);
