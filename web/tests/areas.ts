// A player's hands and eyes, for the tests of battles in areas.

import type { Page } from "playwright-core";
import { expect } from "vitest";
import { acting, clickUnit, middleOf, selectUnit } from "./field";
import { button } from "./panels";

export const scenario = "alexander-v-darius";

export const placard = (page: Page, handle: string) =>
  page.locator(`.map-placard[data-of="${handle}"]`);

/** The kinds of the arrows on the map, with any that are faint as "past". */
export const arrowsOf = (page: Page, side: 0 | 1) =>
  expect.poll(() =>
    page
      .locator(`.map .map-mark.of-side-${side}`)
      .evaluateAll((all) =>
        all.map(({ classList }) => (classList.contains("past") ? "past" : classList[1])).sort(),
      ),
  );

export async function orderAgainst(page: Page, handle: string, target: string) {
  await selectUnit(page, handle);
  await acting(page, () => clickUnit(page, target));
}

export async function clickArea(page: Page, name: string) {
  const { x, y } = await middleOf(page, `.map-district:has-text("${name}") polygon`);
  await page.mouse.click(x, y);
}

/** The column of the risk chart for so many dice. */
export const risk = (page: Page, dice: number) => button(page, new RegExp(`^Risk ${dice}:`));

export async function leaveRisk(page: Page, dice: number) {
  await button(page, "Standing risk…").click();
  await acting(page, () => button(page, String(dice)).click());
}

export const done = (page: Page) => acting(page, () => button(page, "Done").click());

/** With both sides in hand, up to the roll for the one shot of turn 1. */
export async function shootOnce(page: Page) {
  await orderAgainst(page, "A5", "D2");
  await done(page);
  await done(page);
  await risk(page, 1).waitFor();
}
