import { Kbd } from '@mantine/core';
import type { ReactNode } from 'react';
import { useDesk } from '../api/queries';
import { GAME_UIS } from '../games/registry';
import { useGameUi } from '../parts/slots/game-ui';
import { Dialog } from '../ui/Dialog';
import type { NamedShortcut } from '../ui/use-shortcuts';
import { useWords } from '../ui/words';
import { SHORTCUTS } from './shortcuts';

/** The native menu, the shell, dialogs and prompts listen for these. */
const WINDOW_KEYS: Omit<NamedShortcut, 'run'>[] = [
  { strokes: ['mod+p'], label: 'screen.sheets' },
  { strokes: ['mod+=', 'mod+-', 'mod+0'], label: 'help.zoom' },
  { strokes: ['enter', 'mod+enter'], label: 'keys.submit' },
  { strokes: ['esc'], label: 'keys.cancel' },
  { strokes: ['plus', '-'], label: 'dice.keys.declare' },
  { strokes: ['1…9'], label: 'dice.keys.choose' },
  { strokes: ['s'], label: 'deck.keys.search' },
  { strokes: ['r'], label: 'deck.keys.return' },
  { strokes: ['?'], label: 'menu.keys' },
];

const SIGNS: Record<string, string> = { plus: '+', '-': '−' };

function keyCap(stroke: string): string {
  const names = stroke.replace('mod', navigator.userAgent.includes('Mac') ? '⌘' : 'ctrl').split('+');
  return names.map((name) => SIGNS[name] ?? name.charAt(0).toUpperCase() + name.slice(1)).join('+');
}

export function KeysDialog(): ReactNode {
  const { t } = useWords();
  const game = useGameUi();
  return (
    <Dialog title={t('menu.keys')} width={1200}>
      <ul className="keys">
        {[...SHORTCUTS, ...WINDOW_KEYS, ...game.shortcuts, ...game.ownKeys].map(({ strokes, label }) => (
          <li key={label} className="row">
            <span className="grow">{t(label)}</span>
            {strokes.map((stroke) => (
              <Kbd key={stroke}>{keyCap(stroke)}</Kbd>
            ))}
          </li>
        ))}
      </ul>
      <p className="hint">{t('help.inPlace')}</p>
    </Dialog>
  );
}

export function AboutDialog(): ReactNode {
  const { t } = useWords();
  const { version } = useDesk();
  return (
    <Dialog title={t('menu.about')}>
      <div className="column">
        <p className="title">Hullwatch {version}</p>
        <p>{t('app.tagline')}</p>
        <p>{t('app.licence')}</p>
        {Object.values(GAME_UIS)
          .flatMap((game) => game.use().notices ?? [])
          .map((notice) => (
            <p key={notice} className="dim" lang="en">
              {notice}
            </p>
          ))}
      </div>
    </Dialog>
  );
}
