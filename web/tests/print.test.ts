// What is printed or reported is legible, and is so.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { percent, uncertain } from "../src/text/words";
import { openTable } from "./desk";
import { startGame } from "./field";
import { expectAccessible, program, setUpClub } from "./harness";
import { button, clock, guidance, sheet } from "./panels";
import { markup, skirmish } from "./skirmish";
import { textOf } from "./text";

const club = setUpClub();
const run = (...words: string[]) => execFileSync(program, words, { encoding: "utf8" });

/** Where each part of a sheet lies on the paper, and how many pages it makes. */
async function printed(page: Page) {
  // A4 is the narrower paper: 210 mm, less two margins of 12, at 96 pixels to the inch.
  const width = Math.ceil((186 / 25.4) * 96);
  await page.setViewportSize({ width, height: 1000 });
  await page.emulateMedia({ media: "print" });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  const boxes = await page
    .locator("h1, h2, h3, p, table, svg, button")
    .filter({ visible: true })
    .evaluateAll((all) => all.map((each) => JSON.stringify(each.getBoundingClientRect())));
  const pdf = await page.pdf({ format: "A4" });
  await page.emulateMedia({ media: "screen" });
  return { boxes, pages: pdf.toString("latin1").match(/\/Type \/Page\b/g)?.length ?? 0 };
}

/** The page prints as the file that it saves does by itself: all of that, and nothing else. */
async function expectToPrintItsSheet(page: Page): Promise<void> {
  const saved = page.waitForEvent("download");
  await button(page, "Save as a file").click();
  const alone = await club.open("about:blank", { isHost: false });
  await alone.setContent(readFileSync(await (await saved).path(), "utf8"));
  const expected = await printed(alone);
  expect(expected.pages).toBeGreaterThan(1);
  expect(await printed(page)).toEqual(expected);
  expect(await page.title()).toBe(await alone.title());
}

test("cards, reference sheets and rosters are shown, and print whole", async () => {
  const page = await club.open("#/rules/hail-caesar", { isHost: false });
  await button(page, "Cards and reference sheet").click();
  await textOf(sheet(page)).toContain("Legionaries");
  await expectToPrintItsSheet(page);
  await button(page, "Close").click();

  await page.getByRole("button", { name: "Watling Street" }).click();
  await textOf(sheet(page)).toContain("Royal warband");
  await expectToPrintItsSheet(page);
});

test("a game prints its own rosters, with their names as text, and then goes on", async () => {
  const { page } = await openTable(club, skirmish);
  await button(page, "Menu").click();
  const title = await page.title();
  await button(page, "Print rosters and cards").click();
  await textOf(sheet(page)).toContain(markup);
  expect(await sheet(page).locator("img").count()).toBe(0);
  await expectToPrintItsSheet(page);

  await page.keyboard.press("Escape");
  await expect.poll(() => page.title()).toBe(title);
  await page.emulateMedia({ media: "print" });
  expect(await button(page, "Menu").isVisible()).toBe(true);
});

test("a game's secret address is kept off the paper, and comes back", async () => {
  const { game, page } = await openTable(club, "crossroads");
  for (const leave of [() => button(page, "Close").click(), () => page.reload()]) {
    await button(page, "Menu").click();
    await button(page, "Print rosters and cards").click();
    await button(page, "Print").waitFor();
    expect(page.url()).not.toContain(game.token);
    await leave();
    await expect.poll(() => page.url()).toContain(game.token);
    await textOf(clock(page)).toBe("Deployment");
  }
});

test("going back from a sheet leaves the game, and going forward finds it", async () => {
  const game = await club.server.createGame({ scenario: "crossroads", mode: "umpire" });
  const page = await club.open("#/", { screen: "phone" });
  await page.goto(`${club.server.origin}/#/game/${game.token}`);
  await button(page, "Menu").tap();
  await button(page, "Print rosters and cards").tap();
  await button(page, "Print").waitFor();
  await page.goBack();
  await page.getByRole("heading", { name: "Your games" }).waitFor();
  await page.goForward();
  await textOf(clock(page)).toBe("Deployment");
  expect(page.url()).toContain(game.token);
});

