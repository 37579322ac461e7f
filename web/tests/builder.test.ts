import { readdirSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import type { Entry, Library, OpenedFile } from "../src/protocol/generated";
import {
  beginFromCatalogue,
  buildArmyOfTwelve,
  pane,
  pick,
  pickTwelve,
  points,
  show,
} from "./building";
import { take } from "./files";
import { expectAccessible, isApp, serverTest, setUpClub } from "./harness";
import { layoutFaults } from "./layout";
import { textOf } from "./text";

const club = setUpClub();
const phone = { screen: "phone" } as const;
const guestsPhone = { ...phone, isHost: false };

const press = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true }).click();
const dialog = (page: Page) => page.getByRole("dialog");
const rowOf = (page: Page, name: string) =>
  pane(page, "The army").getByRole("listitem").filter({ hasText: name });
const openRow = (page: Page, name: string) => rowOf(page, name).getByRole("button").first().click();

async function kept(): Promise<string[]> {
  const library: Library = await (await club.server.request("GET", "/api/library")).json();
  return library.files.map(({ kind, name, units }) => `${kind}/${name}: ${units}`);
}

async function fileOf(name: string): Promise<Entry> {
  const path = `/api/library/armies/${encodeURIComponent(name)}/draft`;
  const opened: OpenedFile = await (await club.server.request("GET", path)).json();
  return opened.entry;
}

async function openKept(name: string, toml: string) {
  const page = await club.open("#/", phone);
  await club.server.request("PUT", `/api/library/armies/${name}`, `format = 1\n${toml}`);
  await page.evaluate(`location.hash = "#/build/${name}"`);
  await points(page).waitFor();
  return page;
}

async function expectSound(page: Page) {
  await expectAccessible(page);
  expect(await layoutFaults(page)).toEqual([]);
}

const iceni = `rules = "hail-caesar"
name = "Iceni"
units = [
  { name = "Hill men", troop = "warband", points = 25 },
  { name = "Hill men", troop = "warband", points = 25 },
  { name = "Riders", troop = "medium-cavalry", points = 27, options = [
    { name = "Eager", points = 1, rules = ["eager"], one-of = "Quality" },
    { name = "Elite", points = 3, rules = ["elite"], one-of = "Quality" },
  ] },
]
`;

test("a catalogue is a menu, from which a phone builds an army of twelve", async () => {
  const page = await club.open("#/", phone);
  await buildArmyOfTwelve(page, "Brigantes");
  expect(await kept()).toEqual(["armies/Brigantes: 12"]);
});

test("looking keeps nothing, and a reload drops nothing", async () => {
  const page = await club.open("#/build", phone);
  await page.getByRole("radio", { name: "Hail Caesar" }).check();
  const sample = page.getByRole("button", { name: /^Sample of/ }).first();
  await sample.waitFor();
  await expectSound(page);
  await sample.click();
  await textOf(points(page)).toMatch(/\d+ of \d+ points.*limits kept/);
  await page.reload();
  await textOf(points(page)).toContain("limits kept");
  await expectSound(page);
  expect(await kept()).toEqual([]);

  await page.goBack();
  await beginFromCatalogue(page);
  await pick(page, "Tribal warband", 2);
  await page.reload();
  await textOf(points(page)).toContain("50 points");
  await expect.poll(kept).toEqual(["armies/Hill tribes: 2"]);
});

test("quick taps all count, though the engine answers none of them", async () => {
  const page = await club.open("#/build", phone);
  await beginFromCatalogue(page);
  await expectSound(page);
  await page.evaluate("pauseBeforePress = 100");
  const warbands = pane(page, "On offer").getByLabel("Tribal warband: how many");
  await club.server.whileStopped(async () => {
    await pick(page, "Tribal warband", 7);
    await pane(page, "On offer").getByLabel("Tribal warband: one fewer").click();
    await textOf(warbands).toBe("6");
  });
  await pick(page, "Tribal warband");
  await textOf(points(page)).toContain("175 points");
  await expect.poll(kept).toEqual(["armies/Hill tribes: 7"]);
});

