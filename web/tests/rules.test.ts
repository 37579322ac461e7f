import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { expectAccessible, setUpClub } from "./harness";
import { textOf } from "./text";

const club = setUpClub();

const rules = (page: Page) => page.getByRole("list", { name: "Rules" }).getByRole("listitem");

test("the rules are searched by word and by origin", async () => {
  const page = await club.open("#/rules/hail-caesar", { isHost: false });
  await expect.poll(() => rules(page).count()).toBeGreaterThanOrEqual(51);
  await page.getByRole("searchbox").fill("pilum");
  await textOf(rules(page)).toMatch(
    /^HC-8 From the source Pilum: saves .* are at -1 .*one account\.\)$/,
  );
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
