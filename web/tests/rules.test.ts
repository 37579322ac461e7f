import type { Locator, Page } from "playwright-core";
import { expect, test } from "vitest";
import { openTable } from "./desk";
import { expectAccessible, setUpClub } from "./harness";
import { markup, skirmish } from "./skirmish";
import { textOf } from "./text";

const club = setUpClub();

const rules = (page: Page) => page.getByRole("list", { name: "Rules" }).getByRole("listitem");

async function sheetFrom(page: Page, opener: Locator): Promise<Page> {
  const [sheet] = await Promise.all([page.context().waitForEvent("page"), opener.click()]);
  await sheet.getByRole("heading", { level: 1 }).first().waitFor();
  await sheet.waitForLoadState();
  return sheet;
}

/** A4 is the narrower paper: 210 mm, less two margins of 12, at 96 pixels to the inch. */
async function expectToFitPaper(sheet: Page): Promise<void> {
  const width = Math.ceil((186 / 25.4) * 96);
  await sheet.emulateMedia({ media: "print" });
  await sheet.setViewportSize({ width, height: 1000 });
  expect(await sheet.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  // The style is inline, so this shows that the policy lets it in.
  expect(await sheet.evaluate(() => getComputedStyle(document.body).fontFamily)).toMatch(/Georgia/);
}

test("the rules are searched by word and by origin", async () => {
  const page = await club.open("#/rules/hail-caesar", { isHost: false });
  await expect.poll(() => rules(page).count()).toBeGreaterThanOrEqual(51);
  await page.getByRole("searchbox").fill("pilum");
  await textOf(rules(page)).toMatch(/^HC-8 From the source Pilum: saves .* are at -1 [^:]*$/);
  await expectAccessible(page);

  await page.getByRole("searchbox").fill("wedge");
  await page.getByRole("combobox", { name: "Origin" }).selectOption("House rule");
  await textOf(rules(page).getByRole("link")).toBe("HC-40 HC-46");
});

test("a clause of another origin than its rule's is shown and found as such", async () => {
  const page = await club.open("#/rules/age-of-magic", { isHost: false, screen: "phone" });
  await page.getByRole("searchbox").fill("rear adds");
  await page.getByRole("combobox", { name: "Origin" }).selectOption("House rule");
  await textOf(rules(page)).toMatch(/^AM-9 From the source Striking/);
  await textOf(rules(page).locator('i[data-origin="house"]')).toBe("(house: its flank, 3)");

  await page.getByRole("searchbox").fill("");
  await page.getByRole("combobox", { name: "Origin" }).selectOption("Any origin");
  await expectAccessible(page);
});

test("a rule's address brings it into sight on a phone", async () => {
  const page = await club.open("#/rules/successors/SU-32", { isHost: false, screen: "phone" });
  const rule = rules(page).and(page.locator("[aria-current]"));
  await textOf(rule).toContain("4+ with 50% lost");
  await expect.poll(async () => (await rule.boundingBox())?.y).toBeLessThan(700);
  await expectAccessible(page);
});

test("cards, reference sheets and rosters open ready to print", async () => {
  const page = await club.open("#/rules/hail-caesar", { isHost: false });
  const cards = await sheetFrom(page, page.getByRole("link", { name: "Cards and reference" }));
  await textOf(cards.locator("body")).toContain("Legionaries");
  await expectToFitPaper(cards);

  const rosters = await sheetFrom(page, page.getByRole("link", { name: "Watling Street" }));
  await textOf(rosters.locator("body")).toContain("Royal warband");
  await expectToFitPaper(rosters);
});

test("a game prints its own rosters, with their names as text", async () => {
  const { page } = await openTable(club, skirmish);
  await page.getByRole("button", { name: "Menu" }).click();
  const sheet = await sheetFrom(page, page.getByRole("button", { name: "Print rosters" }));
  await textOf(sheet.locator("body")).toContain(markup);
  expect(await sheet.locator("img").count()).toBe(0);
  await expectToFitPaper(sheet);
});
