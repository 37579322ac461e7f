import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { entriesOf, valueAt } from "../src/editor/tree";
import type { Entry, Library, OpenedScenario, TextFile } from "../src/protocol/generated";
import { give, take } from "./files";
import { expectAccessible, setUpClub, type Visitor } from "./harness";
import { button, clock, selection } from "./panels";
import { markup, skirmish } from "./skirmish";
import { textOf } from "./text";

const club = setUpClub();

const field = (page: Page, label: string) =>
  page.getByLabel(label, { exact: true }).filter({ visible: true });
const shown = (page: Page, label: string) => expect.poll(() => field(page, label).inputValue());
const verdict = (page: Page) => page.getByRole("region", { name: "Problems" });
const tab = (page: Page, name: string) =>
  page.getByRole("navigation", { name: "Parts" }).getByRole("button", { name });

const listed = () =>
  expect.poll(async () => {
    const { files }: Library = await (await club.server.request("GET", "/api/library")).json();
    return files.map(({ name }) => name);
  });

async function edit(file: TextFile, visitor?: Visitor) {
  const page = await club.open("#/editor", visitor);
  await give(page, "Open a scenario file", file);
  await textOf(verdict(page)).toMatch(/Ready|problem/);
  return page;
}

async function copyOf(title: string, visitor?: Visitor) {
  const page = await club.open("#/editor", visitor);
  await page.getByRole("button", { name: title }).click();
  await textOf(verdict(page)).toBe("Ready to play");
  return page;
}

/** Where a point of the table is on the screen. */
async function pixelOf(page: Page, [east, north]: [number, number]): Promise<[number, number]> {
  return page.evaluate<[number, number]>(`(() => {
    const { x, y } = new DOMPoint(${east}, ${-north}).matrixTransform(
      document.querySelector(".map-frame").getScreenCTM());
    return [x, y];
  })()`);
}

