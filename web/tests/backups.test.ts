// Backups, kept studies, and the work that released pages left in a browser.

import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import type { Library } from "../src/protocol/generated";
import { releasedBackup, releasedRecords, restore, takeBackup } from "./backups";
import { card } from "./desk";
import { take } from "./files";
import { expectAccessible, isApp, serverTest, setUpClub } from "./harness";
import { button } from "./panels";
import { textOf } from "./text";

const club = setUpClub();

const releasedNames = [
  "Gésates",
  "Crossroads 2-3: half done",
  "The ford",
  "My Hail Caesar house rules",
  "My Successors house rules",
];

const files = async () =>
  ((await (await club.server.request("GET", "/api/library")).json()) as Library).files;
const names = async () => (await files()).map(({ name }) => name);
const rows = (page: Page, name: string) => page.getByRole("list", { name }).getByRole("listitem");
const news = (page: Page) => page.getByText("Moved from this browser");

const hold = (page: Page, records: Record<string, string>) =>
  page.evaluate((all) => {
    for (const [key, text] of Object.entries(all)) localStorage.setItem(`astragal.${key}`, text);
  }, records);

const held = (page: Page) =>
  page.evaluate(() =>
    Object.keys(localStorage)
      .filter((key) => /^astragal\.(army|draft|house)\./.test(key))
      .sort(),
  );

test("what a browser holds moves in on any page, once, and what is deleted stays so", async () => {
  const page = await club.open("#/odds", { screen: "phone" });
  await hold(page, releasedRecords);
  await page.reload();
  await textOf(news(page)).toContain("1 army, 2 scenarios and 2 sets of house rules");
  await expectAccessible(page);
  expect(await held(page)).toEqual([]);
  expect(await names()).toEqual(releasedNames);
  expect((await files()).map(({ problem }) => problem !== null)).toEqual([
    false,
    true,
    false,
    false,
    true,
  ]);
  const ford = await (
    await club.server.request("GET", "/api/library/scenarios/The%20ford/draft")
  ).json();
  const [, draft = ""] =
    Object.entries(releasedRecords).find(([, text]) => text.includes("The ford")) ?? [];
  expect(ford.entry).toEqual(JSON.parse(draft).scenario);
  expect(ford.notes).toEqual(JSON.parse(draft).notes);

  // As if the page had been closed before it heard the answers.
  await club.server.request("DELETE", "/api/library/scenarios/The%20ford");
  await hold(page, releasedRecords);
  await page.reload();
  await expect.poll(() => held(page)).toEqual([]);
  expect(await names()).toEqual(releasedNames.filter((name) => name !== "The ford"));
  expect(await news(page).count()).toBe(0);
});

test("drafts of one title are numbered in the order in which they were changed", async () => {
  const page = await club.open("#/library");
  const draft = (briefing: string, changed: number) => {
    const scenario = { rules: "successors", title: "Ford", briefing };
    return JSON.stringify({ format: 1, scenario, notes: [], changed });
  };
  await hold(page, { "draft.a": draft("Later", 2000), "draft.b": draft("Earlier", 1000) });
  await page.reload();
  await news(page).waitFor();
  const second = await club.server.request("GET", "/api/library/scenarios/Ford%20(2)");
  expect(await second.text()).toContain("Later");
});

test("two tabs move each record in once, beside a file of the same name", async () => {
  const page = await club.open("#/library");
  const mine = 'rules = "hail-caesar"\nunits = [{ troop = "warband" }]\n';
  await club.server.request("PUT", "/api/library/armies/G%C3%A9sates", mine);
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await hold(page, releasedRecords);
  await Promise.all([page.reload(), tab.reload()]);
  for (const each of [page, tab])
    await textOf(rows(each, "Armies").last()).toContain("Gésates (2)");
  await expect.poll(() => held(page)).toEqual([]);
  expect(await names()).toHaveLength(6);
  expect(await (await club.server.request("GET", "/api/library/armies/G%C3%A9sates")).text()).toBe(
    mine,
  );
});

test("records stay while storage is full, and are in a backup meanwhile", async () => {
  const page = await club.open("#/library");
  await hold(page, releasedRecords);
  const backups: Buffer[] = [];
  await club.server.whileDiskIsFull(async () => {
    await page.reload();
    await expect.poll(() => rows(page, "Left in this browser").count()).toBe(5);
    backups.push(await takeBackup(page));
  });
  const other = await club.open("#/");
  expect(await restore(other, backups[0] ?? Buffer.of())).toContain(
    "1 army, 2 scenarios and 2 sets",
  );
  await page.reload();
  await news(page).waitFor();
  expect(await names()).toEqual(releasedNames);
});

