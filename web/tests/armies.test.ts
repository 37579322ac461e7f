import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import type { ArmyLists } from "../src/protocol/generated";
import { card, enter, nextPhase, wanted } from "./desk";
import { acting, selectUnit } from "./field";
import { drop, take } from "./files";
import { expectAccessible, fixSeed, serverTest, setUpClub, type Visitor } from "./harness";
import { roster, spreadsheet } from "./lists";
import { button, clock, log, selection, sheet } from "./panels";
import { textOf } from "./text";

const club = setUpClub();

const preview = (page: Page) => page.getByRole("region", { name: "Preview" });
const row = (page: Page, name: string) => page.getByRole("row").filter({ hasText: name });

async function dropSheet(contents: string | Buffer, visitor?: Visitor) {
  const page = await club.open("#/armies", visitor);
  await page.getByRole("radio", { name: "Hail Caesar" }).check();
  await drop(page, "Brigantes.csv", contents);
  return page;
}

async function keep(page: Page) {
  await button(page, "Keep this army").click();
  await page.getByRole("region", { name: "Against an enemy" }).waitFor();
}

async function nextPhasesUntil(page: Page, until: RegExp) {
  while (!until.test(await clock(page).innerText())) await nextPhase(page);
}

test("a dropped spreadsheet is kept, and plays a turn against the computer", async () => {
  const page = await dropSheet(spreadsheet);
  await textOf(preview(page)).toContain("3 units · 89 points");
  // Its own clash and save, and the rest of a warband's values.
  await textOf(row(page, "Oath-sworn <b>")).toMatch(/Not enforced: Woad.* 10 6 2 .*4\+ 6 .*34$/i);
  await expectAccessible(page);
  await keep(page);

  await page.reload();
  await page.getByRole("link", { name: "Quick battle" }).click();
  await page.getByLabel("Second army").selectOption("watling-street:2");
  await page.getByRole("heading", { name: "Brigantes against Romans" }).waitFor();
  // Each side faces the other.
  const stance = (name: string) => page.locator(`[data-piece="${name}"] > g`).first();
  expect(await stance("Hill men").getAttribute("transform")).toContain("rotate(0)");
  expect(await stance("Archers").getAttribute("transform")).toContain("rotate(180)");
  await expectAccessible(page);
  await fixSeed(page);
  await button(page, "Play against the computer").click();
  await button(page, "Take the field").click();
  await selectUnit(page, "B1");
  await textOf(selection(page)).toMatch(/Oath-sworn <b>.*Not enforced: Woad/i);
  while (!/Turn 2/.test(await clock(page).innerText())) {
    await acting(page, () => button(page, "Delegate").click());
  }
  await textOf(log(page)).toMatch(/Hill men|Oath-sworn|Riders/);
});

test("a roster dropped on the first page is umpired for a turn", async () => {
  const page = await club.open("#/");
  await page.getByRole("heading", { name: "Your games" }).waitFor();
  await drop(page, "club night.ros", roster);
  await textOf(preview(page)).toMatch(/^Vexillation Hail Caesar · 2 units · 55 points/);
  await textOf(row(page, "Legionary")).toMatch(/Inferred: .*pil/i);
  await textOf(page.getByRole("list", { name: "Commanders" })).toMatch(/Legate .*leadership 9/);
  await textOf(page.getByRole("list", { name: "Skipped" })).toMatch(/^Baggage mules.*: \w/);
  await keep(page);

  await page.getByRole("link", { name: "Quick battle" }).click();
  await page.getByLabel("Second army").selectOption("watling-street:1");
  await page.getByRole("heading", { name: "Vexillation against Britons" }).waitFor();
  await fixSeed(page);
  await button(page, "Umpire it on a real table").click();
  await textOf(card(page, "V2")).toMatch(/Auxiliary.*Not enforced: Marsh waders/i);
  await expectAccessible(page);
  await nextPhasesUntil(page, /hand-to-hand|combat|melee/i);
  await enter(page, "v1 b2");
  // The roster gave its clash of 7.
  await textOf(wanted(page)).toContain("7 dice");
  await enter(page, "a");
  await textOf(log(page)).toMatch(/Legionary heavy infantry.*pil/i);
  await nextPhasesUntil(page, /Turn 2/);
  await textOf(log(page)).toContain("Turn 2");
});

