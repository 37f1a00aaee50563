type Stroke = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

/**
 * Names a key press, such as `mod+shift+z`. A Latin letter counts as printed, so QWERTZ and Dvorak work;
 * on any other layout the key's position does, so Ctrl+Я undoes.
 */
export function strokeOf({ key, code, ctrlKey, metaKey, altKey, shiftKey }: Stroke): string {
  if (key === '?') return '?';
  const byPosition = /^(?:Key|Digit)(.)$/.exec(code)?.[1];
  const name = /^[a-z]$/i.test(key) ? key : (byPosition ?? key);
  return [(ctrlKey || metaKey) && 'mod', altKey && 'alt', shiftKey && 'shift', name.toLowerCase()]
    .filter(Boolean)
    .join('+');
}

const TEXTLESS_INPUTS = new Set(['checkbox', 'radio', 'button', 'submit', 'file']);

export function isTextField(element: EventTarget | null): boolean {
  return (
    element instanceof HTMLTextAreaElement ||
    (element instanceof HTMLElement && element.isContentEditable) ||
    (element instanceof HTMLInputElement && !TEXTLESS_INPUTS.has(element.type))
  );
}
