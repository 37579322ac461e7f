import { expect, test } from "vitest";
import type { Advice } from "../src/protocol/generated";
import { done, orderAgainst, placard, risk, scenario, shootOnce } from "./areas";
import { card, desk, enter, nextPhase, openTable } from "./desk";
import { acting, selectUnit, startGame } from "./field";
import { expectAccessible, nextAnswer, setUpClub } from "./harness";
import { button, clock, guidance, log } from "./panels";
import { textOf } from "./text";

const club = setUpClub();

test("the chart shows the advice, bars what is above the cap, and takes a player's own dice", async () => {
  const { page } = await startGame(club, { scenario });
  await button(page, "Menu").click();
  await page.getByLabel("Roll my own dice").click();
  await page.keyboard.press("Escape");
  await orderAgainst(page, "A5", "D2");
  const { answer } = await nextAnswer(page, "/api/table/advice");
  await done(page);
  while (!/risk/.test(await guidance(page).innerText())) await done(page);
  const { prospects } = (await answer) as Advice;
  const most = Number(/up to (\d+)/.exec(await guidance(page).innerText())?.[1]);
  const second = prospects[1];
  expect(await risk(page, 2).textContent()).toContain(`likely ${second?.low} to ${second?.high}`);
  expect(await risk(page, most).isEnabled()).toBe(true);
  expect(await risk(page, most + 1).isEnabled()).toBe(false);
  await page.getByText("As a table").click();
  await textOf(page.getByRole("row").nth(2)).toContain(`2 ${second?.mean.toFixed(1)}`);
  await page.setViewportSize({ width: 390, height: 844 });
  await expectAccessible(page);

  await acting(page, () => risk(page, 2).click());
  await textOf(guidance(page)).toMatch(/Alexander to roll.*2 dice/);
  await acting(page, () => page.keyboard.type("6 5\n"));
  await button(page, "Log").click();
  await textOf(log(page)).toContain("risks 2 dice");
  expect(await log(page).innerHTML()).toMatch(/aria-label="6".*aria-label="5"/);
});

test("a standing choice is left from the chart, and taken back", async () => {
  const { page } = await startGame(club, { scenario, mode: "master" });
  await shootOnce(page);
  await page.getByRole("radio", { name: "Always, all" }).click();
  await acting(page, () => risk(page, 3).click());
  await textOf(log(page)).toMatch(/Every unit of Alexander will risk up to 3 dice.*risks 3 dice/);

  await orderAgainst(page, "A4", "D1");
  await done(page);
  await done(page);
  await textOf(clock(page)).toContain("Turn 3");
  await button(page, "Standing risk…").click();
  await expectAccessible(page);
  await acting(page, () => button(page, "Ask me at each roll").click());
  await shootOnce(page);
  await textOf(guidance(page)).toContain("How many dice does Skipios risk");
});

test("a game master edits a unit and the conditions, and allows a risk above the cap", async () => {
  const { page } = await startGame(club, { scenario, mode: "master" });
  await button(page, "Set the visibility and wind…").click();
  await page.getByLabel("Wind", { exact: true }).selectOption("windy");
  await acting(page, () => button(page, "Apply").click());
  await textOf(page.locator(".notes")).toContain("It is windy");

  await selectUnit(page, "D2");
  await button(page, "Edit the unit or its leader…").click();
  await page.getByLabel("Men", { exact: true }).fill("1234");
  await page.getByLabel("Morale", { exact: true }).selectOption("poor");
  await expectAccessible(page);
  await acting(page, () => button(page, "Apply").click());
  expect(await placard(page, "D2").textContent()).toContain("1234");
  expect(await placard(page, "D2").locator(".shaken").count()).toBe(1);

  await page.keyboard.press("Escape");
  await shootOnce(page);
  expect(await risk(page, 10).textContent()).toContain("above the cap");
  await acting(page, () => risk(page, 10).click());
  await textOf(log(page)).toMatch(/The game master allows A5 \(Archers 2\) 10 dice/);
});

test("a game master makes a roll with a modifier of his own", async () => {
  const { page } = await startGame(club, { scenario, mode: "master" });
  await shootOnce(page);
  await page.setViewportSize({ width: 390, height: 844 });
  await button(page, "Roll with a modifier…").click();
  await page.getByText("Umpire’s modifier").click();
  await button(page, /basic value: less$/).click();
  await page.getByLabel(/^Reason for/).fill("low sun");
  await expectAccessible(page);
  await acting(page, () => button(page, "Apply").click());
  await button(page, "Log").click();
  await textOf(log(page)).toContain("−1 umpire: low sun AM-28");
});

test("an umpire's form and the odds screen have the chart, and a click on it sets the risk", async () => {
  const { page } = await openTable(club, scenario, { screen: "phone" });
  await card(page, "A5").tap();
  await card(page, "D2").tap();
  await risk(page, 2).tap();
  await expect.poll(() => risk(page, 2).getAttribute("aria-pressed")).toBe("true");
  expect(await desk(page).getByLabel("Risk", { exact: true }).inputValue()).toBe("2");
  await expectAccessible(page);
  await button(page, "Resolve").tap();
  await textOf(desk(page)).toContain("2 dice");

  const odds = await club.open("#/odds/age-of-magic/contest");
  await button(odds, /^Defender risk 7: defender wins \d+%/).click();
  expect(odds.url()).toContain("defender.risk=7");
  await expectAccessible(odds);
});

test("an umpire shoots, chases, fights, edits and rallies by keys, and has the turn's table", async () => {
  const { page } = await openTable(club, scenario);
  await enter(page, "a5 d2 risk=2", "6 6", "a7 d6 chase", "a", "n");
  await textOf(log(page)).toMatch(
    /A5 \(Archers 2\) risks 2 dice.*D6 \(Light cavalry\) (is caught|gets away)/,
  );
  await enter(page, "a1 d1 a1.risk=3", "a", "d4 edit morale=poor", "d4 rally", "a");
  await nextPhase(page);
  await textOf(log(page)).toMatch(/A1 \(Phalanx 1\) risks 3 dice.*Turn 2/i);
  await button(page, "Units").click();
  await textOf(page.getByRole("row", { name: "D1 Spearmen 1" })).toMatch(
    /of 2500 −\d+ .*fighting A1/,
  );
  await textOf(page.getByRole("row", { name: "D4 Spearmen 4" })).toMatch(/(poor|normal) morale/);
  await expectAccessible(page);
});
