import type { Page } from '@playwright/test';
import axe from 'axe-core';

async function axeFindings(page: Page, within: string) {
  // Evaluated, since the content security policy refuses a script tag.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  return page.evaluate(async (part) => {
    const { violations } = await window.axe.run(part, { resultTypes: ['violations'] });
    return violations.flatMap(({ id, nodes }) =>
      nodes
        .filter(({ impact }) => impact === 'serious' || impact === 'critical')
        .map(({ html, failureSummary }) => `${id}: ${html.slice(0, 200)} ${failureSummary}`),
    );
  }, within);
}

/** Runs in the page. Finds what scrolls sideways, and controls that are cut off or hide their focus. */
function layoutFindings() {
  const found = [];
  const report = (fault, element) =>
    found.push(
      `${fault}: ${element.cloneNode().outerHTML.slice(0, 160)} ${element.textContent.slice(0, 40)}`,
    );
  const spills = (box) => box.scrollWidth > box.clientWidth + 1;
  const scope = document.querySelector('[role=dialog]') ?? document.body;

  for (const box of [scope, ...scope.querySelectorAll('*')]) {
    const scrolls = /auto|scroll/.test(getComputedStyle(box).overflowX);
    if ((scrolls || box.matches('body, .panel, .mantine-Button-label')) && spills(box))
      report('too wide', box);
    const { width, height } = box.getBoundingClientRect();
    if (width < 24 && height > 60 && box.innerText?.length > 5) report('squeezed', box);
  }

  const hasRing = (element) => element && getComputedStyle(element).outlineStyle !== 'none';
  const before = document.activeElement;
  for (const control of scope.querySelectorAll(
    'a[href], button, input, select, textarea, [contenteditable=true], [tabindex="0"]',
  )) {
    if (control.disabled || !control.checkVisibility() || control.matches('[tabindex="-1"]')) continue;
    control.focus({ focusVisible: true });
    // Switches and segments are unseen inputs that lend their ring to what is drawn beside them.
    const drawn = getComputedStyle(control).opacity === '0' ? control.nextElementSibling : control;
    if (!hasRing(drawn) && !hasRing(control.closest('.mantine-Input-input')))
      report('no focus ring', control);
    const { left, right, width } = (drawn ?? control).getBoundingClientRect();
    if (width < 8 || left < 0 || right > innerWidth + 1) report('cut off', control);
  }
  document.activeElement.blur();
  before.focus();
  return found;
}

/** All that keeps somebody from using the page as it stands. `within` spares axe what it has seen. */
export async function audit(page: Page, within = 'html') {
  await page.evaluate(async () => {
    await document.fonts.ready;
    // A colour on its way to another is neither's contrast.
    for (const animation of document.getAnimations())
      if (animation instanceof CSSTransition) animation.finish();
  });
  return [...(await axeFindings(page, within)), ...(await page.evaluate(layoutFindings))];
}
