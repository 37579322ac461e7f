// What is printed or reported is legible, and is so.

import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { percent, uncertain } from "../src/text/words";
import { startGame } from "./field";
import { expectAccessible, program, setUpClub } from "./harness";
import { button, clock, guidance } from "./panels";
import { textOf } from "./text";

const club = setUpClub();
const run = (...words: string[]) => execFileSync(program, words, { encoding: "utf8" });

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
