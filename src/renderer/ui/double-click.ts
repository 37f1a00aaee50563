const CONTROL = 'button, a, input, label, [role=menuitem], [role=option], [role=slider]';

let first: { control: Element | null; label: string } | undefined;

/** The second click of a double click counts only on the very control that the first one pressed, still saying the same. */
export function guardDoubleClick(event: MouseEvent): void {
  const control = event.target instanceof Element ? event.target.closest(CONTROL) : null;
  const label = control?.getAttribute('aria-label') ?? control?.textContent ?? '';
  if (event.detail < 2) first = { control, label };
  // A label passes its click on to its field, and Undo is meant to be pressed again and again.
  if (event.detail < 2 || !control || control.matches('input, label, .history *')) return;
  if (control === first?.control && label === first.label) return;
  event.preventDefault();
  event.stopPropagation();
}
