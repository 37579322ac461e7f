// The map says why: for a target, a charge, an answer and a move that does not happen.

import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import {
  acting,
  clickUnit,
  dragUnit,
  endPhase,
  endPhasesUntil,
  hoverUnit,
  marked,
  pull,
  selectUnit,
  stanceOf,
  startGame,
  tapUnit,
  unitAt,
} from "./field";
import { setUpClub } from "./harness";
import { button, clock, guidance, plan } from "./panels";
import { seawall } from "./seawall";
import { textOf } from "./text";

const club = setUpClub();

const battle = (rules: string, south: string, north: string) => ({
  name: "battle.toml",
  text: `
rules = "${rules}"
title = "Battle"
table = { width = 48, depth = 48 }
[[sides]]
name = "A"
edge = "south"
${south}
[[sides]]
name = "B"
edge = "north"
${north}`,
});

const hoplites = (...places: string[]) =>
  `units = [${places.map((at) => `{ troop = "hoplites", figures = 8, at = [${at}] }`)}]`;

/** B1 is 20" from A1, and B2 30". A3 stands 3" ahead of A2. */
const farApart = battle(
  "successors",
  hoplites("20, 10", "30, 10", "30, 15"),
  hoplites("20, 30", "20, 40"),
);

const northOf = (page: Page, handle: string) =>
  expect.poll(async () => Math.round((await stanceOf(page, handle)).y));

test("each enemy out of reach has its own reason, and so has a drag out of season", async () => {
  const { page } = await startGame(club, { scenario: farApart });
  await endPhasesUntil(page, /Charge/);
  await selectUnit(page, "A1");
  await hoverUnit(page, "B2");
  await textOf(plan(page).getByRole("status")).toMatch(/B2 .* 30" away/);
  await hoverUnit(page, "B1");
  await textOf(plan(page).getByRole("status")).toMatch(/B1 .* 20" away/);

  await dragUnit(page, "A1", 0, 4);
  await textOf(plan(page)).toContain("A1 cannot be moved in the charge phase");
});

test("a drag says what stops it, and a move outlives its adjusting", async () => {
  const { page } = await startGame(club, { scenario: farApart });
  await endPhasesUntil(page, /Manoeuvre/);
  await pull(page, await unitAt(page, "A2"), 0, 12);
  await textOf(plan(page).getByRole("status")).toMatch(/overlap A3/);
  await page.keyboard.press("Escape");
  await page.mouse.up();

  await acting(page, () => dragUnit(page, "A1", 0, 4));
  const adjustByKey = async () => {
    await textOf(guidance(page)).toContain("Moved.");
    await page.keyboard.press("ArrowUp");
    await northOf(page, "A1").toBe(10);
    await button(page, "Confirm").waitFor();
  };
  await adjustByKey();
  await page.keyboard.press("Escape");
  await northOf(page, "A1").toBe(14);

  await textOf(guidance(page)).toContain("Moved.");
  await pull(page, await unitAt(page, "A1"), 0, 1);
  await northOf(page, "A1").toBe(10);
  await page.keyboard.press("Escape");
  await northOf(page, "A1").toBe(14);
  await page.mouse.move(300, 300);
  await page.mouse.up();
  expect(await marked(page, "selected")).toEqual(["A1"]);

  await adjustByKey();
  await clickUnit(page, "A3");
  await northOf(page, "A1").toBe(14);
  await selectUnit(page, "A1");
  await adjustByKey();
  await button(page, "End phase").click();
  await textOf(clock(page)).not.toMatch(/Turn 1.*A\s*Manoeuvre/);
  await northOf(page, "A1").toBe(14);
  await northOf(page, "A2").toBe(10);
});

test("a move outlives a reload in the middle of its adjusting", async () => {
  const { page } = await startGame(club, { scenario: farApart });
  await endPhasesUntil(page, /Manoeuvre/);
  await acting(page, () => dragUnit(page, "A1", 0, 4));
  await textOf(guidance(page)).toContain("Moved.");
  await page.keyboard.press("ArrowUp");
  await northOf(page, "A1").toBe(10);
  await page.reload();
  await northOf(page, "A1").toBe(14);
});

const division = (troop: string, y: number) => `
divisions = [{ name = "Main", commander = "Chief ${y}" }]
units = [${[12, 24, 36].map((x) => `{ troop = "${troop}", division = "Main", at = [${x}, ${y}] }`)}]`;

test("a charge shows its chance of arriving apart from the odds of its fight", async () => {
  const scenario = battle("hail-caesar", division("warband", 10), division("warband", 23));
  const { page } = await startGame(club, { scenario });
  await endPhasesUntil(page, /Command/);
  await selectUnit(page, "A1");
  await hoverUnit(page, "B1");
  // Of 36 throws, 10 give three moves, and 9 fail and are thrown again: 10/36 × 45/36.
  await textOf(plan(page)).toMatch(
    /A1 needs 3 moves to arrive.*Yes 35%.*If the charge arrives.*Supports: none.*Defender breaks/,
  );
});

for (const screen of ["desktop", "phone"] as const) {
  test(`each answer shows where it leads, though another fight follows, on a ${screen}`, async () => {
    const scenario = battle("hail-caesar", division("legionaries", 20), division("warband", 24));
    const { page } = await startGame(club, { scenario, seed: "1" }, { screen });
    await endPhasesUntil(page, /Command/);
    for (const each of [1, 2, 3]) {
      await page.keyboard.press("Escape");
      await (screen === "phone" ? tapUnit : clickUnit)(page, `A${each}`);
      await button(page, "Rush").click();
      await page.keyboard.press("t");
      await acting(page, () => button(page, /^Confirm/).click());
    }
    while (!(await button(page, /^Follow up/).count())) await endPhase(page);
    const lookAt = async (answer: RegExp) => {
      if (screen === "desktop") return button(page, answer).hover();
      if (await plan(page).count()) await button(page, "Cancel").tap();
      await button(page, answer).tap();
    };
    const ghosts = expect.poll(() => page.locator(".map-ghost").count());
    await lookAt(/^Follow up/);
    await textOf(plan(page)).toMatch(/follows up 6"/);
    await ghosts.toBe(1);
    await lookAt(/^Stand/);
    await textOf(plan(page)).toMatch(/A\d stays where it is/);
    await ghosts.toBe(0);
    await lookAt(/^Retire/);
    await textOf(plan(page)).toMatch(/retires 6"/);
    await ghosts.toBe(1);
  });
}

test("a ballista's first offer against a ship is ball, and against men bolts", async () => {
  const text = seawall.text.replace(
    '{ name = "King", troop = "fugitives" },',
    '$& { name = "Raft", troop = "barge", at = [34, 13], facing = "east" },',
  );
  const { page } = await startGame(club, { scenario: { ...seawall, text } });
  await endPhasesUntil(page, /Shooting/);
  await selectUnit(page, "F6");
  await hoverUnit(page, "T2");
  await textOf(plan(page)).toMatch(/^Bombard T2 /);
  await hoverUnit(page, "T3");
  await textOf(plan(page)).toMatch(/^Shoot T3 /);
});