test("a phone has Print within reach, and opens no tab", async () => {
  const page = await club.open("#/rules/successors", { isHost: false, screen: "phone" });
  await page.getByRole("button", { name: "Raphia" }).tap();
  await textOf(sheet(page)).toContain("Reference sheet");
  await expectAccessible(page);
  await sheet(page).getByRole("heading", { name: "Reference sheet" }).scrollIntoViewIfNeeded();
  const print = await button(page, "Print").boundingBox();
  expect(print?.y).toBeGreaterThan(0);

  await page.evaluate(() => addEventListener("beforeprint", () => (document.title = "Asked")));
  await button(page, "Print").tap();
  await expect.poll(() => page.title()).toBe("Asked");
  expect(page.context().pages()).toHaveLength(1);
});

test("only a certainty reads as one", () => {
  const chances = [0, 1e-300, 0.005, 0.5, 0.9961, 1 - 1e-15, uncertain(1), 1];
  expect(chances.map((chance) => percent(chance)).join(" ")).toBe(
    "0% <1% <1% 50% >99% >99% >99% 100%",
  );
});

test("odds call wounds wounds, and a long shot no certainty", async () => {
  const shot =
    "shooter=psiloi-bow+shooter.figures=200+shooter.front=100+target=elephants+target.figures=1";
  const page = await club.open(`#/odds/successors/shoot?a=${shot}`, { isHost: false });
  // SU-15: a hundred dice or more all miss, but in fewer than 1e-17 of throws.
  await textOf(page.getByRole("table", { name: "Wounds" })).toContain(
    "0 <0.1% 100.0% 1 >99.9% >99.9%",
  );
});

test("a concession is told as one, after a reload too, and in the report and the list", async () => {
  const { game, page } = await startGame(club, { mode: "friend" }, { screen: "phone" });
  await button(page, "Menu").click();
  await button(page, "Concede…").click();
  await button(page, "Concede").click();
  const result = "Victory for Seleucids, conceded by Pergamon";
  await textOf(guidance(page)).toContain(result);
  await page.reload();
  await textOf(clock(page)).toBe(result);
  await expectAccessible(page);
  await page.goto(`${club.server.origin}/#/replay/${game.token}`);
  await page.getByText(result).first().waitFor();
  await page.goto(`${club.server.origin}/#host=${club.server.hostKey}`);
  await page.getByText("Conceded by Pergamon").waitFor();
});

test("every piece of a printed map has a label, clear of the others and on the paper", async () => {
  const page = await club.open("about:blank", { isHost: false });
  const { scenarios } = JSON.parse(run("scenarios", "--json"));
  for (const { name } of scenarios) {
    await page.setContent(run("sheet", name));
    const found = await page.locator("svg").evaluate((map) => {
      const paper = map.querySelector(".table")?.getBoundingClientRect() ?? new DOMRect();
      const labels = [...map.querySelectorAll("text")]
        .filter(({ textContent }) => !/^\d+$/.test(textContent ?? ""))
        .map((label) => {
          const { left, right, top, bottom, height } = label.getBoundingClientRect();
          // The box of a line is taller than its ink.
          const lead = height / 8;
          return { text: label.textContent, left, right, top: top + lead, bottom: bottom - lead };
        });
      const astray = labels.filter(
        (a) =>
          a.left < paper.left ||
          a.right > paper.right ||
          a.top < paper.top ||
          a.bottom > paper.bottom ||
          labels.some(
            (b) =>
              a !== b &&
              a.left < b.right &&
              b.left < a.right &&
              a.top < b.bottom &&
              b.top < a.bottom,
          ),
      );
      return { astray: astray.map(({ text }) => text), all: labels.map(({ text }) => text) };
    });
    expect(found.astray, name).toEqual([]);
    // A commander who is with a unit has no label.
    const rows = await page.locator("section:first-of-type tr").allInnerTexts();
    const unlabelled = rows.filter((row) => {
      const handle = /^[A-Z]\d+(?= \()/.exec(row)?.[0];
      return handle && !found.all.includes(handle);
    });
    expect(
      unlabelled.filter((row) => !/\t(commander|alexander)\t/i.test(row)),
      name,
    ).toEqual([]);
  }
});
