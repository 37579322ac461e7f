// A file that is open in the editor, under every strain that could lose a change.

import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import type { Library } from "../src/protocol/generated";
import { serverTest, setUpClub } from "./harness";
import { button } from "./panels";
import { skirmish } from "./skirmish";
import { textOf } from "./text";

const club = setUpClub();
const { server } = club;

const ford = skirmish.text.replace(/title = .*/, 'title = "Ford"');
const at = (name: string) => `/api/library/scenarios/${encodeURIComponent(name)}`;
const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
const shown = (page: Page, label: string) => expect.poll(() => field(page, label).inputValue());
const main = (page: Page) => textOf(page.getByRole("main"));
const stored = (name: string) =>
  expect.poll(async () => (await server.request("GET", at(name))).text());
const names = () =>
  expect.poll(async () => {
    const { files }: Library = await (await server.request("GET", "/api/library")).json();
    return files.map(({ name }) => name);
  });

async function visit(): Promise<Page> {
  const page = await club.open("#/editor/Ford");
  await field(page, "Title").waitFor();
  return page;
}

async function openFord(): Promise<Page> {
  const page = await club.open("#/");
  await server.request("PUT", at("Ford"), ford);
  await page.goto(`${server.origin}/#/editor/Ford`);
  await field(page, "Title").waitFor();
  return page;
}

/** Nothing of the library's reaches the page, or leaves it, until what this returns is called. */
async function cutOff(page: Page): Promise<() => Promise<void>> {
  await page.route("**/api/library**", (route) => route.abort());
  await page.route("**/api/library/**", (route) => route.abort());
  return () => page.unrouteAll();
}

test("fast typing and a reload at once lose nothing, and make no second file", async () => {
  const page = await openFord();
  const words = "The Gauls come down to the ford at dawn, and find it held.";
  await field(page, "Briefing").fill("");
  await field(page, "Briefing").pressSequentially(words);
  await page.reload();
  await shown(page, "Briefing").toBe(words);
  await names().toEqual(["Ford"]);
});

serverTest("changes wait while the server is down, and go in when it is back", async () => {
  const page = await openFord();
  await server.kill();
  await field(page, "Briefing").fill("Written in the dark");
  await main(page).toContain("Your latest change is not saved yet");
  await field(page, "Title").fill("Night ford");
  await page.keyboard.press("Tab");
  await server.start();
  await names().toEqual(["Night ford"]);
  await stored("Night ford").toContain("Written in the dark");
  await main(page).not.toMatch(/not saved|not be renamed/);
});

serverTest("what a closed page could not send goes in at the next visit, to any page", async () => {
  const page = await openFord();
  await cutOff(page);
  await field(page, "Briefing").fill("Left behind");
  await main(page).toContain("not saved yet");
  const next = await page.context().newPage();
  await page.close();
  await next.goto(`${server.origin}/#/rules`);
  await stored("Ford").toContain("Left behind");
  await expect
    .poll(() => next.evaluate("Object.keys(localStorage).join()"))
    .not.toContain("unsent");
});

serverTest("a leftover that meets another's change is kept beside it, and he is told", async () => {
  const page = await openFord();
  await cutOff(page);
  await field(page, "Briefing").fill("Mine");
  await server.request("PUT", at("Ford"), ford.replace("24", "30"));
  const next = await page.context().newPage();
  await page.close();
  await next.goto(`${server.origin}/#/`);
  await main(next).toContain("Yours has been saved as “Ford (2)”");
  await stored("Ford").toContain("width = 30");
  await next.getByRole("link", { name: "Open it" }).click();
  await shown(next, "Briefing").toBe("Mine");
});

serverTest("a second tab follows the first, and may send what that one holds", async () => {
  const page = await openFord();
  const reconnect = await cutOff(page);
  await field(page, "Briefing").fill("One");
  const other = await page.context().newPage();
  await other.goto(page.url());
  await shown(other, "Briefing").toBe("One");
  await field(page, "Briefing").fill("Two");
  await reconnect();
  await shown(other, "Briefing").toBe("Two");
  await names().toEqual(["Ford"]);
});

serverTest("another device's change can be undone, and two at once are both kept", async () => {
  const [laptop, phone] = [await openFord(), await visit()];
  await field(laptop, "Turn limit").fill("9");
  await shown(phone, "Turn limit").toBe("9");
  await button(phone, "Undo").click();
  await shown(laptop, "Turn limit").toBe("");

  const reconnect = await cutOff(phone);
  await field(phone, "Briefing").fill("From the phone");
  await field(laptop, "Briefing").fill("From the laptop");
  await stored("Ford").toContain("From the laptop");
  await reconnect();
  await main(phone).toContain("Yours has been saved as “Ford (2)”");
  await expect.poll(() => phone.url()).toMatch(/editor\/Ford%20\(2\)$/);
  await phone.keyboard.type("!");
  await stored("Ford (2)").toMatch(/title = "Ford \(2\)".*From the phone!/s);
  await stored("Ford").toContain("From the laptop");
});

