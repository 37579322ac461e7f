import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import type { TextFile } from "../src/protocol/generated";
import { give, take } from "./files";
import { expectAccessible, isApp, serverTest, setUpClub, type Visitor } from "./harness";
import { button } from "./panels";
import { markup, skirmish } from "./skirmish";
import { textOf } from "./text";

const club = setUpClub();
const { server } = club;

const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
const findings = (page: Page) => page.locator(".findings");
const listed = (page: Page, name: string) => page.getByRole("list", { name }).getByRole("listitem");
const run = (page: Page) => button(page, "Run the study").click();
const rowsOf = ({ text }: TextFile) => text.trim().split("\n").slice(1);

async function openLab(kind: string, games: number, visitor?: Visitor) {
  const page = await club.open("#/", visitor);
  await page.getByRole("link", { name: "Test it in the lab" }).click();
  await page.getByRole("radio", { name: kind }).check();
  await field(page, "Games").fill(String(games));
  await page.getByLabel("Seed").fill("7");
  return page;
}

test("a balance is run, reloaded, downloaded and listed, and one of its games replayed", async () => {
  const page = await openLab("Balance", 20);
  await field(page, "Player for Seleucids").selectOption("random");
  await page.getByLabel("Find each unit’s worth").check();
  await expectAccessible(page);
  await run(page);
  await textOf(findings(page)).toMatch(
    /20 games of each of \d+ variants, from seed 7.*Pergamon as drill and Seleucids as random.*earn their place/,
  );
  const verdict = await page.locator(".verdict").innerText();
  // The app's studies last only as long as its page.
  if (!isApp) await page.reload();
  await textOf(findings(page)).toContain(verdict);
  await expectAccessible(page);

  const report = await take(page, "Report (HTML)");
  expect(report.name).toBe("the-balance-of-the-crossroads.html");
  expect(report.text).toContain(verdict);
  const games = rowsOf(await take(page, "Every game (CSV)"));
  expect(games.filter((row) => /^"?crossroads"?,/.test(row))).toHaveLength(20);

  await page.getByRole("link", { name: "Back to the lab" }).click();
  await textOf(listed(page, "Recent studies").first()).toContain(verdict);
  await listed(page, "Recent studies").first().getByRole("link").click();

  const typical = listed(page, "Games worth a look").filter({ hasText: "A typical game" });
  const [, winner, turns] = /Won by (\w+) in turn (\d+)/.exec(await typical.innerText()) ?? [];
  await typical.getByRole("button").click();
  await textOf(page.locator(".replay-moment")).toContain("Step 0 of");
  await page.getByRole("radio", { name: "Report" }).check();
  await textOf(page.locator(".report-result")).toMatch(
    new RegExp(`Victory for ${winner} .* in ${turns} turns`),
  );
  await page.getByRole("radio", { name: "Replay" }).check();
  await button(page, "On a turn").click();
  await textOf(page.locator(".replay-moment")).toContain("Turn 1");
});

serverTest("Stop leaves the findings so far, and a study that was waiting has none", async () => {
  const page = await openLab("Balance", 150_000, { screen: "phone" });
  await field(page, "Scenario").selectOption("tyre");
  await run(page);
  await textOf(page.locator(".study-progress")).toMatch(/[1-9]\S* of 150,000 games played.* left/);
  await expectAccessible(page);

  const next = await openLab("Balance", 5);
  await run(next);
  await textOf(next.getByRole("main")).toContain("Waiting for another study");
  await button(next, "Stop").click();
  await textOf(next.getByRole("main")).toContain("It was stopped before it began");
  expect(await button(next, "Report (HTML)").count()).toBe(0);

  await button(page, "Stop").tap();
  await textOf(findings(page)).toMatch(/Stopped early, after .*Won by Macedon/);
  const played = /after (\d+) games/.exec(await findings(page).innerText())?.[1];
  expect(rowsOf(await take(page, "Every game (CSV)"))).toHaveLength(Number(played));
  await expectAccessible(page);
});

