// What only the offline app does. `npm run test:offline` runs these, and the other files too.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { strToU8, unzipSync, zipSync } from "fflate";
import { chromium, type Page } from "playwright-core";
import { afterEach, describe, expect, onTestFinished, test } from "vitest";
import type { GameSummary } from "../src/protocol/generated";
import { App } from "./app";
import { releasedBackup, restore, takeBackup } from "./backups";
import { keepHumanTime, launchOptions, screens } from "./chromium";
import { card, enter, log, openTable, wanted } from "./desk";
import { startGame } from "./field";
import { give, take } from "./files";
import { expectAccessible, isApp, setUpClub } from "./harness";
import { buy, keep } from "./keep";
import { button, guidance } from "./panels";
import { Server } from "./server";
import { oneFile, Site } from "./site";
import { textOf } from "./text";

const rows = (page: Page) => page.getByRole("list", { name: "Games" }).getByRole("listitem");
const keeping = (page: Page) => page.getByRole("region", { name: "On this device" });
const dialog = (page: Page) => page.getByRole("dialog");
const goHome = (page: Page) => page.getByRole("link", { name: /^Astragal/ }).click();

const iceni = 'rules = "hail-caesar"\nunits = [{ troop = "warband" }]\n';

async function startTable(page: Page, scenario = "The crossroads") {
  await page.getByRole("link", { name: "Umpire a real table" }).click();
  await page.getByRole("radio", { name: scenario }).check();
  await button(page, "Start the game").click();
  await page.getByRole("heading", { level: 1, name: scenario }).waitFor();
}

/** SU-26: the Galatians' 2 kills are doubled, so S3 has 28 of its 32 figures. */
async function fightMelee(page: Page) {
  await card(page, "P4").waitFor();
  await enter(page, "p4 s3", "2", "3");
  await textOf(card(page, "S3")).toContain("28/32");
}

/** A phone whose browser keeps its data when it is closed. */
function ownPhone() {
  const profile = mkdtempSync(join(tmpdir(), "astragal-phone-"));
  onTestFinished(() => rmSync(profile, { recursive: true, force: true }));
  return async (address: string, { isOffline = false } = {}) => {
    const context = await chromium.launchPersistentContext(profile, {
      ...launchOptions(),
      ...screens.phone,
      offline: isOffline,
      reducedMotion: "reduce",
    });
    onTestFinished(() => context.close());
    await context.addInitScript(keepHumanTime);
    const page = await context.newPage();
    await page.goto(address);
    return page;
  };
}

async function ownSite(): Promise<Site> {
  const site = new Site();
  await site.start();
  onTestFinished(() => site.stop());
  return site;
}

