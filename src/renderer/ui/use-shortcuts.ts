import { useWindowEvent } from '@mantine/hooks';
import type { WordKey } from '#rules/core/words';
import { isDialogKey, isDialogOpen } from './Dialog';
import { isTextField, spellsOption, strokeOf, typesCharacter } from './keys';

export interface Shortcut {
  strokes: string[];
  /** It also works while typing. */
  anywhere?: boolean;
  run: () => void;
}

let lastLetter: { list: HTMLSelectElement; at: number } | undefined;

/** Typing “Hanna” into a list picks her, and does not move the clock by an hour and then to two events. */
function typesAhead({ target, key, ctrlKey, metaKey, altKey, timeStamp }: KeyboardEvent): boolean {
  if (!(target instanceof HTMLSelectElement) || ctrlKey || metaKey || altKey) return false;
  const options = [...target.options].map(({ text }) => text);
  const spells = spellsOption(
    key,
    options,
    lastLetter?.list === target ? timeStamp - lastLetter.at : Infinity,
  );
  if (spells) lastLetter = { list: target, at: timeStamp };
  return spells;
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
  // The Escape that closed the dice tray arrives here afterwards, and must not also cancel a prompt.
  if (target instanceof Element && target.closest('[role=dialog]') && stroke === 'escape') return true;
  if (target instanceof Element && target.matches('select, [type=radio]') && stroke.startsWith('arrow'))
    return true;
  return (
    isTextField(target) ||
    (target instanceof Element && target.closest('[role=menu]') !== null && !stroke.includes('mod+'))
  );
}

/** Keys of a dialog, which work wherever its focus is except in a field or a list. */
export function useDialogKeys(shortcuts: Shortcut[]): void {
  useWindowEvent('keydown', (event) => {
    if (event.target instanceof HTMLSelectElement || isTextField(event.target)) return;
    shortcuts.find(({ strokes }) => strokes.includes(strokeOf(event)))?.run();
  });
}

export function useShortcuts(shortcuts: Shortcut[]): void {
  useWindowEvent('keydown', (event) => {
    if (typesAhead(event) || (isTextField(event.target) && typesCharacter(event))) return;
    const stroke = strokeOf(event);
    const shortcut = shortcuts.find(({ strokes }) => strokes.includes(stroke));
    if (
      !shortcut ||
      event.defaultPrevented ||
      isDialogKey(event) ||
      isDialogOpen() ||
      (!shortcut.anywhere && belongsToTarget(event, stroke))
    )
      return;
    event.preventDefault();
    shortcut.run();
  });
}

export type NamedShortcut = Shortcut & { label: WordKey };
