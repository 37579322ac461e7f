import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { dropAll, give, take } from "./files";
import { expectAccessible, serverTest, setUpClub, type Visitor } from "./harness";
import { button } from "./panels";
import { textOf } from "./text";

const club = setUpClub();

const armyOf = (name: string, troop = "warband") => `format = 1
rules = "hail-caesar"
name = "${name}"
units = [{ name = "Hill men", troop = "${troop}", points = 28 }]
`;
const house = 'rules = "hail-caesar"\n[saves]\npilum = -2\n';
const scenario = readFileSync("../data/hail-caesar/scenarios/watling-street.toml", "utf8");

const list = (page: Page, name: string) => page.getByRole("list", { name, exact: true });
const names = (page: Page, shelf = "Armies") => list(page, shelf).getByRole("heading");
const title = (page: Page) => page.getByRole("heading", { level: 1 });

/** The files go in by the page, which in the app has a library of its own. */
async function openWith(files: Record<string, string>, visitor?: Visitor) {
  const page = await club.open("#/library", visitor);
  await page.getByRole("heading", { name: "Bin" }).waitFor();
  await dropAll(page, files);
  await page
    .getByText(Object.keys(files)[0] ?? "")
    .first()
    .waitFor();
  return page;
}

async function rename(page: Page, name: string, to: string) {
  await button(page, `Rename ${name}`).click();
  await page.getByLabel("New name").fill(to);
  await page.keyboard.press("Enter");
}

