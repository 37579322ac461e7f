import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { clock, enter } from "./desk";
import { setUpClub } from "./harness";
import { button } from "./panels";
import { Relay } from "./proxy";
import { textOf } from "./text";

const club = setUpClub();
const { server } = club;

const nextPhase = (page: Page) => button(page, /Next phase/);
const offline = (page: Page) => page.getByText("Reconnecting");
const outages = [
  { status: 404, type: "application/json", body: '{"error": "no such tunnel"}' },
  { status: 401, type: "text/plain", body: "Sign in" },
  { status: 502, type: "text/html", body: "<h1>Bad gateway</h1>" },
  { status: 200, type: "text/html", body: "<h1>Back soon</h1>" },
] as const;

/** A real table behind a proxy, in a page whose timers can be hurried. */
async function tableBehind(prepare?: (relay: Relay) => void) {
  const game = await server.createGame({ scenario: "crossroads", mode: "umpire" });
  const relay = await Relay.before(server);
  prepare?.(relay);
  const page = await club.open("about:blank", { isHost: false });
  await page.clock.install();
  await page.goto(`${relay.origin}/#/game/${game.token}`);
  return { game, relay, page };
}

/** A second at a time, so that the network has its turn. */
const hurryUntil = (page: Page, isSo: () => boolean | Promise<boolean>) =>
  expect
    .poll(async () => {
      if (await isSo()) return true;
      await page.clock.fastForward(1000);
      return false;
    })
    .toBe(true);

const shows = (page: Page, text: string) => () => page.getByText(text).first().isVisible();
const isIn = (page: Page, phase: string) => async () =>
  (await clock(page).innerText()).endsWith(phase);

async function beginTurn(page: Page) {
  await nextPhase(page).waitFor();
  await enter(page, "next", "a");
  await textOf(clock(page)).toMatch(/Charge$/);
}

test("a socket that is dropped without a FIN is replaced, and an act is done just once", async () => {
  const { game, relay, page } = await tableBehind();
  const next = nextPhase(page);
  await beginTurn(page);

  relay.dropSilently("both ways");
  await page.clock.runFor(14_000);
  await hurryUntil(page, () => relay.sockets.length > 1);
  await offline(page).waitFor({ state: "hidden" });
  expect(relay.sockets[0]).toMatch(/^astragal, \S+, page\.\w+$/);

  relay.dropSilently("both ways");
  await next.click();
  await hurryUntil(page, isIn(page, "Manoeuvre"));

  relay.dropSilently("replies");
  await enter(page, "undo");
  const save = join(server.folder, `${game.id}.jsonl`);
  const commands = async () => (await readFile(save, "utf8")).match(/(?<="command":")\w+/g);
  await expect.poll(commands).toContain("undo");
  await hurryUntil(page, shows(page, "The log shows whether it was done"));
  expect(await commands()).toEqual(["next", "next", "undo"]);

  await page.reload();
  await next.waitFor();
  expect(new Set(relay.sockets).size).toBe(1);
});

test("a page that wakes or comes online does not wait for its heartbeat", async () => {
  const { relay, page } = await tableBehind();
  await nextPhase(page).waitFor();
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 2000);

  relay.dropSilently("both ways");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await page.clock.runFor(4000);
  await offline(page).waitFor();
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await offline(page).waitFor({ state: "hidden" });
});

test("a proxy's own answers are an outage, at the first load and in mid-game", async () => {
  const { game, relay, page } = await tableBehind((relay) => relay.fail(outages[0]));
  await page.getByText("A proxy on the way gave status 404").waitFor();
  relay.mend();
  await hurryUntil(page, shows(page, "Next phase"));
  await beginTurn(page);

  for (const outage of outages) {
    const before = relay.ownAnswers;
    relay.fail(outage);
    await hurryUntil(page, () => relay.ownAnswers > before + 1);
    await textOf(offline(page)).toBe("Reconnecting… The game is saved.");
    if (outage.status === 502) await enter(page, "undo");
    relay.mend();
    await hurryUntil(page, () => offline(page).isHidden());
  }
  await textOf(clock(page)).toBe("Deployment");

  await server.request("DELETE", `/api/games/${game.id}`);
  await hurryUntil(page, shows(page, "This link leads to no game"));
});

test("the host's pages and the lab's outlast a proxy's own answers", async () => {
  const { relay, page } = await tableBehind();
  for (const [address, outage, sign] of [
    [`#host=${server.hostKey}`, outages[1], "Resume"],
    ["#/lab", outages[0], "Watling Street"],
    ["#/lab/unknown", outages[0], "No such study"],
  ] as const) {
    relay.fail(outage);
    await page.goto(`${relay.origin}/${address}`);
    await textOf(page.getByRole("alert")).toContain(`gave status ${outage.status}`);
    relay.mend();
    await hurryUntil(page, async () => (await page.getByText(sign).count()) > 0);
  }
});

test.each(["dropped", "ignored"] as const)("an Upgrade that is %s is explained", async (fault) => {
  const { relay, page } = await tableBehind((relay) => {
    relay.upgrades = fault;
  });
  await hurryUntil(page, shows(page, "must pass on the Upgrade"));
  relay.upgrades = "passed";
  await hurryUntil(page, shows(page, "Next phase"));
});
