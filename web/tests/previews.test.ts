import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { drop, dropAll, paste, take } from "./files";
import { expectAccessible, setUpClub, type Visitor } from "./harness";
import { roster, spreadsheet } from "./lists";
import { button } from "./panels";
import { textOf } from "./text";

const club = setUpClub();

const sample = (name: string) => readFileSync(`../tests/armies/lists/${name}`);
const preview = (page: Page, name = "Preview") => page.getByRole("region", { name });
const units = (page: Page) => page.getByRole("rowheader").locator("b");
const kept = (page: Page) => page.getByRole("list", { name: "Your armies" }).getByRole("heading");
const title = (page: Page) => page.getByRole("heading", { level: 1 });

async function openArmies(visitor?: Visitor) {
  const page = await club.open("#/armies", visitor);
  await page.getByRole("heading", { name: "Drop an army list here" }).waitFor();
  return page;
}

test("two lists dropped together each have a preview, and both are kept", async () => {
  const page = await club.open("#/", { screen: "phone" });
  await page.getByRole("heading", { name: "Your games" }).waitFor();
  await dropAll(page, { "Brigantes.csv": spreadsheet, "night.ros": roster });
  await textOf(preview(page, "Preview of Brigantes.csv")).toContain("3 units · 89 points");
  await textOf(preview(page, "Preview of night.ros")).toContain("2 units · 55 points");
  await expectAccessible(page);
  await button(page, "Keep this army").first().click();
  await textOf(preview(page)).toMatch(/^Vexillation/);
  await button(page, "Keep this army").click();
  await page.getByRole("link", { name: "All your armies" }).click();
  await textOf(kept(page)).toBe("Brigantes Vexillation");
});

const [catalogue, system] = ["profile-in-gst.cat", "system.gst"];

