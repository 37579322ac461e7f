// Retakes every picture in docs/, by playing from fixed seeds until the page shows what the caption
// says. Run it with `npm --prefix web run pictures`. It needs chromium and pngquant.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { test } from "vitest";
import { done, orderAgainst, risk } from "../areas";
import { card, desk, openTable, wanted } from "../desk";
import {
  acting,
  clickPoint,
  endPhase,
  endPhasesUntil,
  hoverUnit,
  marked,
  marksOf,
  middleOf,
  pointAt,
  selectUnit,
  startGame,
} from "../field";
import { setUpClub } from "../harness";
import { buy } from "../keep";
import { button, clock, guidance, plan, selection } from "../panels";
import { textOf } from "../text";

const club = setUpClub();

/** Writes docs/NAME.png, in 256 colours to keep it small. */
async function save(page: Page, name: string) {
  await page.evaluate("document.fonts.ready");
  // The browser's own highlight of a tap fades, and no selector can see it.
  await page.waitForTimeout(700);
  // The last step is captioned over the map for a few seconds.
  await page.locator(".play-caption").waitFor({ state: "hidden" });
  const input = await page.screenshot({ animations: "disabled" });
  const small = execFileSync("pngquant", ["--nofs", "--strip", "-"], { input });
  writeFileSync(new URL(`../../../docs/${name}.png`, import.meta.url), small);
}

/** Has the computer give our orders, a phase at a time, until the moment has come. */
async function delegateUntil(page: Page, hasCome: () => Promise<boolean>) {
  while (!(await hasCome())) {
    if ((await guidance(page).getAttribute("data-state")) === "over") {
      throw new Error("The game ended before the moment of the picture. Try another seed.");
    }
    await acting(page, () => button(page, "Delegate").click());
  }
}

const isNow = async (page: Page, moment: RegExp) => moment.test(await clock(page).innerText());

/** Shows the odds of an order, if a ready unit of that name has a target with such a handle. */
async function aim(page: Page, name: RegExp, order: string, handle: RegExp): Promise<boolean> {
  for (const _ of await marked(page, "ready")) {
    await page.keyboard.press("n");
    await page.locator(".play-selected[aria-busy=false]").waitFor();
    const target = (await marked(page, "target")).find((each) => handle.test(each));
    if (!target || !name.test(await selection(page).innerText())) continue;
    await button(page, order).click();
    await hoverUnit(page, target);
    await textOf(plan(page)).toMatch(new RegExp(`^${order} ${target} .*%`));
    return true;
  }
  return false;
}

test("first-game: the hoplites are selected for their first move", async () => {
  const { page } = await startGame(club, { scenario: "crossroads" });
  await endPhasesUntil(page, /Manoeuvre/);
  await selectUnit(page, "P3");
  await save(page, "first-game");
});

// The steps of docs/real-table.md.
test("first-melee and first-dice: a melee at a real table, on a phone", async () => {
  const { page } = await openTable(club, "crossroads", { screen: "phone" });
  await button(page, "Next phase").tap();
  await button(page, "5").tap();
  await textOf(wanted(page)).toContain("Seleucids");
  await button(page, "2").tap();
  await textOf(desk(page)).toContain("Pergamon acts first");
  await card(page, "P4").tap();
  await card(page, "S3").tap();
  await textOf(desk(page)).toMatch(/Kills .*Kills/);
  await save(page, "first-melee");

  await button(page, "Resolve").tap();
  for (const phase of ["Manoeuvre", "Shooting", "Melee"]) {
    await button(page, "Next phase").tap();
    await textOf(clock(page)).toContain(phase);
  }
  await page.getByRole("region", { name: "Due" }).getByRole("button").tap();
  await button(page, "Resolve").tap();
  await textOf(wanted(page)).toContain("6 dice, kills on 5+");
  await save(page, "first-dice");
});

test("table: Raphia, with the odds of a charge", async () => {
  const { page } = await startGame(club, { scenario: "raphia" });
  await delegateUntil(
    page,
    async () => (await isNow(page, /Charge/)) && aim(page, /Phalanx/, "Charge", /^A/),
  );
  await save(page, "table");
});

