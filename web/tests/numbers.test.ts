import { readdirSync, readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { figureIn } from "../src/components/numbers";
import { enter, openTable, wanted } from "./desk";
import { endPhasesUntil, selectUnit, startGame } from "./field";
import { give, take } from "./files";
import { expectAccessible, serverTest, setUpClub } from "./harness";
import { keep, shop } from "./keep";
import { button, plan } from "./panels";
import { skirmish } from "./skirmish";
import { textOf } from "./text";

const club = setUpClub();

const field = (page: Page, label: string) =>
  page.getByLabel(label, { exact: true }).filter({ visible: true });

/** Key by key, since a comma is lost between one key and the next. */
async function type(page: Page, label: string, text: string) {
  await field(page, label).clear();
  await field(page, label).pressSequentially(text);
}

test("a comma is a decimal point, and what is in doubt stays text", () => {
  const numbers = {
    "60,5": 60.5,
    "60.5": 60.5,
    ",5": 0.5,
    "7,": 7,
    "−1,25": -1.25,
    "0,125": 0.125,
  };
  for (const [text, number] of Object.entries(numbers)) expect(figureIn(text)).toBe(number);
  for (const text of ["", "-", "1,200", "12,000", "1,200.5", "1.200,5", "1,2,3", "0x10", "1e3"])
    expect(figureIn(text)).toBe(text);
  expect(figureIn("-12", true)).toBe(-12);
  for (const text of ["7,5", "7.5", "1,200", "1.000"]) expect(figureIn(text, true)).toBe(text);
});

test("no field but NumberField takes a typed number", () => {
  const raw = /type=\W*number|inputMode=(?!"none")|parseFloat|valueAsNumber/;
  const sources = readdirSync("src", { recursive: true, encoding: "utf8" });
  const found = sources.filter(
    (name) => /\.tsx?$/.test(name) && raw.test(readFileSync(`src/${name}`, "utf8")),
  );
  // The replay's is a slider, and the text's size is not typed.
  expect(found.sort()).toEqual([
    "components/NumberField.tsx",
    "replay/Transport.tsx",
    "style/textSize.ts",
  ]);
});

test("the editor reads 60,5, and refuses 7,5 turns and 1,200 inches", async () => {
  const page = await club.open("#/editor");
  const verdict = page.getByRole("region", { name: "Problems" });
  await give(page, "Open a scenario file", skirmish);
  await type(page, "Turn limit", "7,5");
  await textOf(verdict).toMatch(/Turn limit: expected a whole number .* not '7,5'/);
  await type(page, "Turn limit", "7");

  await page.getByRole("navigation", { name: "Parts" }).getByText("Table").click();
  await type(page, "Width", "1,200");
  await textOf(verdict).toMatch(/Width: expected a number .* not '1,200'/);
  await expectAccessible(page);
  await type(page, "Width", "60,5");
  await page.keyboard.press("ArrowUp");
  expect(await field(page, "Width").inputValue()).toBe("61.5");

  await page.locator(".map-pieces").focus();
  await page.keyboard.press("n");
  await type(page, "Position, east", "1,200");
  await textOf(verdict).toContain("'1,200'");
  await type(page, "Position, east", "10,5");
  await textOf(verdict).toBe("Ready to play");
  const { text } = await take(page, "Save the file");
  expect(text).toMatch(/width = 61\.5\n.*at = \[10\.5, 18\]/s);
});

serverTest("the odds, house rules and the lab read a decimal comma, or refuse it", async () => {
  const page = await club.open("#/odds/hail-caesar/order");
  await type(page, "Distance", "12,5");
  expect(page.url()).toContain("distance=12.5");
  await type(page, "Leadership", "7,5");
  await textOf(page.getByRole("alert")).toMatch(/^Leadership: expected a whole number.*'7,5'/);

  await page.goto(`${club.server.origin}/#/house/successors/melee`);
  await page.getByRole("searchbox").fill("hoplites move");
  await type(page, "Troops hoplites move", "7,5");
  await textOf(page.getByRole("region", { name: "Your changes" })).toContain("move: 7.5 (was");
  await type(page, "Troops hoplites move", "1,200");
  await textOf(page.getByRole("main")).toContain("not '1,200'");

  await page.goto(`${club.server.origin}/#/lab`);
  const asked: unknown[] = [];
  await page.route("**/api/studies", (route) => {
    if (route.request().method() !== "POST") return route.continue();
    asked.push(route.request().postDataJSON());
    return route.fulfill({
      status: 400,
      headers: { "Answered-By": "Astragal" },
      json: { error: "heard" },
    });
  });
  async function run(outcome: string) {
    await button(page, "Run the study").click();
    await textOf(page.getByRole("alert")).toContain(outcome);
  }
  await type(page, "Games", "1,200");
  await run("Expected a whole number");
  await page.getByRole("radio", { name: "A precision" }).check();
  await type(page, "Percentage points either way", "2,5");
  await page.getByRole("radio", { name: "Sweep" }).check();
  await page.getByRole("group", { name: "Which number?" }).getByRole("textbox").fill("turns");
  await type(page, "From", "1,5");
  await type(page, "To", "4,5");
  await run("Heard");
  expect(asked).toMatchObject([{ precision: 2.5, values: "1.5..4.5" }]);
  await page.getByRole("radio", { name: "A list" }).check();
  await type(page, "Values", "1,5, 2,5");
  await run("“1,5” could be one value or two");
  await type(page, "Values", "1,2,4");
  await run("Heard");
});

test("a shop never makes 15 of 1,5", async () => {
  const { page } = await startGame(club, { scenario: keep });
  await type(page, "Mining tools", "1,");
  await textOf(page.getByRole("alert")).toMatch(/^Expected a whole number/);
  await page.keyboard.type("5");
  await textOf(page.getByRole("alert")).toContain("not '1,5'");
  await page.keyboard.press("Tab");
  await expect.poll(() => field(page, "Mining tools").inputValue()).toBe("1");
  await textOf(shop(page).getByRole("status")).toMatch(/^1 of 40/);
});

test("an order's figure is refused by its cause alone", async () => {
  const { page } = await startGame(club, { scenario: "crossroads" });
  await endPhasesUntil(page, /Manoeuvre/);
  await selectUnit(page, "P3");
  await button(page, /^Wheel/)
    .first()
    .click();
  await type(page, "Degrees", "7,5");
  await textOf(plan(page).getByRole("status")).toBe(
    "Expected a whole number from 1 to 180, not '7,5'.",
  );
});

test("the umpire's line reads a decimal comma", async () => {
  const { page } = await openTable(club, "crossroads");
  await page.keyboard.type("p5 s3 shoot range=20,5");
  await expect.poll(() => field(page, "Range").inputValue()).toBe("20.5");
  await enter(page, "");
  await wanted(page).waitFor();
});
