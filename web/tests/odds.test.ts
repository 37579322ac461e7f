import type { Locator, Page } from "playwright-core";
import { expect, test } from "vitest";
import type { Catalogue, Rulebook } from "../src/protocol/generated";
import { plain } from "../src/text/words";
import { expectAccessible, serverTest, setUpClub } from "./harness";
import { textOf } from "./text";

const club = setUpClub();
const open = (address: string, screen?: "phone") => club.open(address, { isHost: false, screen });

const situation = (page: Page, letter: string) =>
  page.getByRole("region", { name: `Situation ${letter}` });
const chart = (within: Page | Locator, name: string) => within.getByRole("table", { name });

test("the charts follow the form as it is typed in", async () => {
  const page = await open("#/odds/successors/melee");
  // SU-18, SU-26: 6 Gauls kill on 5+, twice over. All miss in (2/3)^6 of throws.
  const kills = chart(page, "Attacker kills");
  await textOf(kills).toMatch(/mean 4\.00 .* 0 8\.8% 100\.0% 2 26\.3% 91\.2%/);
  await expectAccessible(page);

  await page
    .getByRole("group", { name: "Attacker" })
    .getByRole("textbox", { name: "Front" })
    .fill("3");
  await textOf(kills).toMatch(/mean 2\.00 .* 0 29\.6%/);
  await page.getByRole("radio", { name: "Flank" }).check();
  await textOf(kills).toMatch(/mean 3\.00 .* 0 12\.5%/);
});

test("two situations stand side by side, at an address that another can open", async () => {
  const page = await open("#/odds/hail-caesar/order");
  await page.getByRole("textbox", { name: "Leadership" }).fill("8");
  await page.getByRole("textbox", { name: "Distance" }).fill("0");
  await page.getByRole("button", { name: "Compare" }).click();
  await situation(page, "B").getByRole("textbox", { name: "Leadership" }).fill("9");

  const other = await open(await page.evaluate(() => location.href));
  // HC-32: three moves need 5 or less on 2d6, which is 10 in 36; or 6 or less, which is 15.
  await textOf(chart(situation(other, "A"), "Moves")).toContain("3 27.8%");
  await textOf(chart(situation(other, "B"), "Moves")).toContain("3 41.7%");
  const [a, b] = await Promise.all(["A", "B"].map((each) => situation(other, each).boundingBox()));
  expect(a?.y).toBe(b?.y);
  // The means are (26 + 15 + 10) / 36 and (30 + 21 + 15) / 36.
  await textOf(chart(other, "The difference")).toContain("1.42 1.83 +0.42");
  await expectAccessible(other);

  await other.getByRole("button", { name: "Remove Situation A" }).click();
  await textOf(chart(other, "Moves")).toContain("3 41.7%");
});

test("every procedure of every rule set has a form that gives odds", async () => {
  const ask = async (path: string) => (await club.server.request("GET", path)).json();
  const { ruleSets }: Catalogue = await ask("/api/catalogue");
  const page = await open("#/odds");
  for (const { name } of ruleSets) {
    const { procedures }: Rulebook = await ask(`/api/rules/${name}`);
    await page.getByRole("radio", { name: name.replaceAll("-", " ") }).click();
    await page.getByText(plain(procedures[0]?.summary ?? "")).waitFor();
    for (const [at, { summary }] of procedures.entries()) {
      await page.getByRole("radiogroup", { name: "Procedure" }).getByRole("radio").nth(at).click();
      await page.getByText(plain(summary)).waitFor();
      await textOf(page.getByRole("status")).toContain("Exact");
    }
  }
});

test("a summary's back quotes are shown as quotation marks", async () => {
  const page = await open("#/odds/marnon");
  await textOf(page.getByRole("main")).toContain("For a catapult, see “impact”.");
});

test("a value out of range says why, and the charts return once it is mended", async () => {
  const page = await open("#/odds/successors/morale?a=figures=0+lost=12");
  await textOf(page.getByRole("alert")).toMatch(/^Figures/);
  await page.getByRole("textbox", { name: "Figures" }).fill("12");
  // SU-32: with half lost it needs 4+.
  await textOf(chart(page, "Passed")).toContain("Yes 50.0%");
});

test("on a phone the odds stay in sight of the form", async () => {
  const page = await open("#/odds/hail-caesar/fight", "phone");
  await textOf(page.getByRole("status")).toContain("Exact");
  const glance = page.locator(".odds-glance");
  await textOf(glance).toContain("Attacker breaks");
  const box = await glance.boundingBox();
  expect(box && box.y + box.height).toBeCloseTo(844, 0);
  await expectAccessible(page);
  await page.getByRole("button", { name: "Compare" }).tap();
  await chart(page, "The difference").waitFor();
  await expectAccessible(page);
});

const together = (page: Page) => page.locator(".together");