test("tyre: the assault on the south wall, with the odds of a second breach", async () => {
  const { page } = await startGame(club, { scenario: "tyre" });
  const southWalls = /^W2[23]$/;
  await delegateUntil(
    page,
    async () =>
      (await isNow(page, /Macedon\s*Shooting/)) &&
      (await page.getByText("1 of 2 breaches").isVisible()) &&
      aim(page, /Ballista/, "Bombard", southWalls),
  );
  await save(page, "tyre");
});

test("marnon: night, with a mine on its way to the south wall and the wood on fire", async () => {
  const { page } = await startGame(club, { scenario: "marnon-castle" });
  const confirm = () => acting(page, () => button(page, "Confirm").click());
  const oneTurn = () => acting(page, () => button(page, "One turn").click());
  await buy(page, "Mining tools", 10);
  await buy(page, "Cask", 1);
  await acting(page, () => button(page, "Done buying").click());
  await selectUnit(page, "B4");
  await button(page, "Crew").click();
  await confirm();
  await endPhase(page);

  // Begun in turn 3, the mine is half dug and the fire still burns when night falls.
  while (!(await isNow(page, /Turn 3/))) await oneTurn();
  for (const [unit, order, east, north] of [
    ["B7", "Dig", 30, 43],
    ["B4", "Burn", 60, 22],
  ] as const) {
    await selectUnit(page, unit);
    await button(page, order).click();
    await clickPoint(page, east, north);
    await confirm();
  }
  while (!(await isNow(page, /Night/))) await oneTurn();
  await marksOf(page, "fire").toBeGreaterThan(0);

  const ahead = await middleOf(page, ".map-mark.plot");
  await page.mouse.move(ahead.x, ahead.y);
  await page.getByText("Still to dig").waitFor();
  await save(page, "marnon");
});

test("age-of-magic: the orders are revealed, and a leader chooses his risk", async () => {
  const { page } = await startGame(club, { scenario: "alexander-v-darius", mode: "master" });
  await orderAgainst(page, "A5", "D2");
  await orderAgainst(page, "A6", "D4");
  await orderAgainst(page, "A7", "D6");
  await done(page);
  await orderAgainst(page, "D5", "A1");
  await orderAgainst(page, "D3", "A2");
  await done(page);
  await delegateUntil(page, () => risk(page, 1).isVisible());
  await page.mouse.move(0, 0);
  await save(page, "age-of-magic");
});

test("editor: Tyre, with a ship dragged onto land", async () => {
  const page = await club.open("#/editor");
  await page.setViewportSize({ width: 1180, height: 790 });
  await page.getByRole("button", { name: "Tyre" }).click();
  const problems = page.getByRole("region", { name: "Problems" });
  await textOf(problems).toBe("Ready to play");
  // It is taken by the stern, since its ram stands amidships.
  const ship = await page.locator('[data-piece="East ram ship"]').boundingBox();
  if (!ship) throw new Error("The ship is not on the map.");
  const shore = await pointAt(page, 80, 10);
  await page.mouse.move(ship.x + ship.width / 2, ship.y + ship.height * 0.9);
  await page.mouse.down();
  await page.mouse.move(shore.x, shore.y, { steps: 3 });
  await page.mouse.up();
  await textOf(problems).toContain("aground");
  await save(page, "editor");
});

test("lab: a finished sweep of the archers at the Crossroads", async () => {
  const page = await club.open("#/lab");
  await page.setViewportSize({ width: 1040, height: 800 });
  await page.getByRole("radio", { name: "Sweep" }).check();
  const form = { Path: "Pergamon.Archers.figures", From: "2", To: "12", Games: "100" };
  for (const [label, value] of Object.entries(form)) {
    await page.getByLabel(label, { exact: true }).fill(value);
  }
  await page.getByLabel("Seed").fill("1");
  await button(page, "Run the study").click();
  await button(page, "Report (HTML)").waitFor({ timeout: 120_000 });
  await save(page, "lab");
});
