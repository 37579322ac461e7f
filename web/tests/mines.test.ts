import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import {
  acting,
  clickPoint,
  clickUnit,
  dragUnit,
  endPhase,
  hoverUnit,
  marked,
  marksOf,
  pointAt,
  selectUnit,
  startGame,
  takeSeat,
  tapPoint,
  tapUnit,
} from "./field";
import { expectAccessible, serverTest, setUpClub } from "./harness";
import { battery, buy, keep, news, notes, shop } from "./keep";
import { button, clock, guidance, log, plan, selection } from "./panels";
import { textOf } from "./text";

const club = setUpClub();

const tip = (page: Page) => page.locator(".map-tip");
const wait = (page: Page) => button(page, /^Wait/).click();

async function buyAndDeploy(page: Page, wares: Record<string, number>) {
  for (const [ware, count] of Object.entries(wares)) await buy(page, ware, count);
  await acting(page, () => button(page, "Done buying").click());
}

/** Against the computer, up to the orders of turn 1. */
async function besiege(wares: Record<string, number>, screen?: "phone") {
  const { page } = await startGame(club, { scenario: keep }, { screen });
  await buyAndDeploy(page, wares);
  return page;
}

serverTest("a mine drops a wall, and the other seat sees no tunnel until then", async () => {
  const { game, page: besiegers } = await startGame(club, { scenario: keep, mode: "friend" });
  const garrison = await takeSeat(club, (await club.server.invite(game, "second")).url, {
    screen: "phone",
  });
  const spectator = await club.open((await club.server.invite(game, "spectator")).url);
  await buy(besiegers, "Mining tools", 10);
  for (const name of ["Done buying", "End phase"]) {
    for (const page of [besiegers, garrison]) await button(page, name).click();
  }

  await textOf(clock(besiegers)).toContain("Turn 1");
  await selectUnit(besiegers, "B2");
  await button(besiegers, "Dig").click();
  await clickPoint(besiegers, 18, 21);
  await textOf(plan(besiegers)).toMatch(
    /Turns to dig, to spot \d of W1 \(South wall\) Turns: (about )?3\./,
  );
  await plan(besiegers).getByLabel("Width").fill("2");
  await textOf(plan(besiegers)).toMatch(/Turns to dig, .* Turns: (about )?[67]/);
  await marksOf(besiegers, "plot").toBe(1);
  await expectAccessible(besiegers);
  await acting(besiegers, () => button(besiegers, "Confirm").click());
  await textOf(log(besiegers)).toMatch(/Secret of Besiegers: B2 \(Sappers\) is to dig/i);

  for (const page of [besiegers, garrison]) await button(page, "One turn").click();
  await textOf(clock(garrison)).toContain("Turn 2");
  await marksOf(besiegers, "tunnel").toBe(1);
  const ahead = await pointAt(besiegers, 18, 16);
  await besiegers.mouse.move(ahead.x, ahead.y);
  await textOf(tip(besiegers)).toMatch(/Still to dig 10 men, .* to dig, about \d turns/);
  for (const page of [garrison, spectator]) {
    await textOf(clock(page)).toContain("Turn 2");
    await marksOf(page, "tunnel").toBe(0);
    expect(await page.content()).not.toMatch(/map-mark|digging|digs|to dig|mining|data-secret/i);
  }

  for (const page of [besiegers, garrison]) await wait(page);
  for (const page of [besiegers, garrison, spectator]) {
    await textOf(news(page)).toMatch(/A mine is fired! W1 \(South wall\) is down at spot \d and/);
    await marksOf(page, "gap").toBe(2);
    await marksOf(page, "tunnel").toBe(1);
  }
  await expectAccessible(garrison);
  await button(garrison, "Dismiss").tap();
  expect(await news(garrison).count()).toBe(0);

  // Only the end of the game opens the secrets, even in a replay.
  const reviewed = async () => {
    await spectator.goto(spectator.url().replace("#/game/", "#/replay/"));
    await spectator.reload();
    await textOf(spectator.locator(".report-works")).toMatch(/W1 South wall 2 of 8 spots open/);
    await spectator.getByRole("radio", { name: "Replay" }).click();
    await spectator.keyboard.press("End");
    await textOf(log(spectator)).toContain("A mine is fired!");
    return log(spectator).innerText();
  };
  expect(await reviewed()).not.toContain("is to dig");
  await button(besiegers, "Menu").click();
  await button(besiegers, "Concede…").click();
  await button(besiegers, "Concede").click();
  await textOf(guidance(garrison)).toContain("Victory for Garrison");
  expect(await reviewed()).toMatch(/Secret\s+of Besiegers:\s+B2 \(Sappers\) is to dig/i);
  await spectator.keyboard.press("Shift+ArrowLeft");
  await spectator.keyboard.press("Shift+ArrowLeft");
  await marksOf(spectator, "plot").toBe(1);
  await marksOf(spectator, "gap").toBe(0);
  await expectAccessible(spectator);
});

