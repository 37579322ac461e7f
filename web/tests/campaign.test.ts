// One army, from its catalogue to its second battle.

import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { restore, takeBackup } from "./backups";
import { buildArmyOfTwelve } from "./building";
import { delegateToTheEnd } from "./field";
import { fixSeed, isApp, setUpClub } from "./harness";
import { button } from "./panels";
import { keepSurvivors, survivorsDialog } from "./survivors";
import { textOf } from "./text";

const club = setUpClub();

const follow = (page: Page, name: string | RegExp) =>
  page.getByRole("link", { name }).first().click();

/** The app has no port, and its browsers share nothing but a backup. */
async function inSecondBrowser(first: Page): Promise<Page> {
  const context = first.context();
  await first.close();
  if (!isApp) {
    await club.server.restartOnAnotherPort();
    return club.open("#/");
  }
  const reopened = await context.newPage();
  await reopened.goto(`${club.server.origin}/#/`);
  const backup = await takeBackup(reopened);
  await context.close();
  const second = await club.open("#/");
  await restore(second, backup);
  return second;
}

async function takeTheField(page: Page) {
  await follow(page, "Quick battle");
  await page.getByLabel("Second army").selectOption("watling-street:2");
  await page.getByRole("heading", { name: "Hill tribes against Romans" }).waitFor();
  await fixSeed(page);
  await button(page, "Play against the computer").click();
  await button(page, "Take the field").click();
}

test("an army of twelve is built, found elsewhere, fought with and fielded again", async () => {
  const first = await club.open("#/", { screen: "phone" });
  await buildArmyOfTwelve(first, "Hill tribes");

  const page = await inSecondBrowser(first);
  await follow(page, "Armies");
  await textOf(page.getByRole("main")).toMatch(/Hill tribes.*12 units.*252 points/s);
  await follow(page, /^Hill tribes/);
  await takeTheField(page);
  await delegateToTheEnd(page);

  const link = await keepSurvivors(page, "Hill remnant");
  const roll = await survivorsDialog(page).locator("tbody tr").allInnerTexts();
  const left = roll.map((row) => /(\d+) of (\d+)\s*$/.exec(row)).filter((match) => match !== null);
  const unhurt = left.filter(([, strength, full]) => strength === full);
  expect(unhurt.length).toBeLessThan(12);
  await link.click();
  await textOf(page.getByRole("main")).toMatch(
    RegExp(`Hill remnant.*\\b${left.length} units`, "s"),
  );
  await takeTheField(page);
  await button(page, "Delegate").waitFor();
});
