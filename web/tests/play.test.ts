import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import {
  acting,
  clickUnit,
  countPresses,
  dragUnit,
  endPhase,
  endPhasesUntil,
  hoverUnit,
  marked,
  middleOf,
  pixelsPerInch,
  pull,
  selectUnit,
  stanceOf,
  startGame,
  unitAt,
} from "./field";
import { expectAccessible, setUpClub } from "./harness";
import { button, clock, guidance, log, plan, selection } from "./panels";
import { skirmish } from "./skirmish";
import { textOf } from "./text";

const club = setUpClub();

/** Each unit that has a target attacks the first, once it has seen the odds. Gives their number. */
async function attackWithAll(page: Page): Promise<number> {
  const moment = await clock(page).innerText();
  let attacks = 0;
  for (const handle of await marked(page, "ready")) {
    if ((await clock(page).innerText()) !== moment) break;
    await selectUnit(page, handle);
    const [target] = await marked(page, "target");
    if (!target) continue;
    await hoverUnit(page, target);
    await textOf(plan(page)).toContain("Click to give this order");
    await acting(page, () => clickUnit(page, target));
    attacks++;
  }
  return attacks;
}

test("a whole small game is played by pointer against the computer", {
  timeout: 180_000,
}, async () => {
  const { page } = await startGame(club, { scenario: "crossroads" });
  await textOf(clock(page)).toBe("Deployment");
  await acting(page, () => dragUnit(page, "P1", 2, -1));
  let attacks = 0;
  while ((await guidance(page).getAttribute("data-state")) !== "over") {
    // The lancers must answer a charge before anything else.
    if (await button(page, /^Stand/).isVisible()) {
      await acting(page, () => button(page, /^Stand/).click());
      continue;
    }
    const moment = await clock(page).innerText();
    if (/Turn 1 .*Manoeuvre/.test(moment)) {
      await button(page, /^All \d+ ready$/).click();
      await acting(page, () => button(page, "Advance").click());
    } else if (/Charge|Shooting/.test(moment)) attacks += await attackWithAll(page);
    if ((await clock(page).innerText()) === moment) await endPhase(page);
  }
  expect(attacks).toBeGreaterThan(3);
  await textOf(guidance(page)).toMatch(/Victory for|A draw/);
  await expectAccessible(page);
  await page.getByRole("link", { name: "Report and replay" }).click();
  await textOf(page.getByRole("main")).toContain("Losses by turn");
});

test("Raphia's 17 units advance in two presses, and a line of them in three", async () => {
  const { page } = await startGame(club, { scenario: "raphia" });
  await textOf(guidance(page)).toContain("Press End phase");
  await endPhasesUntil(page, /Manoeuvre/);
  const army = await marked(page, "ready");
  const fronts = () => Promise.all(army.map(async (handle) => (await stanceOf(page, handle)).y));
  const start = await fronts();
  const gains = async () => (await fronts()).map((y, at) => Math.round(y - (start[at] ?? 0)));
  const presses = await countPresses(page);

  await button(page, "All 17 ready").click();
  // Too far for foot, so they all keep to its pace.
  await pull(page, await unitAt(page, "P8"), 0, 8);
  await textOf(plan(page)).toMatch(/moves 6", not 8" \(SU-10\)/);
  expect(await page.locator(".map-ghost").count()).toBe(17);
  await acting(page, () => page.mouse.up());
  expect(await gains()).toEqual(army.map(() => 6));
  expect(await presses()).toBe(2);

  await acting(page, () => button(page, "Undo").click());
  expect(await gains()).toEqual(army.map(() => 0));
  const { x, y } = await unitAt(page, "P8");
  await page.mouse.dblclick(x, y);
  await textOf(selection(page)).toContain("15 units");
  await acting(page, () => dragUnit(page, "P8", 0, 4));
  expect(await gains()).toEqual(army.map((_, at) => (at < 15 ? 4 : 0)));
  expect(await presses()).toBe(2 + 1 + 3);
});

