// The pages that take the library's scenarios and house rules by name.

import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { expectAccessible, serverTest, setUpClub, type Visitor } from "./harness";
import { layoutFaults } from "./layout";
import { button, sheet } from "./panels";
import { skirmish } from "./skirmish";
import { textOf } from "./text";

const club = setUpClub();
const { server } = club;

const ford = skirmish.text
  .replace(/title = .*/, 'title = "Ford"')
  .replace(/briefing = .*/, 'briefing = "Hold the bank."');
const fierce = (times: number) => `rules = "successors"\nmelee.gauls.charge-multiplier = ${times}`;

const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
const picker = (page: Page) => page.getByRole("combobox", { name: /^House rules/ });
const radio = (page: Page, name: string) => page.getByRole("radio", { name });
const alert = (page: Page) => textOf(page.getByRole("alert"));
const put = (path: string, text: string) => server.request("PUT", `/api/library/${path}`, text);
const goTo = (page: Page, address: string) => page.goto(`${server.origin}/${address}`);

async function openStocked(address: string, visitor?: Visitor): Promise<Page> {
  const page = await club.open("#/", visitor);
  await put("scenarios/Ford", ford);
  await put("house-rules/Fierce", fierce(3));
  await put("house-rules/Pila", 'rules = "hail-caesar"\nsaves.pilum = -2');
  await goTo(page, address);
  return page;
}

test("the lab studies a scenario as it stands after an edit, and not as it was", async () => {
  const page = await openStocked("#/editor/Ford");
  async function share(): Promise<number> {
    await button(page, "Run the study").click();
    await button(page, "Report (HTML)").waitFor();
    return Number(/Won by Hellenes\D*(\d+)/.exec(await page.locator(".findings").innerText())?.[1]);
  }
  async function setHoplites(figures: string) {
    await goTo(page, "#/editor/Ford");
    await page.getByRole("navigation", { name: "Parts" }).getByText("Hellenes").click();
    await button(page, /^Hoplites/).click();
    await field(page, "Figures").fill(figures);
  }
  await setHoplites("32");
  await button(page, "To the lab").click();
  await field(page, "Games").fill("20");
  await page.getByLabel("Seed").fill("7");
  const strong = await share();

  await setHoplites("1");
  await page.getByRole("link", { name: "Lab", exact: true }).click();
  expect(strong).toBeGreaterThan(10);
  expect(await share()).toBeLessThan(strong / 2);
});

test("a new game of one's own, under one's own rules, outlasts a reload", async () => {
  const page = await openStocked("#/new", { screen: "phone" });
  await radio(page, "Ford").check();
  await textOf(page.locator(".new-game-briefing")).toContain("Hold the bank.");
  await textOf(picker(page)).not.toContain("Pila");
  await picker(page).selectOption("Fierce");
  await page.getByRole("radio", { name: "Hellenes", exact: true }).check();
  await radio(page, "Drill").check();
  await page.reload();
  for (const name of [/^Ford/, /^Hellenes/, /^Drill/])
    expect(await page.getByRole("radio", { name }).isChecked()).toBe(true);
  await expectAccessible(page);
  expect(await layoutFaults(page)).toEqual([]);

  await radio(page, "On a real table").check();
  await put("house-rules/Fierce", fierce(4));
  await button(page, "Start the game").click();
  await button(page, "Menu").click();
  await button(page, "Print rosters and cards").click();
  await textOf(sheet(page)).toContain("multiplier is 4, not 2");
});

test.for([
  ["new", "Start the game"],
  ["lab", "Run the study"],
] as const)("#/%s says why a file cannot be used", async ([place, verb]) => {
  const page = await openStocked(`#/${place}?mine=Ford&house=Pila`);
  await alert(page).toContain("“Pila” is for Hail Caesar, not Successors");
  expect(await button(page, verb).isDisabled()).toBe(true);
  await picker(page).selectOption("");
  await expect.poll(() => button(page, verb).isDisabled()).toBe(false);

  const text = ford.replace("figures = 16", "figures = 0");
  await server.request("POST", "/api/library/scenarios", { name: "Slip", text, isDraft: true });
  await goTo(page, `#/${place}?mine=Slip`);
  await alert(page).toMatch(/“Slip” is still a draft.*figures/);
  await expectAccessible(page);

  await goTo(page, `#/${place}?mine=Gone`);
  await alert(page).toContain("The library has no scenario called “Gone”");
});

test("both drafts of a comparison, and the rest of the form, outlast a reload", async () => {
  const page = await openStocked("#/lab", { screen: "phone" });
  await radio(page, "Compare").check();
  await field(page, "Scenario").first().selectOption({ label: "Ford (Successors)" });
  await picker(page).last().selectOption("Fierce");
  await field(page, "Player for Hellenes").selectOption("random");
  await field(page, "Games").fill("4");
  await page.getByLabel("Seed").fill("7");
  await page.reload();
  await expectAccessible(page);
  await button(page, "Run the study").click();
  await textOf(page.locator(".findings")).toMatch(
    /4 games of each of 2 variants, from seed 7.*Hellenes as random.*B, ford\S* with fierce\.toml/,
  );
});

test("the odds follow the house rules that the address names, as they now stand", async () => {
  const page = await openStocked("#/odds/successors/melee");
  const kills = () => textOf(page.getByRole("table", { name: "Attacker kills" }));
  // SU-18, SU-26: 6 Gauls kill on 5+, which is 2 kills, times the multiplier.
  await kills().toContain("mean 4.00");
  await picker(page).selectOption("Fierce");
  await kills().toContain("mean 6.00");
  await page.reload();
  await kills().toContain("mean 6.00");
  await put("house-rules/Fierce", fierce(1));
  await kills().toContain("mean 2.00");
  await expectAccessible(page);
  await radio(page, "Morale").check();
  expect(page.url()).toContain("house=Fierce");
});

test("the rules and their sheets are worded by any house rules", async () => {
  const page = await openStocked("#/rules/successors?house=Fierce", { screen: "phone" });
  await page.getByRole("link", { name: "SU-26", exact: true }).click();
  await textOf(page.locator(".rule-entry[aria-current]")).toMatch(/3.*Changed by house rules/);
  await page.getByText("Rosters of your scenarios").click();
  await expectAccessible(page);
  for (const name of ["Cards and reference sheet", "Rosters: Raphia", "Rosters: Ford"]) {
    await page.getByRole("button", { name }).click();
    await textOf(sheet(page)).toContain("charge-multiplier is 3, not 2");
    await button(page, "Close").click();
  }
});

serverTest("a guest is offered no house rules", async () => {
  const page = await openStocked("#/odds/successors/melee?house=Fierce", { isHost: false });
  await textOf(page.getByRole("table", { name: "Attacker kills" })).toContain("mean 4.00");
  await textOf(page.getByRole("main")).toContain("These are the published rules");
  expect(await picker(page).count()).toBe(0);
});
