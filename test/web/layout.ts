import { join } from 'node:path';

export const PHONES = [
  { width: 360, height: 640 },
  { width: 844, height: 390 },
];
const SMALL_SCREENS = [...PHONES, { width: 768, height: 1024 }];

/** Runs in the page. Names each text, card or control that is cut off, spills or lies on another. */
function findFaults() {
  const SLACK = 1.5;
  const CONTROLS = 'button, select, .button, .field-box, .runners label, .hole, .board, .chips';
  const BOXES = `${CONTROLS}, li, .hand, .felt, .panel, .machine, .masthead, body`;
  // These are hidden or shortened on purpose.
  const EXEMPT =
    '.unseen, .seed code, .contest-strip :is(h1, .tag), .course, .reels, .coins, svg, option, noscript';
  const root = document.querySelector('dialog') ?? document.body;
  const shown = (element) => element.checkVisibility() && !element.closest(EXEMPT);
  const items = [...root.querySelectorAll(CONTROLS)].filter(shown).map((element) => ({
    element,
    parent: element.parentElement,
    name: `<${element.className || element.tagName}> ${element.textContent}`,
    box: element.getBoundingClientRect(),
  }));
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { parentElement: element, textContent: name } = texts.currentNode;
    if (!name.trim() || !shown(element)) continue;
    const range = new Range();
    range.selectNode(texts.currentNode);
    for (const { left, right, top, bottom, height } of range.getClientRects()) {
      // A line's box is taller than its letters.
      const box = { left, right, top: top + height / 5, bottom: bottom - height / 5 };
      items.push({ element, parent: element, name, box });
    }
  }

  const faults = [];
  for (const [index, { element, parent, name, box }] of items.entries()) {
    for (let outer = parent; outer; outer = outer.parentElement) {
      if (!outer.matches(BOXES) && getComputedStyle(outer).overflow === 'visible') continue;
      const edge = outer.getBoundingClientRect();
      const scrolls = outer.matches('.scroller, dialog');
      const across = Math.max(edge.left - box.left, box.right - edge.right);
      const down = scrolls ? 0 : Math.max(edge.top - box.top, box.bottom - edge.bottom);
      if (Math.max(across, down) > SLACK) faults.push(`${name} leaves .${outer.className}`);
      if (scrolls) break;
    }
    for (const other of items.slice(index + 1)) {
      if (element.contains(other.element) || other.element.contains(element)) continue;
      if (element.closest('.scroller') !== other.element.closest('.scroller')) continue;
      const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
      const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
      if (Math.min(across, down) > SLACK) faults.push(`${name} meets ${other.name}`);
    }
  }
  return faults;
}

/**
 * Nothing is covered or clipped on a phone, either way up, or on a tablet.
 * `inView` are selectors of what must also need no scrolling.
 * With SCREENSHOTS set, that folder gets a picture of each.
 */
export async function expectClear(page, state, inView = []) {
  for (const size of SMALL_SCREENS) {
    await page.setViewportSize(size);
    await page.waitForFunction(hasSettled, size.width);
    await page.evaluate('scrollTo(0, 0)');
    const where = `${state} at ${size.width}`;
    if (process.env.SCREENSHOTS) {
      await page.screenshot({ path: join(process.env.SCREENSHOTS, `${where}.png`) });
    }
    const faults = await page.evaluate(findFaults);
    for (const selector of inView) {
      const { y, height } = await page.locator(selector).boundingBox();
      if (y + height > size.height) faults.push(`${selector} ends at ${y + height}`);
    }
    expect({ where, faults }).toEqual({ where, faults: [] });
  }
}

/** No text is under 11 pixels on a phone, either way up. */
export async function expectLegible(page, state) {
  for (const size of PHONES) {
    await page.setViewportSize(size);
    const where = `${state} at ${size.width}`;
    expect({ where, tiny: await page.evaluate(findTinyText) }).toEqual({ where, tiny: [] });
  }
}

function findTinyText() {
  const hasText = ({ childNodes }) =>
    [...childNodes].some((node) => node instanceof Text && node.data.trim());
  return [...document.querySelectorAll('body *:not(svg *, .unseen)')]
    .filter((element) => hasText(element) && element.checkVisibility())
    .filter((element) => parseFloat(getComputedStyle(element).fontSize) < 11)
    .map((element) => element.textContent);
}

function hasSettled(width) {
  const arriving = (animation) => ['arrive', 'deal', 'drop'].includes(animation.animationName);
  return innerWidth === width && !document.getAnimations().some(arriving);
}