test("a kept army's units take options, rules and values, and a removal is undone", async () => {
  const page = await openKept("Iceni", iceni);
  await openRow(page, "Riders");
  await dialog(page).getByRole("checkbox", { name: "Eager" }).check();
  await textOf(points(page)).toContain("78 points");
  await dialog(page).getByRole("checkbox", { name: "Elite" }).check();
  await textOf(points(page)).toContain("80 points");
  await expectAccessible(page);
  await press(page, "OK");

  await openRow(page, "Hill men");
  await press(page, "Change only one");
  await dialog(page).getByLabel("Name", { exact: true }).fill("Oath-sworn <b>");
  await dialog(page).getByLabel("Add a special rule").selectOption("stubborn");
  await dialog(page).getByText("Values and price").click();
  await dialog(page).getByLabel("Clash").fill("99");
  await press(page, "OK");
  await textOf(rowOf(page, "Oath-sworn <b>")).toMatch(/clash.*40/i);
  await textOf(points(page)).toContain("1 problem");
  await expectSound(page);
  await press(page, /^Undo/);
  await textOf(points(page)).toContain("80 points");

  await rowOf(page, "Riders").getByLabel("one fewer").click();
  await textOf(points(page)).toContain("50 points");
  await press(page, "Undo removing Riders");
  await textOf(rowOf(page, "Riders")).toContain("With Elite");
  await expect
    .poll(async () => (await fileOf("Iceni")).units)
    .toMatchObject([
      { name: "Hill men" },
      { name: "Oath-sworn <b>", rules: ["wild-fighters", "stubborn"] },
      { options: [{ name: "Eager" }, { taken: true }] },
    ]);
});

test("divisions are made, named, filled and led", async () => {
  const page = await openKept("Iceni", iceni);
  await press(page, "Add a division");
  await dialog(page).getByLabel("Division’s name").fill("Left wing");
  await dialog(page).getByRole("checkbox", { name: "Riders" }).check();
  await press(page, "Give it a new commander");
  await expectAccessible(page);
  await press(page, "OK");

  await openRow(page, "Commander");
  await dialog(page).getByLabel("Name").fill("Boudica");
  await dialog(page).getByLabel("Leadership").fill("9");
  await dialog(page).getByLabel("The army’s general").check();
  await expectAccessible(page);
  await press(page, "OK");

  await press(page, "Add units to Left wing");
  await pick(page, "Warband");
  await show(page, "Army");
  await textOf(page.getByRole("region", { name: "Left wing" })).toMatch(/2 units.*Boudica/);
  await expectSound(page);
  await expect
    .poll(() => fileOf("Iceni"))
    .toMatchObject({
      commanders: [{ name: "Boudica", leadership: 9, general: true, division: "Left wing" }],
      units: [{}, {}, { division: "Left wing" }, { troop: "warband", division: "Left wing" }],
    });
});

test("limits of the player's own are shown as kept or broken", async () => {
  const page = await openKept("Iceni", iceni);
  await show(page, "Limits");
  await page.getByRole("spinbutton", { name: "Points limit" }).fill("70");
  await textOf(points(page)).toMatch(/77 of 70 points.*7 over/);
  await page.getByRole("spinbutton", { name: "Points limit" }).fill("150");

  await press(page, "Add a limit");
  await dialog(page).getByLabel("What is limited").selectOption("cavalry");
  await dialog(page).getByLabel("How many").fill("0.25");
  await textOf(dialog(page).getByRole("status")).toBe(
    "Expected a whole number, or a share such as 1/4 or 25%.",
  );
  await dialog(page).getByLabel("How many").fill("1/4");
  await textOf(dialog(page).getByRole("status")).toMatch(/Broken.*1 of 3/);
  await expectAccessible(page);
  await press(page, "Add this limit");
  await textOf(points(page)).toContain("1 limit broken");
  await textOf(page.getByRole("list", { name: "Limits" })).toMatch(/^Broken Cavalry.*Kept .*150/);
  await expectSound(page);

  await show(page, "Army");
  await rowOf(page, "Hill men").getByLabel("one more").click();
  await show(page, "Limits");
  await textOf(pane(page, "The limits")).toMatch(/Kept Cavalry.*1 of 4/i);
  await press(page, /^Remove the limit: Cavalry/i);
  await textOf(pane(page, "The limits")).not.toContain("1 of 4");
});

