import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { enter, wanted } from "./desk";
import { give, take } from "./files";
import { expectAccessible, setUpClub } from "./harness";
import { button, log, sheet } from "./panels";
import { textOf } from "./text";

const club = setUpClub();

const field = (page: Page, name: string) => page.getByRole("textbox", { name, exact: true });
const region = (page: Page, name: string) => page.getByRole("region", { name, exact: true });

test("a changed number moves the odds, outlasts a reload, and is marked in a game", async () => {
  const page = await club.open("#/house/successors/melee");
  await page.getByRole("searchbox").fill("gauls charge");
  await field(page, "Melee gauls charge multiplier").fill("3");
  // SU-18, SU-26: 6 Gauls kill on 5+, which is 2 kills, doubled or trebled.
  const kills = (when: string) => region(page, when).getByRole("table", { name: "Attacker kills" });
  await textOf(kills("Before")).toContain("mean 4.00");
  await textOf(kills("After")).toContain("mean 6.00");
  await textOf(page.getByRole("table", { name: "The difference" })).toContain("4.00 6.00 +2.00");
  await textOf(page.getByRole("list", { name: "Rules touched" })).toMatch(/^SU-26 .*3/);
  await expectAccessible(page);

  await page.reload();
  await textOf(region(page, "Your changes")).toContain("charge multiplier: 3 (was 2)");
  await button(page, "Play with them").click();
  await page.getByRole("radio", { name: "On a real table" }).check();
  await button(page, "Start the game").click();
  await button(page, "House rules: 1 change").waitFor();
  await enter(page, "p4 s3");
  await textOf(wanted(page)).toContain("6 dice");
  await enter(page, "2", "0");
  await log(page).getByRole("button", { name: "SU-26 (house)" }).first().click();
  await textOf(page.getByRole("dialog")).toMatch(/Changed by house rules.*multiplier is 3, not 2/);
  await expectAccessible(page);
});

test("a quick battle takes the house rules, and its printed cards mark them", async () => {
  const page = await club.open("#/house/hail-caesar");
  await page.getByRole("searchbox").fill("pilum");
  await field(page, "Saves pilum").fill("-2");
  await textOf(page.getByRole("list", { name: "Rules touched" })).toMatch(/^HC-8 .*-2/);

  await page.goto(`${club.server.origin}/#/battle/hail-caesar`);
  await page.getByRole("combobox", { name: /^House rules/ }).selectOption({ index: 1 });
  await page.reload();
  expect((await take(page, "Save as TOML")).text).toMatch(/house.*pilum = -2/s);
  await button(page, "Adjust it in the editor").click();
  await button(page, "Play").click();
  await page.getByRole("radio", { name: "On a real table" }).check();
  await button(page, "Start the game").click();
  await button(page, "House rules: 1 change").waitFor();
  await button(page, "Menu").click();
  await button(page, "Print rosters and cards").click();
  await textOf(sheet(page)).toContain("saves.pilum is -2, not -1");
  await textOf(sheet(page)).toMatch(
    /HC-8\*? Pilum: [^.]* -2 (?:(?!HC-\d+\*? [A-Z]).)* changed by house rules/,
  );
});

test("a table is changed, saved and opened again, and a wrong value says why", async () => {
  const page = await club.open("#/house/successors/morale?a=figures=6+lost=6", {
    screen: "phone",
  });
  await page.getByRole("searchbox").fill("morale");
  const needs = field(page, "Morale 2 needs");
  await needs.fill("five");
  await textOf(region(page, "Your changes").getByRole("alert")).toMatch(/^Morale 2 needs: /);
  expect(await button(page, "Play with them").isDisabled()).toBe(true);
  await expectAccessible(page);

  await needs.fill("5");
  // SU-32: with half lost it needed 4+.
  await textOf(region(page, "Before")).toContain("Yes 50.0%");
  await textOf(region(page, "After")).toContain("Yes 33.3%");
  const file = await take(page, "Download");
  await button(page, "New set").click();
  await textOf(region(page, "After")).toContain("Yes 50.0%");

  await give(page, "Open a file", file);
  await textOf(region(page, "After")).toContain("Yes 33.3%");
  await give(page, "Open a file", { name: "other.toml", text: "[morale" });
  await textOf(page.getByRole("alert")).toContain("other.toml");
  const army = 'rules = "successors"\nunits = [{ troop = "gauls" }]\n';
  await give(page, "Open a file", { name: "gauls.toml", text: army });
  await textOf(page.getByRole("alert")).toContain("gauls.toml is an army, not house rules");
  await page.getByRole("searchbox").fill("morale");
  expect(await needs.inputValue()).toBe("5");

  await button(page, "Study in the lab").click();
  await textOf(page.locator(".house-picker option:checked").last()).toBe(
    "my-successors-house-rules",
  );
  expect(await page.getByRole("radio", { name: "Compare" }).isChecked()).toBe(true);
});

test("the first change makes a set, and sets are copied, renamed and deleted", async () => {
  const page = await club.open("#/house/hail-caesar", { screen: "phone" });
  const sets = page.getByRole("combobox", { name: "Your sets" });
  const chosen = () => textOf(sets.locator("option:checked"));
  const pilum = () => textOf(region(page, "Your changes"));
  await page.getByRole("searchbox").fill("pilum");
  await chosen().toBe("None yet");
  await field(page, "Saves pilum").fill("-");
  await expect.poll(() => page.url()).toMatch(/mine\/My%20Hail%20Caesar%20house%20rules$/);
  await page.keyboard.type("2");
  await pilum().toContain("-2 (was -1)");
  await expectAccessible(page);

  await button(page, /^Copy My/).click();
  await chosen().toBe("My Hail Caesar house rules (2)");
  await button(page, /^Rename/).click();
  await page.getByLabel("New name").fill("Tuesdays");
  await page.keyboard.press("Enter");
  await chosen().toBe("Tuesdays");
  await page.getByRole("searchbox").fill("pilum");
  await field(page, "Saves pilum").fill("-3");
  await page.getByRole("link", { name: "Odds", exact: true }).click();
  await page.goto(`${club.server.origin}/#/house/hail-caesar`);
  await pilum().toContain("-3 (was -1)");

  await button(page, "Delete Tuesdays").click();
  await pilum().toContain("-2 (was -1)");
  await button(page, "Undo deleting Tuesdays").click();
  await pilum().toContain("-3 (was -1)");
  await sets.selectOption("My Hail Caesar house rules");
  await pilum().toContain("-2 (was -1)");
});

test("the break table has its scores and a key to its codes", async () => {
  const page = await club.open("#/house/hail-caesar");
  await page.getByRole("searchbox").fill("break melee infantry");
  await textOf(page.locator(".house-cells small")).toBe("≤2 3 4 5 6 7 8 9 10+");
  await page.getByText("S/ breaks a shaken unit").waitFor();
  await expectAccessible(page);
});

test.for(["#/house/successors", "#/editor", "#/new"])(
  "%s refuses a file that is not UTF-8",
  async (address) => {
    const page = await club.open(address);
    const buffer = Buffer.from('rules = "successors"\ntitle = "Gésates"\n', "latin1");
    await page
      .locator('input[accept=".toml"]')
      .first()
      .setInputFiles({ name: "old.toml", mimeType: "text/plain", buffer });
    await textOf(page.getByRole("alert")).toMatch(/old.toml is not UTF-8/i);
  },
);
