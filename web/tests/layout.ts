// Finds the words on a page that cannot be read where they have been put.

import type { Page } from "playwright-core";

/** Runs in the page. Gives words that are cut off, spill from a button, or lie on other words. */
function findFaults(): string[] {
  const slack = 2;
  const top = document.querySelector("dialog[open]") ?? document.body;
  // These scroll sideways by design, and the keyboard can reach them.
  const scrollers = ".scroller, .wide";
  const faults = new Set<string>();
  const lines: { box: DOMRect; layer: Element; words: string }[] = [];

  const walker = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const parent = walker.currentNode.parentElement;
    const words = walker.currentNode.textContent?.trim().slice(0, 30);
    if (!words || !parent?.checkVisibility() || parent.closest("svg, textarea")) continue;
    const around: Element[] = [];
    for (let each: Element | null = parent; each; each = each.parentElement) {
      around.push(each);
      if (each === top) break;
    }
    if (around.some((each) => getComputedStyle(each).clipPath !== "none")) continue;
    const frames = around.filter(
      (each) => each.matches("body, button") || getComputedStyle(each).overflowX !== "visible",
    );
    // Words may pass beneath something that floats, or out of sight in a list that scrolls.
    const layer =
      around.find((each) => {
        const { position, overflowY } = getComputedStyle(each);
        return !["static", "relative"].includes(position) || overflowY !== "visible";
      }) ?? top;

    const range = document.createRange();
    range.selectNode(walker.currentNode);
    for (const box of range.getClientRects()) {
      // A line's box is taller than its letters.
      const letters = new DOMRect(box.x, box.y + box.height / 4, box.width, box.height / 2);
      lines.push({ box: letters, layer, words });
      for (const frame of frames) {
        if (frame.matches(scrollers)) break;
        const room = frame.getBoundingClientRect();
        if (box.left < room.left - slack || box.right > room.right + slack)
          faults.add(`"${words}" is too wide for ${frame.className || frame.tagName}`);
      }
    }
  }

  for (const [at, a] of lines.entries()) {
    for (const b of lines.slice(0, at)) {
      const across = Math.min(a.box.right, b.box.right) - Math.max(a.box.left, b.box.left);
      const down = Math.min(a.box.bottom, b.box.bottom) - Math.max(a.box.top, b.box.top);
      if (a.layer === b.layer && across > slack && down > slack)
        faults.add(`"${a.words}" lies on "${b.words}"`);
    }
  }
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) faults.add("The page scrolls sideways");
  return [...faults];
}

export const layoutFaults = (page: Page) => page.evaluate(findFaults);
