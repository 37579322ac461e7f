// A club's own special rules and types, on the House rules page and in the editor.

import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { canArise, reversed } from "../src/house/effects";
import type { Catalogue, HouseCheck, Workshop } from "../src/protocol/generated";
import { angons, angonText, frankishRaid } from "./angons";
import { give, take } from "./files";
import { expectAccessible, setUpClub } from "./harness";
import { layoutFaults } from "./layout";
import { button, sheet } from "./panels";
import { textOf } from "./text";

const club = setUpClub();

const field = (page: Page, label: string) =>
  page.getByLabel(label, { exact: true }).filter({ visible: true });
const choose = (page: Page, label: string, choice: string) =>
  page.getByRole("combobox", { name: label, exact: true }).selectOption({ label: choice });
const region = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
const show = (page: Page, name: string) => page.getByRole("radio", { name, exact: true }).check();
const inWords = (page: Page) => textOf(page.getByRole("status", { name: "In words" }));
const savedText = async (page: Page) => (await take(page, /^(Download|Save the file)/)).text;
const ask = async <T>(method: string, path: string, body?: unknown): Promise<T> =>
  (await club.server.request(method, path, body)).json();

async function everyWorkshop(): Promise<[string, Workshop][]> {
  const { ruleSets } = await ask<Catalogue>("GET", "/api/catalogue");
  return Promise.all(
    ruleSets.map(async ({ name }) => [name, await ask("GET", `/api/rules/${name}/workshop`)]),
  );
}

const oneRound = "#/house/hail-caesar/fight?a=attacker=medium-infantry+defender=warband+rounds=1";

test("a club goes from “our Franks throw angons” to a printed card, on a phone", async () => {
  const page = await club.open(oneRound, { screen: "phone" });
  await show(page, "Special rules");
  await button(page, "New special rule").tap();
  await page.keyboard.type("Angon");
  await field(page, "Text for its card").fill(angonText);
  await field(page, "Points").fill("2");
  await button(page, "Add an effect").tap();
  await choose(page, "Roll", "Enemy save");
  await button(page, "Modifier: less").tap();
  await choose(page, "Add a condition", "it is in its first round");
  await choose(page, "Add a condition", "it is shaken");
  await button(page, "Reverse: it is shaken").tap();
  const words = "-1 to saves against its hits when it is in its first round and it is not shaken.";
  await inWords(page).toBe(words);
  // A first round is never a shot.
  await textOf(field(page, "Add a condition")).not.toContain("shooting");
  await textOf(page.getByRole("list", { name: "Rules touched" })).toContain(
    `HC-101 Angon: ${angonText} ${words}`,
  );
  // 6 dice hit on 3+ as they charge. Of those 4 hits a 5+ saves a third, and a 6+ a sixth.
  const difference = page.getByRole("table", { name: "The difference" });
  await textOf(difference).toContain("2.67 3.33 +0.67");
  await expectAccessible(page);
  expect(await layoutFaults(page)).toEqual([]);

  await show(page, "Troop types");
  await button(page, "New troop type").tap();
  await page.keyboard.type("Franks");
  await choose(page, "Like", "Medium infantry");
  await choose(page, "Special rules", "Angon");
  await field(page, "Troops franks clash").fill("3");
  // Half the dice do half as much.
  await textOf(difference).toContain("2.67 1.67 −1.00");
  await expectAccessible(page);
  expect(await layoutFaults(page)).toEqual([]);

  await page.reload();
  await button(page, "Print the cards").tap();
  await textOf(sheet(page).locator("h3")).toBe("Franks Angon");
  await textOf(sheet(page).locator("article").first()).toContain(`Angon: ${angonText} ${words}`);
});

