// Keeps the keyboard's place when whatever had the focus is closed, removed or disabled.

const CONTROLS = 'a[href], button, input, select, textarea, [contenteditable=true], [tabindex="0"]';

/** An element and all around it, innermost first, each with what followed it: any of them may be gone later. */
type Trail = { element: HTMLElement; next: Element | null }[];

let last: Trail = [];
let lastOnScreen: Trail = [];
let busy = false;

function trailOf(element: HTMLElement | null): Trail {
  if (!element) return [];
  const outermost = element.matches('main, [role=dialog], .prompt');
  return [
    { element, next: outermost ? null : element.nextElementSibling },
    ...(outermost ? [] : trailOf(element.parentElement)),
  ];
}

function isUsable(element: Element | null | undefined): element is HTMLElement {
  return element instanceof HTMLElement && element.checkVisibility() && !element.matches(':disabled');
}

/** It also focuses what is no control: there Enter does nothing, and Tab goes on from the place. */
function park(element: HTMLElement): void {
  if (!element.matches(`${CONTROLS}, [tabindex]`)) {
    element.tabIndex = -1;
    element.dataset.parked = '';
    element.addEventListener('blur', () => element.removeAttribute('tabindex'), { once: true });
  }
  element.focus({ preventScroll: true });
}

/** Goes to the start of the trail, or to the nearest place that is left of it. */
function retrace(trail: Trail, exactly: boolean): boolean {
  const [start] = trail;
  if (exactly && isUsable(start?.element)) park(start.element);
  else {
    const near = trail
      .map(({ element, next }) => (element.isConnected ? element : next))
      .find((each) => isUsable(each) && !each.matches(CONTROLS));
    if (!isUsable(near)) return false;
    park(near);
  }
  return true;
}

/** Takes the focus back to where it last was on the screen; unless `exactly`, beside that control and not on it. */
export function returnToScreen(exactly = true): void {
  const waiting = document.querySelector<HTMLElement>('[data-wants-focus]');
  if (waiting) waiting.focus();
  else if (!retrace(lastOnScreen, exactly)) retrace(trailOf(document.querySelector('main')), true);
}

function recover(): void {
  const lost = last[0]?.element;
  const wasBusy = busy;
  // A button that is disabled only while it works gets the focus back afterwards.
  busy = Boolean(lost?.isConnected && lost.hasAttribute('data-loading'));
  if (document.activeElement !== document.body || busy) return;
  if (isUsable(lost)) return wasBusy ? lost.focus() : undefined;
  const within = last.at(-1)?.element;
  if (document.querySelector('[aria-modal=true]')) {
    if (within?.role === 'dialog') retrace(last, false);
  } else {
    // Prompts are answered with a run of Enters, and one too many must not press the button that began them.
    returnToScreen(!within?.matches('.prompt'));
  }
}

/** Watches the whole window, until the function that it returns is called. */
export function keepFocus(): () => void {
  function note({ target }: FocusEvent): void {
    if (!(target instanceof HTMLElement)) return;
    last = trailOf(target);
    if (target.closest('main')) lastOnScreen = last;
  }
  // A frame later, so that whatever moves the focus on purpose comes first.
  const observer = new MutationObserver(() => requestAnimationFrame(recover));
  observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ['disabled'] });
  document.addEventListener('focusin', note);
  return () => {
    observer.disconnect();
    document.removeEventListener('focusin', note);
  };
}

/** The parts of the window that F6 goes round. */
const PARTS = '.topbar, .stop, main, main h1, .panel, .tiles, .prompt';

/** Goes to the first control of the next part of the window, or of the one before. */
export function jumpToPart(step: 1 | -1): void {
  const firsts = [...document.querySelectorAll(PARTS)].flatMap(
    (part) =>
      [...part.querySelectorAll<HTMLElement>(CONTROLS)].find(
        (each) => each.tabIndex >= 0 && isUsable(each),
      ) ?? [],
  );
  const stops = step > 0 ? firsts : firsts.toReversed();
  const side = step > 0 ? Node.DOCUMENT_POSITION_FOLLOWING : Node.DOCUMENT_POSITION_PRECEDING;
  const from = document.activeElement ?? document.body;
  (stops.find((stop) => from.compareDocumentPosition(stop) & side) ?? stops[0])?.focus();
}

/** Opens the ⋯ menu of the row that the arrows have picked in a fight, or else the one nearest to the focus. */
export function openNearestMenu(): void {
  const picked = document.querySelector<HTMLElement>('[data-aimed=true]');
  for (const { element } of picked ? trailOf(picked) : lastOnScreen) {
    const button = element.querySelector<HTMLElement>('[data-actions]');
    if (!button) continue;
    button.focus();
    return button.click();
  }
}