test("the shop keeps a running total, and refuses to overspend with the rule", async () => {
  const { page } = await startGame(club, { scenario: keep }, { screen: "phone" });
  await textOf(clock(page)).toBe("Train");
  await textOf(shop(page)).toMatch(/Ladder 2 points .*0 of 40 points spent/);
  await club.server.whileStopped(async () => {
    for (let press = 0; press < 3; press++) await button(page, "Ladder: more").tap();
  });
  await textOf(shop(page)).toContain("6 of 40 points spent, 34 left");

  const cannon = page.getByLabel("Cannon", { exact: true });
  await cannon.fill("6");
  await textOf(page.getByRole("alert")).toMatch(/cost 42 points, .*budget is 40 \(MA-22\)/);
  await cannon.blur();
  await expect.poll(() => cannon.inputValue()).toBe("0");
  await expectAccessible(page);

  await buyAndDeploy(page, { Cannon: 1 });
  await textOf(clock(page)).toBe("Deployment");
  await textOf(notes(page)).toContain("Stores of Besiegers: 3 ladders");
  await tapUnit(page, "E1");
  await textOf(selection(page)).toMatch(/E1 cannon/i);
});

test("what to build is one button with a choice, and Wait sees the work through", async () => {
  const page = await besiege({});
  await endPhase(page);
  expect(await marked(page, "ready")).toEqual(["B1", "B2"]);
  await selectUnit(page, "B2");
  expect(
    await selection(page)
      .getByRole("button", { name: /^Build/ })
      .count(),
  ).toBe(1);
  await button(page, "Build…").click();
  await plan(page).getByRole("radio", { name: "Cannon" }).click();
  await textOf(plan(page)).toContain("(MA-24)");
  await plan(page).getByRole("radio", { name: "Siege tower" }).click();
  await textOf(plan(page)).toMatch(/Build siege tower .*Turns: (about )?\d/);
  await expectAccessible(page);
  await acting(page, () => button(page, "Confirm").click());
  expect(await page.locator(".map-pieces .map-counter.working").count()).toBe(1);

  await acting(page, () => dragUnit(page, "B1", 4, -3));
  await marksOf(page, "order").toBe(1);
  let waits = 0;
  for (; !/siege tower/i.test(await namesOnRosters(page)); waits++)
    await acting(page, () => wait(page));
  expect(waits).toBeLessThan(5);
  await marksOf(page, "order").toBe(0);
});

async function namesOnRosters(page: Page) {
  await page.getByRole("radio", { name: "Armies" }).click();
  return (await page.locator(".armies .name").allInnerTexts()).join();
}

test("a mine is plotted by keys alone, and night darkens the map", async () => {
  const page = await besiege({ "Mining tools": 10 });
  await endPhase(page);
  await page.keyboard.type("nn");
  await expect.poll(() => marked(page, "selected")).toEqual(["B2"]);
  await button(page, "Dig").waitFor();
  const orders = await page.locator(".play-orders .button").allInnerTexts();
  await page.keyboard.type(`${orders.indexOf("Dig") + 1}t`);
  await page.keyboard.press("ArrowLeft");
  await acting(page, () => page.keyboard.press("Enter"));
  await textOf(log(page)).toContain('is to dig toward 19", 20"');
  await page.keyboard.press("Shift+M");
  await textOf(tip(page)).toContain("Still to dig");

  expect(await page.locator(".map-night").count()).toBe(0);
  while (!/Night/.test(await clock(page).innerText())) {
    await acting(page, () => button(page, "One turn").click());
  }
  expect(await page.locator(".map-night").count()).toBe(1);
  await textOf(notes(page)).toMatch(/Day 1, 1 June.*Night/);
  await button(page, "Key to the map").click();
  await textOf(page.getByRole("dialog")).toMatch(/Digging .*Tunnel .*Fire/);
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await acting(page, () => page.keyboard.press("p"));
  await textOf(notes(page)).toContain("Day 2");
});