test("a rule is renamed, deleted and brought back, and its type follows", async () => {
  const page = await club.open(oneRound);
  await give(page, "Open a file", angons);
  await button(page, "Edit Angon").click();
  expect(await field(page, "Modifier").inputValue()).toBe("-1");

  await field(page, "Name").fill("");
  await textOf(region(page, "This special rule").locator(".problem")).toBe("Must not be empty.");
  // On its way it is spelt like one of ours.
  await page.keyboard.type("Pikes, thrown");
  await textOf(page.getByRole("list", { name: "Rules touched" })).toContain("Pikes, thrown:");
  const renamed = await savedText(page);
  expect(renamed).toMatch(/rules = \["pikes-thrown"\]/);
  expect(renamed).not.toContain("angon");

  await button(page, "Delete").dblclick();
  await textOf(region(page, "Your changes")).toMatch(/^Your changes Troop type: Franks/);
  expect(await savedText(page)).not.toContain("pikes");
  await button(page, "Bring it back").click();
  expect(await savedText(page)).toBe(renamed);

  await button(page, "Study in the lab").click();
  await textOf(page.locator(".house-picker option:checked").last()).toBe(
    angons.name.replace(".toml", ""),
  );
});

test("one of ours is repriced and copied, and is no raw tree among the numbers", async () => {
  const page = await club.open(oneRound);
  await textOf(region(page, "Numbers and tables")).toMatch(/^(?!.*Special rules).*Saves/);
  await show(page, "Special rules");
  await button(page, /^Pilum/).click();
  await field(page, "Points").fill("5");
  await textOf(region(page, "Your changes")).toContain("Pilum points: 5 (was 3)");
  await button(page, "Copy as a start").click();
  await inWords(page).toMatch(/^-1 to saves against its hits when/);
  await field(page, "Modifier").fill("-99");
  await textOf(page.getByRole("group", { name: "Effect 1" }).locator(".problem")).toContain("-99");
  await field(page, "Modifier").fill("-2");
  const text = await savedText(page);
  expect(text).toMatch(/pilum-2.*add = -2/s);
  expect(text).not.toContain("ledger");
});

test("a type that takes a published key owes nothing to the one that had it", async () => {
  const page = await club.open("#/house/hail-caesar");
  const text = 'rules = "hail-caesar"\n[troops.warband]\nlike = "archers"\nclash = 9';
  await give(page, "Open a file", { name: "bows.toml", text });
  await button(page, "Edit Warband").click();
  await field(page, "Troops warband stamina").fill("5");
  expect(await field(page, "Troops warband sustained").inputValue()).toBe("4");
  // 9 is the published warband's too, and must not be dropped for that.
  expect(await savedText(page)).toMatch(/like = "archers".*clash = 9.*stamina = 5/s);
});

test("every rule set builds a rule and its types from the menus, and prints them", async () => {
  const page = await club.open("#/house");
  for (const [ruleSet, { typeTables }] of await everyWorkshop()) {
    await page.goto(`${club.server.origin}/#/house/${ruleSet}`);
    await region(page, "Your changes").getByText("None yet").waitFor();
    await show(page, "Special rules");
    await button(page, "New special rule").click();
    await button(page, "Add an effect").click();
    await field(page, "Add a condition").selectOption({ index: 1 });
    const words = await page.getByRole("status", { name: "In words" }).innerText();
    await textOf(page.getByRole("list", { name: "Rules touched" })).toContain(words);
    for (const { noun } of [{ noun: "special rule" }, ...typeTables]) {
      if (noun !== "special rule") {
        await page.getByRole("radio", { name: noun }).check();
        await button(page, `New ${noun}`).click();
      }
      await textOf(region(page, "Odds before and after")).toMatch(
        /Your other changes apply to both|No unit here/,
      );
      await textOf(region(page, "After").getByRole("status")).toMatch(/^Exact/);
    }
    await button(page, "Print the cards").click();
    for (const { noun } of [{ noun: "special rule" }, ...typeTables])
      await textOf(sheet(page)).toContain(`New ${noun}`);
    await button(page, "Close").click();
  }
});

