import { expect, test } from "vitest";
import { card, enter, openTable } from "./desk";
import { endPhase, startGame, takeSeat } from "./field";
import { expectAccessible, serverTest, setUpClub } from "./harness";
import { buy, keep, news, notes } from "./keep";
import { button, clock, guidance, log } from "./panels";
import { textOf } from "./text";

const club = setUpClub();

serverTest("a mine stands when the umpire takes back a ruling from before it", async () => {
  const { game, page: umpire } = await openTable(club, keep);
  const { url } = await club.server.invite(game, "first");
  const phone = await club.open(url, { screen: "phone", isHost: false });
  await buy(phone, "Mining tools", 10);
  await enter(umpire, "n", "n", "a");
  await textOf(notes(umpire)).toContain("Day 1");
  await enter(umpire, "b1 correct figures=7");
  await textOf(card(umpire, "B1")).toContain("7/10");

  await button(phone, "Plot a mine").tap();
  await phone.getByText("Or type the distances").tap();
  await phone.getByLabel("Y", { exact: true }).fill("21");
  await button(phone, "Confirm in secret").tap();
  const sappers = phone.getByRole("listitem", { name: "B2 Sappers" });
  await textOf(sappers).toContain("mining");

  await button(umpire, "Take back").click();
  await textOf(card(umpire, "B1")).toContain("10/10");
  await button(phone, "Log").tap();
  await textOf(log(phone)).toContain('The umpire takes back "correct B1');
  await button(phone, "Orders").tap();
  await textOf(sappers).toContain("mining");
  expect(await news(phone).count()).toBe(0);

  await enter(umpire, "b2 build");
  await textOf(news(phone)).toMatch(/^B2 \(Sappers\) stops digging/);
  await expectAccessible(phone);
  expect(await umpire.content()).not.toMatch(/dig B2|digging/);
});

serverTest(
  "a player is told when his seat is opened elsewhere, and not when he reloads",
  async () => {
    const { game } = await startGame(club, { scenario: keep, mode: "friend" });
    const { url } = await club.server.invite(game, "second");
    const friend = await takeSeat(club, url, { screen: "phone" });
    await friend.reload();
    await guidance(friend).waitFor();
    expect(await news(friend).count()).toBe(0);

    await takeSeat(club, url);
    await textOf(news(friend)).toContain("Another page has opened the seat of Garrison");
    await button(friend, "Dismiss").tap();
    await friend.reload();
    await button(friend, "Log").tap();
    await textOf(log(friend)).toContain("Another page");
    expect(await news(friend).count()).toBe(0);
  },
);

test("after a reload, the log goes back to the first turn", async () => {
  const game = await club.server.uploadDrillGame("watling-street");
  const page = await club.open(`#/game/${game.token}`, { isHost: false });
  const earlier = button(page, "Show earlier");
  await earlier.waitFor();
  while ((await earlier.count()) > 0) {
    const lines = await log(page).getByRole("listitem").count();
    await earlier.press("Enter");
    await expect.poll(() => log(page).locator("li").count()).toBeGreaterThan(lines);
  }
  await textOf(log(page).locator(".log-turn").first()).toMatch(/^Turn 1 /);
});

test("Replay in the list of games opens the replay, and not the report", async () => {
  await club.server.uploadDrillGame("crossroads");
  const page = await club.open("#/");
  await page.getByRole("link", { name: "Replay" }).first().click();
  await textOf(page.locator(".replay-moment")).toContain("Step 0 of");
});

serverTest(
  "while a friend types his dice, the other seat sees his phase and his working",
  async () => {
    const { game, page: host } = await startGame(club, { mode: "friend" });
    const friend = await takeSeat(club, (await club.server.invite(game, "second")).url);
    await button(friend, "Menu").click();
    await friend.getByLabel("Roll my own dice").click();
    await friend.keyboard.press("Escape");
    await button(host, "End phase").click();
    await endPhase(friend);

    await textOf(guidance(host)).toMatch(/Pergamon rolls \d for initiative.*They are rolling/);
    await textOf(clock(host)).toBe("Turn 1 of 15 Charge");
    await textOf(log(host)).toContain("Pergamon rolls");
    await expectAccessible(host);
  },
);
