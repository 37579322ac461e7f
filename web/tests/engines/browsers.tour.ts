// A tour of the pages in Firefox and WebKit. It is given one address, and does all else through the
// pages, so that the same tour serves the program and both forms of the offline app.

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { spreadsheet } from "../lists";
import { Server } from "../server";
import { oneFile, Site } from "../site";
import { printedFile } from "./driver";
import { startFirefox } from "./firefox";
import { Player } from "./player";
import { startWebKit } from "./webkit";

interface Host {
  address: string;
  stop(): unknown;
}

const hosts: Record<string, () => Promise<Host>> = {
  async program() {
    const server = new Server();
    await server.start();
    return {
      address: `${server.origin}/#host=${server.hostKey}`,
      stop: () => server.kill().then(() => rmSync(server.folder, { recursive: true })),
    };
  },
  async site() {
    const site = new Site();
    await site.start();
    return { address: `${site.address}/`, stop: () => site.stop() };
  },
  file: async () => ({ address: pathToFileURL(oneFile).href, stop() {} }),
};

const browsers = { firefox: startFirefox, webkit: startWebKit };

const tours = Object.entries(browsers).flatMap(([browser, startBrowser]) =>
  Object.entries(hosts).map(
    ([host, startHost]) => [`${browser}-${host}`, startBrowser, startHost] as const,
  ),
);

const clock = ".game-bar-clock";
const sheet = ".sheet-preview .sheet-paper";

