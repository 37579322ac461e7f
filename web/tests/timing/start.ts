// Prints, as JSON, the seconds from opening the installed app to a first page that lists its games.
// bench/offline.py runs it.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { App } from "../app";
import { launchOptions, screens } from "../chromium";

const runs = 5;

/**
 * Lets the whole browser run for a quarter of each 20 ms. The developer tools' own
 * throttling would leave the worker, and so the engine, at full speed.
 */
function slowFourTimes(profile: string): () => Promise<void> {
  const ids = execFileSync("pgrep", ["-of", `user-data-dir=${profile}`], { encoding: "utf8" });
  // The browser leads a process group of its own.
  const signal = (name: string) => process.kill(-Number.parseInt(ids, 10), name);
  let isOn = true;
  const cycling = (async () => {
    while (isOn) {
      signal("SIGSTOP");
      await sleep(15);
      signal("SIGCONT");
      await sleep(5);
    }
  })();
  return () => {
    isOn = false;
    return cycling;
  };
}

async function secondsToStart(app: App, profile: string, isSlowed: boolean): Promise<number> {
  const options = { ...launchOptions(), ...screens.phone, offline: true };
  const context = await chromium.launchPersistentContext(profile, options);
  const page = await context.newPage();
  await page.addInitScript(() =>
    new MutationObserver((_, watcher) => {
      if (!document.querySelector(".game-row")) return;
      watcher.disconnect();
      requestAnimationFrame(() => console.log(performance.now()));
    }).observe(document, { childList: true, subtree: true }),
  );
  const restore = isSlowed ? slowFourTimes(profile) : undefined;
  const [told] = await Promise.all([
    page.waitForEvent("console", (message) => message.type() === "log"),
    page.goto(`${app.origin}/`),
  ]);
  await restore?.();
  await context.close();
  return Number(told.text()) / 1000;
}

async function medianWith(games: number): Promise<Record<string, number>> {
  const app = new App();
  const profile = mkdtempSync(join(tmpdir(), "astragal-phone-"));
  await app.start();
  const { id } = await app.uploadDrillGame("raphia");
  const save = readFileSync(join(app.folder, `${id}.jsonl`), "utf8");
  for (let made = 1; made < games; ++made) await app.request("POST", "/api/uploads", save);
  const context = await chromium.launchPersistentContext(profile, launchOptions());
  await app.welcome(context);
  await context.close();

  async function median(isSlowed: boolean) {
    const times: number[] = [];
    while (times.length < runs) times.push(await secondsToStart(app, profile, isSlowed));
    return times.sort((one, other) => one - other)[runs >> 1] ?? NaN;
  }
  const figures = {
    [`first page, ${games} games, slowed four times`]: await median(true),
    [`baseline: first page, ${games} games, not slowed`]: await median(false),
  };
  await app.kill();
  for (const folder of [profile, app.folder]) rmSync(folder, { recursive: true });
  return figures;
}

console.log(JSON.stringify({ ...(await medianWith(20)), ...(await medianWith(200)) }));
