import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { arrowsOf, clickArea, done, leaveRisk, orderAgainst, placard, scenario } from "./areas";
import { acting, hoverUnit, marked, selectUnit, startGame, takeSeat, tapUnit } from "./field";
import { expectAccessible, serverTest, setUpClub } from "./harness";
import { button, clock, guidance, log, plan, selection } from "./panels";
import { textOf } from "./text";

const club = setUpClub();

const row = (page: Page, name: string) => page.getByRole("row", { name });

serverTest(
  "two seats write at once, and neither sees the other's arrows until both are done",
  async () => {
    const { game, page: alexander } = await startGame(club, { scenario, mode: "friend" });
    const darius = await takeSeat(club, (await club.server.invite(game, "second")).url, {
      screen: "phone",
    });
    // Left where it was, the mouse would hover over whatever came under it.
    await darius.mouse.move(0, 0);
    expect(await darius.locator(".map-district").count()).toBe(8);
    expect(await darius.locator(".map-scale, .map-compass, [aria-label=Ruler]").count()).toBe(0);
    expect(await placard(darius, "A7").textContent()).toMatch(/Heavy cavalry.*Alexander.*250/);

    await selectUnit(alexander, "A2");
    await hoverUnit(alexander, "D3");
    await textOf(plan(alexander)).toMatch(/Charge .*strikes D3 .*mean \d+.*strikes A2 .*mean \d+/);
    await orderAgainst(alexander, "A2", "D3");
    await tapUnit(darius, "D5");
    await tapUnit(darius, "A1");
    await textOf(plan(darius)).toMatch(/strikes A1 .*Casualties.*strikes D5 .*Casualties/);
    await expectAccessible(darius);
    await acting(darius, () => button(darius, "Confirm").tap());
    await orderAgainst(alexander, "A5", "D2");
    // A second order takes the place of the first.
    await orderAgainst(alexander, "A6", "D4");
    await selectUnit(alexander, "A6");
    await acting(alexander, () => clickArea(alexander, "Alexander: reserve"));
    await alexander.mouse.move(0, 0);
    await arrowsOf(alexander, 0).toEqual(["charge", "order", "shot"]);
    await expectAccessible(alexander);

    await button(alexander, "Done").click();
    await textOf(guidance(alexander)).toMatch(/Waiting for Darius Your orders are written/);
    await expect.poll(() => darius.content()).toContain("The orders of Alexander are written");
    await arrowsOf(darius, 1).toEqual(["charge"]);
    await arrowsOf(darius, 0).toEqual([]);
    await arrowsOf(alexander, 1).toEqual([]);
    expect(await darius.content()).not.toMatch(/A\d \([^)]*\) is to/);
    expect(await alexander.content()).not.toMatch(/D\d \([^)]*\) is to/);

    await leaveRisk(darius, 2);
    await button(darius, "Done").tap();
    for (const page of [alexander, darius]) {
      await arrowsOf(page, 0).toEqual(["charge", "order", "shot"]);
      await arrowsOf(page, 1).toEqual(["charge"]);
      expect(await page.locator(".map-melee").count()).toBe(2);
    }
    await expect.poll(() => marked(alexander, "selected")).toEqual(["A1"]);
    await textOf(selection(alexander)).toMatch(/Brace .*Counter charge .*Evade/);
    await button(alexander, "Standing risk…").click();
    await alexander.getByRole("radio", { name: "All units" }).click();
    await acting(alexander, () => button(alexander, "2").click());
    await button(alexander, "Brace").click();
    await textOf(log(alexander)).toMatch(/A1 \(Phalanx 1\) braces/);
    // Another tap here could come soon enough to be dropped as half of a double tap.
    await done(darius);

    await textOf(clock(darius)).toBe("Turn 2 Orders");
    await arrowsOf(darius, 0).toEqual(["past", "past", "past"]);
    await button(darius, "Results of turn 1…").tap();
    await textOf(row(darius, "D3 Spearmen 3")).toMatch(
      /Mishak \d+ of 2500 −\d+ \w+ morale .*fighting A2/,
    );
    await textOf(row(darius, "A3 Phalanx 3")).toMatch(/1500 of 1500 good morale fresh/);
    await expectAccessible(darius);
  },
);

