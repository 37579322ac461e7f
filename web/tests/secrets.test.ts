import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { card, enter } from "./desk";
import { acting, clickPoint, marked, marksOf, selectUnit, tapPoint } from "./field";
import { expectAccessible, serverTest, setUpClub } from "./harness";
import { buy, keep, news, notes, shop } from "./keep";
import { button, clock, log } from "./panels";
import { textOf } from "./text";

const club = setUpClub();

const signsOfMining = /map-mark|digging|digs|to dig|mining tools:|sets of mining/i;
const curtain = (page: Page, side: string) => button(page, `I play ${side}: show the map`);

async function expectCurtain(page: Page, side: string) {
  await curtain(page, side).waitFor();
  expect(await page.locator(".map, .log, .armies, .notes, .play-selected").count()).toBe(0);
  expect(await page.content()).not.toMatch(signsOfMining);
}

async function handOver(page: Page, ending: string | RegExp, side: string) {
  await button(page, ending).click();
  await expectCurtain(page, side);
  await curtain(page, side).click();
}

test("a curtain falls whenever one screen changes hands, and after a reload", async () => {
  const game = await club.server.createGame({ scenario: keep, mode: "shared" });
  const page = await club.open(`#/game/${game.token}`, { isHost: false });
  await expectCurtain(page, "Besiegers");
  await expectAccessible(page);
  await curtain(page, "Besiegers").click();
  await button(page, "Take the field").click();
  await buy(page, "Mining tools", 10);
  await handOver(page, "Done buying", "Garrison");
  await textOf(shop(page)).toContain("0 of 10 points spent");
  await handOver(page, "Done buying", "Besiegers");
  await handOver(page, "End phase", "Garrison");
  await handOver(page, "End phase", "Besiegers");

  await selectUnit(page, "B2");
  await button(page, "Dig").click();
  await clickPoint(page, 18, 21);
  await acting(page, () => button(page, "Confirm").click());
  await marksOf(page, "plot").toBe(1);
  await page.reload();
  await expectCurtain(page, "Besiegers");
  await curtain(page, "Besiegers").click();
  await selectUnit(page, "B2");

  // An Enter too many must not lift it.
  await page.keyboard.press("Shift+Enter");
  await expectCurtain(page, "Garrison");
  await page.keyboard.press("Enter");
  await expectCurtain(page, "Garrison");
  await curtain(page, "Garrison").click();
  await textOf(log(page)).toContain("Turn 1");
  expect(await marked(page, "selected")).toEqual([]);
  expect(await page.content()).not.toMatch(signsOfMining);

  // The besiegers' tunnel grows in this turn, and must not be drawn even for a frame.
  const wasSeen = await page.evaluateHandle(() => {
    const watch = { tunnel: false };
    new MutationObserver(() => {
      watch.tunnel ||= document.querySelector(".map-mark") !== null;
    }).observe(document.body, { childList: true, subtree: true });
    return watch;
  });
  await button(page, /^Wait/).click();
  await expectCurtain(page, "Besiegers");
  expect(await wasSeen.jsonValue()).toEqual({ tunnel: false });
  await curtain(page, "Besiegers").click();
  await marksOf(page, "tunnel").toBe(1);

  // Each player is told of the collapse in his own go.
  await button(page, /^Wait/).click();
  await textOf(news(page)).toContain("A mine is fired!");
  await handOver(page, "One turn", "Garrison");
  await textOf(news(page)).toContain("A mine is fired!");
});

test("both players may watch while dice are rolled, and then the curtain falls again", async () => {
  const game = await club.server.createGame({ scenario: keep, mode: "shared" });
  const page = await club.open(`#/game/${game.token}`, { isHost: false, screen: "phone" });
  await curtain(page, "Besiegers").click();
  await button(page, "Take the field").click();
  await button(page, "Menu").click();
  for (const box of await page.getByLabel("Roll my own dice").all()) await box.click();
  await page.keyboard.press("Escape");
  await buy(page, "Mining tools", 10);
  await handOver(page, "Done buying", "Garrison");
  await buy(page, "Mining tools", 2);
  await handOver(page, "Done buying", "Besiegers");
  await handOver(page, "End phase", "Garrison");
  await textOf(notes(page)).toContain("2 sets of mining tools");

  await button(page, "End phase").click();
  await button(page, "Roll the rest").waitFor();
  expect(await page.content()).not.toMatch(signsOfMining);
  await handOver(page, "Roll the rest", "Besiegers");
  await textOf(notes(page)).toContain("10 sets of mining tools");
});

