import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import {
  acting,
  endPhasesUntil,
  pixelsPerInch,
  stanceOf,
  startGame,
  tapUnit,
  unitAt,
} from "./field";
import { expectAccessible, setUpClub } from "./harness";
import { button, log, plan, selection } from "./panels";
import { textOf } from "./text";

const club = setUpClub();

/** Each finger goes straight from its first point to its second. */
async function slide(page: Page, ...fingers: [x: number, y: number, toX: number, toY: number][]) {
  const screen = await page.context().newCDPSession(page);
  for (const share of [0, 0.5, 1]) {
    await screen.send("Input.dispatchTouchEvent", {
      type: share === 0 ? "touchStart" : "touchMove",
      touchPoints: fingers.map(([x, y, toX, toY]) => ({
        x: x + (toX - x) * share,
        y: y + (toY - y) * share,
      })),
    });
  }
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test("a turn is played by touch on a phone", async () => {
  const { page } = await startGame(club, { scenario: "crossroads" }, { screen: "phone" });
  await endPhasesUntil(page, /Manoeuvre/);
  const scale = await pixelsPerInch(page);

  await tapUnit(page, "P3");
  await button(page, "Advance").waitFor();
  await expectAccessible(page);
  const { x, y } = await unitAt(page, "P3");
  await acting(page, () => slide(page, [x, y, x, y - 4 * scale]));
  expect((await stanceOf(page, "P3")).y).toBeCloseTo(12, 0);

  await tapUnit(page, "P6");
  await textOf(selection(page)).toContain("Lancers");
  const lancers = await unitAt(page, "P6");
  await page.touchscreen.tap(lancers.x, lancers.y - 10 * scale);
  await acting(page, () => button(page, "Confirm").tap());
  expect((await stanceOf(page, "P6")).y).toBeGreaterThan(14);

  // The first touch of a target only shows the odds.
  await endPhasesUntil(page, /Shooting/);
  await tapUnit(page, "P5");
  const target = await page.locator("[data-halo=target]").first().getAttribute("data-of");
  await tapUnit(page, target ?? "");
  await textOf(plan(page)).toMatch(/Wounds .*%/);
  await expectAccessible(page);
  await acting(page, () => button(page, "Confirm and roll").tap());

  await button(page, "Log").tap();
  await textOf(log(page)).toContain("P5 (Catapult) shoots");
  await page.getByRole("radio", { name: "Armies" }).check();
  await expectAccessible(page);
  await button(page, /P4 Galatians/).tap();
  await textOf(selection(page)).toContain("Galatians");
});

test("a finger pans even from a unit, and two pinch", async () => {
  const { page } = await startGame(club, { scenario: "raphia" }, { screen: "phone" });
  const { x, y } = await unitAt(page, "P9");
  await slide(page, [x, y, x + 80, y]);
  await expect.poll(async () => (await unitAt(page, "P9")).x).toBeCloseTo(x + 80, -1);
  const scale = await pixelsPerInch(page);
  await slide(page, [160, 300, 120, 300], [240, 300, 280, 300]);
  await expect.poll(() => pixelsPerInch(page)).toBeCloseTo(2 * scale, 0);
});
