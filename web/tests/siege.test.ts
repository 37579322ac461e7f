import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { card, desk, enter, nextPhase, openTable, wanted } from "./desk";
import {
  acting,
  clickUnit,
  dragUnit,
  endPhase,
  hoverUnit,
  marked,
  selectUnit,
  stanceOf,
  startGame,
  tapUnit,
} from "./field";
import { expectAccessible, setUpClub } from "./harness";
import { button, clock, guidance, log, plan, selection } from "./panels";
import { seawall } from "./seawall";
import { textOf } from "./text";

const club = setUpClub();

async function rollOwnDice(page: Page) {
  await button(page, "Menu").click();
  for (const box of await page.getByLabel("Roll my own dice").all()) await box.click();
  await page.keyboard.press("Escape");
}

async function roll(page: Page, typed: string) {
  await page.getByLabel("Your dice").fill(typed);
  await acting(page, () => page.keyboard.press("Enter"));
}

/** The fleet wins each initiative and leads, and any other roll is a 1. Nothing else is done. */
async function passUntil(page: Page, moment: RegExp) {
  for (;;) {
    const text = await guidance(page).innerText();
    if (/to roll/.test(text))
      await roll(page, /Fleet.*initiative/.test(await wanted(page).innerText()) ? "9" : "1");
    else if (/Do you lead/.test(text)) await acting(page, () => button(page, /^Lead/).click());
    else if (moment.test(await clock(page).innerText())) return;
    else await endPhase(page);
  }
}

test("a wall is battered, breached and stormed by pointer, with its odds on show", async () => {
  const { page } = await startGame(club, { scenario: seawall, mode: "shared" });
  await rollOwnDice(page);
  await passUntil(page, /Fleet\s*Movement/);

  // The ram can do nothing yet, so a click on it takes its ship.
  await clickUnit(page, "F2");
  await textOf(selection(page)).toMatch(/F1 Ram ship .*Has F2 Ram .*Approach/);
  await hoverUnit(page, "W2");
  await textOf(plan(page)).toMatch(/Approach W2 .*Click to give/);
  await acting(page, () => clickUnit(page, "W2"));
  expect((await stanceOf(page, "F1")).y).toBeCloseTo(16, 0);

  await passUntil(page, /Fleet\s*Melee/);
  await selectUnit(page, "F2");
  await hoverUnit(page, "W2");
  // CH-19: 1 − 0.9 × 0.8 × 0.7, and so on.
  await textOf(plan(page)).toMatch(/Batter .* 10% .*3 turns 50% .*6 turns 94%/);
  await expectAccessible(page);
  await acting(page, () => clickUnit(page, "W2"));
  await roll(page, "9");
  expect(await page.locator('[data-tries="W2"]').textContent()).toBe("1");

  await passUntil(page, /Turn 2.*Fleet\s*Melee/s);
  await selectUnit(page, "F2");
  await hoverUnit(page, "W2");
  await textOf(plan(page)).toMatch(/1 try by F2.* 20% .*3 turns 66%/);
  await acting(page, () => clickUnit(page, "W2"));
  await roll(page, "0");
  await textOf(log(page)).toContain("it is destroyed");
  expect(await log(page).locator('[data-sides="10"]').last().getAttribute("aria-label")).toBe("10");
  expect(await page.locator('[data-unit="W2"] .breach').count()).toBe(1);

  await passUntil(page, /Turn 3.*Fleet\s*Charges/s);
  await clickUnit(page, "F4");
  await expect.poll(() => marked(page, "target")).toEqual(["W2"]);
  await hoverUnit(page, "W1");
  await textOf(plan(page)).toContain("has no troops with ladders");
  await hoverUnit(page, "W2");
  await textOf(plan(page)).toMatch(/Charge W2 .*Click to give/);
  await acting(page, () => clickUnit(page, "W2"));
  await passUntil(page, /Turn 3.*Movement/s);
  await textOf(log(page)).toMatch(/F4 \(Marines\) lands/);
  expect((await stanceOf(page, "F4")).y).toBeGreaterThan(16);
});

test("a rider and its carrier are told apart, and an impossible order says why", async () => {
  const { page } = await startGame(club, { scenario: seawall, mode: "shared" });
  await rollOwnDice(page);
  await passUntil(page, /Fleet\s*Movement/);
  await selectUnit(page, "F5");
  await page.keyboard.press("c");
  await expect.poll(() => marked(page, "selected")).toEqual(["F6"]);
  await button(page, "On F5 Engine ship").click();
  await expect.poll(() => marked(page, "selected")).toEqual(["F5"]);

  // Cargo is a handle for its ship, and goes with it.
  const before = await stanceOf(page, "F4");
  await acting(page, () => dragUnit(page, "F4", 0, 3));
  expect((await stanceOf(page, "F3")).y).toBeCloseTo(12, 0);
  expect((await stanceOf(page, "F4")).y - before.y).toBeCloseTo(3, 0);

  await passUntil(page, /Town\s*Movement/);
  await selectUnit(page, "T2");
  await button(page, "Man").click();
  await clickUnit(page, "T3");
  await textOf(plan(page)).toContain("is not a wall");
});