async function drag(page: Page, from: [number, number], to: [number, number]) {
  await page.mouse.move(...(await pixelOf(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await pixelOf(page, to)), { steps: 3 });
  await page.mouse.up();
}

/** Saves the file, has the command line check it, and gives what it says. */
async function saved(page: Page): Promise<Entry> {
  const file = await take(page, "Save the file");
  const path = join(club.server.folder, "saved.toml");
  writeFileSync(path, file.text);
  execFileSync(resolve(process.env.ASTRAGAL ?? "../build/astragal"), ["check", path]);
  const answer = await club.server.request("POST", "/api/scenarios/open", { scenario: file });
  return ((await answer.json()) as OpenedScenario).scenario;
}

test("the map is edited by mouse and keys, undone, reloaded, saved and studied", async () => {
  const page = await edit(skirmish);
  await textOf(page.getByRole("heading", { level: 1 })).toBe(`Ford ${markup}`);
  await field(page, "Turn limit").fill("4");
  await field(page, "Beaten").fill("30");

  await drag(page, [12, 18.5], [7, 20.5]);
  await shown(page, "Position, east").toBe("7");
  await shown(page, "Position, north").toBe("20");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("e");
  await shown(page, "Facing").toBe("195");
  await page.keyboard.press("Control+z");
  await shown(page, "Facing").toBe("");
  await button(page, "Undo").click();
  await shown(page, "Position, east").toBe("7");
  await button(page, "Redo").click();
  await shown(page, "Position, east").toBe("8");

  await button(page, "Add area").click();
  await field(page, "Ground").selectOption("Woods");
  for (const [index, corner] of ["16 10", "22 10", "22 14", "16 14"].entries()) {
    const [east = "", north = ""] = corner.split(" ");
    await field(page, `Point ${index + 1}, east`).fill(east);
    await field(page, `Point ${index + 1}, north`).fill(north);
  }
  await drag(page, [22, 14], [23, 15]);
  await drag(page, [19, 10], [19, 8]);
  await expectAccessible(page);

  await page.reload();
  await textOf(verdict(page)).toBe("Ready to play");
  const outline = [
    [16, 10],
    [19, 8],
    [22, 10],
    [23, 15],
    [16, 14],
  ];
  expect(await saved(page)).toMatchObject({
    turns: 4,
    house: { victory: { "beaten-percent": 30 } },
    table: { areas: [{ ground: "woods", outline }] },
    sides: [{ units: [{ name: markup, at: [12, 6] }] }, { units: [{ at: [8, 20] }] }],
  });

  await button(page, "To the lab").click();
  await field(page, "Games").fill("4");
  await button(page, "Run the study").click();
  await textOf(page.locator(".findings")).toMatch(/4 games.*Hellenes/);
});

test("a problem is shown in the list, on the map and at its field, and is mended", async () => {
  const text = skirmish.text.replace("figures = 16", "figures = 0, colour = 3");
  const page = await edit({ name: "slip.toml", text }, { screen: "phone" });
  expect(await button(page, "Play").isDisabled()).toBe(true);
  expect(await page.locator(".editor-outline.faulty").getAttribute("data-of")).toBe("Hoplites");
  await verdict(page).getByRole("button", { name: "colour" }).tap();
  await button(page, "Remove “colour”").tap();
  await expect.poll(() => field(page, "Figures").getAttribute("aria-invalid")).toBe("true");
  await expectAccessible(page);
  await field(page, "Figures").fill("16");
  await textOf(verdict(page)).toBe("Ready to play");

  await field(page, "Position, north").fill("30");
  await textOf(selection(page)).toContain("off the table");
  await button(page, "Undo").tap();
  await textOf(verdict(page)).toBe("Ready to play");
  expect(await page.locator(".editor-outline.faulty").count()).toBe(0);

  await page.getByRole("application").scrollIntoViewIfNeeded();
  const [[x, y], [toX, toY]] = [await pixelOf(page, [12, 5]), await pixelOf(page, [15, 8])];
  const finger = await page.context().newCDPSession(page);
  await finger.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
  await finger.send("Input.dispatchTouchEvent", {
    type: "touchMove",
    touchPoints: [{ x: toX, y: toY }],
  });
  await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await shown(page, "Position, east").toBe("15");
  await shown(page, "Position, north").toBe("9");

  await button(page, "Play").tap();
  await button(page, "Start the game").tap();
  await textOf(clock(page)).toContain("Turn 1");
});

test("a unit is dropped on a wall, and stays on it when the wall is renamed", async () => {
  const page = await copyOf("Marnon Castle");
  await drag(page, [35, 52.5], [45, 53]);
  await textOf(field(page, "Stands on").locator("option:checked")).toBe("East wall");
  await page.mouse.click(...(await pixelOf(page, [45, 59])));
  await field(page, "Name").fill("Gate");
  await field(page, "Name").pressSequentially(" side");
  const { sides } = await saved(page);
  expect(sides).toMatchObject([
    {},
    { units: expect.arrayContaining([{ name: "Servants", figures: 8, on: "Gate side" }]) },
  ]);
});

test("a division gets a commander and units, and hands them back when it is removed", async () => {
  const page = await copyOf("Watling Street");
  await button(page, "Add division for Romans").click();
  await textOf(verdict(page)).toContain("has no units");
  await field(page, "Name").fill("Reserve");
  await field(page, "Commander").fill("Agricola");
  await field(page, "Leadership").fill("15");
  await textOf(verdict(page)).toContain("Reserve: Leadership: expected");
  await field(page, "Leadership").fill("9");
  await page.getByRole("checkbox", { name: "Fourteenth" }).first().check();
  await expectAccessible(page);
  const scenario = await saved(page);
  expect(valueAt(scenario, ["sides", 1, "units", 0, "division"])).toBe("Reserve");
  expect(valueAt(scenario, ["sides", 1, "divisions"])).toContainEqual({
    name: "Reserve",
    commander: "Agricola",
    leadership: 9,
  });

  await button(page, "Remove").click();
  expect(valueAt(await saved(page), ["sides", 1, "units", 0, "division"])).toBe("Legions");
});

test("a side is given a general of its own", async () => {
  const page = await copyOf("Watling Street");
  await tab(page, "Romans").click();
  const general = page.getByRole("group", { name: "General" });
  await button(page, "Add general").click();
  await general.getByLabel("Name").fill("Paulinus");
  await general.getByLabel("Leadership").fill("9");
  await expectAccessible(page);
  expect(valueAt(await saved(page), ["sides", 1, "general"])).toEqual({
    name: "Paulinus",
    leadership: 9,
  });
});

test("a division knows its units, and is renamed, whatever the letter case", async () => {
  const { text } = await take(await copyOf("Watling Street"), "Save the file");
  const page = await edit({
    name: "case.toml",
    text: text.replaceAll('division = "Legions"', 'division = "LEGIONS"'),
  });
  await tab(page, "Romans").click();
  await page.getByRole("button", { name: /^Legions/ }).click();
  expect(await page.getByRole("checkbox", { name: "Fourteenth" }).first().isChecked()).toBe(true);
  await field(page, "Name").fill("Centre");
  expect(valueAt(await saved(page), ["sides", 1, "units", 0, "division"])).toBe("Centre");
});

test("blank fields show the type's values, and what is added is sound as it stands", async () => {
  const page = await copyOf("Watling Street");
  await field(page, "Units lost").fill("35");
  await textOf(page.getByRole("group", { name: "Victory terms" })).toContain("35% of its units");
  await field(page, "Title").fill("");
  await verdict(page).getByRole("button", { name: "Title needs filling in" }).click();
  await page.keyboard.type("Mancetter");
  await textOf(page.getByRole("heading", { level: 1 })).toBe("Mancetter");

  for (const thing of ["unit for Britons", "zone for Britons", "area", "unit for Romans"])
    await button(page, `Add ${thing}`).click();
  await field(page, "Troop type").selectOption("Legionaries");
  expect(await field(page, "Clash").getAttribute("placeholder")).toBe("7");
  await field(page, "Elite").check();
  const romans = entriesOf(valueAt(await saved(page), ["sides", 1, "units"]));
  expect(romans.at(-1)?.rules).toEqual(["pilum", "drilled", "elite"]);
});

test("each rule set's new scenario takes another unit, and no draft replaces another", async () => {
  const page = await club.open("#/editor");
  const ruleSets = ["Successors", "Hail Caesar", "Classical Hack", "Marnon", "Age of Magic"];
  for (const name of ruleSets) {
    await page.getByRole("region", { name }).getByRole("button", { name: "New scenario" }).click();
    await field(page, "Title").fill(`My ${name}`);
    expect(await page.getByRole("application").count()).toBe(name === "Age of Magic" ? 0 : 1);
    await page.locator(".editor-tabs button:has(.side-mark)").first().click();
    await button(page, "New unit").click();
    await field(page, "Name").first().fill("Latecomers");
    expect(JSON.stringify(await saved(page))).toContain("Latecomers");
    await page.getByRole("link", { name: "Scenarios" }).click();
  }
  await page.reload();
  const names = ruleSets.map((name) => `My ${name}`).sort();
  await textOf(page.getByRole("list", { name: "Your scenarios" })).toMatch(
    new RegExp(names.join(".*")),
  );
  await expectAccessible(page);
});

test("a look leaves nothing in the library, and a copy's name follows its title", async () => {
  const page = await copyOf("Marnon Castle");
  await tab(page, "Table").click();
  await page.reload();
  await textOf(verdict(page)).toBe("Ready to play");
  await listed().toEqual([]);

  await field(page, "Briefing").fill("At");
  await expect.poll(() => page.url()).toMatch(/editor\/Marnon%20Castle%20\(copy\)$/);
  await page.keyboard.type(" dawn");
  await shown(page, "Briefing").toBe("At dawn");

  await field(page, "Title").fill("Mancetter");
  await page.keyboard.press("Enter");
  await listed().toEqual(["Mancetter"]);
  await button(page, "Undo").click();
  await listed().toEqual(["Marnon Castle (copy)"]);

  await field(page, "Title").fill("Raphia");
  await page.keyboard.press("Tab");
  await textOf(page.getByRole("main")).toMatch(
    /In the library as “Marnon Castle \(copy\)”.*comes with Astragal/,
  );
  await field(page, "Title").fill("Paulinus");
  await button(page, "Play").click();
  expect(await page.getByRole("radio", { name: "Paulinus" }).isChecked()).toBe(true);
  await listed().toEqual(["Paulinus"]);
});

test("an opened file keeps its comments until it is edited", async () => {
  const text = skirmish.text.replace("width = 24", "width = 24 # the kitchen table");
  const page = await edit({ name: "ford.toml", text });
  expect((await take(page, "Save the file")).text).toBe(text);
  await field(page, "Turn limit").fill("4");
  expect((await take(page, "Save the file")).text).toContain("turns = 4");
});

test("a blank table is given armies, and a side is kept as one", async () => {
  const page = await club.open("#/editor", { screen: "phone" });
  const start = page.getByRole("region", { name: "Hail Caesar" });
  await start.getByRole("button", { name: "Start blank" }).click();
  await textOf(verdict(page)).toContain("problem");
  async function load(side: number, army: string) {
    await page.locator(".editor-tabs button:has(.side-mark)").nth(side).click();
    await button(page, "Load an army…").click();
    await page.getByRole("dialog").getByRole("combobox").selectOption({ label: army });
    await expectAccessible(page);
    await button(page, "Load it").click();
    await page.getByRole("dialog").waitFor({ state: "detached" });
  }
  await load(0, "Romans (Watling Street, AD 60 or 61)");
  await button(page, "Keep as an army").click();
  await textOf(page.locator(".editor-army")).toContain("It is in the library as Romans");
  await load(1, "Romans");
  await textOf(verdict(page)).toBe("Ready to play");
  const [first, second] = entriesOf((await saved(page)).sides).map(({ units }) =>
    entriesOf(units).map(({ troop }) => troop),
  );
  expect(first).toContain("legionaries");
  expect(second).toEqual(first);
});
