import type { Locator, Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { card, enter, openTable, wanted } from "./desk";
import { acting, endPhase, endPhasesUntil, marked, startGame, unitAt } from "./field";
import { serverTest, setUpClub } from "./harness";
import { keep, shop } from "./keep";
import { button, clock, guidance, plan } from "./panels";
import { seawall } from "./seawall";
import { textOf } from "./text";
import { twoFights } from "./two-fights";

const club = setUpClub();

type Spot = { x: number; y: number };

async function spotOf(control: Locator): Promise<Spot> {
  await control.click({ trial: true });
  const { x = NaN, y = NaN, width = 0, height = 0 } = (await control.boundingBox()) ?? {};
  return { x: x + width / 2, y: y + height / 2 };
}

const setPause = (page: Page, pause: number) =>
  page.evaluate((milliseconds) => {
    pauseBeforePress = milliseconds;
  }, pause);

/** Presses on a page, and can wait until the server has answered all that came of them. */
async function handOn(page: Page) {
  const isFinger = await page.evaluate(() => navigator.maxTouchPoints > 0);
  const unanswered = await page.evaluateHandle(() => {
    const ids = new Set<number>();
    if ("tap" in globalThis) {
      tap.change = (sent) => sent.type === "message" && ids.add(JSON.parse(sent.text).id);
      tap.worker?.addEventListener("message", ({ data }) => {
        if (data.type === "message") ids.delete(JSON.parse(data.text).id);
      });
    }
    const { send } = WebSocket.prototype;
    const hear = ({ data }: MessageEvent) => ids.delete(JSON.parse(data).id);
    WebSocket.prototype.send = function (text) {
      const { id } = JSON.parse(String(text));
      if (id) ids.add(id);
      this.addEventListener("message", hear);
      send.call(this, text);
    };
    return ids;
  });
  const answered = () => page.waitForFunction((ids) => ids.size === 0, unanswered);
  const press = ({ x, y }: Spot) =>
    isFinger ? page.touchscreen.tap(x, y) : page.mouse.click(x, y);

  /** The presses after the first are 150 ms apart. */
  async function quickly(spots: Spot[], between: () => Promise<unknown> = answered) {
    for (const spot of spots) {
      await press(spot);
      await setPause(page, 150);
      await between();
    }
    await setPause(page, 1000);
  }

  /** The second half lands a little off, on whatever the answer to the first has put there. */
  async function twice(target: Locator | Spot) {
    const spot = "x" in target ? target : await spotOf(target);
    const clicks = await page.evaluateHandle(() => {
      const heard: Event[] = [];
      document.addEventListener("click", (event) => heard.push(event), true);
      return heard;
    });
    await quickly([spot, { ...spot, x: spot.x + (isFinger ? 9 : 2) }]);
    // What lies under the second half depends on the layout, and may happen to be harmless.
    expect(await clicks.evaluate(({ length }) => length)).toBe(1);
  }

  const once = async (control: Locator) => quickly([await spotOf(control)]);
  return { answered, quickly, twice, once };
}

const key = (page: Page, name: string) =>
  page.locator(".number-pad").getByRole("button", { name, exact: true });

describe.each([
  { hand: "mouse", screen: "desktop" },
  { hand: "finger", screen: "phone" },
] as const)("a double tap by $hand", ({ screen }) => {
  test("moves an umpire on by one phase, one handful, or one step back", async () => {
    const { page } = await openTable(club, "watling-street", { screen });
    const { once, twice } = await handOn(page);
    await twice(button(page, "Next phase"));
    await textOf(clock(page)).toMatch(/Turn 1 .*Command/);
    await once(button(page, "Next phase"));
    await once(button(page, "Next phase"));
    await textOf(clock(page)).toContain("Melee");
    await twice(button(page, "Take back"));
    await textOf(clock(page)).toContain("Shooting");
  });

  test("picks a row once, and gives dice only for the handful that was asked", async () => {
    const { page } = await openTable(club, "crossroads", { screen });
    const { answered, once, quickly, twice } = await handOn(page);
    await twice(card(page, "P4"));
    await once(card(page, "S3"));
    await twice(button(page, "Resolve"));
    await textOf(wanted(page)).toContain("6 dice");
    await twice(key(page, "3"));
    await textOf(wanted(page)).toContain("8 dice");

    // The same, with the answer coming after both halves.
    await once(button(page, "Back"));
    await textOf(wanted(page)).toContain("6 dice");
    const three = await spotOf(key(page, "3"));
    await club.server.whileStopped(() => quickly([three, three], async () => {}));
    await answered();
    await textOf(wanted(page)).toContain("8 dice");

    // Eight threes into one handful all count. None kills, and the Galatians' 3 were doubled.
    await page.getByRole("radio", { name: "Faces" }).check();
    await quickly(Array(8).fill(await spotOf(key(page, "3"))));
    await textOf(card(page, "S3")).toContain("26/32");
    await textOf(card(page, "P4")).toContain("12/12");
  });

  test("ends one phase, undoes one order, and acts on nothing under a dialog", async () => {
    const game = await club.server.createGame({ scenario: "crossroads", mode: "shared" });
    const page = await club.open(`#/game/${game.token}`, { screen });
    const { once, twice } = await handOn(page);
    await twice(button(page, "Take the field"));
    // The second half would fall beside the dialog that the first has opened, and close it.
    await twice(button(page, "Key to the map"));
    await once(page.getByRole("dialog").getByRole("button", { name: "Close" }));

    await twice(button(page, "End phase"));
    await textOf(guidance(page)).toContain("Seleucids to play");
    await textOf(clock(page)).toBe("Deployment");

    while (!/Manoeuvre/.test(await clock(page).innerText())) await endPhase(page);
    for (const _ of [1, 2]) {
      await page.keyboard.press("n");
      await acting(page, () => button(page, "Advance").click());
    }
    await twice(button(page, "Undo"));
    expect(await button(page, "Undo").isEnabled()).toBe(true);
    const left = (await marked(page, "ready")).length;
    await once(button(page, "Undo"));
    expect((await marked(page, "ready")).length).toBe(left + 1);
  });

  test("selects a unit once, and answers Follow up for one unit", async () => {
    const { page } = await startGame(club, { scenario: twoFights, mode: "shared" }, { screen });
    const { twice } = await handOn(page);
    // A finger's second tap on a unit would let go of it.
    await twice(await unitAt(page, "R1"));
    expect(await marked(page, "selected")).toContain("R1");
    await endPhase(page);

    await textOf(guidance(page)).toContain("R1 (Left) has beaten");
    await twice(button(page, /^Follow up/));
    if (screen === "phone") await twice(button(page, /^Confirm/));
    await textOf(guidance(page)).toContain("R2 (Right) has beaten");
    expect(await plan(page).getByRole("button").count()).toBe(0);
  });

  test("on a target or on Confirm and roll leaves the dice to their owner", async () => {
    const { page } = await startGame(club, { scenario: "crossroads" }, { screen });
    // On a narrow screen the dice come up where Confirm and roll was.
    await page.setViewportSize({ width: 390, height: 844 });
    const { twice } = await handOn(page);
    await endPhasesUntil(page, /Shooting/);
    await button(page, "Menu").click();
    await page.getByLabel("Roll my own dice").click();
    await page.keyboard.press("Escape");
    await page.keyboard.press("0");
    await twice(await unitAt(page, "P5"));
    await expect.poll(() => marked(page, "target")).not.toEqual([]);
    const [target = ""] = await marked(page, "target");
    // A finger's first tap shows the odds, and a second would roll them unread.
    if (screen === "phone") await twice(await unitAt(page, target));
    else await page.keyboard.press("t");
    await twice(button(page, "Confirm and roll"));
    await textOf(guidance(page)).toContain("to roll");
  });

  test("removes one row of a list, while every tap on a stepper counts", async () => {
    const call = "attacker=warband+defender=warband+rounds=1+attacker.supports=warband,warband";
    const page = await club.open(`#/odds/hail-caesar/fight?a=${call}`, { screen });
    const { quickly, twice } = await handOn(page);
    await twice(button(page, "Remove Warband").first());
    expect(await button(page, "Remove Warband").count()).toBe(1);
    await quickly(Array(3).fill(await spotOf(button(page, "Rounds: more"))));
    expect(await page.getByLabel("Rounds", { exact: true }).inputValue()).toBe("4");
  });
});

test("quick clicks at different spots all count, and so do quick keys", async () => {
  const { page } = await openTable(club, "crossroads");
  const { quickly } = await handOn(page);
  await quickly([await spotOf(card(page, "P4")), await spotOf(card(page, "S3"))]);
  await enter(page, "", "2", "2");
  await textOf(card(page, "P4")).toContain("10/12");

  await enter(page, "n", "6", "1");
  await textOf(clock(page)).toContain("Charge");
  await button(page, "Next phase").click();
  await textOf(clock(page)).toContain("Manoeuvre");
  await page.keyboard.press("Enter");
  await textOf(clock(page)).toContain("Shooting");
});

test("End phase is deaf for a moment when the game has moved on by itself", async () => {
  const { page } = await startGame(club, { scenario: seawall, mode: "shared" });
  const { once, quickly } = await handOn(page);
  async function passUntil(moment: RegExp) {
    while (!moment.test(await clock(page).innerText()))
      await once(button(page, /^(End phase|Lead.*)$/).first());
  }
  async function order(handle: string) {
    await quickly([await unitAt(page, handle)]);
    await page.mouse.move(wall.x, wall.y);
    await textOf(plan(page)).toContain("Click to give");
    await quickly([wall]);
  }
  const wall = await unitAt(page, "W2");
  await passUntil(/Fleet\s*Movement/);
  await order("F2");
  await passUntil(/Fleet\s*Melee/);

  const end = await spotOf(button(page, "End phase"));
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await order("F2");
  await textOf(clock(page)).not.toMatch(/Turn 1 .*Fleet Melee/);
  const revision = () => page.locator(".play").getAttribute("data-revision");
  const movedOn = await revision();
  await quickly([end]);
  expect(await revision()).toBe(movedOn);
  await page.clock.runFor(700);
  await quickly([end]);
  expect(await revision()).not.toBe(movedOn);
});

serverTest.each([
  { mode: "umpire", latency: 30 },
  { mode: "umpire", latency: 300 },
  { mode: "computer", latency: 300 },
] as const)("a shop loses no tap, in mode $mode at $latency ms", async ({ mode, latency }) => {
  const game = await club.server.createGame({ scenario: keep, mode, side: 0, computer: "drill" });
  const page = await club.open("#/", { screen: "phone", isHost: false });
  await page.routeWebSocket(/socket/, (socket) => {
    socket.connectToServer().onMessage((message) => {
      setTimeout(() => socket.send(message), latency);
    });
  });
  await page.goto("about:blank");
  await page.goto((await club.server.invite(game, "first")).url);
  if (mode === "computer") await button(page, "Take the field").tap();

  const { x, y } = await spotOf(button(page, "Mining tools: more"));
  await setPause(page, 150);
  for (let bought = 1; bought <= 8; ++bought) {
    await page.touchscreen.tap(x, y);
    // At the shorter latency each tap comes just after the last is answered.
    if (latency < 100)
      await textOf(shop(page).getByRole("status")).toMatch(RegExp(`\\b${bought} of 40`));
  }
  if (mode === "umpire") return textOf(shop(page).getByRole("status")).toMatch(/\b8 of 40/);
  // It waits its turn behind what is still being bought.
  await button(page, "Done buying").tap();
  await textOf(page.locator(".notes")).toContain("8 sets of mining tools");
  await shop(page).waitFor({ state: "detached" });
});