test("a finger aims a cask of oil", async () => {
  const page = await besiege({ Cask: 1 }, "phone");
  await tapUnit(page, "B2");
  await button(page, "Crew").tap();
  await acting(page, () => button(page, "Confirm").tap());
  await endPhase(page);
  await tapUnit(page, "B2");
  await button(page, "Burn").tap();
  await tapPoint(page, 18, 17);
  await marksOf(page, "order").toBe(1);
  await expectAccessible(page);
  await acting(page, () => button(page, "Confirm").tap());
  await acting(page, () => button(page, "One turn").tap());
  await marksOf(page, "oil").toBe(1);
});

/** With a cannon for each unit, up to the orders of turn 1. */
async function withTwoCannon(screen?: "phone") {
  const { page } = await startGame(club, { scenario: battery }, { screen });
  await buyAndDeploy(page, { Cannon: 2 });
  await acting(page, () => button(page, "Delegate").click());
  await textOf(clock(page)).toContain("Turn 1");
  return page;
}

// The spots of the south wall are 2" wide, and are counted from x = 28 westward.
test("two cannon aimed at one point of a wall batter the same spot", async () => {
  const page = await withTwoCannon();
  for (const gunners of ["B1", "B2"]) {
    await selectUnit(page, gunners);
    const { x, y } = await pointAt(page, 15, 20);
    await page.mouse.move(x, y);
    await textOf(plan(page)).toMatch(/Batter spot 7 .*Hits to breach spot 7/);
    // A hand slips as it clicks.
    await acting(page, () => page.mouse.click(x + 3, y));
  }
  await acting(page, () => button(page, "One turn").click());
  await textOf(log(page)).toContain('batters spot 7 of W1 (South wall): 0.5" deep');
});

test("a finger moves the aim along a wall, and a second tap on a spot gives the order", async () => {
  const page = await withTwoCannon("phone");
  await tapUnit(page, "B2");
  await button(page, "Batter").tap();
  await tapPoint(page, 15, 20);
  await textOf(plan(page)).toContain("Batter spot 7");
  await tapPoint(page, 25, 20);
  await textOf(plan(page)).toContain("Batter spot 2");
  await expectAccessible(page);
  await acting(page, () => tapPoint(page, 25, 20));
  await marksOf(page, "order").toBe(1);
});

test("a mine aimed just short of a wall goes under it, and one further off is warned of", async () => {
  const page = await besiege({ "Mining tools": 10 }, "phone");
  await endPhase(page);
  await tapUnit(page, "B2");
  await button(page, "Dig").tap();
  await tapPoint(page, 17, 17);
  await textOf(plan(page)).toContain("Turns to dig, but it reaches no wall");
  await tapPoint(page, 17, 18.8);
  await textOf(plan(page)).toContain("Turns to dig, to spot 6 of W1");
});

test("archers on a wall can be told to drop instead of shooting", async () => {
  const { page } = await startGame(club, { scenario: "marnon-castle", side: 1 });
  await buyAndDeploy(page, {});
  await endPhase(page);
  await selectUnit(page, "G4");
  await button(page, "Drop").click();
  await hoverUnit(page, "B1");
  await textOf(plan(page)).toContain("Each throw");
  await acting(page, () => clickUnit(page, "B1"));
  await textOf(log(page)).toContain("G4 (West archers) is to drop on B1");
});

test("men on a wall can be sent down from it", async () => {
  const { page } = await startGame(club, { scenario: "marnon-castle", side: 1 });
  await buyAndDeploy(page, {});
  await endPhase(page);
  await selectUnit(page, "G4");
  await button(page, "Move").click();
  await clickPoint(page, 35, 55);
  await acting(page, () => button(page, "Confirm").click());
  await textOf(log(page)).toMatch(/G4 \(West archers\) is to m/);
});
