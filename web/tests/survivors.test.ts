import type { Locator } from "playwright-core";
import { expect, test } from "vitest";
import { card, enter } from "./desk";
import { delegateToTheEnd, startGame } from "./field";
import { take } from "./files";
import { expectAccessible, serverTest, setUpClub } from "./harness";
import { keepSurvivors, openSurvivors, survivorsDialog } from "./survivors";
import { textOf } from "./text";

const club = setUpClub();

const row = (dialog: Locator, unit: string) => dialog.getByRole("row", { name: unit });

const hurtBritons = {
  name: "ford.toml",
  text: `rules = "hail-caesar"
title = "The second day"
table = { width = 48, depth = 48 }

[[sides]]
name = "Britons"
edge = "south"
divisions = [{ name = "Iceni", commander = "Boudica" }]
units = [
  { name = "Oath-sworn", troop = "warband", division = "Iceni", at = [10, 8], casualties = 1 },
  { name = "Hill men", troop = "warband", division = "Iceni", at = [30, 8] },
]

[[sides]]
name = "Romans"
edge = "north"
divisions = [{ name = "Legion" }]
units = [{ name = "Cohort", troop = "legionaries", division = "Legion", at = [24, 40] }]
`,
};

test("an umpire keeps a side's survivors, with half of their losses recovered", async () => {
  const game = await club.server.createGame({ scenario: hurtBritons, mode: "umpire" });
  const page = await club.open(`#/game/${game.token}`);
  await page.getByRole("button", { name: /^Next phase/ }).waitFor();
  await enter(page, "B1 correct casualties=6");
  await textOf(card(page, "B1")).toContain("6/6");
  await enter(page, "B2 correct broken");
  await textOf(card(page, "B2")).toContain("broken");

  const dialog = survivorsDialog(page);
  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("button", { name: "Survivors…" }).click();
  await textOf(dialog).toContain("The game is not over");
  await textOf(row(dialog, "Oath-sworn")).toMatch(/5\s*0\s*0 of 6/);
  await textOf(row(dialog, "Hill men")).toMatch(/6\s*broken\s*lost/);
  await dialog.getByRole("button", { name: "Close" }).click();

  await enter(page, "clock turn=1 phase=over winner=second");
  const link = await keepSurvivors(page, "Iceni, day three", { recover: "Half" });
  await textOf(row(dialog, "Oath-sworn")).toMatch(/5\s*0\s*2 of 6/);
  await textOf(row(dialog, "Hill men")).toMatch(/6\s*broken\s*3 of 6/);
  await expectAccessible(page);
  const kept = await club.server.request("GET", "/api/library/armies/Iceni%2C%20day%20three");
  expect(await kept.text()).toMatch(/Oath-sworn.*casualties = 4[\s\S]*Hill men.*casualties = 3/);
  expect(await link.getAttribute("href")).toBe("#/armies/Iceni%2C%20day%20three");
});

test("a finished game offers its survivors at its end, in its report and in the list", async () => {
  const { game, page } = await startGame(club, { scenario: "crossroads" }, { isHost: true });
  expect(await page.getByRole("button", { name: "Survivors" }).count()).toBe(0);
  await delegateToTheEnd(page);
  const roll = await (await openSurvivors(page)).getByRole("table").innerText();
  expect(roll).toMatch(/\d+ of \d+|lost/);
  await page.keyboard.press("Escape");

  await page.getByRole("link", { name: "Report and replay" }).click();
  await page.getByRole("heading", { name: "Losses by turn" }).waitFor();
  expect(await (await openSurvivors(page)).getByRole("table").innerText()).toBe(roll);
  await page.keyboard.press("Escape");

  await page.getByRole("link", { name: "Astragal: home" }).click();
  const listed = page.getByRole("listitem").filter({ hasText: game.title });
  await listed.getByRole("button", { name: "Survivors" }).click();
  expect(await survivorsDialog(page).getByRole("table").innerText()).toBe(roll);
  await expectAccessible(page);
});

serverTest("a guest on a phone downloads them", async () => {
  const visitor = { screen: "phone" } as const;
  const { page } = await startGame(club, { scenario: "crossroads" }, visitor);
  await delegateToTheEnd(page);
  const dialog = await openSurvivors(page, { recover: "All" });
  await textOf(dialog).toContain("none hurt");
  await expectAccessible(page);
  expect(await dialog.getByRole("button", { name: "Keep this army" }).count()).toBe(0);
  const file = await take(page, "Download");
  expect(file.name).toBe("pergamon-survivors.toml");
  expect(file.text).toContain('name = "Pergamon"');
});