test("names that hold HTML stay text, in the page and in the report", async () => {
  const page = await openLab("Balance", 10);
  const hasNoImage = async () => expect(await page.locator("img[src=x]").count()).toBe(0);
  const text = skirmish.text.replace("Hellenes", `Hellenes ${markup}`);
  await give(page, "Your own scenario", { ...skirmish, text });
  await field(page, `Player for Gauls ${markup}`).waitFor();
  await run(page);
  await textOf(findings(page)).toContain(`Won by Gauls ${markup}`);
  await textOf(page.getByRole("heading", { level: 1 })).toContain(`Ford ${markup}`);
  await textOf(listed(page, "Games worth a look")).toContain(markup);
  await hasNoImage();
  const report = await take(page, "Report (HTML)");
  expect(report.text).toContain("Won by Gauls &lt;img");
  expect(report.text).not.toContain("<img");

  await page.getByRole("link", { name: "Back to the lab" }).click();
  await page.getByRole("radio", { name: "Sweep" }).check();
  await textOf(listed(page, "Numbers that can be swept")).toContain(markup);
  await textOf(listed(page, "Recent studies")).toContain(markup);
  await hasNoImage();
});

test("house rules are compared with the shipped ones, to a precision", async () => {
  const page = await openLab("Compare", 1);
  const changed = page.getByRole("group", { name: "B, the changed one" });
  const house = { name: "club.toml", text: "melee.gauls.charge-multiplier = 3" };
  await give(page, changed.getByRole("button", { name: "House rules" }), house);
  await textOf(changed.locator(".house-picker option:checked")).toBe("club");
  await page.getByRole("radio", { name: "A precision" }).check();
  await page.getByLabel("points either way").fill("25");
  await expectAccessible(page);
  await run(page);
  await textOf(findings(page)).toMatch(
    /30 games of each of 2 variants.*A, crossroads .*B, crossroads with club\.toml/,
  );
});

test("a sweep's refusals leave the form as it was typed, and its chart has every value", async () => {
  const page = await openLab("Sweep", 10, { screen: "phone" });
  await field(page, "Path").fill("Pergamon.Archer.figures");
  await field(page, "From").fill("8");
  await field(page, "To").fill("4");
  await field(page, "Step").fill("2");
  await run(page);
  await textOf(page.getByRole("alert")).toContain("the range is empty");
  await field(page, "From").fill("2");
  await run(page);
  await textOf(page.getByRole("alert")).toContain("Pergamon.Archer.figures");
  expect(await field(page, "To").inputValue()).toBe("4");

  await field(page, "Path").fill("figures archers");
  await textOf(listed(page, "Numbers that can be swept")).toBe("Pergamon.Archers.figures now 6");
  await button(page, "Pergamon.Archers.figures now 6").tap();
  await expectAccessible(page);
  await run(page);
  const values = () => page.locator(".curve .value").allTextContents();
  await expect.poll(values).toEqual(["2", "4"]);
  await expectAccessible(page);

  await page.goBack();
  await page.getByRole("radio", { name: "A list" }).check();
  await field(page, "Values").fill("3, 5, 9");
  await run(page);
  await expect.poll(values).toEqual(["3", "5", "9"]);
});

test("a save gives the chances from where it stopped, and another file is refused", async () => {
  const { id } = await server.createGame({ scenario: "crossroads", mode: "shared" });
  const text = await (await server.request("POST", `/api/games/${id}/backup`)).text();
  const page = await openLab("Chances", 10);
  await run(page);
  await textOf(page.getByRole("alert")).toBe("Choose a saved game first.");
  await give(page, "A saved game", skirmish);
  await button(page, /Remove.*skirmish/).waitFor();
  await run(page);
  await textOf(page.getByRole("alert")).toContain("this is not a save");
  await button(page, /Remove.*skirmish/).click();
  await give(page, "A saved game", { name: "save.jsonl", text });
  await button(page, /Remove.*save/).waitFor();
  await page.reload();
  await run(page);
  await textOf(findings(page)).toMatch(/^From here, .* go to Pergamon.* 10 games, from seed 7/);
});

serverTest("a guest can read a study but not begin one", async () => {
  const host = await openLab("Balance", 5);
  await run(host);
  await findings(host).waitFor();
  const guest = await club.open(host.url(), { isHost: false });
  await textOf(findings(guest)).toContain("5 games, from seed 7");
  expect(await listed(guest, "Games worth a look").count()).toBe(0);
  await guest.goto(`${server.origin}/#/lab`);
  await textOf(guest.getByRole("main")).toContain("Games are kept by the host");
});
