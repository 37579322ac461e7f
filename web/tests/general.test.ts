// A general over the division commanders, in Hail Caesar.

import { test } from "vitest";
import type { TextFile } from "../src/protocol/generated";
import { acting, endPhase, selectUnit, startGame } from "./field";
import { expectAccessible, setUpClub } from "./harness";
import { button, log, selection } from "./panels";
import { textOf } from "./text";

const club = setUpClub();

const scenario: TextFile = {
  name: "general.toml",
  text: `
format = 1
rules = "hail-caesar"
title = "Pharsalus"
table = { width = 48, depth = 48 }

[[sides]]
name = "Senate"
edge = "south"
general = { name = "Pompey", leadership = 10 }
divisions = [{ name = "Centre", commander = "Scipio" }]
units = [
  { troop = "legionaries", division = "Centre", at = [18, 6] },
  { troop = "legionaries", division = "Centre", at = [28, 6] },
]

[[sides]]
name = "Rebels"
edge = "north"
divisions = [{ name = "Tenth" }]
units = [{ troop = "legionaries", division = "Tenth", at = [24, 44] }]
`,
};

test("a general is called on for an order, and rides to a unit", async () => {
  const { page } = await startGame(club, { scenario });
  await endPhase(page);
  await selectUnit(page, "S1");
  await acting(page, () => button(page, "General orders").click());
  await textOf(log(page)).toContain("Pompey will give the next order to the division Centre");
  await selectUnit(page, "S1");
  await acting(page, () => button(page, "General rides").click());
  await selectUnit(page, "S1");
  await textOf(selection(page)).toContain("Pompey (general, leadership 10)");
  await page.setViewportSize({ width: 390, height: 844 });
  await expectAccessible(page);
});