serverTest(
  "a file that is renamed elsewhere is followed, even by a change on its way",
  async () => {
    const page = await openFord();
    await server.request("POST", `${at("Ford")}/name`, { name: "Bridge" });
    await shown(page, "Title").toBe("Bridge");
    expect(page.url()).toMatch(/editor\/Bridge$/);

    const reconnect = await cutOff(page);
    await field(page, "Turn limit").fill("9");
    await server.request("POST", `${at("Bridge")}/name`, { name: "Weir" });
    await reconnect();
    await shown(page, "Title").toBe("Weir");
    await stored("Weir").toContain("turns = 9");
    await names().toEqual(["Weir"]);
  },
);

test("a deleted file is told of, comes back at a change, and leaves its name clean", async () => {
  const page = await openFord();
  await server.request("DELETE", at("Ford"));
  await main(page).toContain("“Ford” has been deleted");
  await field(page, "Turn limit").fill("9");
  await stored("Ford").toContain("turns = 9");

  await page.getByRole("link", { name: "Scenarios" }).click();
  await button(page, "Delete Ford").click();
  await names().toEqual([]);
  await server.request("PUT", at("Ford"), ford.replace(/briefing = .*/, 'briefing = "Another"'));
  await page.goto(`${server.origin}/#/editor/Ford`);
  await shown(page, "Briefing").toBe("Another");
  expect(await button(page, "Undo").isDisabled()).toBe(true);
  await main(page).not.toContain("deleted");
});

test("news of the file is in sight from the foot of a phone's page, until it is dismissed", async () => {
  await server.request("PUT", at("Ford"), ford);
  const page = await club.open("#/editor/Ford", { screen: "phone" });
  await field(page, "Turn limit").evaluate((input) => input.scrollIntoView());
  await server.request("DELETE", at("Ford"));
  await main(page).toContain("“Ford” has been deleted");
  const box = await page.getByText("“Ford” has been deleted").boundingBox();
  expect(box?.y).toBeGreaterThanOrEqual(0);
  await button(page, "Got it").click();
  await main(page).not.toContain("has been deleted");
});

test("Back to house rules that were just deleted offers to undo that, and opens them", async () => {
  await server.request("PUT", "/api/library/house-rules/Pila", 'rules = "hail-caesar"\n');
  const page = await club.open("#/house/mine/Pila");
  await button(page, "Delete Pila").click();
  await main(page).toContain("Change anything to begin one");
  await page.goBack();
  await main(page).toContain("may have been renamed or deleted");
  await button(page, "Undo deleting Pila").click();
  await button(page, "New set").waitFor();
  await main(page).not.toContain("may have been renamed or deleted");
});

serverTest("with no room in the browser it still saves, and warns while it cannot", async () => {
  const page = await openFord();
  await page.evaluate(
    `Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError") }; 0`,
  );
  const isGuarded = () =>
    page.evaluate(`!dispatchEvent(new Event("beforeunload", { cancelable: true }))`);
  await field(page, "Turn limit").fill("9");
  await stored("Ford").toContain("turns = 9");

  const reconnect = await cutOff(page);
  await field(page, "Turn limit").fill("8");
  await main(page).toContain("keep the page open");
  expect(await isGuarded()).toBe(true);
  await reconnect();
  await stored("Ford").toContain("turns = 8");
  await expect.poll(isGuarded).toBe(false);
});

serverTest("a browser whose storage is blocked edits all the same", async () => {
  await server.request("PUT", at("Ford"), ford);
  const page = await club.open("about:blank", { isHost: false });
  await page.addInitScript(
    `Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError") } })`,
  );
  await page.goto(`${server.origin}/#host=${server.hostKey}`);
  await page.getByRole("link", { name: "Editor", exact: true }).click();
  await page.getByRole("link", { name: "Ford", exact: true }).click();
  await field(page, "Turn limit").fill("9");
  await stored("Ford").toContain("turns = 9");
});

test("a change that the disk has no room for is saved once it has", async () => {
  const page = await openFord();
  await server.whileDiskIsFull(async () => {
    await field(page, "Turn limit").fill("9");
    await main(page).toContain("not saved yet");
  });
  await stored("Ford").toContain("turns = 9");
});
