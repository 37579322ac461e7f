import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { beforeEach, expect, test } from "vitest";
import type { GameSummary } from "../src/protocol/generated";
import { card, desk, enter, log, openTable, wanted } from "./desk";
import { give } from "./files";
import { expectAccessible, isApp, serverTest, setUpClub } from "./harness";
import { markup, skirmish } from "./skirmish";
import { textOf } from "./text";

const club = setUpClub();
const { server } = club;

const games = async (): Promise<GameSummary[]> =>
  (await server.request("GET", "/api/games")).json();
const rows = (page: Page) => page.getByRole("list", { name: "Games" }).getByRole("listitem");
const press = (page: Page, name: string) => page.getByRole("button", { name }).click();
const confirm = (page: Page, name: string) =>
  page.getByRole("dialog").getByRole("button", { name }).click();

beforeEach(async () => {
  for (const { id } of await games()) await server.request("DELETE", `/api/games/${id}`);
});

serverTest(
  "the host's key leaves the address, and a guest is told where games are kept",
  async () => {
    await server.createGame({ scenario: "crossroads", mode: "umpire" });
    const host = await club.open(`#host=${server.hostKey}`, { isHost: false, screen: "phone" });
    await textOf(rows(host)).toContain("The crossroads");
    expect(host.url()).not.toContain(server.hostKey);
    await expectAccessible(host);

    const guest = await club.open("#/", { isHost: false });
    for (const address of ["#/", "#/new", "#host=stale"]) {
      await guest.goto(`${server.origin}/${address}`);
      await guest.getByRole("heading", { name: "Games are kept by the host" }).waitFor();
      expect(await guest.getByText("The crossroads").count()).toBe(0);
    }
    await expectAccessible(guest);
  },
);

test("a newcomer is led to the guide's first game", async () => {
  const page = await club.open("#/");
  await page.getByRole("link", { name: "Play a first game" }).click();
  for (const name of [/Against the computer/, /The crossroads/, /Pergamon$/, /^Drill/]) {
    expect(await page.getByRole("radio", { name }).last().isChecked()).toBe(true);
  }
});

serverTest("a game is downloaded, deleted, uploaded and resumed where it stopped", async () => {
  const { page: table } = await openTable(club, "crossroads");
  await enter(table, "p4 s3", "2", "3");
  await textOf(card(table, "S3")).toContain("28/32");

  const page = await club.open("#/");
  await press(page, "Download The crossroads");
  await expectAccessible(page);
  const [download] = await Promise.all([page.waitForEvent("download"), confirm(page, "Download")]);
  expect(download.suggestedFilename()).toBe("the-crossroads.jsonl");
  await textOf(log(table)).toContain("The host has downloaded a backup");

  await press(page, "Delete The crossroads");
  await confirm(page, "Delete");
  await page.getByText("No games yet").waitFor();
  await table.getByRole("heading", { name: "This link leads to no game" }).waitFor();

  await give(page, "Upload a save", { name: "notes.jsonl", text: "not a save\n" });
  await confirm(page, "Upload");
  await page.getByRole("alert").waitFor();
  await page.keyboard.press("Escape");
  const text = await readFile(await download.path(), "utf8");
  await give(page, "Upload a save", { name: "save.jsonl", text });
  await confirm(page, "Upload");
  await page.getByRole("link", { name: "Resume" }).click();
  await textOf(card(page, "S3")).toContain("28/32");
});

serverTest("a save that is dropped on the page can be seated afresh", async () => {
  const { id } = await server.createGame({ scenario: "crossroads", mode: "shared" });
  const text = await (await server.request("POST", `/api/games/${id}/backup`)).text();
  const page = await club.open("#/");
  await page.getByRole("link", { name: "Resume" }).waitFor();
  const dataTransfer = await page.evaluateHandle((save) => {
    const dropped = new DataTransfer();
    dropped.items.add(new File([save], "save.jsonl"));
    return dropped;
  }, text);
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await page.getByRole("radio", { name: "With a friend", exact: true }).check();
  await page.getByRole("radio", { name: "I have the second" }).check();
  await expectAccessible(page);
  await confirm(page, "Upload");
  await textOf(rows(page)).toContain("With a friend");
  expect((await games()).find((game) => game.id !== id)).toMatchObject({ side: 1 });
});

