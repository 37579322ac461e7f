// A player's hands and eyes, for the tests of the map.

import type { Page } from "playwright-core";
import { expect } from "vitest";
import type { NewGame } from "../src/protocol/generated";
import type { setUpClub, Visitor } from "./harness";
import { button, clock, guidance } from "./panels";
import { textOf } from "./text";

type Club = ReturnType<typeof setUpClub>;
type Pixel = { x: number; y: number };

export async function takeSeat(club: Club, address: string, visitor?: Visitor) {
  const page = await club.open(address, { isHost: false, ...visitor });
  await button(page, "Take the field").click();
  return page;
}

export async function startGame(club: Club, game: Partial<NewGame>, visitor?: Visitor) {
  const summary = await club.server.createGame({
    scenario: "crossroads",
    mode: "computer",
    computer: "drill",
    side: 0,
    ...game,
  });
  return { game: summary, page: await takeSeat(club, `#/game/${summary.token}`, visitor) };
}

/** Does something, and waits until the page shows what the server made of it. */
export async function acting(page: Page, act: () => Promise<unknown>) {
  const revision = await page.locator(".play").getAttribute("data-revision");
  await act();
  await page.locator(`.play:not([data-revision="${revision}"])`).waitFor();
  await page.locator(".play-guidance:not([data-state=waiting], [data-state=watching])").waitFor();
}

export const endPhase = (page: Page) => acting(page, () => button(page, "End phase").click());

export async function endPhasesUntil(page: Page, moment: RegExp) {
  await textOf(guidance(page)).toContain("Your orders");
  while (!moment.test(await clock(page).innerText())) await endPhase(page);
}

export async function delegateToTheEnd(page: Page) {
  while ((await guidance(page).getAttribute("data-state")) !== "over") {
    await acting(page, () => button(page, "Delegate").click());
  }
}

export async function middleOf(page: Page, selector: string): Promise<Pixel> {
  await page.locator(selector).waitFor({ state: "attached" });
  return page.locator(selector).evaluate((shape) => {
    const { x, y, width, height } = shape.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  });
}

export const unitAt = (page: Page, handle: string) =>
  middleOf(page, `[data-unit="${handle}"] .map-base`);

/** Where a point of the table is on the screen, given in inches east and north. */
export const pointAt = (page: Page, east: number, north: number): Promise<Pixel> =>
  page.locator(".map-pieces .map-sheet").evaluate(
    (sheet: SVGGElement, at) => {
      const { x, y } = DOMPoint.fromPoint(at).matrixTransform(sheet.getScreenCTM() ?? undefined);
      return { x, y };
    },
    { x: east, y: -north },
  );

export async function clickPoint(page: Page, east: number, north: number) {
  const { x, y } = await pointAt(page, east, north);
  await page.mouse.click(x, y);
}

export async function tapPoint(page: Page, east: number, north: number) {
  const { x, y } = await pointAt(page, east, north);
  await page.touchscreen.tap(x, y);
}

/** How many marks of a kind are on the map or plan, such as "tunnel". */
export const marksOf = (page: Page, kind: string) =>
  expect.poll(() => page.locator(`.map-mark.${kind}`).count());

/** The middle of a unit's front in inches east and north, and its facing, as they are drawn. */
export async function stanceOf(page: Page, handle: string) {
  const style = await page.locator(`g:has(> [data-unit="${handle}"])`).getAttribute("style");
  const [x = NaN, down = NaN, facing = NaN] = style?.match(/-?[\d.]+/g)?.map(Number) ?? [];
  return { x, y: -down, facing };
}

export const pixelsPerInch = (page: Page) =>
  page.locator(".map-pieces .map-sheet").evaluate((sheet: SVGGElement) => {
    return Math.abs(sheet.getCTM()?.a ?? NaN);
  });

/** The handles of the units that wear a mark: "ready", "selected" or "target". */
export const marked = (page: Page, halo: string) =>
  page
    .locator(`[data-halo="${halo}"]`)
    .evaluateAll((all) => all.map((each) => each.getAttribute("data-of") ?? ""));

export async function hoverUnit(page: Page, handle: string) {
  const { x, y } = await unitAt(page, handle);
  await page.mouse.move(x, y);
}

export async function clickUnit(page: Page, handle: string) {
  const { x, y } = await unitAt(page, handle);
  await page.mouse.click(x, y);
}

export async function tapUnit(page: Page, handle: string) {
  const { x, y } = await unitAt(page, handle);
  await page.touchscreen.tap(x, y);
}

/** Waits for its orders too. */
export async function selectUnit(page: Page, handle: string) {
  await clickUnit(page, handle);
  await expect.poll(() => marked(page, "selected")).toEqual([handle]);
  await page.locator(".play-selected[aria-busy=false]").waitFor();
}

/** By inches right and up the screen. The button stays down. */
export async function pull(page: Page, from: Pixel, right: number, up: number) {
  const scale = await pixelsPerInch(page);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x + right * scale, from.y - up * scale, { steps: 2 });
}

export async function dragUnit(page: Page, handle: string, right: number, up: number) {
  await pull(page, await unitAt(page, handle), right, up);
  await page.mouse.up();
}

/** Counts the presses of a mouse button or a finger from now on. */
export async function countPresses(page: Page) {
  const count = await page.evaluateHandle(() => {
    const tally = { presses: 0 };
    addEventListener("pointerdown", () => tally.presses++, true);
    return tally;
  });
  return () => count.evaluate(({ presses }) => presses);
}