test("two outcomes together answer a question, at an address that another can open", async () => {
  const page = await open("#/odds/hail-caesar/fight", "phone");
  await page.getByRole("button", { name: "Combine two outcomes" }).tap();
  await expect.poll(() => page.locator(":focus").innerText()).toBe("Two outcomes together");
  await together(page).getByRole("checkbox", { name: "Defender breaks" }).check();
  const answer = together(page).getByRole("status");
  await textOf(answer).toContain("35.3% for “ending: defender breaks”.");

  // A defender that breaks has failed its test, so the two are far from independent.
  const second = together(page).getByRole("combobox", { name: "Second outcome" });
  await second.selectOption("defender.test");
  await together(page).getByRole("checkbox", { name: "Hold" }).check();
  await textOf(answer).toMatch(/^0\.0% for .* and “defender test: hold”/);

  // The first round is the last in 20.4% of these fights.
  await together(page).getByRole("checkbox", { name: "Defender breaks" }).uncheck();
  await second.selectOption("rounds");
  await together(page).getByRole("combobox", { name: "Rounds is" }).selectOption("under");
  await together(page).getByRole("textbox", { name: "Rounds, under" }).fill("2");
  await textOf(answer).toContain("20.4% for “rounds: under 2”.");
  expect(await together(page).locator("[data-counted=true]").count()).toBe(4);
  await expectAccessible(page);

  const other = await open(await page.evaluate(() => location.href));
  await textOf(together(other).getByRole("status")).toContain("20.4% for “rounds: under 2”.");
  await expect.poll(() => other.locator(":focus").innerText()).toBe("Two outcomes together");
  await other.getByRole("button", { name: "Compare" }).click();
  await together(other).getByRole("heading", { name: "Situation B" }).waitFor();
  await textOf(together(other).getByRole("status").last()).toContain("20.4%");
  await expectAccessible(other);
});

test("a fight that outlasts the rounds that are counted is not called impossible", async () => {
  const page = await open("#/odds/hail-caesar/fight?together=ending,rounds&second=over:500");
  const answer = together(page).getByRole("status");
  // Both sides may miss with every die, round after round.
  await textOf(answer).toMatch(/^<0\.1% for/);
  await together(page).getByRole("combobox", { name: "Rounds is" }).selectOption("under");
  await textOf(answer).toMatch(/^>99\.9% for/);
  const figure = together(page).getByRole("textbox", { name: "Rounds, under" });
  await figure.fill("1");
  await textOf(answer).toMatch(/^0\.0% for/);
  await figure.fill("1:2");
  await textOf(answer).toMatch(/^Choose what you want/);
});

serverTest("no figure for an earlier question stands while a slow answer is awaited", async () => {
  const duel = "attacker=warband+defender=legionaries";
  const page = await open(
    `#/odds/hail-caesar/fight?a=${duel}&b=${duel}&together=ending,rounds`,
    "phone",
  );
  await textOf(together(page)).toMatch(/Situation A.*Total 50\.1%.*Situation B.*Total 50\.1%/);
  await club.server.whileStopped(async () => {
    await situation(page, "B").getByRole("checkbox", { name: "Uphill" }).first().check();
    await textOf(situation(page, "B").locator(".odds-glance")).not.toMatch(/\d%/);
    await textOf(chart(situation(page, "B"), "Ending")).not.toMatch(/\d%/);
    await textOf(chart(page, "The difference")).not.toMatch(/\d/);
    await textOf(together(page)).not.toMatch(/Situation B.*\d%/);
  });
  await textOf(together(page)).toMatch(/Situation B.*\d%/);
});

test("a fight that is too large is estimated, and no figure of it is certain", async () => {
  const army = ["attacker", "second", "third", "fourth", "defender"].flatMap((unit) =>
    [
      "=legionaries",
      ".clash=1",
      ".sustained=1",
      ".stamina=30",
      ".modifier=-10",
      ".saves.modifier=10",
      ".supports=warband,archers,hoplites",
    ].map((each) => unit + each),
  );
  const page = await open(`#/odds/hail-caesar/fight?a=${army.join("+")}`, "phone");
  await textOf(page.getByRole("status")).toMatch(/^Estimated from [\d,]+ rolls, to within about/);
  await textOf(page.getByRole("status")).toContain("Exact odds would take too long.");
  const figures = (await page.locator(".odds-charts").innerText()).match(/\S+%/g) ?? [];
  expect(figures.length).toBeGreaterThan(10);
  expect(figures.filter((figure) => !/^[≈<>]/.test(figure))).toEqual([]);
  await expectAccessible(page);
});

serverTest("an estimate gives way to exact odds when they come", async () => {
  const page = await open("#/odds/hail-caesar/order");
  await textOf(page.getByRole("status")).toContain("Exact");
  await page.route("**/odds", async (route) => {
    const response = await route.fetch();
    const isQuick = route.request().postDataJSON().effort === "quick";
    await route.fulfill({
      response,
      json: { ...(await response.json()), sampled: isQuick ? 96 : null },
    });
  });
  await page.getByRole("textbox", { name: "Distance" }).fill("1");
  await textOf(page.getByRole("status")).toBe(
    "Estimated from 96 rolls, to within about 10 points. Trying for exact odds…",
  );
  await textOf(page.getByRole("status")).toMatch(/^Exact/);
});