describe.runIf(isApp)("on a phone of its own", () => {
  test("a melee is umpired in flight mode, and goes on after the browser is closed", async () => {
    const site = await ownSite();
    const openBrowser = ownPhone();
    const atHome = await openBrowser(`${site.address}/`);
    await textOf(keeping(atHome)).toContain("starts with no network");
    await atHome.context().close();
    site.stop();

    const first = await openBrowser(`${site.address}/`, { isOffline: true });
    await startTable(first);
    await card(first, "P4").tap();
    await card(first, "S3").tap();
    await button(first, "Resolve").tap();
    await textOf(wanted(first)).toMatch(/6 dice.* 5\+/);
    await first.getByRole("region", { name: "Dice" }).getByRole("button", { name: /^2\b/ }).tap();
    await textOf(wanted(first)).toContain("8 dice");
    await first.context().close();

    const again = await openBrowser(`${site.address}/index.html`, { isOffline: true });
    await again.getByRole("link", { name: "Resume" }).tap();
    await textOf(wanted(again)).toContain("8 dice");
    await again.getByRole("region", { name: "Dice" }).getByRole("button", { name: /^3\b/ }).tap();
    // SU-26: the Galatians' 2 kills are doubled.
    await textOf(card(again, "S3")).toContain("28/32");
    await textOf(card(again, "P4")).toContain("9/12");
  });

  test("the one file keeps a game, and runs and stops a study", async () => {
    const address = pathToFileURL(oneFile).href;
    const openBrowser = ownPhone();
    const first = await openBrowser(address, { isOffline: true });
    await startTable(first);
    await fightMelee(first);
    await first.context().close();

    const page = await openBrowser(address, { isOffline: true });
    await page.getByRole("link", { name: "Resume" }).tap();
    await textOf(card(page, "S3")).toContain("28/32");
    await page.goto(`${address}#/odds`);
    await textOf(page.getByRole("status")).toContain("Exact");
    expect(await button(page, "Copy address").count()).toBe(0);
    await page.goto(`${address}#/lab`);
    await page.getByLabel("Games", { exact: true }).fill("150000");
    await button(page, "Run the study").tap();
    await textOf(page.locator(".study-progress")).toMatch(/[1-9]\S* of 150,000 games played/);
    await button(page, "Stop").tap();
    await textOf(page.locator(".findings")).toMatch(/Stopped early, after [1-9]/);
  });

  test("a new version waits until the player asks for it, even through a reload", async () => {
    const site = await ownSite();
    const page = await ownPhone()(`${site.address}/`);
    await textOf(keeping(page)).toContain("starts with no network");
    await startTable(page);
    const caches = () => page.evaluate(() => globalThis.caches.keys());
    const [old] = await caches();

    site.edit = (path, bytes) =>
      path === "service-worker.js" ? String(bytes).replace('"version": "', "$&next-") : bytes;
    await page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
    await expect.poll(caches).toHaveLength(2);
    await fightMelee(page);
    await page.reload();
    await textOf(card(page, "S3")).toContain("28/32");
    expect(await caches()).toContain(old);

    await goHome(page);
    const other = await page.context().newPage();
    await other.goto(page.url());
    await button(other, "Start the new version").waitFor();
    for (const tab of [page, other]) {
      await Promise.all([tab.waitForEvent("load"), button(tab, "Start the new version").tap()]);
      await textOf(rows(tab)).toContain("The crossroads");
    }
    expect(await caches()).toEqual([expect.stringContaining("next-")]);
  });

  test("the site is stored again after another on its host has cleared the caches", async () => {
    const site = await ownSite();
    const page = await ownPhone()(`${site.address}/`);
    await textOf(keeping(page)).toContain("starts with no network");
    await page.evaluate(async () =>
      Promise.all((await caches.keys()).map((it) => caches.delete(it))),
    );
    await page.reload();
    await expect.poll(() => page.evaluate(async () => (await caches.match("./"))?.ok)).toBe(true);
    site.stop();
    await page.reload();
    await textOf(keeping(page)).toContain("starts with no network");
  });

  test("a version that arrives with a wrong file is not kept", async () => {
    const site = await ownSite();
    site.edit = (path, bytes) => (path === "manifest.json" ? "Sign in to the Wi-Fi" : bytes);
    const page = await ownPhone()(`${site.address}/blank.html`);
    const state = await page.evaluate(async () => {
      const { installing } = await navigator.serviceWorker.register("service-worker.js");
      await new Promise((changed) => installing?.addEventListener("statechange", changed));
      return installing?.state;
    });
    expect(state).toBe("redundant");
  });
});

