import { expect, test } from "vitest";
import { openTable } from "./desk";
import { delegateToTheEnd, startGame } from "./field";
import { expectAccessible, nextAnswer, setUpClub } from "./harness";
import { button } from "./panels";
import { textOf } from "./text";

const club = setUpClub();

test("a guest is given the chances from here, with the other side's secrets guessed", async () => {
  const { page } = await startGame(club, { scenario: "border-war" }, { screen: "phone" });
  await button(page, "Menu").tap();
  await button(page, "Chances…").tap();
  await textOf(page.getByRole("dialog")).toMatch(
    /From here, .* go to Marches.* The secrets of Clans are guessed, from what Marches can see/,
  );
  await expectAccessible(page);
});

test("closing the chances stops their study", async () => {
  const { page } = await startGame(club, { scenario: "tyre" });
  await button(page, "Menu").click();
  const { answer } = await nextAnswer(page, "/api/study/stop");
  await club.server.whileStopped(async () => {
    await button(page, "Chances…").click();
    await page.getByText("Setting out the games").waitFor();
    await page.keyboard.press("Escape");
  });
  expect(await answer).toEqual({});
});

test("the report of a finished game graphs them, and keeps the graph", async () => {
  const { game, page } = await startGame(club, {});
  const early = await club.open(`#/replay/${game.token}`, { isHost: false });
  await textOf(early.getByRole("main")).toContain("The battle so far");
  expect(await button(early, "Work out the chances").count()).toBe(0);

  await delegateToTheEnd(page);
  await page.getByRole("link", { name: "Report and replay" }).click();
  await button(page, "Work out the chances").click();
  const graph = page.getByRole("img", { name: "The score that Pergamon could expect" });
  await expect.poll(() => graph.locator(".value").allTextContents()).toContain("End");
  await expectAccessible(page);
  await page.getByRole("radio", { name: "Replay" }).check();
  await page.getByRole("radio", { name: "Report" }).check();
  await textOf(page.getByRole("main")).toContain("The greatest swing");
});

test("a real table's menu does not offer them", async () => {
  const { page } = await openTable(club, "crossroads");
  await button(page, "Menu").click();
  await textOf(page.locator(".menu-items")).toContain("Briefing");
  expect(await button(page, "Chances…").count()).toBe(0);
});