serverTest("a match-up that is an estimate is marked, and is never certain", async () => {
  const page = await dropSheet(spreadsheet, { screen: "phone" });
  await keep(page);
  await page.route("**/matchups", async (route) => {
    const response = await route.fetch();
    const json = await response.json();
    json.cells[0][0] = { attackerWins: 1, defenderWins: 0, sampled: 96 };
    await route.fulfill({ response, json });
  });
  await button(page, "Match-up table").click();
  const table = page.getByRole("region", { name: "Match-ups" });
  // Wilson's interval for none in 96 ends at 1.96² / (96 + 1.96²), which is 3.8%.
  await textOf(table.locator("[data-estimate]")).toMatch(/^>96% <4% ?, estimated$/);
  await page.getByText("Estimated from 96 rolls").waitFor();
  await expectAccessible(page);
});

test("a kept army has cards, match-ups and odds", async () => {
  const page = await dropSheet(spreadsheet, { screen: "phone" });
  await keep(page);
  await button(page, "Cards to print").click();
  await textOf(sheet(page)).toMatch(/Oath-sworn <b>.*Hill men.*Riders/);
  await button(page, "Close").click();

  await page.getByLabel("Enemy army").selectOption({ label: "Brigantes" });
  await button(page, "Match-up table").click();
  const table = page.getByRole("region", { name: "Match-ups" });
  await textOf(table.getByRole("rowheader")).toBe("Oath-sworn <b> Hill men Riders");
  await textOf(table.getByRole("cell")).toMatch(/^([<>]?\d+% ?){18}$/);
  await expectAccessible(page);

  await page.getByLabel("Enemy army").selectOption("watling-street:1");
  await textOf(table.getByRole("columnheader")).toMatch(/^Royal warband Warband ×\d+ Slingers/);

  // The first and third have long spears.
  await page.getByLabel("Enemy army").selectOption("watling-street:2");
  await textOf(table.getByRole("columnheader")).toMatch(/Auxiliaries 1, 3 .*Auxiliaries 2, 4/);
  await page.getByLabel("Enemy army").selectOption({ label: "Brigantes" });

  await page.getByLabel("Its target").selectOption({ label: "Riders" });
  await button(page, "Odds of this attack").click();
  await textOf(page.getByRole("status")).toContain("Exact");
  expect(page.url()).toMatch(/#\/odds\/hail-caesar\/.*attacker\.clash=10/);
  await page.reload();
  await page.getByRole("group", { name: "Attacker: Oath-sworn <b>" }).waitFor();
  const defender = page.getByRole("group", { name: /^Defender/ });
  await textOf(defender.locator("legend")).toBe("Defender: Riders");
  await defender.getByLabel("Its troop type").selectOption("warband");
  await textOf(defender.locator("legend")).toBe("Defender");
  await expectAccessible(page);
});

test("an army takes any of one's house rules, and follows a change to them", async () => {
  const page = await dropSheet(spreadsheet);
  await keep(page);
  const write = (name: string, clash: number) =>
    club.server.request(
      "PUT",
      `/api/library/house-rules/${name}`,
      `rules = "hail-caesar"\n[troops.warband]\nclash = ${clash}\n`,
    );
  await write("Fierce", 11);
  await write("Tame", 7);
  const clash = row(page, "Hill men").locator("[data-heading=Clash]");
  await textOf(clash).toBe("9");
  await page.getByLabel("House rules").selectOption("Fierce");
  await textOf(clash).toBe("11");
  await page.reload();
  await textOf(clash).toBe("11");
  await write("Fierce", 12);
  await textOf(clash).toBe("12");

  await button(page, "Cards to print").click();
  await textOf(sheet(page)).toContain("troops.warband.clash is 12, not 9");
  await button(page, "Close").click();
  await page.getByRole("link", { name: "Quick battle" }).click();
  await page.getByRole("heading", { name: /^Brigantes against/ }).waitFor();
  expect((await take(page, "Save as TOML")).text).toMatch(/house.*clash = 12/s);
});

const franks = `format = 1
rules = "hail-caesar"
name = "Franks"
units = [
    { name = "Salians", troop = "franks" },
    { name = "Farmers", troop = "medium-infantry", unenforced = ["Levy", "Woad"] },
]

[special-rules.angon]
text = "A <b>barbed</b> spear."
points = 2
effects = [{ on = "enemy-save", add = -1, when = ["fighting", "first-round"] }]

[troops.franks]
like = "warband"
rules = ["angon"]
`;

test("an army brings its own rules, has prices, and is offered a rule that it lists", async () => {
  const page = await club.open("#/armies", { screen: "phone" });
  await page.getByRole("heading", { name: "Drop an army list here" }).waitFor();
  await drop(page, "franks.toml", franks);
  await textOf(preview(page)).toContain("2 units · 50 points");
  await keep(page);
  await page.getByLabel("Show how the points are worked out").check();
  await textOf(row(page, "Salians")).toContain("2 save + 2 angon = 27");
  await textOf(row(page, "Farmers")).toMatch(/Not enforced: Levy, Woad/i);
  await expectAccessible(page);
  await button(page, "Enforce them").dblclick();
  await textOf(row(page, "Farmers")).toMatch(/Not enforced: Woad.*- 3 levy = 20/i);
  await page.reload();
  await textOf(page.getByRole("main")).toContain("2 units · 47 points");
  expect(await button(page, "Enforce them").count()).toBe(0);

  await button(page, "Cards to print").click();
  await textOf(sheet(page)).toContain("Angon: A <b>barbed</b> spear.");
  await button(page, "Close").click();
  await button(page, "Odds of this attack").click();
  await textOf(page.getByRole("status")).toContain("Exact");
  await page.getByRole("link", { name: "Quick battle" }).click();
  await button(page, "Umpire it on a real table").click();
  await textOf(card(page, "F1")).toMatch(/Salians.*angon/i);
});

test("the odds of an attack at Tyre are first offered between troops", async () => {
  const page = await club.open("#/armies");
  await page.getByRole("radio", { name: "Classical Hack" }).check();
  await drop(page, "Besiegers.csv", "Name,Troop\nCaptain,commander\nGuards,hoplites\n");
  await keep(page);
  await page.getByLabel("Enemy army").selectOption("tyre:2");
  const chosen = (label: string) => page.getByLabel(label).locator("option:checked");
  await textOf(chosen("Your unit")).toBe("Guards");
  await textOf(chosen("Its target")).toBe("Temple archers");

  await page.getByLabel("Its target").selectOption({ label: "King Azemilcus" });
  await button(page, "Odds of this attack").click();
  await textOf(page.getByRole("main")).toContain("King Azemilcus cannot fight");
});

test("a quick battle is adjusted in the editor, and its sides keep their names", async () => {
  const page = await dropSheet(spreadsheet);
  await keep(page);
  await page.getByRole("link", { name: "Quick battle" }).click();
  await page.getByLabel("Second army").selectOption("watling-street:2");
  await page.getByRole("heading", { name: "Brigantes against Romans" }).waitFor();
  await button(page, "Adjust it in the editor").click();
  await page.getByLabel("Title", { exact: true }).fill("The ford");
  await button(page, "To the lab").click();
  await page.getByLabel("Player for Brigantes").waitFor();
  await page.goBack();
  await button(page, "Play").click();
  await page.getByRole("radio", { name: "Romans", exact: true }).check();
  await button(page, "Start the game").click();
  await textOf(page.getByRole("dialog")).toMatch(/The ford.*You play Romans/);
});

test("a quick battle goes into the library once, however often it is taken on", async () => {
  const page = await dropSheet(spreadsheet);
  await keep(page);
  await page.getByRole("link", { name: "Quick battle" }).click();
  for (const way of ["Other ways to play…", "Adjust it in the editor", "Other ways to play…"]) {
    await button(page, way).click();
    await page.waitForURL(/#\/(new\?mine=|editor\/)Brigantes/);
    await page.goBack();
  }
  await page.getByRole("link", { name: "Library" }).click();
  await textOf(page.getByRole("list", { name: "Scenarios" }).getByRole("heading")).toBe(
    "Brigantes against Romans",
  );
});

test("a quick battle puts no other army in the place of one that has gone", async () => {
  const page = await club.open("#/battle/hail-caesar?first=mine/Iceni");
  await textOf(page.getByRole("alert")).toMatch(/no army called .Iceni/);
  const lists: ArmyLists = await (
    await club.server.request("GET", "/api/rules/hail-caesar/lists")
  ).json();
  const [sample] = lists.shipped;
  await page.getByLabel("First army").selectOption(sample?.key ?? "");
  await page.getByRole("heading", { name: `${sample?.army.name} against` }).waitFor();
  await page.goto(`${club.server.origin}/#/armies/1x9k2`);
  await page.getByRole("heading", { name: "No such army" }).waitFor();
});

test("an army is kept though the browser's storage is blocked", async () => {
  const page = await club.open("#/", { isHost: false });
  await page.addInitScript(`Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Access is denied", "SecurityError"); } })`);
  await page.goto("about:blank");
  await page.goto(`${club.server.origin}/#host=${club.server.hostKey}`);
  await page.getByRole("heading", { name: "Your games" }).waitFor();
  await drop(page, "club night.ros", roster);
  await keep(page);
  await textOf(page.getByRole("heading", { level: 1 })).toBe("Vexillation");
});

const picked = `format = 1
rules = "hail-caesar"
name = "Moors"
units = [{ name = "Moor horse", troop = "heavy-cavalry", points = 31, options = [
    { name = "Bows", points = 4, values = { long-range = 2, missile = "bow" }, taken = true },
    { name = "Veterans", points = 3, rules = ["elite"] },
] }]

[list]
points = 30
`;

test("an army shows the options that it has taken, and the limits that it breaks", async () => {
  await club.server.request("PUT", "/api/library/armies/Moors", picked);
  const page = await club.open("#/armies/Moors", { screen: "phone" });
  await textOf(row(page, "Moor horse")).toMatch(/ bow Bows 35$/);
  expect(await row(page, "Moor horse").innerText()).not.toContain("Veterans");
  await textOf(page.getByRole("list", { name: "Limits" })).toMatch(/^Broken .*30.*35/);
  await expectAccessible(page);
  await page.getByRole("link", { name: "Edit", exact: true }).click();
  await page.waitForURL(/#\/build\/Moors/);
});

test("a draft says what is wrong with it, and leads to the builder", async () => {
  const text = picked.replace("heavy-cavalry", "dragons");
  await club.server.request("POST", "/api/library/armies", { name: "Moors", text, isDraft: true });
  const page = await club.open("#/armies/Moors", { screen: "phone" });
  await textOf(page.getByRole("region", { name: "Draft" })).toContain("dragons");
  await expectAccessible(page);
  await page.getByRole("link", { name: "Finish it in the builder" }).click();
  await page.waitForURL(/#\/build\/Moors/);
});

test.for([
  ["successors", "Successors"],
  ["hail-caesar", "Hail Caesar"],
  ["classical-hack", "Classical Hack"],
  ["marnon", "Marnon"],
  ["age-of-magic", "Age of Magic"],
] as const)(
  "the template of %s is known by its contents, and takes the field",
  async ([ruleSet, title]) => {
    const template = await club.server.request("GET", `/api/rules/${ruleSet}/template`);
    const page = await club.open("#/", { screen: "phone" });
    await page.getByRole("heading", { name: "Your games" }).waitFor();
    await drop(page, "Club.csv", `${await template.text()}Strays,no such thing\n`);
    await textOf(preview(page)).toMatch(new RegExp(`^Club ${title} · .* 1 entry was skipped`));
    expect(await page.getByRole("radio", { name: title }).isChecked()).toBe(true);
    const [firstUnit = ""] = await page.getByRole("rowheader").locator("b").allInnerTexts();
    await keep(page);

    await page.getByRole("link", { name: "Quick battle" }).click();
    await page.getByRole("heading", { name: /^Club against/ }).waitFor();
    await expectAccessible(page);
    await button(page, "Umpire it on a real table").click();
    await textOf(page.locator(".unit-card").first()).toMatch(new RegExp(`^\\w+1 ${firstUnit} `));
  },
);

test.for([
  ["windows-1252", "Gésates", "G\xe9sates"],
  ["windows-1250", "Łucznicy", "\xa3ucznicy"],
  ["windows-1251", "Рать", "\xd0\xe0\xf2\xfc"],
  ["windows-1253", "Ίλη", "\xba\xeb\xe7"],
  ["macintosh", "Gésates", "G\x8esates"],
  ["utf-16", "Gésates", null],
] as const)("text in %s is read once that encoding is chosen", async ([encoding, name, bytes]) => {
  const sheetOf = (unit: string) => `Name,Troop\n${unit},warband\n`;
  const page = await dropSheet(
    bytes
      ? Buffer.from(sheetOf(bytes), "latin1")
      : Buffer.from(`\ufeff${sheetOf(name)}`, "utf16le"),
  );
  await textOf(page.getByRole("alert")).toContain("UTF-8");
  await page.getByLabel("Read the text as").selectOption(encoding);
  await textOf(preview(page)).toContain(name);
  expect((await take(page, "Save as TOML")).text).toContain(name);
});

test("a sheet's rules are guessed once its encoding is known", async () => {
  const page = await club.open("#/armies");
  await page.getByRole("heading", { name: "Drop an army list here" }).waitFor();
  await drop(page, "Gaul.csv", Buffer.from("Name;Troop\nGésates;warband\n", "latin1"));
  await page.getByLabel("Read the text as").selectOption("windows-1252");
  await textOf(preview(page)).toMatch(/^Gaul Hail Caesar · 1 unit/);
});

test("a workbook of a kind that is not read is refused with what to do about it", async () => {
  const page = await club.open("#/");
  await page.getByRole("heading", { name: "Your games" }).waitFor();
  await drop(page, "Brigantes.numbers", "PK");
  await textOf(preview(page).getByRole("alert")).toContain("Save it as .xlsx, .ods or CSV");
});