test("the garrison of Tyre pads a wall, mans another and moves its captain", async () => {
  const { page } = await startGame(club, { scenario: "tyre", side: 1 });
  await selectUnit(page, "W3");
  await acting(page, () => button(page, "Pad").click());
  await textOf(log(page)).toContain("W3 (Reef wall) is padded");
  await page.keyboard.press("w");
  await textOf(selection(page)).toContain("W4 West wall");

  for (const [unit, order, target] of [
    ["T15", "Man", "W6"],
    ["T14", "Attach", "T12"],
    ["T16", "Board", "T19"],
  ] as const) {
    await selectUnit(page, unit);
    await button(page, order).click();
    await hoverUnit(page, target);
    await textOf(plan(page)).toContain("Click to give");
    await acting(page, () => clickUnit(page, target));
    await textOf(selection(page)).toMatch(new RegExp(`(On|With) ${target} `));
  }
  await page.getByText("Armies", { exact: true }).click();
  await textOf(page.locator(".armies")).toMatch(
    /T19 Quadrireme .{0,20}T16 Militia on T19 .*Tyre: works/,
  );
  await button(page, "Key to the map").click();
  await textOf(page.getByRole("dialog")).toMatch(/Boom .*Breach .*Shoals/);
  await expectAccessible(page);
});

test("a ballista's d100 is given by thumb, and is logged as one", async () => {
  const { page } = await startGame(
    club,
    { scenario: seawall, mode: "shared" },
    { screen: "phone" },
  );
  await rollOwnDice(page);
  await passUntil(page, /Fleet\s*Shooting/);
  await tapUnit(page, "F6");
  await button(page, "Bombard").tap();
  // The watch stands on the middle of the wall, and a ball is not for men.
  await tapUnit(page, "T2");
  await textOf(plan(page)).toMatch(/Bombard W1 .*6 turns \d+%/);
  await acting(page, () => button(page, "Confirm and roll").tap());
  await expectAccessible(page);
  await page.getByRole("group", { name: "Tens" }).getByText("00").tap();
  await acting(page, () => page.getByRole("group", { name: "Units" }).getByText("4").tap());
  await acting(page, () =>
    page.getByRole("group", { name: "Faces" }).getByRole("button", { name: "3" }).tap(),
  );
  expect(await page.locator('[data-tries="W1"]').textContent()).toBe("1");
  await button(page, "Log").tap();
  expect(await log(page).locator('[data-sides="100"]').allTextContents()).toEqual(["04"]);
});

test("the umpire keeps each attacker's count of tries on a wall of Tyre", async () => {
  const { page } = await openTable(club, "tyre");
  const works = page.getByRole("region", { name: "Tyre" }).getByRole("list", { name: "Works" });
  expect(await works.getByRole("listitem").count()).toBe(26);
  await textOf(card(page, "M2")).toContain("on M1");
  await textOf(card(page, "W23")).toContain("held by T7");

  expect(await enter(page, "n", "m2 w23", "9")).toBe(11);
  await textOf(card(page, "W23")).toContain("1 try by M2, who needs 9+");
  // CH-21: 00 is 100, a miss, which makes no try.
  await enter(page, "m6 w23", "00");
  await textOf(log(page)).toMatch(/M6.*100/);
  await enter(page, "m8 w23", "05", "2");
  await textOf(card(page, "W23")).toMatch(/1 try by M2, who needs 9\+ 1 try by M8, who needs 9\+$/);

  await nextPhase(page);
  await nextPhase(page);
  await enter(page, "all");
  await page.getByRole("button", { name: "Next phase" }).waitFor();
  for (let phases = 0; phases < 3; ++phases) await nextPhase(page);
  await textOf(clock(page)).toContain("Turn 2");
  await page.keyboard.type("m2 w23");
  await textOf(desk(page)).toMatch(/ 20% .*3 turns 66%/);
  await expectAccessible(page);
  await enter(page, "", "0");
  await textOf(card(page, "W23")).toContain("breached");
});

test("a melee of two units is forecast to the finish at a table", async () => {
  const { page } = await openTable(club, "tyre", { screen: "phone" });
  await enter(page, "n");
  await card(page, "M29").tap();
  await card(page, "T15").tap();
  await textOf(desk(page)).toMatch(/M29 attacks T15, to the finish.* 58%/);
  await expectAccessible(page);
});
