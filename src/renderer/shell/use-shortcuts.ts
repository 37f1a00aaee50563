import { useWindowEvent } from '@mantine/hooks';
import { isDialogOpen } from '../controls/Dialog';
import { isTextField, strokeOf } from './keys';

export interface Shortcut {
  strokes: string[];
  /** It also works while typing. */
  anywhere?: boolean;
  run: () => void;
}

/** Keys typed into a field, a list or a menu belong to it; but an empty field has nothing of its own to undo. */
function belongsToTarget({ target }: KeyboardEvent, stroke: string): boolean {
  if (
    target instanceof HTMLInputElement &&
    target.value === '' &&
    target.closest('.prompt') &&
    stroke.startsWith('mod+')
  )
    return false;
  // The Escape that closed a dialog arrives here afterwards, and must not also cancel a prompt.
  if (target instanceof Element && target.closest('[role=dialog]') && stroke === 'escape') return true;
  if (target instanceof Element && target.matches('select, [type=radio]') && stroke.startsWith('arrow'))
    return true;
  return (
    isTextField(target) ||
    (target instanceof Element && target.closest('[role=menu]') !== null && !stroke.includes('mod+'))
  );
}

export function useShortcuts(shortcuts: Shortcut[]): void {
  useWindowEvent('keydown', (event) => {
    const stroke = strokeOf(event);
    const shortcut = shortcuts.find(({ strokes }) => strokes.includes(stroke));
    if (
      !shortcut ||
      event.defaultPrevented ||
      isDialogOpen() ||
      (!shortcut.anywhere && belongsToTarget(event, stroke))
    )
      return;
    event.preventDefault();
    shortcut.run();
  });
}