serverTest(
  "an order outlives the other side's Done, whether in the making or on its way",
  async () => {
    const { game, page: alexander } = await startGame(club, { scenario, mode: "friend" });
    const darius = await club.open("#/", { isHost: false });
    // Between the page and the server, so that news can be held back.
    let held: (() => void)[] | null = null;
    const refusals: string[] = [];
    await darius.routeWebSocket(/socket/, (socket) => {
      socket.connectToServer().onMessage((message) => {
        if (String(message).includes('"isStale":true')) refusals.push(String(message));
        if (held) held.push(() => socket.send(message));
        else socket.send(message);
      });
    });
    await darius.goto((await club.server.invite(game, "second")).url);
    await darius.reload();
    await button(darius, "Take the field").click();

    await darius.keyboard.type("nt");
    await textOf(plan(darius)).toMatch(/Charge A1 .*Confirm/);
    await leaveRisk(alexander, 1);
    await textOf(log(darius)).toContain("Every unit of Alexander will risk");
    await textOf(plan(darius)).toMatch(/Charge A1 .*Confirm/);

    held = [];
    await button(alexander, "Done").click();
    await textOf(guidance(alexander)).toContain("Waiting for Darius");
    await darius.keyboard.press("Enter");
    await expect.poll(() => refusals.length).toBe(1);
    for (const send of held) send();
    held = null;
    await textOf(log(darius)).toContain("D1 (Spearmen 1) is to charge A1");
    await arrowsOf(darius, 1).toEqual(["charge"]);
  },
);

test("at one screen the curtain falls only while orders are written", async () => {
  const game = await club.server.createGame({ scenario, mode: "shared" });
  const page = await club.open(`#/game/${game.token}`, { isHost: false });
  await button(page, "I play Alexander: show the map").click();
  await button(page, "Take the field").click();
  await orderAgainst(page, "A2", "D3");
  await button(page, "Done").click();
  await button(page, "I play Darius: show the map").click();
  await textOf(guidance(page)).toContain("Darius to play");
  await arrowsOf(page, 0).toEqual([]);
  await button(page, "Done").click();
  await arrowsOf(page, 0).toEqual(["charge"]);
  await done(page);
  for (const side of ["Alexander", "Darius"]) {
    await textOf(guidance(page)).toContain(`${side} to choose the risk`);
    await page.keyboard.press("1");
  }
  await button(page, "I play Alexander: show the map").click();
  await button(page, "Key to the map").click();
  await textOf(page.getByRole("dialog")).toMatch(/Poor morale .*Order Guard Shot Charge$/);
  await expectAccessible(page);
});

test("the shipped save is stepped through, and played on from", async () => {
  const page = await club.open("#/");
  await page.getByRole("link", { name: "step through a worked example" }).click();
  const example = page.getByRole("radio", { name: /Worked example/ });
  expect(await example.isChecked()).toBe(true);
  await expectAccessible(page);
  await page.getByRole("radio", { name: /On a real table/ }).click();
  expect(await example.count()).toBe(0);
  await page.getByRole("radio", { name: /As game master/ }).click();
  expect(await page.getByRole("radio", { name: /Crossroads/ }).count()).toBe(0);
  await button(page, "Step through it first").click();

  await expect.poll(() => placard(page, "A1").textContent()).toContain("1500");
  await page.keyboard.press("ArrowRight");
  await textOf(log(page)).toContain("A1 (Phalanx 1) is to defend A4");
  await page.keyboard.press("End");
  await textOf(log(page)).toContain("Turn 2");
  await expectAccessible(page);
  const atEnd = await page.locator(".map-placard").allTextContents();
  await page.getByRole("link", { name: "Play on" }).click();
  await textOf(clock(page)).toMatch(/Turn 2 .*Orders/);
  expect(await page.locator(".map-placard").allTextContents()).toEqual(atEnd);
  await done(page);
  await textOf(guidance(page)).toContain("Darius to play");
});
