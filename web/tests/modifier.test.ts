// The umpire's own modifier, and special rules on a unit's card and in the log.

import { expect, test } from "vitest";
import { angonText, frankishRaid } from "./angons";
import { card, desk, enter, log, openTable, wanted } from "./desk";
import { selectUnit, startGame } from "./field";
import { expectAccessible, setUpClub } from "./harness";
import { layoutFaults } from "./layout";
import { button, selection } from "./panels";
import { textOf } from "./text";

const club = setUpClub();
const oneRound = "#/odds/hail-caesar/fight?a=attacker=medium-infantry+defender=warband+rounds=1";

test("the odds follow a modifier, which a thumb can make negative", async () => {
  const page = await club.open(oneRound, { screen: "phone" });
  await page.getByText("Umpire’s modifier").tap();
  await button(page, "Attacker: to hit: less").tap();
  await page.getByLabel("Reason for Attacker: to hit").pressSequentially("deep mud ");
  // 6 dice hit on 4+ in place of 3+, and a third of the hits are saved.
  await textOf(page.getByRole("table", { name: "Defender casualties" })).toContain("mean 2.00");
  await expectAccessible(page);
  expect(await layoutFaults(page)).toEqual([]);

  await page.reload();
  expect(await page.getByLabel("Reason for Attacker: to hit").inputValue()).toBe("deep mud");
});

test("a special rule is added to those of the unit's type, and only once", async () => {
  const page = await club.open(oneRound, { screen: "phone" });
  const defender = page.getByRole("group", { name: "Defender" });
  await defender.getByText("More", { exact: true }).tap();
  const rules = defender.getByLabel("Rules", { exact: true });
  await rules.selectOption({ label: "Stubborn" });
  expect(page.url()).toContain("defender.rules=wild-fighters,stubborn");
  await textOf(rules).not.toContain("Stubborn");
  await button(page, "Remove Stubborn").tap();
  expect(page.url()).not.toContain("defender.rules");
});

test("at a table a modifier and its reason are logged, and last for one action", async () => {
  const { page } = await openTable(club, frankishRaid, { screen: "phone" });
  await textOf(card(page, "F1")).toContain("Angon");
  async function pickBoth() {
    await card(page, "F1").tap();
    await card(page, "R1").tap();
    await page.getByRole("radio", { name: /^Shoot/ }).check();
  }
  await pickBoth();
  await desk(page).getByRole("button", { name: "Angon" }).tap();
  await textOf(page.getByRole("dialog")).toContain(`Angon, HC-101 Angon: ${angonText} -1 to saves`);
  await page.keyboard.press("Escape");

  const odds = page.getByRole("region", { name: "Odds" });
  const usual = await odds.innerText();
  await page.getByText("Umpire’s modifier").tap();
  await button(page, /to hit: less$/i).tap();
  const why = 'the "fog" \\ <i>Mist</i>';
  await page.getByLabel(/^Reason for/).fill(why);
  await expect.poll(() => odds.innerText()).not.toBe(usual);
  await expectAccessible(page);
  await button(page, "Resolve").tap();
  // It needs 4+, less 1 for the front of heavy infantry and 1 for the umpire.
  await textOf(wanted(page)).toContain("hits on 6+");
  await button(page, "Roll the rest").tap();
  await button(page, /^Next phase/).waitFor();
  await button(page, "Log").tap();
  await textOf(log(page)).toContain(`−1 umpire: ${why} HC-54`);

  await button(page, "Rosters").tap();
  // A unit shoots once in a turn.
  await button(page, "Take back").tap();
  await pickBoth();
  await textOf(desk(page).locator(".parameter-fold > summary")).toBe("Umpire’s modifier");
});

test("a modifier is typed, and the log opens a club's rule", async () => {
  const { page } = await openTable(club, frankishRaid);
  await enter(page, 'f1 r1 melee f1.modifier=2 f1.reason="Deep mud"', "a");
  await textOf(log(page)).toContain("+2 umpire: Deep mud HC-54");
  await log(page).getByRole("button", { name: "HC-101" }).first().click();
  await textOf(page.getByRole("dialog")).toContain(angonText);
});

test("a card on screen opens a club's rule", async () => {
  const { page } = await startGame(club, { scenario: frankishRaid });
  await selectUnit(page, "F1");
  await selection(page).getByRole("button", { name: "Angon" }).click();
  await textOf(page.getByRole("dialog")).toContain(angonText);
  await expectAccessible(page);
});
