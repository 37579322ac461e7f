// A real browser for every test of the pages, with the real server or the real offline app.

import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import axe from "axe-core";
import { type Browser, type BrowserContext, chromium, type Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { App, fixSeedInApp, listenInApp } from "./app";
import { keepHumanTime, launchOptions, screens } from "./chromium";
import { Server } from "./server";

export { program, Server } from "./server";

/** `npm run test:offline` runs the same tests against the offline app. */
export const isApp = process.env.MODE === "offline";

/** For a test of the network, a second device or the games folder, which the app does not have. */
export const serverTest = test.skipIf(isApp);

export interface Visitor {
  screen?: keyof typeof screens;
  /** Whether the browser has been to the printed address. It has, unless this is false. */
  isHost?: boolean;
}

function emptyLibrary(folder: string): void {
  for (const name of readdirSync(folder)) {
    if (/^(\w+(-\d+)?\.)?(army|scenario|house-rules|offer|study)\./.test(name))
      rmSync(join(folder, name));
  }
}

/**
 * Call it once at the top of a file. After each test its pages are closed and the library is
 * emptied. The test fails if any page threw or broke the Content-Security-Policy.
 */
export function setUpClub() {
  const server = isApp ? new App() : new Server();
  let browser: Browser;
  const contexts: BrowserContext[] = [];
  const faults: string[] = [];

  beforeAll(async () => {
    await server.start();
    browser = await chromium.launch(launchOptions());
  });

  afterEach(async () => {
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    emptyLibrary(server.folder);
    expect(faults.splice(0)).toEqual([]);
  });

  afterAll(async () => {
    await browser?.close();
    await server.kill();
    rmSync(server.folder, { recursive: true, force: true });
  });

  /** Opens "#/odds", say, or a whole address, in a browser that shares nothing with the others. */
  async function open(address: string, { screen = "desktop", isHost = true }: Visitor = {}) {
    const context = await browser.newContext({ ...screens[screen], reducedMotion: "reduce" });
    contexts.push(context);
    context.setDefaultTimeout(15_000);
    context.on("weberror", (fault) => faults.push(fault.error().stack ?? fault.error().message));
    context.on("console", (message) => {
      if (/Content.Security.Policy/i.test(message.text())) faults.push(message.text());
    });
    await context.addInitScript(keepHumanTime);
    const page = await server.welcome(context, isHost);
    await page.goto(new URL(address, `${server.origin}/`).href);
    if (isApp && address !== "about:blank") await page.waitForFunction(() => tap.worker);
    return page;
  }

  return { server, open };
}

/** A game that the page starts draws its own seed. A test that plays on needs the same dice. */
export const fixSeed = (page: Page) =>
  isApp
    ? page.evaluate(fixSeedInApp)
    : page.route("**/api/games", (route) => {
        const game = route.request().postDataJSON();
        return route.continue(game ? { postData: { ...game, seed: "1" } } : {});
      });

/** The next answer that the page gets from a route, in JSON. */
export async function nextAnswer(page: Page, path: string): Promise<{ answer: Promise<unknown> }> {
  if (!isApp) return { answer: page.waitForResponse(`**${path}`).then((each) => each.json()) };
  const listening = await page.evaluateHandle(listenInApp, path);
  return { answer: listening.evaluate(({ answer }) => answer) };
}

/** Checks the page as it now stands with axe-core, and that it does not scroll sideways. */
export async function expectAccessible(page: Page): Promise<void> {
  // Evaluated, since the page's policy would refuse a script element.
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>(
    "axe.run({ resultTypes: ['violations'], preload: false })",
  );
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect(found).toEqual([]);
  const width = await page.evaluate<number>("document.documentElement.scrollWidth");
  expect(width).toBeLessThanOrEqual(page.viewportSize()?.width ?? 0);
}
