import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import type { Incoming, Update } from "../src/protocol/generated";
import { scenario } from "./areas";
import { acting, endPhasesUntil, selectUnit, startGame, takeSeat } from "./field";
import { expectAccessible, fixSeed, nextAnswer, serverTest, setUpClub } from "./harness";
import { button, clock, guidance, log, plan, selection } from "./panels";
import { textOf } from "./text";

const club = setUpClub();

const thinking = (page: Page) => page.locator(".play-thinking");
const working = (page: Page) => page.getByRole("progressbar", { name: "Working out a hint" });

/** Hears what the server sends a page, and can amend it or send more. */
async function tapSocket(page: Page, amend = (text: string) => text) {
  const wire = { heard: [] as Incoming[], send(_message: Incoming) {} };
  await page.routeWebSocket(/socket/, (socket) => {
    wire.send = (message) => socket.send(JSON.stringify(message));
    socket.connectToServer().onMessage((text) => {
      wire.heard.push(JSON.parse(String(text)));
      socket.send(amend(String(text)));
    });
  });
  await page.reload();
  await textOf(guidance(page)).toContain("Your orders");
  return wire;
}

test("a game against search:1 is played past a turn, with a hint taken", async () => {
  const page = await club.open("#/new");
  const opponents = page.getByRole("radiogroup", { name: "Opponent" });
  await textOf(opponents).toBe("Random Drill Quick Careful Deep");
  expect(await opponents.getByLabel("Careful").isChecked()).toBe(true);
  await opponents.getByLabel("Quick").check();
  await fixSeed(page);
  const { answer } = await nextAnswer(page, "/api/games");
  await button(page, "Start the game").click();
  expect(await answer).toMatchObject({ computer: "search:1" });
  await button(page, "Take the field").click();
  await endPhasesUntil(page, /Turn 1 /);

  await club.server.whileStopped(async () => {
    await button(page, "Hint").click();
    await working(page).waitFor();
    // A second question would be refused.
    await button(page, /Hint/).click();
  });
  await textOf(plan(page)).toMatch(/^Hint /);
  expect(await working(page).count()).toBe(0);
  expect(await page.getByRole("alert").count()).toBe(0);
  await acting(page, () => button(page, /^Confirm/).click());
  await endPhasesUntil(page, /Turn 2 /);
  // The search may well choose to stand still.
  await textOf(log(page)).toMatch(/Turn 1 .*MANOEUVRE PHASE.*Turn 2 /);
});

serverTest(
  "a hint shows the plan that the server gave, and one that is overtaken is dropped",
  async () => {
    const { page } = await startGame(club, { scenario: "raphia" }, { screen: "phone" });
    // Whether a search finds a plan changes as it is tuned.
    await tapSocket(page, (text) => text.replace(/"plan":\[.*?\]/, '"plan":["Hold: P3","Go: P4"]'));
    await button(page, "Hint").tap();
    await textOf(plan(page).getByRole("list", { name: "The plan" })).toBe("Hold: P3 Go: P4");
    await expectAccessible(page);
    await button(page, "Cancel").tap();

    const before = await clock(page).innerText();
    await club.server.whileStopped(async () => {
      await button(page, "Hint").tap();
      await button(page, "End phase").tap();
    });
    await expect.poll(() => clock(page).innerText()).not.toBe(before);
    await working(page).waitFor({ state: "detached" });
    expect(await plan(page).or(page.getByRole("alert")).count()).toBe(0);
  },
);

test("a hint outlasts a friend's orders that are written at the same time", async () => {
  const { game, page } = await startGame(club, { scenario, mode: "friend" });
  const friend = await takeSeat(club, (await club.server.invite(game, "second")).url);
  await club.server.whileStopped(async () => {
    await button(page, "Hint").click();
    await button(friend, "Done").click();
  });
  await textOf(guidance(friend)).toContain("Waiting for Alexander");
  await textOf(plan(page)).toMatch(/^Hint /);
});

test("a hint at a roll says how many dice to risk", async () => {
  const { page } = await startGame(club, { scenario: "border-war" });
  while ((await guidance(page).getAttribute("data-state")) !== "risking") {
    await button(page, "Hint").click();
    await acting(page, () => button(page, /^Confirm/).click());
  }
  await button(page, "Hint").click();
  await textOf(plan(page)).toMatch(/^Hint M\d .*: risk \d+\./);
});

test("while the computer thinks, a sign says so and units can be looked at", async () => {
  const { page } = await startGame(club, { scenario: "raphia", computer: "search:3" });
  await button(page, "End phase").click();
  await textOf(thinking(page)).toBe("The computer is thinking");
  await selectUnit(page, "A7");
  await textOf(selection(page)).toContain("Silver shields");
  await expectAccessible(page);
});

serverTest(
  "the sign ignores a short thought, and bridges the gap between two long ones",
  async () => {
    const { page } = await startGame(club, {});
    await page.clock.install({ time: 0 });
    const wire = await tapSocket(page);
    await page.clock.pauseAt(3_600_000);
    const { status } = wire.heard.findLast(({ type }) => type === "update") as Update;
    let sent = 0;
    async function think(share: number | null, time: number) {
      const revision = `thought ${++sent}`;
      const next = { ...status, revision, prompt: null, thinking: share };
      wire.send({ type: "update", isFresh: false, steps: [], status: next });
      await expect.poll(() => page.locator(".play").getAttribute("data-revision")).toBe(revision);
      await page.clock.runFor(time);
      const bars = await thinking(page).getByRole("progressbar").all();
      return Promise.all(bars.map((bar) => bar.getAttribute("aria-valuenow")));
    }
    expect(await think(0, 100)).toEqual([]);
    expect(await think(null, 1000)).toEqual([]);
    expect(await think(0.6, 1000)).toEqual(["60"]);
    expect(await think(null, 100)).toEqual(["60"]);
    expect(await think(0, 1000)).toEqual(["60"]);
    expect(await think(null, 1000)).toEqual([]);
  },
);