serverTest(
  "at a real table a phone plots a mine, and the umpire learns only of the collapse",
  async () => {
    const game = await club.server.createGame({ scenario: keep, mode: "umpire" });
    const umpire = await club.open(`#/game/${game.token}`);
    async function phoneOf(side: string) {
      await button(umpire, `Link for ${side}`).click();
      const link = await umpire.getByLabel("Link", { exact: true }).inputValue();
      await button(umpire, "Close").click();
      return club.open(link, { screen: "phone", isHost: false });
    }
    const besiegers = await phoneOf("Besiegers");
    const garrison = await phoneOf("Garrison");
    await textOf(shop(garrison)).toContain("Stock the castle");
    await buy(besiegers, "Mining tools", 10);
    await textOf(shop(besiegers)).toContain("10 of 40 points are spent");
    await besiegers.getByLabel("Cannon", { exact: true }).fill("6");
    await textOf(besiegers.getByRole("alert")).toContain("(MA-22)");
    await expectAccessible(besiegers);

    await buy(besiegers, "Ram", 1);
    await button(umpire, "Next turn").click();
    await textOf(card(umpire, "E1")).toMatch(/ram/i);
    await button(umpire, "Take back").click();
    await expect.poll(() => card(umpire, "E1").count()).toBe(0);
    await button(umpire, "Next turn").click();
    await textOf(clock(umpire)).toBe("Deployment");
    await enter(umpire, "n", "a");
    await textOf(notes(umpire)).toMatch(/Day 1, 1 June: /);

    await besiegers.getByText("Why other units cannot").tap();
    await textOf(besiegers.locator(".secrets-reason")).toMatch(/B1 .*wears armour \(MA-12\)/);
    await button(besiegers, "Plot a mine").tap();
    await tapPoint(besiegers, 22, 10);
    await tapPoint(besiegers, 22, 21);
    await besiegers.getByText("Or type the distances").tap();
    const east = besiegers.getByLabel("X", { exact: true });
    expect(Number(await east.inputValue())).toBeCloseTo(22, 0);
    await east.fill("90");
    await textOf(besiegers.getByRole("alert")).toContain("must be plotted on the table (MA-15)");
    await east.fill("22");
    await textOf(besiegers.getByRole("form")).toContain("Turns to dig");
    await expectAccessible(besiegers);
    await button(besiegers, "Confirm in secret").tap();
    const sappers = besiegers.getByRole("listitem", { name: "B2 Sappers" });
    await textOf(sappers).toMatch(/mining: 10 men, .*about [45] turns/);

    await enter(umpire, "n");
    await textOf(sappers).toMatch(/about [34] turns/);
    await button(besiegers, "Stop digging").tap();
    await textOf(sappers).not.toContain("mining");
    await button(besiegers, "Plot a mine").tap();
    await tapPoint(besiegers, 22, 10);
    await tapPoint(besiegers, 22, 21);
    await button(besiegers, "Confirm in secret").tap();
    await textOf(sappers).toMatch(/about [34] turns/);
    for (const page of [umpire, garrison]) {
      await textOf(clock(page)).toContain("Turn 2");
      expect(await page.content()).not.toMatch(/map-mark|digging|digs|to dig|sets of mining/i);
    }

    // Setting the miners to other work would change their plot, which a preview must not tell.
    const heard: string[] = [];
    umpire.on("websocket", (socket) =>
      socket.on("framereceived", ({ payload }) => heard.push(String(payload))),
    );
    await umpire.reload();
    await umpire.getByLabel("Units and task").fill("b2 build");
    await expect.poll(() => heard.join()).toContain('"command":"build B2"');
    expect(heard.join()).not.toContain("to dig");
    await umpire.keyboard.press("Escape");

    await enter(umpire, "w");
    for (const page of [umpire, besiegers, garrison]) {
      await textOf(news(page)).toMatch(/A mine is fired! W1 \(South wall\) is down at spot \d/);
      await marksOf(page, "gap").toBe(1);
    }
    await textOf(card(umpire, "W1")).toContain("1 of 8 spots open");
    await expectAccessible(umpire);
  },
);
