import { expect, test } from "vitest";
import { inCentimetres, inchesOf } from "../src/map/centimetres";
import { desk, enter, log, openTable } from "./desk";
import { acting, startGame } from "./field";
import { setUpClub } from "./harness";
import { button } from "./panels";
import { textOf } from "./text";

const club = setUpClub();

test.each([
  ['S5 is 32" away, and it reaches 12.5".', "S5 is 81.3 cm away, and it reaches 31.8 cm."],
  ['It shoots 10-50", or 1 to 2".', "It shoots 25.4-127 cm, or 2.5 to 5.1 cm."],
  ['P1 (Legio "10") moves 10".', 'P1 (Legio "10") moves 25.4 cm.'],
  ['P2 (6" Bolts) moves 16" to 6" Bolts.', 'P2 (6" Bolts) moves 40.6 cm to 6" Bolts.'],
  ['He takes back "advance P1 4" at 5".', 'He takes back "advance P1 4" at 12.7 cm.'],
  ['"shoot range=4"" is 5" and 1"', '"shoot range=4"" is 12.7 cm and 2.5 cm'],
  ['A d6" over 10 square inches', 'A d6" over 64.5 cm²'],
  ['6" Bo…', '6" Bo…'],
])("%s", (inches, centimetres) => {
  expect(inCentimetres(inches, ['6" Bolts'])).toBe(centimetres);
});

test("the figure that is shown for a range is within that range", () => {
  expect([61, 30.5, 10].map(inchesOf)).toEqual([24, 12, 3.937]);
});

const text = `
format = 1
rules = "successors"
title = "Butts"
table = { width = 24, depth = 24 }

[[sides]]
name = "South"
edge = "south"
units = [{ name = '6" Bows', troop = "psiloi-bow", figures = 12, at = [12, 6] }]

[[sides]]
name = "North"
edge = "north"
units = [{ name = 'Legio "10"', troop = "hoplites", figures = 16, at = [12, 18] }]
`;

test("refusals and fields follow the chosen unit, and names do not", async () => {
  const { page } = await openTable(club, { name: "butts.toml", text });
  await page.keyboard.type("s1 n1 shoot");
  await desk(page).getByLabel("Range", { exact: true }).fill("100");
  await textOf(desk(page)).toContain('100"');

  await button(page, "Menu").click();
  await button(page, "Use cm").click();
  await textOf(desk(page)).toMatch(/\(cm\).*254 cm/);
  const range = desk(page).getByLabel("Range", { exact: true });
  expect(await range.inputValue()).toBe("254");
  await range.fill("");
  await range.pressSequentially("30.5");
  await range.press("Enter");
  await enter(page, "a");
  await textOf(log(page)).toContain('S1 (6" Bows) shoots at N1 (Legio "10")');
  await enter(page, "undo");
  await textOf(log(page)).toContain('takes back "shoot S1 N1 range=12"');
});

test("the log that is already there follows the chosen unit, and so does the replay", async () => {
  const { game, page } = await startGame(club, {});
  while (!/\d"/.test(await log(page).innerText()))
    await acting(page, () => button(page, "Delegate").click());
  await button(page, /Use cm/).click();
  await textOf(log(page)).toMatch(/\d cm/);
  expect(await page.locator("body").innerText()).not.toMatch(/\d["″]/);

  await page.goto(`${club.server.origin}/#/replay/${game.token}?page=replay`);
  await page.getByRole("slider").press("End");
  await textOf(page.getByRole("log")).toMatch(/\d cm/);
});
