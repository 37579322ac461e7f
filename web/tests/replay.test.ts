import { expect, test } from "vitest";
import type { Replay } from "../src/protocol/generated";
import { delegateToTheEnd, stanceOf, startGame } from "./field";
import { expectAccessible, setUpClub } from "./harness";
import { button, guidance, log } from "./panels";
import { textOf } from "./text";

const club = setUpClub();

test("a battle is reported, and stepped through at both sizes", async () => {
  const { game, page } = await startGame(club, { scenario: "crossroads" });
  await delegateToTheEnd(page);
  const result = await guidance(page).getByRole("heading").innerText();
  const answer = await club.server.request("GET", "/api/table/replay", undefined, game.token);
  const { losses, fullStrength, luck }: Replay = await answer.json();

  await page.getByRole("link", { name: "Report and replay" }).click();
  const report = page.getByRole("main");
  await textOf(report).toContain(result.trim());
  await textOf(report).toContain(
    `Pergamon lost ${losses.at(-1)?.[0]} of ${fullStrength[0]} figures`,
  );
  for (const { scored, expected } of luck) {
    await textOf(report).toContain(`Scored ${scored} where ${expected.toFixed(1)} were expected`);
  }
  await page.getByText("The figures").click();
  const turns = page.getByRole("table", { name: /Lost in each turn/ }).locator("tbody tr");
  const lost = (await turns.locator("td:last-child").allInnerTexts()).map(Number);
  expect(lost).toHaveLength(losses.length - 1);
  expect(lost.reduce((a, b) => a + b)).toBe(losses.at(-1)?.[1]);
  await expectAccessible(page);

  await page.getByRole("radio", { name: "Replay" }).check();
  const moment = page.locator(".replay-moment");
  await textOf(moment).toMatch(/Deployment Step 0 of/);
  await page.keyboard.press("ArrowRight");
  await textOf(moment).toContain("Step 1 of");
  await page.keyboard.press("ArrowLeft");
  await button(page, "On a turn").click();
  await button(page, "On a turn").click();
  await textOf(moment).toContain("Turn 2");
  expect((await stanceOf(page, "S3")).y).toBeLessThan(40);
  await page.keyboard.press("ArrowLeft");
  await textOf(moment).toContain("Turn 1");
  await textOf(log(page)).not.toContain("Turn 2");
  await page.keyboard.press("End");
  await textOf(moment).toContain(result.trim());
  await expectAccessible(page);
  await page.keyboard.press("Home");
  await expect.poll(async () => (await stanceOf(page, "S3")).y).toBe(40);
  await button(page, "Play").click();
  await textOf(moment).not.toContain("Step 0 ");
  await page.close();

  const phone = await club.open(`#/replay/${game.token}`, { screen: "phone", isHost: false });
  await textOf(phone.getByRole("main")).toContain("Luck");
  await expectAccessible(phone);
  await phone.getByRole("radio", { name: "Replay" }).check();
  await button(phone, "On a step").tap();
  await textOf(phone.locator(".replay-moment")).toContain("Step 1 of");
  await expectAccessible(phone);
});

test("a real table that has only just begun has a report, and rosters for a map", async () => {
  const game = await club.server.createGame({ scenario: "watling-street", mode: "umpire" });
  const page = await club.open(`#/replay/${game.token}`, { isHost: false });
  await textOf(page.getByRole("main")).toMatch(/The battle so far.*No dice have been rolled/);
  await page.getByRole("radio", { name: "Replay" }).check();
  await button(page, /B1 Royal warband/).click();
  await textOf(page.locator(".play-unit")).toContain("Fanatic");
  await expectAccessible(page);
});
