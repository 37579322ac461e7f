import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { acting, marked, stanceOf } from "./field";
import { expectAccessible, setUpClub } from "./harness";
import { clock, guidance, log, plan } from "./panels";
import { textOf } from "./text";

const club = setUpClub();

/** With no pause for the page. */
async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

async function begin(scenario: string) {
  const game = await club.server.createGame({
    scenario,
    mode: "computer",
    computer: "drill",
    side: 0,
    seed: "2",
  });
  const page = await club.open(`#/game/${game.token}`, { isHost: false });
  await textOf(page.getByRole("dialog")).toContain("You play");
  await expectAccessible(page);
  await press(page, "Enter");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  return page;
}

async function endPhasesUntil(page: Page, moment: RegExp) {
  while (!moment.test(await clock(page).innerText())) {
    await acting(page, () => press(page, "Shift+Enter"));
  }
}

test("a turn is played by keyboard alone", async () => {
  const page = await begin("crossroads");
  await acting(page, () => press(page, "n", "ArrowRight", "ArrowRight", "ArrowDown", "Enter"));
  expect(await stanceOf(page, "P1")).toEqual({ x: 11, y: 7, facing: 0 });
  await acting(page, () => press(page, "u"));
  expect(await stanceOf(page, "P1")).toEqual({ x: 9, y: 8, facing: 0 });

  await endPhasesUntil(page, /Manoeuvre/);
  await press(page, "n", "ArrowUp", "e", "Enter", "a", "ArrowUp", "ArrowUp", "Enter");
  await expect.poll(() => stanceOf(page, "P3")).toEqual({ x: 22, y: 10, facing: 0 });
  expect((await stanceOf(page, "P1")).facing).toBe(15);

  await endPhasesUntil(page, /Shooting/);
  await press(page, "n", "t");
  await textOf(plan(page)).toMatch(/Shoot .*Wounds .*%/);
  await acting(page, () => press(page, "Enter"));
  await textOf(log(page)).toMatch(/P\d \(\w+\) shoots at/);
});

test("a division is ordered and a question is answered by number", async () => {
  const page = await begin("watling-street");
  await press(page, "n", "d", "1");
  await textOf(plan(page)).toMatch(/Advance.*Moves/);
  expect(await marked(page, "selected")).toEqual(["B1", "B2", "B3", "B4", "B5"]);
  await acting(page, () => press(page, "Enter"));
  expect((await stanceOf(page, "B1")).y).toBeGreaterThan(15);

  const answers = page.getByRole("list", { name: "Answers" });
  while ((await answers.count()) === 0) await acting(page, () => press(page, "h", "Enter"));
  const question = await guidance(page).innerText();
  await acting(page, () => press(page, "1"));
  expect(await guidance(page).innerText()).not.toBe(question);
});

test("the keys are listed, and work the ruler", async () => {
  const page = await begin("crossroads");
  await press(page, "r", ...Array(3).fill("ArrowUp"), ...Array(4).fill("ArrowLeft"));
  await expect.poll(() => page.locator(".map-ruler text").textContent()).toBe("5″");
  await press(page, "Escape", "?");
  await textOf(page.getByRole("dialog")).toContain("End the phase");
  await expectAccessible(page);
});
