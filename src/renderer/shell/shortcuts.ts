import { spotlight } from '@mantine/spotlight';
import type { WordKey } from '#rules/core/words';
import { redo, send, undo } from '../api/commands';
import { isDialogOpen } from '../controls/Dialog';
import { diceTrayOpen } from './DiceTray';
import { isTextField, strokeOf } from './keys';
import { NAVIGATION } from './Navigation';
import { go } from './route';
import { QUICK_ADVANCES, TYPED_TIME_ID } from './ClockControls';

export interface Shortcut {
  strokes: string[];
  label: WordKey;
  /** It also works while typing. */
  anywhere?: boolean;
  run: () => void;
}

export const SHORTCUTS: Shortcut[] = [
  { strokes: ['mod+k'], label: 'menu.search', anywhere: true, run: spotlight.open },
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
  ...NAVIGATION.map(({ screen }, index): Shortcut => ({
    strokes: [`alt+${index + 1}`],
    label: `screen.${screen}`,
    anywhere: true,
    run: () => go(screen),
  })),
];

/** Letters typed into a field, a list or a menu belong to it. */
export function shortcutFor(event: KeyboardEvent, shortcuts: Shortcut[]): Shortcut | undefined {
  const stroke = strokeOf(event);
  const shortcut = shortcuts.find(({ strokes }) => strokes.includes(stroke));
  if (!shortcut || isDialogOpen()) return undefined;
  const { target } = event;
  const inList =
    target instanceof Element && target.closest('select, [role=menu]') !== null && !stroke.includes('+');
  return shortcut.anywhere || !(isTextField(target) || inList) ? shortcut : undefined;
}