describe.runIf(isApp)("with the network cut", () => {
  const club = setUpClub();
  const games = async (): Promise<GameSummary[]> =>
    (await club.server.request("GET", "/api/games")).json();
  afterEach(() => {
    if (club.server instanceof App) club.server.forgetGames();
  });

  async function secondTab(page: Page): Promise<Page> {
    const tab = await page.context().newPage();
    await tab.goto(page.url());
    await card(tab, "P4").waitFor();
    return tab;
  }

  test("two tabs follow one game", async () => {
    const { page } = await openTable(club, "crossroads");
    const tab = await secondTab(page);
    await fightMelee(page);
    await textOf(card(tab, "S3")).toContain("28/32");
    await enter(tab, "correct S3 figures=20");
    await textOf(card(page, "S3")).toContain("20/32");
  });

  test("a tab that has missed another's move cannot write over it", async () => {
    const { page } = await openTable(club, "crossroads");
    const asleep = await secondTab(page);
    // As a tab that the phone has frozen, it hears no news.
    await asleep.evaluate(() => {
      tap.change = (message) => {
        if (message.type === "refresh") Object.assign(message, { type: "close", id: 0 });
      };
    });
    await fightMelee(page);
    await textOf(card(asleep, "S3")).toContain("32/32");

    await enter(asleep, "correct S3 figures=20");
    await textOf(asleep.getByRole("alert")).toContain("the game has moved on");
    await textOf(card(asleep, "S3")).toContain("28/32");
    await page.reload();
    await textOf(card(page, "S3")).toContain("28/32");
    expect(await games()).toMatchObject([{ damage: null }]);
  });

  test("two tabs share one library, which is read only when a page wants it", async () => {
    const page = await club.open("#/");
    await club.server.request("PUT", "/api/library/armies/Iceni", iceni);
    const tab = await page.context().newPage();
    await tab.addInitScript(() => {
      const { getAll } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.getAll = function (this: IDBObjectStore, range?: IDBKeyRange) {
        if (range) sessionStorage.setItem(range.lower[0], "read");
        return getAll.call(this, range);
      };
    });
    const read = () => tab.evaluate(() => Object.keys(sessionStorage));
    await tab.goto(`${club.server.origin}/#/`);
    await tab.getByRole("heading", { name: "Your games" }).waitFor();
    expect(await read()).toEqual([]);

    await tab.goto(`${club.server.origin}/#/library`);
    await button(tab, "Copy Iceni").click();
    await button(tab, "Delete Iceni (2)").waitFor();
    expect(await read()).toContain("army.Iceni.toml");
    await club.server.request("DELETE", "/api/library/armies/Iceni%20(2)");
    await button(tab, "Delete Iceni (2)").waitFor({ state: "detached" });
    await page.goto(tab.url());
    await page.reload();
    await button(page, "Copy Iceni").waitFor();
  });

  test("full storage refuses a new game, and the list is as it was", async () => {
    const { page } = await openTable(club, "crossroads");
    await goHome(page);
    await club.server.whileDiskIsFull(async () => {
      await page.getByRole("link", { name: "Umpire a real table" }).click();
      await button(page, "Start the game").click();
      await textOf(page.getByRole("alert")).toMatch(/storage is full.*Nothing is lost/);
      expect(await games()).toHaveLength(1);

      await goHome(page);
      expect(Object.keys(unzipSync(await takeBackup(page)))).toContainEqual(
        expect.stringMatching(/^games\/\w+\.jsonl$/),
      );
      await button(page, "Delete The crossroads").click();
      await textOf(dialog(page)).toContain("erased from this device");
      await dialog(page).getByRole("button", { name: "Delete" }).click();
      await page.getByText("No games yet").waitFor();
    });
  });

  test("a backup brings games and armies to another phone, and loses no move there", async () => {
    const page = await club.open("#/");
    await club.server.request("PUT", "/api/library/armies/Iceni", iceni);
    await startTable(page);
    await goHome(page);
    await textOf(keeping(page)).toMatch(/may erase.*no backup yet/);
    const early = await takeBackup(page);
    await textOf(keeping(page)).toContain("The last backup was on");
    await page.getByRole("link", { name: "Resume" }).click();
    await fightMelee(page);
    await goHome(page);
    const late = await takeBackup(page);

    const phone = await club.open("#/", { screen: "phone" });
    expect(await restore(phone, early)).toContain("Restored 1 game and 1 army.");
    expect(await restore(phone, late)).toContain("Restored 1 game.");
    expect(await restore(phone, early)).toContain("There was nothing to add.");
    await expectAccessible(phone);
    await phone.getByRole("link", { name: "Resume" }).tap();
    await textOf(card(phone, "S3")).toContain("28/32");

    const rival = await club.open("#/");
    await restore(rival, early);
    await rival.getByRole("link", { name: "Resume" }).click();
    await card(rival, "S3").waitFor();
    await enter(rival, "correct S3 figures=20");
    await textOf(card(rival, "S3")).toContain("20/32");
    await goHome(rival);
    expect(await restore(rival, late)).toContain("Restored 1 game.");
    await textOf(rows(rival)).toMatch(/Resume.*Seat afresh|Seat afresh.*Resume/);
    await textOf(rows(rival)).toContain("This came from a backup");
    await button(rival, "Seat afresh").click();
    await button(rival, /^Seat$/).click();
    await textOf(rows(rival)).toMatch(/Resume.*Resume/);
    expect(await restore(rival, late)).toContain("There was nothing to add.");
  });

  test("a backup that is packed again opens, and a bad one changes nothing", async () => {
    const { page } = await openTable(club, "crossroads");
    await goHome(page);
    const backup = await takeBackup(page);
    const files = unzipSync(backup);
    const save = Object.keys(files).find((name) => name.endsWith(".jsonl")) ?? "";
    const { [save]: _, ...lacking } = files;
    await button(page, "Delete The crossroads").click();
    await dialog(page).getByRole("button", { name: "Delete" }).click();

    for (const [bad, why] of [
      [backup.subarray(0, backup.length / 2), "it is damaged"],
      [zipSync({ "notes.txt": strToU8("") }), "it is not a backup"],
      [zipSync(lacking), ".jsonl' is missing"],
      [zipSync({ "backup.json": strToU8('{"format":3}') }), "a later version"],
    ] as const) {
      expect(await restore(page, bad)).toContain(why);
    }
    expect(await games()).toEqual([]);
    const again = zipSync({ "My backup": files, "__MACOSX/backup.json": strToU8("?") });
    expect(await restore(page, again)).toContain("Restored 1 game.");
  });

  test("a game moves to the program and back, and so does a whole backup", async () => {
    const program = new Server();
    await program.start();
    onTestFinished(async () => {
      await program.kill();
      rmSync(program.folder, { recursive: true });
    });
    const page = await club.open("#/");
    await startTable(page);
    await fightMelee(page);
    await goHome(page);
    await button(page, "Download The crossroads").click();
    const save = await take(page, /^Download$/);

    const laptop = await page.context().browser()?.newPage();
    if (!laptop) throw new Error("There is no browser.");
    onTestFinished(() => laptop.close());
    await laptop.addInitScript(keepHumanTime);
    await laptop.goto(`${program.origin}/#host=${program.hostKey}`);
    await give(laptop, "Upload a save", save);
    await button(laptop, /^Upload$/).click();
    await laptop.getByRole("link", { name: "Resume" }).click();
    await textOf(log(laptop)).toContain("SU-26");
    await enter(laptop, "correct S3 figures=20");
    await textOf(card(laptop, "S3")).toContain("20/32");
    await goHome(laptop);
    await button(laptop, "Download The crossroads").click();
    const back = await take(laptop, /^Download$/);
    await restore(page, releasedBackup);
    // The program has the first game already, and further on.
    const library = "1 army, 2 scenarios and 2 sets of house rules.";
    expect(await restore(laptop, await takeBackup(page))).toContain(`Restored 1 game, ${library}`);
    await expect.poll(() => rows(laptop).count()).toBe(2);
    await program.request("POST", "/api/studies", {
      kind: "balance",
      scenario: "raphia",
      games: 2,
    });
    await expect
      .poll(async () => (await program.request("GET", "/api/studies")).json())
      .toMatchObject([{ keeping: "kept" }]);
    const phone = await club.open("#/");
    expect(await restore(phone, await takeBackup(laptop))).toContain(
      "Restored 2 games, 1 army, 2 scenarios, 2 sets of house rules and 1 study.",
    );
    await phone.context().close();

    for (const { id } of await games()) await club.server.request("DELETE", `/api/games/${id}`);
    await page.reload();
    await page.getByText("No games yet").waitFor();
    await give(page, "Upload a save", back);
    await button(page, /^Upload$/).click();
    await page.getByRole("link", { name: "Resume" }).click();
    await textOf(card(page, "S3")).toContain("20/32");
  });

  test("a melee is umpired while a study runs and another waits", async () => {
    const page = await club.open("#/");
    const study = { kind: "balance", scenario: "raphia", players: ["search:3", "search:3"] };
    const begin = async () => (await club.server.request("POST", "/api/studies", study)).json();
    const [long, next] = [await begin(), await begin()];
    const states = async () =>
      (await (await club.server.request("GET", "/api/studies")).json()).map(
        (each: { state: string }) => each.state,
      );
    await startTable(page);
    await fightMelee(page);
    expect(await states()).toEqual(["waiting", "running"]);

    for (const { token } of [next, long])
      await club.server.request("POST", "/api/study/stop", undefined, token);
    await expect.poll(states).toEqual(["stopped", "stopped"]);
  });

  test("the engine answers while the deepest search thinks", async () => {
    const { page } = await startGame(club, { scenario: "raphia", computer: "search:3" });
    const thinking = page.locator(".play-thinking");
    while (!(await thinking.isVisible())) {
      if (/Your orders/.test(await guidance(page).innerText()))
        await button(page, "End phase").click();
    }
    const share = () => thinking.getByRole("progressbar").evaluate((bar) => bar.outerHTML);
    const before = await share();
    await expect.poll(share).not.toBe(before);
    expect(await games()).toHaveLength(1);
    expect(await thinking.isVisible()).toBe(true);
  });

  test("what needs a second device says so, and how to get it", async () => {
    const page = await club.open("#/new?mode=friend", { screen: "phone" });
    await textOf(page.getByRole("main")).toMatch(/runs on one device.*Windows or Linux laptop/);
    expect(await button(page, "Start and invite").isDisabled()).toBe(true);
    await expectAccessible(page);
    await goHome(page);
    await startTable(page);
    await button(page, "Menu").tap();
    await button(page, "Invite…").tap();
    await textOf(dialog(page)).toContain("runs on one device");
  });

  test("one phone goes round a siege for secret orders, and Back shows none", async () => {
    const game = await club.server.createGame({ scenario: keep, mode: "umpire" });
    const page = await club.open(`#/game/${game.token}`, { screen: "phone" });
    const pages = await page.evaluate(() => history.length);
    await button(page, "Pass to Besiegers").tap();
    await button(page, "Show my orders").tap();
    await page.getByText("For the eyes of Besiegers only").waitFor();
    await buy(page, "Mining tools", 10);
    await expectAccessible(page);
    await button(page, /hand back/).tap();
    await button(page, "Pass to Garrison").tap();
    await button(page, "Show my orders").waitFor();
    await expectAccessible(page);
    expect(await page.content()).not.toMatch(/mining tools/i);
    await button(page, "Show my orders").tap();
    await page.getByText("For the eyes of Garrison only").waitFor();
    expect(await page.evaluate(() => history.length)).toBe(pages);
  });

  test("a side's page that is reached by Back or a reload is behind the curtain", async () => {
    const game = await club.server.createGame({ scenario: keep, mode: "umpire" });
    const page = await club.open(`#/game/${game.token}`, { screen: "phone" });
    await button(page, "Pass to Garrison").tap();
    await button(page, "Show my orders").tap();
    await page.getByText("For the eyes of Garrison only").waitFor();
    await goHome(page);
    await page.getByRole("link", { name: "Resume" }).waitFor();
    await page.goBack();
    await button(page, "Show my orders").tap();
    await page.getByText("For the eyes of Garrison only").waitFor();
    await page.reload();
    await textOf(page.getByRole("main")).toMatch(/Pass this device to Garrison/);
    await button(page, "Back to the umpire").tap();
    await button(page, "Pass to Garrison").tap();
    await button(page, "Back to the umpire").tap();
    await button(page, "Log").tap();
    await textOf(log(page)).toContain("chose the seed");
    expect(await log(page).innerText()).not.toContain("link");
  });

  test("a command that stops the engine is not tried again, and the game goes on", async () => {
    const { page } = await openTable(club, "crossroads");
    await page.evaluate(() => {
      tap.change = (message) => {
        // The engine takes only text.
        if (message.type === "message" && /"type":"command".*figures=13/.test(message.text))
          Object.assign(message, { text: 13 });
      };
    });
    await fightMelee(page);
    await enter(page, "correct S3 figures=13");
    await textOf(page.getByRole("alert")).toMatch(/last saved step.*engine has stopped/);
    await textOf(card(page, "S3")).toContain("28/32");
    await page.keyboard.press("Escape");
    await enter(page, "correct S3 figures=20");
    await textOf(card(page, "S3")).toContain("20/32");
  });

  test("Restore a backup takes the backup of one game too", async () => {
    const { page } = await openTable(club, "crossroads");
    await button(page, "Menu").click();
    await button(page, "Download a backup").click();
    const save = await take(page, /^Download$/);
    await goHome(page);
    await give(page, "Restore a backup", save);
    await button(page, /^Upload$/).click();
    await expect.poll(() => rows(page).count()).toBe(2);
  });

  test("Safari is warned that it may erase the site", async () => {
    const page = await club.open("#/", { screen: "phone" });
    await textOf(keeping(page)).not.toContain("Safari");
    await page.addInitScript(() =>
      Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." }),
    );
    await page.reload();
    await textOf(keeping(page)).toMatch(/Safari may erase.*week.*Add to Home Screen/);
    await expectAccessible(page);
  });
});