test("a box selects what it holds, but for a unit that has moved", async () => {
  const { page } = await startGame(club, { scenario: "raphia" });
  await endPhasesUntil(page, /Manoeuvre/);
  await acting(page, () => dragUnit(page, "P11", 0, 1));
  expect(await marked(page, "ready")).not.toContain("P11");
  const { x, y } = await unitAt(page, "P10");
  await page.keyboard.down("Shift");
  await pull(page, { x: x - 15, y: y + 40 }, 9, 8);
  await page.mouse.up();
  await expect.poll(() => marked(page, "selected")).toEqual(["P10", "P12"]);
});

test("a unit shows its reach, is dragged and wheeled, and says why it can go no further", async () => {
  const { page } = await startGame(club, { scenario: "raphia" });
  await endPhasesUntil(page, /Manoeuvre/);
  await selectUnit(page, "P3");
  await expect
    .poll(() => page.locator(".map-reach-figure").allTextContents())
    .toEqual(["moves 6″", "charges 9″", "shoots 12″"]);
  expect(await marked(page, "target")).toEqual([]);
  await expectAccessible(page);

  await pull(page, await unitAt(page, "P3"), 0, 10);
  await textOf(plan(page)).toMatch(/takes .* has 6" \(SU-39\)/);
  await acting(page, () => page.mouse.up());
  expect((await stanceOf(page, "P3")).y).toBeCloseTo(19, 0);

  // A second drag, and then the handle, amend the one move.
  await dragUnit(page, "P3", 0, -4);
  await expect.poll(async () => Math.round((await stanceOf(page, "P3")).y)).toBe(15);
  await pull(page, await middleOf(page, "[data-grip=wheel]"), 2, 0);
  await page.mouse.up();
  await textOf(log(page).getByRole("listitem").last()).toMatch(/P3 .* wheeling \d+° right/);
});

test("a charge has no odds when its target will flee, and says so", async () => {
  const text = skirmish.text
    .replace('"gauls", figures = 12, at = [12, 6]', '"elephants", figures = 2, at = [12, 6]')
    .replace(
      '"hoplites", figures = 16, at = [12, 18]',
      '"heavy-cavalry", figures = 8, at = [12, 12]',
    )
    .replace("depth = 24", "depth = 48");
  const { page } = await startGame(club, { scenario: { ...skirmish, text }, mode: "shared" });
  await textOf(guidance(page)).toContain("to play");
  while (!/Gauls .*Charge/.test(await clock(page).innerText())) await endPhase(page);
  await selectUnit(page, "G1");
  await hoverUnit(page, "H1");
  await textOf(plan(page)).toContain("No dice are rolled: H1 moves");
});

test("a Watling Street division is ordered as one, with the odds of the order first", async () => {
  const { page } = await startGame(club, { scenario: "watling-street", seed: "2" });
  const presses = await countPresses(page);
  await button(page, "Iceni").click();
  await dragUnit(page, "B1", 0, 6);
  await textOf(plan(page)).toMatch(/Advance 6″.*Moves.*\d+%/);
  expect(await page.locator(".map-ghost").count()).toBe(5);
  await expectAccessible(page);
  await acting(page, () => button(page, "Confirm and roll").click());
  expect(await presses()).toBe(3);
  for (const handle of ["B1", "B2"]) expect((await stanceOf(page, handle)).y).toBeCloseTo(21);
  expect((await stanceOf(page, "B6")).y).toBe(15);
  expect(await log(page).getByRole("img").count()).toBeGreaterThanOrEqual(2);
  expect(await button(page, "Undo").isDisabled()).toBe(true);

  await log(page).getByRole("button", { name: "HC-31" }).first().click();
  await textOf(page.getByRole("dialog")).toContain("HC-31");
});

test("a player rolls his own dice for an order, delegates, and concedes", async () => {
  const { page } = await startGame(club, { scenario: "watling-street" });
  await button(page, "Menu").click();
  await page.getByLabel("Roll my own dice").click();
  await page.keyboard.press("Escape");
  for (const key of ["n", "d", "1"]) await page.keyboard.press(key);
  await textOf(plan(page)).toContain("Advance");
  await acting(page, () => button(page, "Confirm and roll").click());
  await textOf(guidance(page)).toContain("Britons to roll");
  await expectAccessible(page);
  await page.getByLabel("Your dice").fill("1 2");
  await acting(page, () => page.keyboard.press("Enter"));
  await textOf(log(page)).toContain("rolls 3 against 9");

  await button(page, "Menu").click();
  await page.getByLabel("Roll my own dice").click();
  await page.keyboard.press("Escape");
  await button(page, "Delegate").click();
  await textOf(clock(page)).not.toMatch(/Turn 1 .*Britons Command/);

  await button(page, "Menu").click();
  await button(page, "Concede…").click();
  await button(page, "Concede").click();
  await textOf(guidance(page)).toContain("Victory for Romans");
});

test("the other side's moves are shown one by one, until they are skipped", async () => {
  const { page } = await startGame(club, { scenario: "raphia" });
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await button(page, "End phase").click();
  await textOf(guidance(page)).toContain("Antiochus at play");
  const moves = () =>
    log(page)
      .getByText(/^A\d+ .* moves/)
      .count();
  const first = await moves();
  await page.clock.runFor(1000);
  await expect.poll(moves).toBeGreaterThan(first);
  expect(await moves()).toBeLessThan(18);
  await button(page, "Skip ahead").click();
  await textOf(guidance(page)).toContain("Your orders");
  expect(await moves()).toBe(18);
});

test("the map pans and zooms, and the ruler measures in inches or centimetres", async () => {
  const { page } = await startGame(club, { scenario: "crossroads" });
  const [before, scale] = [await unitAt(page, "P3"), await pixelsPerInch(page)];
  await pull(page, { x: before.x, y: before.y - 200 }, 3, 0);
  await page.mouse.up();
  await expect.poll(async () => (await unitAt(page, "P3")).x).toBeCloseTo(before.x + 3 * scale, -1);
  await page.mouse.wheel(0, -200);
  await expect.poll(() => pixelsPerInch(page)).toBeGreaterThan(scale);

  await button(page, "Ruler").click();
  await pull(page, { x: 400, y: 400 }, 6, 8);
  await page.mouse.up();
  const reading = () => page.locator(".map-ruler text").textContent();
  await expect.poll(reading).toBe("10″");
  await button(page, /Use cm/).click();
  await expect.poll(reading).toBe("25.4 cm");

  await button(page, "Key to the map").click();
  // It has the counters of these rules, and none of another's.
  await textOf(page.getByRole("dialog")).toContain("Fleeing");
  expect(await page.getByRole("dialog").innerText()).not.toContain("Disordered");
  await expectAccessible(page);
});

test("the log follows its end as the panel above it grows, until the reader leaves", async () => {
  const { page } = await startGame(club, { scenario: "raphia" });
  await endPhasesUntil(page, /Shooting|March|Turn 2/);
  const unread = () =>
    log(page).evaluate((box) => Math.round(box.scrollHeight - box.scrollTop - box.clientHeight));
  // The box grows, which scrolls it, and shrinks before the scroll is heard.
  await log(page).evaluate(async (box) => {
    for (const height of ["100px", "250px", "150px"]) {
      box.style.maxHeight = height;
      if (height === "250px") box.getBoundingClientRect();
      else await new Promise((next) => requestAnimationFrame(() => setTimeout(next)));
    }
  });
  await expect.poll(unread).toBeLessThan(2);

  await log(page).hover();
  await page.mouse.wheel(0, -200);
  await expect.poll(unread).toBeGreaterThan(190);
  await endPhase(page);
  expect(await unread()).toBeGreaterThan(190);
});