test("a record that cannot be read stays, to be downloaded or discarded", async () => {
  const page = await club.open("#/library", { screen: "phone" });
  const later = '{"format":2,"name":"Picts"}';
  await hold(page, { "army.later": later, "draft.torn": '{"format":1,"scen' });
  await page.reload();
  await textOf(rows(page, "Left in this browser").first()).toContain("from a newer Astragal");
  await expectAccessible(page);
  expect((await take(page, "Download army.later")).text).toBe(later);
  await button(page, "Discard draft.torn").tap();
  await button(page, /^Discard$/).tap();
  await expect.poll(() => held(page)).toEqual(["astragal.army.later"]);
});

serverTest("nothing moves from a browser until it has the host's key", async () => {
  const page = await club.open("#/odds", { isHost: false });
  await hold(page, { ...releasedRecords, host: "another-servers-key" });
  await page.reload();
  await textOf(page.getByRole("status")).toContain("Exact");
  expect(await held(page)).toHaveLength(5);
  expect(await names()).toEqual([]);
  await page.goto(`${club.server.origin}/#host=${club.server.hostKey}`);
  await news(page).waitFor();
  expect(await names()).toEqual(releasedNames);
});

test("a released backup restores whole, and again adds nothing", async () => {
  const page = await club.open("#/", { screen: "phone" });
  expect(await restore(page, releasedBackup)).toContain(
    "Restored 1 game, 1 army, 2 scenarios and 2 sets of house rules.",
  );
  expect(await names()).toEqual(releasedNames);
  expect(await page.evaluate(() => localStorage.getItem("astragal.lengths"))).toBe("cm");
  expect(await restore(page, releasedBackup)).toContain("There was nothing to add.");
  expect(await restore(page, await takeBackup(page))).toContain("There was nothing to add.");
  await expectAccessible(page);
  await page.getByRole("link", { name: "Resume" }).tap();
  // SU-26: the Galatians' 2 kills were doubled.
  await textOf(card(page, "S3")).toContain("28/32");
});

test("a study outlasts a restart, and is renamed, deleted and brought back", async () => {
  const page = await club.open("#/lab", { screen: "phone" });
  await page.getByLabel("Games", { exact: true }).fill("5");
  await button(page, "Run the study").tap();
  await textOf(page.locator(".findings")).toContain("5 games");
  const address = page.url();
  const report = await take(page, "Report (HTML)");
  if (!isApp) await club.server.restart();
  await page.reload();
  expect(await take(page, "Report (HTML)")).toEqual(report);
  await rows(page, "Games worth a look").first().getByRole("button").tap();
  await textOf(page.locator(".replay-moment")).toContain("Step 0 of");

  await page.goto(`${club.server.origin}/#/library`);
  await page.reload();
  const study = rows(page, "Studies");
  await button(page, /^Rename /).tap();
  await page.getByLabel("New name").fill("Before the pilum");
  await page.keyboard.press("Enter");
  expect(
    (await take(page, "Download CSV of Before the pilum")).text.trim().split("\n"),
  ).toHaveLength(6);
  await expectAccessible(page);
  await button(page, "Delete Before the pilum").tap();
  await textOf(study).toContain("in the bin");
  await page.goto(address);
  await textOf(page.getByRole("heading", { level: 1 })).toBe("No such study");

  await page.goto(`${club.server.origin}/#/lab`);
  await page.getByText("Deleted studies (1)").tap();
  await button(page, "Restore Before the pilum").tap();
  await page.getByRole("link", { name: "Before the pilum" }).tap();
  await textOf(page.locator(".findings")).toContain("5 games");
});

test("a study that cannot be stored says so, and is kept once there is room", async () => {
  const page = await club.open("#/lab");
  await page.getByLabel("Games", { exact: true }).fill("5");
  await club.server.whileDiskIsFull(async () => {
    await button(page, "Run the study").click();
    await page.getByText("This study could not be stored").waitFor();
  });
  await page.getByRole("link", { name: "Back to the lab" }).click();
  await button(page, /^Keep /).click();
  await button(page, /^Rename /).waitFor();
  await page.reload();
  await textOf(rows(page, "Recent studies")).toContain("5 games");
});