describe.each(tours)("%s", (name, startBrowser, startHost) => {
  let folder: string;
  let host: Host;
  let player: Player;

  beforeAll(async () => {
    const album = resolve("../build/browsers", name);
    rmSync(album, { recursive: true, force: true });
    mkdirSync(album, { recursive: true });
    folder = mkdtempSync(join(tmpdir(), "astragal-browser-"));
    host = await startHost();
    player = new Player(await startBrowser(folder), album);
    await player.sitAtLaptop();
  });

  beforeEach(() => player.open(host.address));

  afterEach(async ({ task }) => {
    if (task.result?.state === "fail") await player.look("failure");
    await player.expectNoFaults();
  });

  afterAll(async () => {
    await player?.driver.close();
    await host?.stop();
    rmSync(folder, { recursive: true, force: true });
  });

  /** Prints the sheet that is shown, keeps a picture of each page, and gives the words on each. */
  async function print(what: string): Promise<string[]> {
    const pdf = join(folder, printedFile);
    rmSync(pdf, { force: true });
    await player.press("Print", "dialog button");
    await player.driver.confirmPrinting();
    await expect.poll(() => existsSync(pdf) && readFileSync(pdf, "latin1")).toMatch(/%%EOF\s*$/);
    execFileSync("pdftoppm", ["-png", "-r", "60", pdf, join(player.album, `printed-${what}`)]);
    const text = execFileSync("pdftotext", [pdf, "-"], { encoding: "utf8" });
    expect(text).not.toMatch(/Save as a file|Next phase|#\/game/);
    return text.split("\f").slice(0, -1);
  }

  /** Where each unit of a side is drawn. */
  const stances = (letter: string) =>
    player.run(
      (start) =>
        [...document.querySelectorAll(`[data-unit^="${start}"]`)]
          .map((unit) => unit.parentElement?.getAttribute("style"))
          .join(),
      letter,
    );

  test("a game is started and played against the search, and outlasts a reload", async () => {
    await player.sees("main").toContain("Umpire a real table");
    await player.look("home");
    await player.press("New game");
    await player.press("The crossroads");
    await player.press("Quick");
    await player.look("new-game");
    await player.press("Start the game");
    await player.press("Take the field");
    await player.sees(clock).toContain("Deployment");

    const deployed = await stances("P");
    await player.drag('[data-unit="P1"] .map-base', 30, 15);
    await expect.poll(() => stances("P")).not.toBe(deployed);
    // Too far to be allowed, and across the words on the map.
    await player.drag('[data-unit="P1"] .map-base', 300, -300);
    await player.look("deployment");

    await player.press("End phase");
    await player.sees(clock).toContain("Turn 1");
    const enemy = await stances("S");
    while ((await stances("S")) === enemy) await player.press("Delegate");
    await player.find("button", "Delegate");
    await player.press("", '[data-unit="P3"] .map-base');
    await player.look("battle");

    const [moment, ours] = [await player.text(clock), await stances("P")];
    await player.reload();
    await player.sees(clock).toBe(moment);
    expect(await stances("P")).toBe(ours);

    await player.press("Menu");
    await player.press("Replay and report");
    await player.sees("main").toContain("Losses by turn");
    await player.look("report");
    await player.press("Replay", "label");
    await player.press("On a turn");
    await player.look("replay");
  });

  test("a table is umpired and printed, and outlasts a reload", async () => {
    await player.press("Umpire a real table");
    await player.press("The crossroads");
    await player.press("Start the game");
    await player.find(".unit-card");
    await player.driver.type("p4 s3");
    await player.sees(".forecasts").toContain("mean 4.00");
    await player.look("umpire");
    await player.driver.type("\n");
    await player.sees(".handful").toContain("6 dice");
    await player.look("dice");
    // SU-26: the Galatians' 2 kills are doubled.
    await player.driver.type("2\n3\n");
    await player.sees(".unit-card").toMatch(/9\/12.*28\/32/);
    await player.reload();
    await player.sees(".unit-card").toMatch(/9\/12.*28\/32/);

    await player.press("Menu");
    await player.press("Print rosters and cards");
    await player.sees(sheet).toContain("Reference sheet");
    await player.look("sheet");
    const pages = await print("game");
    expect(pages[0]).toMatch(/The crossroads.*Galatians/s);
    expect(pages.filter((page) => /^Reference sheet$/m.test(page.slice(0, 200)))).toHaveLength(1);
    expect(pages.at(-1)).toMatch(/A rule with no label\s+is\s+the\s+source's/);
    await player.press("Close");
  });

  test("an army is read, and its cards are printed", async () => {
    await player.press("Armies");
    await player.press("Hail Caesar", "label");
    await player.drop("Brigantes.csv", spreadsheet);
    await player.find("button", "Keep this army");
    await player.look("army-list");
    await player.press("Keep this army");
    await player.press("Match-up table");
    await player.find(".match-ups td");
    await player.look("army");
    await player.press("Cards to print");
    await player.sees(sheet).toContain("Hill men");
    expect((await print("army"))[0]).toMatch(/Oath-sworn <b>.*Riders/s);
    await player.press("Close");
    await player.press("Quick battle");
    await player.find(".sketch");
    await player.look("quick-battle");
  });

  test("a unit is dragged in the editor", async () => {
    await player.press("Editor");
    await player.press("Tyre");
    await player.sees("main").toContain("Ready to play");
    await player.look("editor-siege");
    await player.press("Editor");
    await player.press("Raphia", ".editor-starts button");
    await player.sees("main").toContain("Ready to play");
    const piece = "[data-piece] .map-base";
    const before = await player.find(piece);
    await player.drag(piece, 200, -120);
    await expect.poll(async () => (await player.find(piece)).x).toBeGreaterThan(before.x + 150);
    await player.look("editor");
  });

  test("a study runs, and is stopped with its findings so far", async () => {
    await player.press("Lab");
    await player.fill("Games", "150000");
    await player.look("lab");
    await player.press("Run the study");
    await player.sees(".study-progress").toMatch(/[1-9]\S* of 150,000 games played/);
    await player.press("Stop");
    await player.sees(".findings").toMatch(/Stopped early, after .*Won by/);
    await player.look("findings");
  });

  test("odds, house rules and rules are shown, and a reference sheet is printed", async () => {
    await player.press("Odds");
    await player.find(".chart");
    await player.look("odds");
    await player.press("House rules");
    await player.find("main input.field");
    await player.look("house-rules");
    await player.press("Rules", "nav a");
    await player.sees("main").toContain("SU-15");
    await player.look("rules");
    await player.press("Cards and reference sheet");
    await player.sees(sheet).toContain("Reference sheet");
    expect((await print("rules")).length).toBeGreaterThan(2);
    await player.press("Close");
  });

  // It is last, since WebKit's bar of downloads stays in the way.
  test("a backup is saved, though it has to be fetched first", async () => {
    await player.press("Umpire a real table");
    await player.press("Raphia");
    await player.press("Start the game");
    await player.press("Menu");
    await player.press("Download a backup");
    await player.press("Download", "dialog button");
    const save = join(folder, "raphia-217-bc.jsonl");
    await expect.poll(() => existsSync(save) && readFileSync(save, "utf8")).toContain("Antiochus");
  });
});
