type Stroke = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

/**
 * Names a key press, such as `mod+shift+z`. A Latin letter counts as printed, so QWERTZ and Dvorak work;
 * on any other layout the key's position does, so Ctrl+Я undoes.
 */
export function strokeOf({ key, code, ctrlKey, metaKey, altKey, shiftKey }: Stroke): string {
  if (key === '?') return '?';
  // Plus needs Shift on most layouts, and shares its key with the equals sign.
  if (!ctrlKey && !metaKey && !code.startsWith('Digit') && (key === '+' || key === '=')) return 'plus';
  const byPosition = /^(?:Key|Digit)(.)$/.exec(code)?.[1];
  const name = /^[a-z]$/i.test(key) ? key : (byPosition ?? key);
  return [(ctrlKey || metaKey) && 'mod', altKey && 'alt', shiftKey && 'shift', name.toLowerCase()]
    .filter(Boolean)
    .join('+');
}

/** Alt with the number pad types a character on Windows, and so does Option with any key on macOS. */
export function typesCharacter(
  { code, altKey, ctrlKey, metaKey }: Stroke,
  platform = navigator.userAgent,
): boolean {
  return altKey && !ctrlKey && !metaKey && (code.startsWith('Numpad') || platform.includes('Mac'));
}

/** The browser forgets what was typed into a list after this long. */
const TYPE_AHEAD_MILLISECONDS = 1000;

/** Whether a key spells a line of a list: it begins one, or follows hard on a letter that did. */
export function spellsOption(key: string, options: string[], sinceLastLetter: number): boolean {
  return (
    /^\p{L}$/u.test(key) &&
    (sinceLastLetter < TYPE_AHEAD_MILLISECONDS ||
      options.some((option) => option.toLowerCase().startsWith(key.toLowerCase())))
  );
}

/**
 * The browser sends a form on Enter only from a field that is typed in. This adds lists, which Space still opens,
 * and counters; and Ctrl+Enter from anywhere in the form.
 */
export function submitOnEnter(event: KeyboardEvent): void {
  const { key, ctrlKey, metaKey, target } = event;
  if (key !== 'Enter' || event.defaultPrevented || !(target instanceof Element)) return;
  const form = target.closest('form:has([type=submit])');
  const chooses = target.matches('select, [role=slider], [role=spinbutton]');
  if (!(form instanceof HTMLFormElement) || !(chooses || ctrlKey || metaKey)) return;
  event.preventDefault();
  form.requestSubmit();
}

const TEXTLESS_INPUTS = new Set(['checkbox', 'radio', 'button', 'submit', 'file']);

/** Whether keys go to its text. A value edited in place gives them up while it rests. */
export function isTextField(element: EventTarget | null): boolean {
  if (element instanceof Element && element.hasAttribute('data-resting')) return false;
  return (
    element instanceof HTMLTextAreaElement ||
    (element instanceof HTMLElement && element.isContentEditable) ||
    (element instanceof HTMLInputElement && !TEXTLESS_INPUTS.has(element.type))
  );
}
