import { expect, test } from "vitest";
import { acting, dragUnit, endPhase, marksOf, stanceOf, startGame, tapUnit } from "./field";
import { expectAccessible, setUpClub } from "./harness";
import { button, guidance, log, plan } from "./panels";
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

/** Hail Caesar: the player has the southern horse archers, with one special rule. */
const steppe = (rule: string, gap: number) => ({
  name: "steppe.toml",
  text: `
rules = "hail-caesar"
title = "Steppe"
table = { width = 48, depth = 60 }
[[sides]]
name = "A"
edge = "south"
divisions = [{ name = "Horse" }]
units = [{ troop = "horse-archers", division = "Horse", at = [20, 40], rules = ["${rule}"] }]
[[sides]]
name = "B"
edge = "north"
divisions = [{ name = "Foot" }]
units = [{ troop = "warband", division = "Foot", at = [20, ${40 + gap}], save = 2 }]`,
});

test("horse archers take a Parthian shot, on a phone", async () => {
  const scenario = steppe("parthian-shot", 5);
  const { page } = await startGame(club, { scenario, seed: "2" }, { screen: "phone" });
  await endPhase(page);
  await endPhase(page);
  await button(page, /^Parthian shot/).tap();
  await textOf(plan(page)).toContain("needs 1 move to escape");
  await acting(page, () => button(page, "Confirm and roll").tap());
  await button(page, "Log").tap();
  await textOf(log(page)).toContain("takes a Parthian shot");
});

test("horse archers are dragged out of a fight, in feigned flight", async () => {
  const { page } = await startGame(club, { scenario: steppe("feigned-flight", 0), seed: "2" });
  await textOf(guidance(page)).toContain("Your orders");
  await dragUnit(page, "A1", 0, -6);
  await acting(page, () => button(page, "Confirm and roll").click());
  await textOf(log(page)).toContain("feigns flight");
});