test("the menus offer just the conditions that the engine takes", async () => {
  for (const [ruleSet, { vocabulary }] of await everyWorkshop()) {
    const words = vocabulary.conditions.flatMap(({ name }) => [name, reversed(name)]);
    for (const [step, roll] of vocabulary.rolls.entries()) {
      // Each word, with another that differs from roll to roll.
      const pairs = words.map((word, at) => [word, words[(at + step * 3) % words.length] ?? ""]);
      for (let start = 0; start < pairs.length; start += vocabulary.mostEffects) {
        const some = pairs.slice(start, start + vocabulary.mostEffects);
        const amount = roll.added ? { add: 1 } : { rerolls: 1 };
        const effects = some.map((when) => ({ on: roll.name, ...amount, when }));
        const changes = { "special-rules": { probe: { effects } } };
        const { problems } = await ask<HouseCheck>("POST", "/api/house", { ruleSet, changes });
        expect(
          some.filter((when) => !canArise(roll, when, vocabulary)),
          `${ruleSet} ${roll.name}`,
        ).toEqual(problems.map(({ path }) => some[Number(path[3])]));
      }
    }
  }
});

test("the editor offers a scenario's own rules and types, and takes in the user's", async () => {
  const page = await club.open("#/house/hail-caesar");
  const text = 'rules = "hail-caesar"\n[special-rules.francisca]\nname = "Throwing axe"';
  await give(page, "Open a file", { name: "axes.toml", text });
  await button(page, "Edit Throwing axe").waitFor();

  await page.goto(`${club.server.origin}/#/editor`);
  await give(page, "Open a scenario file", frankishRaid);
  await button(page, "Take in my house rules").click();
  await textOf(page.getByRole("group", { name: "House rules" })).toContain(
    "Special rule: Angon Special rule: Throwing axe Troop type: Franks",
  );
  await expectAccessible(page);

  await page.getByRole("navigation", { name: "Parts" }).getByText("Romans").click();
  await button(page, /^Lanciarii/).click();
  await choose(page, "Troop type", "Franks");
  expect(await page.getByRole("checkbox", { name: "Angon" }).isChecked()).toBe(true);
  expect(await field(page, "Clash").getAttribute("placeholder")).toBe("9");
  await page.getByRole("checkbox", { name: "Throwing axe" }).check();
  await textOf(region(page, "Problems")).toBe("Ready to play");
  const saved = await savedText(page);
  expect(saved).toContain('rules = ["angon", "francisca"]');
  expect(saved).toMatch(/house.*like = "warband"/s);
});

test("a nation is like one of the published two, and a side in the editor can be of it", async () => {
  const page = await club.open("#/house/classical-hack/melee");
  await show(page, "Nations");
  await button(page, "New nation").click();
  await field(page, "Name").fill("Roman");
  await choose(page, "Like", "Persian");
  await field(page, "Nations roman melee").fill("15");
  await textOf(region(page, "Odds before and after")).toContain("as Persian, and then as Roman");
  expect(await savedText(page)).toMatch(/^(?!.*macedonian).*like = "persian".*melee = 15/s);

  await page.goto(`${club.server.origin}/#/editor`);
  await page.getByRole("button", { name: "Tyre" }).first().click();
  await button(page, "Take in my house rules").click();
  await page.getByRole("navigation", { name: "Parts" }).getByRole("button").last().click();
  await choose(page, "Nation", "Roman");
  expect(await savedText(page)).toContain('army = "roman"');
  await textOf(region(page, "Problems")).toBe("Ready to play");
});

test("a type takes a value that no published one has, and a split one can be made whole", async () => {
  const page = await club.open("#/house/successors");
  const text = 'rules = "successors"\n[troops.longbows]\nlike = "psiloi-bow"';
  await give(page, "Open a file", { name: "bows.toml", text });
  await button(page, "Edit Longbows").click();
  await button(page, "Add Troops longbows range").click();
  await field(page, "Troops longbows range").fill("18");
  expect(await savedText(page)).toContain("range = 18");

  await page.goto(`${club.server.origin}/#/house/hail-caesar`);
  await page.getByRole("searchbox", { name: "Find a number" }).waitFor();
  await page.getByRole("searchbox").fill("hoplites short");
  await field(page, "Troops hoplites short range").fill("3");
  await textOf(region(page, "Your changes")).toContain("short range: 3 (was 3/0)");
});
