import { expect, test } from "vitest";
import type { Catalogue } from "../src/protocol/generated";
import { scenario } from "./areas";
import { selectUnit, startGame } from "./field";
import { expectAccessible, setUpClub } from "./harness";
import { button } from "./panels";
import { textOf } from "./text";

const club = setUpClub();
const fight = "#/odds/hail-caesar/fight?a=attacker=warband+defender=warband+rounds=1";

test("the Odds page says why a flag has no effect, and Rounds returns to all", async () => {
  const page = await club.open(fight, { screen: "phone" });
  await page.getByRole("group", { name: "Defender" }).getByLabel("Closed ranks").check();
  await textOf(page.getByRole("note")).toBe(
    "Defender closed ranks has no effect: only heavy infantry close ranks. (HC-27)",
  );
  await expectAccessible(page);

  await button(page, "Rounds: less").tap();
  expect(await page.getByLabel("Rounds", { exact: true }).inputValue()).toBe("all");
  expect(page.url()).not.toContain("rounds");
});

test("a support's values leave with it, and those of the next move up", async () => {
  const supports =
    "attacker.supports=archers,warband+attacker.support-1.casualties=1+attacker.support-2.casualties=2";
  const page = await club.open(`${fight}+${supports}`);
  await button(page, "Remove Archers").click();
  expect(page.url().match(/attacker\.support[^+]*/g)).toEqual([
    "attacker.support-1.casualties=2",
    "attacker.supports=warband",
  ]);
  await textOf(page.locator("summary", { hasText: "Support" })).toBe("Support 1 (1 set)");
  await button(page, "Remove Warband").click();
  expect(page.url()).not.toContain("support");
  await textOf(page.getByRole("status")).toContain("Exact");
});

test("a fraction is shown rounded", async () => {
  // MA-23: 10 points are 100 man-turns, which take 16 men 6.25 turns, and 17 men 5.88.
  const page = await club.open("#/odds/marnon/build?a=points=10+men=16&b=points=10+men=17");
  await textOf(page.getByRole("table", { name: "Turns" }).getByRole("rowheader")).toBe(
    "6.25 about 5.9",
  );
});

test("a dialog brings its error into sight", async () => {
  const { page } = await startGame(club, { scenario, mode: "master" });
  await selectUnit(page, "D2");
  await button(page, "Edit the unit or its leader…").click();
  await page.setViewportSize({ width: 390, height: 500 });
  await page.getByLabel("Men", { exact: true }).fill("7,5");
  await page.keyboard.press("Enter");
  const alert = page.getByRole("dialog").getByRole("alert");
  await textOf(alert).toMatch(/^Men: expected a whole number/);
  const isInSight = await alert.evaluate((shown) => {
    const { x, y, width, height } = shown.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2) === shown;
  });
  expect(isInSight).toBe(true);
});

test("a guest's header keeps its links clear of the name", async () => {
  const page = await club.open("#/rules", { screen: "phone", isHost: false });
  const [name, odds] = await Promise.all(
    ["Astragal", "Odds"].map((each) => page.getByRole("banner").getByText(each).boundingBox()),
  );
  expect((odds?.x ?? 0) - (name ? name.x + name.width : NaN)).toBeGreaterThan(20);
});

test("the Rules page has each table of the printed reference sheet", async () => {
  const ask = (path: string) => club.server.request("GET", path);
  const { ruleSets }: Catalogue = await (await ask("/api/catalogue")).json();
  const page = await club.open("#/rules", { screen: "phone" });
  const tables = page.getByRole("region", { name: "Tables" });
  for (const { name } of ruleSets) {
    const sheet = await (await ask(`/sheet/${name}`)).text();
    const printed = sheet.slice(sheet.indexOf("Reference sheet")).match(/<table>/g) ?? [];
    await page.goto(`${club.server.origin}/#/rules/${name}`);
    await expect.poll(() => tables.locator("table").count()).toBe(printed.length);
  }

  await page.goto(`${club.server.origin}/#/rules/hail-caesar`);
  await page.getByRole("searchbox").fill("break test");
  await textOf(tables).toMatch(/^Tables Break test \(H holds.* 10 or more H H H .* or less /i);
  await expectAccessible(page);
});