test("files of every kind are known by what they say, and last through a reload", async () => {
  const page = await openWith(
    {
      "a.toml": armyOf("Iceni"),
      "b.toml": scenario,
      "Club night.toml": house,
      "c.toml": armyOf("Half done", "dragons"),
      "Cargo.toml": '[package]\nname = "crate"\n',
    },
    { screen: "phone" },
  );
  await textOf(page.getByRole("alert")).toMatch(/^Cargo\.toml was not added: /);
  await expectAccessible(page);
  await page.reload();
  await textOf(list(page, "Armies")).toMatch(
    /Draft Line 4: .*dragons.* Iceni Hail Caesar · 1 unit · 28 points/,
  );
  await textOf(list(page, "Scenarios")).toMatch(/Watling Street.* Britons against Romans/);
  await textOf(names(page, "House rules")).toBe("Club night");

  await page.setViewportSize({ width: 320, height: 640 });
  await expectAccessible(page);
  await page.getByRole("link", { name: /^Study: Watling/ }).click();
  await page.waitForURL(/#\/lab\?.*mine=Watling/);
  await page.goBack();
  await page.getByRole("link", { name: /^Play: Watling/ }).click();
  await page.waitForURL(/#\/new\?mine=.*Watling/);
  await page.goBack();
  await page.getByRole("link", { name: "Play: Club night" }).click();
  await textOf(page.locator(".house-picker option:checked")).toBe("Club night");
});

test("a scenario and house rules dropped on the first page go to the library", async () => {
  const page = await club.open("#/");
  await page.getByRole("heading", { name: "Your games" }).waitFor();
  await dropAll(page, { "mine.toml": scenario, "Club.toml": house });
  await textOf(page.getByRole("status")).toMatch(/under Scenarios.* under House rules, as Club\./);
  await textOf(title(page)).toBe("Library");
});

test("a file is renamed, copied and downloaded", async () => {
  const page = await club.open("#/library");
  await give(page, "Add a file", { name: "iceni.toml", text: armyOf("Iceni") });
  await button(page, "Copy Iceni").click();
  await textOf(names(page)).toBe("Iceni Iceni (2)");

  await rename(page, "Iceni (2)", "iceni");
  await textOf(page.getByRole("alert")).toContain("choose another name");
  await expectAccessible(page);
  await page.getByLabel("New name").fill("../Cantii");
  await page.keyboard.press("Enter");
  await textOf(page.getByRole("alert")).toContain("not a path");
  await page.getByLabel("New name").fill("Cantii");
  await page.keyboard.press("Enter");
  await textOf(names(page)).toBe("Cantii Iceni");
  expect(await take(page, "Download Cantii")).toEqual({
    name: "cantii.toml",
    text: armyOf("Cantii"),
  });
});

test("a deleted file comes back by Undo or from the bin, until it is deleted for good", async () => {
  const page = await openWith({ "a.toml": armyOf("Iceni"), "b.toml": armyOf("Cantii") });
  await button(page, "Delete Iceni").click();
  await textOf(names(page)).toBe("Cantii");
  await expectAccessible(page);
  await button(page, "Undo deleting Iceni").click();
  await textOf(names(page)).toBe("Cantii Iceni");

  await button(page, "Delete Iceni").click();
  await button(page, "Undo deleting Iceni").waitFor();
  await button(page, "Delete Cantii").click();
  await button(page, "Undo deleting Cantii").waitFor();
  await page.reload();
  await page.getByRole("heading", { name: "Bin" }).click();
  await textOf(names(page, "Bin")).toBe("Cantii Iceni");
  await expectAccessible(page);
  await button(page, "Restore Iceni").click();
  await button(page, "Delete for good: Cantii").click();
  await button(page, "Delete").click();
  await textOf(page.locator("summary").filter({ hasText: "Bin" })).toBe("Bin (0)");
  await textOf(names(page)).toBe("Iceni");
});

test.for(['<img src=x> & "Gésates"', "50% #1? a+b=c: %41", "watling-street:1", "Рать 軍"])(
  "an army called %s keeps its name in every address",
  async (name) => {
    const page = await openWith({ "a.toml": armyOf("Iceni") }, { screen: "phone" });
    await names(page).getByRole("link").click();
    await rename(page, "Iceni", name);
    await textOf(title(page)).toBe(name);
    await page.reload();
    await page.getByRole("region", { name: "Against an enemy" }).waitFor();
    await textOf(title(page)).toBe(name);
    await page.getByRole("link", { name: "Quick battle" }).click();
    await page.getByRole("heading", { name: `${name} against Romans` }).waitFor();
    await page.goBack();
    await button(page, `Delete ${name}`).click();
    await button(page, `Undo deleting ${name}`).click();
    await list(page, "Your armies").getByRole("link", { name: "Quick battle" }).click();
    await page.getByRole("heading", { name: `${name} against Romans` }).waitFor();
  },
);

test("a long library is filtered", async () => {
  const tribes = ["Aedui", "Boii", "Cantii", "Dumnonii", "Gésates", "Helvetii", "Iceni"];
  const files = Object.fromEntries(tribes.map((name) => [`${name}.toml`, armyOf(name)]));
  const page = await openWith({ ...files, "s.toml": scenario });
  await page.getByRole("searchbox").fill("gesa");
  await textOf(page.getByRole("heading", { level: 3 })).toBe("Gésates");
  await page.getByRole("searchbox").fill("romans hail");
  await textOf(page.getByRole("heading", { level: 3 })).toMatch(/^[^G]*Watling Street/);
  await page.getByRole("searchbox").fill("zebra");
  await page.getByText("Nothing matches.").waitFor();
});

serverTest("a second device sees each change, and never a stale army", async () => {
  const desk = await openWith({ "a.toml": armyOf("Iceni") });
  const phone = await club.open("#/armies/Iceni", { screen: "phone" });
  await textOf(phone.getByRole("main")).toContain("1 unit · 28 points");
  const dearer = armyOf("Iceni").replace("28", "40");
  await club.server.request("PUT", "/api/library/armies/Iceni", dearer);
  await textOf(phone.getByRole("main")).toContain("1 unit · 40 points");

  await rename(desk, "Iceni", "Cantii");
  await textOf(title(phone)).toBe("Cantii");
  expect(phone.url()).toMatch(/#\/armies\/Cantii$/);
  await button(phone, "Delete Cantii").click();
  await desk.getByRole("link", { name: "Build or bring an army" }).waitFor();
});
