import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { card, clock, desk, enter, log, openTable, wanted } from "./desk";
import { expectAccessible, serverTest, setUpClub, type Visitor } from "./harness";
import { button } from "./panels";
import { textOf } from "./text";

const club = setUpClub();

const caution = (page: Page) => page.getByRole("note", { name: "Caution" });
const question = (page: Page) => page.getByRole("dialog", { name: "Pass over what is still due?" });

/** The melee phase of turn 1, with the Galatians' charge still to be fought. */
async function withMeleeOwed(visitor?: Visitor) {
  const table = await openTable(club, "crossroads", visitor);
  await enter(table.page, "n", "5", "2", "p4 s3 charge", "n", "n", "n");
  await textOf(clock(table.page)).toContain("Melee");
  return table;
}

describe.each(["desktop", "phone"] as const)("on a %s", (screen) => {
  test("a task out of its phase says what it overrules, and the log keeps that", async () => {
    const { page } = await openTable(club, "crossroads", { screen });
    await enter(page, "n", "5", "2");
    await page.keyboard.type("p4 s3 charge");
    await button(page, "Resolve").waitFor();
    expect(await caution(page).count()).toBe(0);

    await page.getByRole("radio", { name: "Melee" }).check();
    await textOf(caution(page)).toContain("Melees are fought in the melee phase (SU-1).");
    await expectAccessible(page);
    await button(page, "Resolve").click();
    await textOf(wanted(page)).toContain("6 dice");
    await enter(page, "2", "3");
    await textOf(card(page, "S3")).toContain("28/32");
    await textOf(page.locator(".umpire-log")).toContain(
      "overrules this: melees are fought in the melee phase",
    );
  });

  test("the roll for initiative takes one press, or a modifier from its form", async () => {
    const { page } = await openTable(club, "crossroads", { screen });
    await button(page, "Modify the next roll…").click();
    await button(page, "Apply").waitFor();
    await expectAccessible(page);
    await page.getByLabel("Units and task").fill("next b.modifier=4");
    await enter(page, "", "5", "2");
    await textOf(page.locator(".umpire-log")).toContain("Seleucids rolls 6: Seleucids acts first");
  });

  test("Next phase asks before it passes over a melee, and a double tap does not answer", async () => {
    const { page } = await withMeleeOwed({ screen });
    await button(page, "Next phase").click();
    await textOf(question(page)).toMatch(/Melee: P4 .* against S3/);
    await expectAccessible(page);
    const yes = await button(page, "Go on anyway").boundingBox();
    await button(page, "Stay in this phase").click();
    await question(page).waitFor({ state: "hidden" });

    // The worst case: the second half lands on the button that the first has put under it.
    const [x, y] = [(yes?.x ?? 0) + 20, (yes?.y ?? 0) + 20];
    await button(page, "Next phase").evaluate(
      (next, [left, top]) => {
        Object.assign(next.style, {
          position: "fixed",
          left: `${left}px`,
          top: `${top}px`,
          zIndex: 9,
        });
      },
      [x - 20, y - 20],
    );
    const press = () => (screen === "phone" ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
    await press();
    await question(page).waitFor();
    await page.evaluate("pauseBeforePress = 150");
    await press();
    expect(await question(page).count()).toBe(1);

    await page.evaluate("pauseBeforePress = 1000");
    await textOf(clock(page)).toContain("Melee");
    await press();
    await textOf(clock(page)).toContain("Rally");
    await textOf(page.locator(".umpire-log")).toMatch(
      /overrules this: still to be settled.*Melee: P4/,
    );
  });
});

test("the key asks too, and no key typed ahead says yes", async () => {
  const { page } = await withMeleeOwed();
  await club.server.whileStopped(() => enter(page, "n", "n", ""));
  await question(page).waitFor();
  await page.keyboard.press("Enter");
  await question(page).waitFor({ state: "hidden" });

  await enter(page, "n");
  await question(page).waitFor();
  await page.keyboard.press("Escape");
  // Once the melee is fought, nothing is owed.
  await enter(page, "d", "0", "0");
  await textOf(log(page)).toMatch(/S3.* 8 dice/);
  await textOf(clock(page)).toContain("Melee");
  await enter(page, "n");
  await textOf(clock(page)).toContain("Rally");
  expect(await log(page).getByText("overrules").count()).toBe(0);
});

serverTest("the question goes when another page settles what was owed", async () => {
  const { game, page } = await withMeleeOwed();
  await enter(page, "n");
  await question(page).waitFor();
  const other = await club.open(`#/game/${game.token}`, { isHost: false });
  await button(other, "Next phase").waitFor();
  await enter(other, "d", "0", "0");
  await question(page).waitFor({ state: "hidden" });
  await textOf(desk(page)).toContain("Next phase");
  await textOf(clock(page)).toContain("Melee");
});

test("a shot that is refused says why, and does not become a melee", async () => {
  const { page } = await openTable(club, "crossroads");
  await enter(page, "n", "5", "2", "n", "n", "p6 s3 charge", "p1 s3");
  await textOf(desk(page).getByRole("alert")).toContain("S3 (Phalanx) is in melee");
  expect(await page.getByRole("radio", { name: "Shoot" }).isChecked()).toBe(true);
});

test("the line takes a task's second verb", async () => {
  const { page } = await openTable(club, "crossroads");
  // The Galatians lose a quarter of their figures, and so have a test to take (SU-32).
  await enter(page, "p4 s3", "2", "3", "p4 rally");
  await textOf(wanted(page)).toMatch(/P4.* 1 die/);
});
