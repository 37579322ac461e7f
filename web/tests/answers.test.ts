import { expect, test } from "vitest";
import { acting, endPhase, marksOf, stanceOf, startGame, tapUnit } from "./field";
import { expectAccessible, setUpClub } from "./harness";
import { button, guidance, log } from "./panels";
import { textOf } from "./text";

const club = setUpClub();

/** The player has the northern unit, `gap` inches from the computer's. */
const duel = (south: string, gap: number, north: string) => ({
  name: "duel.toml",
  text: `
rules = "successors"
title = "Duel"
table = { width = 48, depth = 48 }
sides = [
  { name = "A", edge = "south", units = [{ troop = "${south}", figures = 12, at = [20, 10] }] },
  { name = "B", edge = "north", units = [{ troop = "${north}", figures = 6, at = [20, ${10 + gap}] }] },
]`,
});

test("horse archers evade a charge, on a phone", async () => {
  const scenario = duel("hoplites", 8, "light-cavalry-bow");
  const { page } = await startGame(club, { scenario, side: 1, seed: "2" }, { screen: "phone" });
  await textOf(guidance(page)).toContain("Your light cavalry are charged");
  await marksOf(page, "charge").toBe(1);
  await expectAccessible(page);
  await button(page, /^Evade/).tap();
  await acting(page, () => button(page, "Confirm").tap());
  await button(page, "Log").tap();
  await textOf(log(page)).toContain('flees 18" north');
});

test("cavalry on hold let a raider come on, and then charge it", async () => {
  const scenario = duel("light-cavalry-javelin", 14, "heavy-cavalry");
  const { page } = await startGame(club, { scenario, side: 1, seed: "1" }, { screen: "phone" });
  await tapUnit(page, "B1");
  await acting(page, () => button(page, "Hold").tap());
  await endPhase(page);
  await marksOf(page, "order").toBe(1);
  await textOf(page.locator(".play-hint")).toContain("or let it pass");
  await button(page, /^Delay/).tap();
  await acting(page, () => button(page, "Confirm").tap());
  await expect.poll(async () => (await stanceOf(page, "A1")).y).toBeCloseTo(18, 1);

  await tapUnit(page, "B1");
  await tapUnit(page, "A1");
  await acting(page, () => button(page, "Confirm").tap());
  await button(page, "Log").tap();
  await textOf(log(page)).toContain('charges from hold, 6" into the front of A1');
});
