import { redo, send, undo } from '../api/commands';
import { diceTrayOpen } from '../parts/dice/DiceTray';
import { openLine } from '../parts/journal/LineDialog';
import { toggleBlank } from '../parts/players/showing';
import { openReference } from '../parts/reference/RuleLink';
import { go } from '../parts/routes/route';
import { jumpToPart, openNearestMenu } from '../ui/focus';
import type { NamedShortcut } from '../ui/use-shortcuts';
import { QUICK_ADVANCES, TYPED_TIME_ID } from './ClockControls';
import { NAVIGATION } from './Navigation';
import { openPalette } from './palette-store';

export const SHORTCUTS: NamedShortcut[] = [
  { strokes: ['mod+k'], label: 'menu.search', anywhere: true, run: openPalette },
  { strokes: ['mod+z'], label: 'menu.undo', run: () => void undo() },
  { strokes: ['mod+shift+z', 'mod+y'], label: 'menu.redo', run: () => void redo() },
  ...QUICK_ADVANCES.map(({ seconds, key, label }) => ({
    strokes: [key],
    label,
    run: () => send('clock.advance', { seconds }),
  })),
  { strokes: ['t'], label: 'clock.typed', run: () => document.getElementById(TYPED_TIME_ID)?.focus() },
  { strokes: ['n'], label: 'clock.next', run: () => send('clock.next', {}) },
  { strokes: ['c'], label: 'clock.continueKey', run: () => send('clock.continue', {}) },
  { strokes: ['d'], label: 'dice.title', run: () => diceTrayOpen.set(true) },
  { strokes: ['j'], label: 'line.write', run: () => openLine() },
  { strokes: ['mod+j'], label: 'line.writeAnywhere', anywhere: true, run: () => openLine() },
  { strokes: ['f1'], label: 'reference.title', anywhere: true, run: () => openReference() },
  { strokes: ['f6'], label: 'keys.nextPart', anywhere: true, run: () => jumpToPart(1) },
  { strokes: ['shift+f6'], label: 'keys.previousPart', anywhere: true, run: () => jumpToPart(-1) },
  { strokes: ['.'], label: 'keys.menu', run: openNearestMenu },
  { strokes: ['alt+p'], label: 'screen.players', anywhere: true, run: () => go('players') },
  { strokes: ['b'], label: 'players.blankKey', run: toggleBlank },
  ...NAVIGATION.map(({ screen, key }): NamedShortcut => ({
    strokes: [`alt+${key}`],
    label: `screen.${screen}`,
    anywhere: true,
    run: () => go(screen),
  })),
];