test("a Successors commander goes with a unit, under any name", async () => {
  const army = `rules = "successors"\nunits = [{ name = "Guard", troop = "hoplites", figures = 16 }]`;
  const page = await openKept("Epirus", `commanders = [{ name = "Pyrrhus" }]\n${army}`);
  await openRow(page, "Pyrrhus");
  await dialog(page).getByLabel("Starts with").selectOption("Guard");
  await press(page, "OK");
  await pane(page, "The army")
    .getByRole("button", { name: /^Guard \d/ })
    .click();
  await dialog(page).getByLabel("Name", { exact: true }).clear();
  await dialog(page).getByLabel("Name", { exact: true }).pressSequentially("Agema");
  await press(page, "OK");
  await textOf(rowOf(page, "Pyrrhus")).toContain("with Agema");
  await pane(page, "The army").getByLabel("Agema: one fewer").click();
  await textOf(rowOf(page, "Pyrrhus")).not.toContain("Agema");
});

test("Done stops at a name that another army has, and says so at the foot", async () => {
  await club.server.request("PUT", "/api/library/armies/Picts", `format = 1\n${iceni}`);
  const page = await openKept("Iceni", iceni);
  await page.getByLabel("Army’s name").fill("Picts");
  await press(page, "Done");
  await textOf(page.locator(".builder-bar").getByRole("alert")).toContain("Picts");
  expect(page.url()).toMatch(/#\/build\/Iceni$/);
  await page.getByLabel("Army’s name").fill("Scots");
  await press(page, "Done");
  await page.getByRole("heading", { level: 1, name: "Scots" }).waitFor();
});

test("a division's dialog stays open to say that its new name is taken", async () => {
  const page = await openKept("Iceni", iceni);
  await press(page, "Add a division");
  await press(page, "OK");
  await press(page, "Add a division");
  await dialog(page).getByLabel("Division’s name").fill("Division 1");
  await press(page, "OK");
  await textOf(dialog(page).getByRole("alert")).toContain("“Division 1” already");
});

test("an army's page tells copies of a unit apart", async () => {
  const page = await openKept("Iceni", iceni);
  await press(page, "Done");
  await textOf(page.getByLabel("Your unit")).toBe("Hill men 1 Hill men 2 Riders");
});

test("a phone finds each pane where it was left", async () => {
  const page = await openKept("Iceni", iceni);
  // Playwright's own clicks would scroll the page.
  const tap = (name: string) => page.getByRole("radio", { name }).dispatchEvent("click");
  await tap("On offer");
  await pane(page, "On offer").waitFor();
  await page.evaluate("scrollTo(0, 1200)");
  await tap("Army");
  await expect.poll(() => page.evaluate("scrollY")).toBeLessThan(600);
  await tap("On offer");
  await expect.poll(() => page.evaluate("scrollY")).toBe(1200);
});

test.each(["Hail Caesar", "Successors", "Classical Hack", "Marnon", "Age of Magic"])(
  "an army for %s is picked from the troop types",
  async (rules) => {
    const page = await club.open("#/build", phone);
    await page.getByRole("radio", { name: rules }).check();
    await press(page, "Pick from the troop types");
    await pane(page, "On offer").getByLabel("one more").first().click();
    await show(page, "Army");
    await openRow(page, "point");
    await expectAccessible(page);
    await press(page, "OK");
    await press(page, "Done");
    await page.getByRole("heading", { level: 1, name: "New army" }).waitFor();
    expect(await kept()).toEqual(["armies/New army: 1"]);
  },
);

test("an army keeps a copy of the club's own type that it picks", async () => {
  const page = await club.open("#/");
  const house = `rules = "hail-caesar"\n[troops.triarii]\nlike = "heavy-infantry"\nname = "Old guard"`;
  await club.server.request("PUT", "/api/library/house-rules/Club", house);
  await page.evaluate("location.hash = '#/build'");
  await page.getByRole("radio", { name: "Hail Caesar" }).check();
  await page.getByRole("combobox", { name: "House rules" }).selectOption("Club");
  await press(page, "Pick from the troop types");
  await pick(page, "Old guard");
  await expectAccessible(page);
  await press(page, "Done");
  await page.getByRole("heading", { level: 1, name: "New army" }).waitFor();
  expect(await fileOf("New army")).toMatchObject({ troops: { triarii: { name: "Old guard" } } });
  expect(page.url()).toMatch(/#\/armies\/New%20army\?house=Club$/);
  await page.getByRole("link", { name: "Edit", exact: true }).click();
  await page.waitForURL(/#\/build\/New%20army\?house=Club$/);
});

async function offer(page: Page, told: string) {
  await press(page, "Offer to the host");
  await dialog(page).getByLabel("Your name").fill("Ann");
  await expectAccessible(page);
  await press(page, "Send the offer");
  await textOf(dialog(page)).toContain(told);
  await press(page, "OK");
}

serverTest("a member builds an army from the club's link, and the host takes it", async () => {
  const host = await club.open("#/build", phone);
  await press(host, "Invite a member to build an army");
  const link = await host.getByRole("textbox", { name: "Link" }).inputValue();
  await expectAccessible(host);
  await club.server.restart();

  const guest = await club.open(link, guestsPhone);
  await beginFromCatalogue(guest);
  await pickTwelve(guest);
  await guest.reload();
  await textOf(points(guest)).toContain("252 points");
  await expectSound(guest);
  expect((await take(guest, "Download")).text).toContain('name = "Hill tribes"');
  await press(guest, "Cards to print");
  await guest
    .getByRole("region", { name: "The sheet" })
    .getByText("Tribal warband")
    .first()
    .waitFor();
  await press(guest, "Close");
  expect(await kept()).toEqual([]);

  await offer(guest, "The host has your offer.");
  await rowOf(guest, "Tribal warband").getByLabel("one more").click();
  await guest.getByText("changed since you offered it").waitFor();
  await offer(guest, "in place of your earlier offer");
  expect(await kept()).toEqual(["offers/Hill tribes, from Ann: 13"]);

  await press(host, "Withdraw this link");
  await host.getByText("The link is withdrawn.").waitFor();
  await guest.reload();
  await textOf(guest.getByRole("alert")).toContain("ask the host for another");

  await host.evaluate("location.hash = '#/'");
  await host.getByRole("link", { name: "An army has been offered to you" }).click();
  await host.getByText("13 units · 277 points").waitFor();
  await expectSound(host);
  await press(host, "Take it into the library");
  await host.waitForURL(/#\/armies\//);
  expect(await kept()).toEqual(["armies/Hill tribes, from Ann: 13"]);
});

serverTest("a game's guest finds the builder in its menu, and the host declines", async () => {
  const game = await club.server.createGame({ mode: "friend", scenario: "raphia" });
  const guest = await club.open((await club.server.invite(game, "spectator")).url, guestsPhone);
  await press(guest, "Menu");
  await guest.getByRole("link", { name: "Build an army" }).click();
  await guest
    .getByRole("button", { name: /^Sample of/ })
    .first()
    .click();
  await offer(guest, "The host has your offer.");
  await guest.getByRole("link", { name: "All your armies" }).click();
  await textOf(guest.getByRole("region", { name: "Your armies" })).toContain("offered to the host");
  await expectSound(guest);

  const host = await club.open("#/armies");
  await host.getByRole("link", { name: "An army has been offered to you" }).click();
  await press(host, "Decline");
  await host.getByText("No offer is waiting.").waitFor();
  expect(readdirSync(club.server.folder).filter((name) => /^(army|offer)\./.test(name))).toEqual(
    [],
  );
});

test.runIf(isApp)("the app says that it can have no guests", async () => {
  const page = await club.open("#/build", phone);
  await press(page, "Invite a member to build an army");
  await textOf(dialog(page)).toContain("This app runs on one device");
});
