import { expect, test } from "vitest";
import {
  acting,
  dragUnit,
  endPhasesUntil,
  marked,
  stanceOf,
  startGame,
  takeSeat,
  unitAt,
} from "./field";
import { expectAccessible, serverTest, setUpClub } from "./harness";
import { button, clock, guidance, log } from "./panels";
import { textOf } from "./text";

const club = setUpClub();

serverTest("two browsers play one game, and a third watches", async () => {
  const { game, page: host } = await startGame(club, { mode: "friend" });
  const friend = await takeSeat(club, (await club.server.invite(game, "second")).url);
  const watcher = await club.open((await club.server.invite(game, "spectator")).url, {
    isHost: false,
  });
  await textOf(guidance(friend)).toContain("Waiting for Pergamon");
  expect(await button(friend, "End phase").isDisabled()).toBe(true);
  // Each has his own army on the near side.
  expect((await unitAt(host, "P3")).y).toBeGreaterThan((await unitAt(host, "S3")).y);
  expect((await unitAt(friend, "S3")).y).toBeGreaterThan((await unitAt(friend, "P3")).y);

  await acting(host, () => dragUnit(host, "P3", 0, -3));
  await button(host, "End phase").click();
  await textOf(guidance(friend)).toContain("Your orders, Seleucids");
  await textOf(guidance(host)).toContain("Waiting for Seleucids");
  await acting(friend, () => dragUnit(friend, "S3", 0, -3));
  for (const page of [host, friend, watcher]) {
    await expect.poll(async () => (await stanceOf(page, "P3")).y).toBeCloseTo(5, 0);
    await expect.poll(async () => (await stanceOf(page, "S3")).y).toBeCloseTo(43, 0);
  }

  expect(await button(watcher, "End phase").count()).toBe(0);
  expect(await marked(watcher, "ready")).toEqual([]);
  await expectAccessible(watcher);
  await friend.close();
  await textOf(guidance(host)).toContain("Their page is not open");
});

test("two players share one screen", async () => {
  const { page } = await startGame(club, { mode: "shared" });
  await textOf(guidance(page)).toContain("Pergamon to play");
  // The second click must not end the other side's deployment too.
  await acting(page, () => button(page, "End phase").dblclick());
  await textOf(guidance(page)).toContain("Seleucids to play");
  await acting(page, () => dragUnit(page, "S3", 0, 2));
  await textOf(clock(page)).toBe("Deployment");
});

test("a side concedes before the first turn", async () => {
  const { page } = await startGame(club, { mode: "friend" });
  await button(page, "Menu").click();
  await button(page, "Concede…").click();
  await button(page, "Concede").click();
  await textOf(guidance(page)).toContain(
    "Victory for Seleucids, conceded by Pergamon The battle ended before it began.",
  );
});

serverTest("a page comes back by itself when the server is killed in mid-turn", async () => {
  const { page } = await startGame(club, { scenario: "raphia" });
  await endPhasesUntil(page, /Manoeuvre/);
  await acting(page, () => dragUnit(page, "P8", 0, 3));
  const moved = await stanceOf(page, "P8");

  await club.server.kill();
  await page.getByText("Reconnecting").waitFor();
  await club.server.start();
  await page.getByText("Reconnecting").waitFor({ state: "detached" });
  await textOf(clock(page)).toMatch(/Turn 1 .*Manoeuvre/);
  await textOf(log(page)).toMatch(/P8 .* moves 3/);
  expect(await stanceOf(page, "P8")).toEqual(moved);

  await acting(page, () => dragUnit(page, "P9", 0, 3));
  expect((await stanceOf(page, "P9")).y).toBeCloseTo(moved.y, 0);
});