test.for([
  ["together", [[catalogue, system]]],
  ["together, the system first", [[system, catalogue]]],
  ["the catalogue and then the system", [[catalogue], [system]]],
  ["the system and then the catalogue", [[system], [catalogue]]],
] as const)("a catalogue is read with its game system: %s", async ([, drops]) => {
  const page = await openArmies();
  for (const names of drops) {
    await dropAll(page, Object.fromEntries(names.map((name) => [name, sample(name)])));
    await page.locator("[aria-label=Preview][aria-busy=false]").waitFor();
  }
  await textOf(preview(page).getByRole("status")).toMatch(
    /to pick from · profile-in-gst\.cat, system\.gst$/,
  );
  expect(await button(page, "Keep this army").count()).toBe(0);
  await button(page, "Build an army from this list").click();
  await page.waitForURL(/#\/build/);
});

test("a unit is taken out before the army is kept", async () => {
  const page = await openArmies({ screen: "phone" });
  await drop(page, "Brigantes.csv", spreadsheet);
  await page.getByLabel("Keep Hill men").uncheck();
  await textOf(preview(page)).toContain("2 units · 61 points");
  await expectAccessible(page);
  expect((await take(page, "Save as TOML")).text).not.toContain("Hill men");
  await button(page, "Keep this army").click();
  await textOf(title(page)).toBe("Brigantes");
  await textOf(units(page)).toBe("Oath-sworn <b> Riders");
});

test("an unread column is told at the top, and is read once it is explained", async () => {
  const page = await openArmies({ screen: "phone" });
  await drop(page, "Gauls.csv", "Unit,Troop,Wie oft,Points\nHill men,warband,3,28\n");
  const columns = page.getByRole("group", { name: "Unread columns" });
  await textOf(columns).toMatch(/1 column was not read.*Wie oft: 3/);
  await textOf(preview(page)).not.toContain("Columns that are not read");
  await expectAccessible(page);
  await columns.getByLabel("Wie oft").selectOption("count");
  await textOf(preview(page)).toContain("3 units · 84 points");
  await columns.getByLabel("Wie oft").selectOption({ label: "Leave it out" });
  await textOf(preview(page)).toContain("1 unit · 28 points");
});

test("a column is asked about though no row gives a unit without it", async () => {
  const page = await openArmies({ screen: "phone" });
  await drop(page, "Gauls.csv", "Unit,Art,Points\nHill men,warband,28\n");
  await textOf(preview(page)).toContain("No row gives a unit yet");
  expect(await button(page, "Keep this army").count()).toBe(0);
  await page.getByRole("group", { name: "Unread columns" }).getByLabel("Art").selectOption("troop");
  await textOf(preview(page)).toContain("1 unit · 28 points");
});

test("a name that is taken is asked about, and nothing is lost either way", async () => {
  const page = await openArmies({ screen: "phone" });
  async function keepAs(name: string, unit: string, answer?: string) {
    await drop(page, `${name}.csv`, `Unit,Troop\n${unit},warband\n`);
    await button(page, "Keep this army").click();
    if (answer) await button(page, answer).click();
    await page.getByRole("region", { name: "The army" }).getByText(unit).waitFor();
  }
  await keepAs("Gauls", "Arverni");
  await keepAs("Gauls", "Aedui", "Keep both");
  await textOf(title(page)).toBe("Gauls (2)");
  await keepAs("gauls", "Boii", "Replace it");
  await textOf(title(page)).toBe("Gauls");

  await page.goto(`${club.server.origin}/#/library?bin`);
  await button(page, "Restore Gauls").click();
  await page.getByRole("status").getByRole("link", { name: "Gauls (3)" }).click();
  await textOf(units(page)).toBe("Arverni");
});

test("a paste is read, by its table if it has one", async () => {
  const page = await openArmies({ screen: "phone" });
  const box = page.getByLabel("Paste a list");
  await paste(page.getByRole("main"), { "text/plain": "Unit\tTroop\nArverni\twarband\n" });
  await textOf(units(page)).toBe("Arverni");
  await paste(box, {
    "text/html": "<table><tr><th>Unit<th>Troop<tr><td>Aedui<td>warband</table>",
    "text/plain": "Unit Troop Aedui warband",
  });
  await textOf(units(page)).toBe("Aedui");
  // A phone's keyboard may put its clipboard in without a paste.
  await box.fill("Unit,Troop\nBoii,warband");
  await button(page, "Read this list").click();
  await textOf(units(page)).toBe("Boii");
});

test.for(["list.xlsx", "roster.json", "page.html"])(
  "%s is read when it is dropped on the first page",
  async (name) => {
    const page = await club.open("#/");
    await page.getByRole("heading", { name: "Your games" }).waitFor();
    await drop(page, name, sample(name));
    await textOf(preview(page)).toMatch(/Hail Caesar · \d+ units? · /);
  },
);

test("a list's options are shown", async () => {
  const page = await openArmies({ screen: "phone" });
  await drop(page, "options.csv", sample("options.csv"));
  await textOf(page.getByRole("rowheader").first()).toMatch(/Options: .*\(\+\d+ points?/);
});

test("a unit's many options are folded away", async () => {
  const options = ["A", "B", "C", "D", "E"].map((it) => `{ name = "Drill ${it}", points = 1 }`);
  const army = `units = [{ name = "Guard", troop = "warband", options = [${options}] }]`;
  const page = await openArmies({ screen: "phone" });
  await drop(page, "Gauls.toml", `format = 1\nrules = "hail-caesar"\n${army}`);
  await textOf(page.getByRole("rowheader")).toMatch(/Drill B \(\+1 point\) 3 more$/);
  await page.getByText("3 more").click();
  await textOf(page.getByRole("rowheader")).toContain("Drill E");
});

test("a list for other rules than those last chosen says which", async () => {
  const page = await openArmies({ screen: "phone" });
  await page.getByRole("radio", { name: "Age of Magic" }).check();
  await drop(page, "Brigantes.csv", spreadsheet);
  await button(page, "Read it for Hail Caesar").click();
  await textOf(preview(page)).toContain("Hail Caesar · 3 units · 89 points");
  await textOf(preview(page)).not.toContain("This looks like");
});

test("a list may name the types of any of one's house rules", async () => {
  const write = (name: string, text: string) =>
    club.server.request(
      "PUT",
      `/api/library/house-rules/${name}`,
      `rules = "hail-caesar"\n${text}`,
    );
  await write("Club", '[troops.gaesatae]\nlike = "warband"\nclash = 12\n');
  await write("Plain", "[saves]\npilum = -2\n");
  const page = await openArmies();
  await drop(page, "Gauls.csv", "Unit,Troop\nSpears,gaesatae\nHill men,warband\n");
  await page.getByLabel("House rules that it may name").selectOption("Club");
  await textOf(units(page)).toBe("Spears Hill men");
  await textOf(page.locator("[data-heading=Clash]")).toBe("12 9");
});