test("a damaged game says so, in its page and in the list", async () => {
  const { id, token } = await server.createGame({ scenario: "crossroads", mode: "shared" });
  await writeFile(join(server.folder, `${id}.jsonl`), "not a\nsave\n");
  const page = await club.open(`#/game/${token}`);
  await page.getByRole("link", { name: "Go to the first page" }).click();
  await textOf(rows(page)).toMatch(/cannot be opened.*line 1/);
});

test("a new game starts in each mode, on the side chosen", async () => {
  const page = await club.open("#/new");
  const modes = [
    ["Against the computer", { mode: "computer", side: 1 }],
    ["With a friend", { mode: "friend", side: 1 }],
    ["At one screen", { mode: "shared" }],
    ["On a real table", { mode: "umpire" }],
  ] as const;
  for (const [name, made] of modes) {
    if (isApp && made.mode === "friend") continue;
    await page.goto(`${server.origin}/#/new`);
    await page.getByRole("radio", { name }).check();
    await page.getByRole("radio", { name: "Watling Street" }).check();
    if ("side" in made) await page.getByRole("radio", { name: "Romans", exact: true }).check();
    await press(page, "Start");
    await page.getByRole("heading", { level: 1, name: "Watling Street" }).waitFor();
    expect((await games()).find(({ token }) => page.url().endsWith(token))).toMatchObject(made);
  }
});

serverTest("a game with a friend opens on an invitation to the other seat", async () => {
  const page = await club.open("#/new?mode=friend", { screen: "phone" });
  await page.getByRole("button", { name: "Start and invite" }).waitFor();
  await expectAccessible(page);
  await press(page, "Start and invite");

  const dialog = page.getByRole("dialog", { name: "Invite" });
  async function offered() {
    const url = await dialog.getByRole("textbox", { name: "Link" }).inputValue();
    const token = url.split("/").at(-1);
    return (await (await server.request("GET", "/api/table", undefined, token)).json()).role;
  }
  expect(await offered()).toBe("second");
  await textOf(dialog).toContain("works on this computer only");
  await expectAccessible(page);
  await dialog.getByRole("radio", { name: "Spectators" }).check();
  await expect.poll(offered).toBe("spectator");
});

test("a player's own scenario and house rules are used, and their names stay text", async () => {
  const page = await club.open("#/new?mode=umpire");
  const hasNoImage = async () => expect(await page.locator("img[src=x]").count()).toBe(0);
  await give(page, "Your own scenario", skirmish);
  await page.getByRole("radio", { name: /^Ford/, checked: true }).waitFor();
  await give(page, "House rules", { name: "club.toml", text: "melee.gauls.charge-multiplyer = 3" });
  await textOf(page.getByRole("alert")).toMatch(/club\.toml.*charge-multiplier/);

  await give(page, "House rules", { name: "club.toml", text: "melee.gauls.charge-multiplier = 3" });
  await textOf(page.locator(".house-picker option:checked")).toBe("club");
  await press(page, "Start");
  await textOf(card(page, "G1")).toContain(markup);

  // 6 dice that kill on 5+, trebled.
  await page.keyboard.type("g1 h1");
  await textOf(desk(page)).toContain("mean 6.00");
  await hasNoImage();
  await enter(page, "");
  await textOf(wanted(page)).toContain(markup);
  await hasNoImage();
  await enter(page, "2", "0");
  await textOf(card(page, "H1")).toContain("10/16");
  await textOf(log(page)).toContain(markup);
  await hasNoImage();

  await page.getByRole("link", { name: "Astragal: home" }).click();
  await textOf(rows(page)).toContain(`Ford ${markup}`);
  await hasNoImage();
});
