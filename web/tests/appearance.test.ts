// Dark mode and large text.

import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { scenario } from "./areas";
import { card, desk, openTable, wanted } from "./desk";
import { acting, endPhasesUntil, marked, startGame, tapUnit } from "./field";
import { expectAccessible, setUpClub } from "./harness";
import { layoutFaults } from "./layout";
import { button, clock, log, plan } from "./panels";
import { textOf } from "./text";

const club = setUpClub();

/** Each page that needs no game, and something that is there once it has loaded. */
const pages = {
  "#/": ".home-thing",
  "#/new": ".new-game-briefing",
  "#/odds/hail-caesar/order?a=&b=": ".odds-comparison",
  "#/house/successors/melee": ".odds-comparison",
  "#/rules/successors": ".rule-entry",
};

async function visitPages(page: Page, check: (page: Page) => Promise<void>) {
  for (const [address, landmark] of Object.entries(pages)) {
    await page.goto(new URL(address, page.url()).href);
    await page.locator(landmark).first().waitFor();
    await check(page);
  }
}

/** The mean of a colour's red, green and blue, from 0 to 255. */
const lightnessOf = (page: Page, selector: string, property: string) =>
  page
    .locator(selector)
    .first()
    .evaluate((element, name) => {
      const parts = getComputedStyle(element).getPropertyValue(name).match(/\d+/g) ?? [];
      return parts.slice(0, 3).reduce((sum, part) => sum + Number(part) / 3, 0);
    }, property);

/** As the browser's own setting does, on a narrow phone. */
async function enlargeText(page: Page, pixels: number) {
  await page.setViewportSize({ width: 360, height: 740 });
  const browser = await page.context().newCDPSession(page);
  await browser.send("Page.setFontSizes", { fontSizes: { standard: pixels } });
  await page.locator("html.cramped").waitFor();
  expect(await fontSizeOf(page, "body")).toBe(pixels);
}

const fontSizeOf = (page: Page, selector: string) =>
  page
    .locator(selector)
    .evaluate((element) => Number.parseFloat(getComputedStyle(element).fontSize));

const expectReadable = (page: Page) => expect.poll(() => layoutFaults(page)).toEqual([]);

test("the pages are dark on a dark device, keep their contrast, and print dark on light", async () => {
  const page = await club.open("#/");
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await lightnessOf(page, "body", "background-color")).toBeLessThan(40);
  await visitPages(page, expectAccessible);

  await page.emulateMedia({ media: "print" });
  expect(await lightnessOf(page, "body", "color")).toBeLessThan(60);
  expect(await lightnessOf(page, ".panel", "background-color")).toBeGreaterThan(240);
});

test("the map, the desk and the dialogs are dark too", async () => {
  const { page: field } = await startGame(club, { scenario });
  await field.emulateMedia({ colorScheme: "dark" });
  expect(await lightnessOf(field, ".map-district polygon", "fill")).toBeLessThan(60);
  await expectAccessible(field);

  const { page } = await openTable(club, "crossroads");
  await page.emulateMedia({ colorScheme: "dark" });
  await card(page, "P4").click();
  await expectAccessible(page);
  await button(page, "Menu").click();
  await button(page, "Briefing").click();
  expect(await lightnessOf(page, "dialog", "background-color")).toBeLessThan(40);
  await expectAccessible(page);
});

test.each([24, 32])("every word of the pages can be read on a phone at %i px", async (pixels) => {
  const page = await club.open("#/", { screen: "phone" });
  await enlargeText(page, pixels);
  await visitPages(page, expectReadable);
});

test("a melee is umpired on a phone with text of twice the size", async () => {
  const { page } = await openTable(club, "crossroads", { screen: "phone" });
  await enlargeText(page, 32);
  await button(page, "Next phase").tap();
  await button(page, "5").tap();
  await textOf(wanted(page)).toContain("Seleucids");
  await button(page, "2").tap();
  await textOf(desk(page)).toContain("Pergamon acts first");
  await card(page, "P4").tap();
  await card(page, "S3").tap();
  await textOf(desk(page)).toMatch(/Kills .*Kills/);
  await expectReadable(page);
  await button(page, "Resolve").tap();
  for (const phase of ["Manoeuvre", "Shooting", "Melee"]) {
    await button(page, "Next phase").tap();
    await textOf(clock(page)).toContain(phase);
  }
  await expectReadable(page);
  await page.getByRole("region", { name: "Due" }).getByRole("button").tap();
  await button(page, "Resolve").tap();
  await textOf(wanted(page)).toContain("6 dice, kills on 5+");
  await expectReadable(page);
  await button(page, "Roll the rest").tap();
  await button(page, "Log").tap();
  await textOf(log(page)).toMatch(/P4 \(Galatians\).*kill/);
  await expectReadable(page);
});

test("a shot is played on a phone with text of twice the size", async () => {
  const { page } = await startGame(club, { scenario: "crossroads" }, { screen: "phone" });
  await enlargeText(page, 32);
  await endPhasesUntil(page, /Shooting/);
  await page.locator(".map").scrollIntoViewIfNeeded();
  await button(page, "Show both armies").tap();
  await tapUnit(page, "P5");
  await expect.poll(() => marked(page, "target")).not.toEqual([]);
  await expectReadable(page);
  const [target = ""] = await marked(page, "target");
  await tapUnit(page, target);
  await textOf(plan(page)).toMatch(/%/);
  await expectReadable(page);
  await acting(page, () => button(page, "Confirm and roll").tap());
  await button(page, "Log").tap();
  await textOf(log(page)).toContain("P5 (Catapult) shoots");
  await expectReadable(page);
});

test.each([
  [17, 16],
  [25.5, 24],
  [53, 32],
])("Dynamic Type of %d px gives text of %d px", async (setting, expected) => {
  const page = await club.open("#/", { screen: "phone" });
  // Chromium does not know the font of iOS, so what asks for it inherits the body's size.
  await page.addInitScript((pixels) => {
    CSS.supports = () => true;
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`html body { font-size: ${pixels}px }`);
    document.adoptedStyleSheets = [sheet];
  }, setting);
  await page.reload();
  await page.locator(".home-things").waitFor();
  expect(await fontSizeOf(page, "html")).toBe(expected);
  expect(await page.locator("html.cramped").count()).toBe(expected > 16 ? 1 : 0);
});

test("a field is never so small that iOS would zoom in on it", async () => {
  const page = await club.open("#/rules/successors", { screen: "phone" });
  await page.locator("html").evaluate(({ style }) => style.setProperty("font-size", "13px"));
  expect(await fontSizeOf(page, ".rules-search input")).toBe(16);
  expect(await fontSizeOf(page, ".rules-search select")).toBe(16);
});
