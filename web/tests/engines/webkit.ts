// WebKitGTK's MiniBrowser, through its WebDriver. It needs a display, and calls nobody by itself.

import { execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { Builder, Key } from "selenium-webdriver";
import { vi } from "vitest";
import type { Driver } from "./driver";

const mainWindow = "Automation";
/** In pixels. Its toolbar goes no narrower. */
const leastWidth = 450;

const xdotool = (...words: string[]) => promisify(execFile)("xdotool", words, { timeout: 15_000 });

async function windowCalled(title: string): Promise<string> {
  return (await xdotool("search", "--sync", "--onlyvisible", "--name", title)).stdout.trim();
}

/**
 * WebKit ignores a page's `print()` while it is driven, so this uses the browser's own command, which
 * prints the same. WebDriver cannot reach that, or its dialog.
 */
async function printToFile(): Promise<void> {
  await xdotool("windowfocus", "--sync", await windowCalled(mainWindow), "key", "ctrl+p");
  const dialog = await windowCalled("^Print$");
  // Its list of printers fills after it appears. The first row is the only one.
  await sleep(1500);
  await xdotool("mousemove", "--window", dialog, "120", "85", "click", "1");
  await sleep(500);
  await xdotool("windowfocus", "--sync", dialog, "key", "alt+p", "mousemove", "1390", "990");
}

async function freePort(): Promise<number> {
  const holder = createServer().listen(0, "127.0.0.1");
  await once(holder, "listening");
  const { port } = holder.address() as AddressInfo;
  await once(holder.close(), "close");
  return port;
}

export async function startWebKit(folder: string): Promise<Driver> {
  // With no printer but a file, and this folder as its place for documents and downloads.
  writeFileSync(
    join(folder, "user-dirs.dirs"),
    `XDG_DOCUMENTS_DIR="${folder}"\nXDG_DOWNLOAD_DIR="${folder}"\n`,
  );
  const homes = ["HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME"];
  const env = {
    ...process.env,
    ...Object.fromEntries(homes.map((home) => [home, folder])),
    GTK_PRINT_BACKENDS: "file",
    NO_AT_BRIDGE: "1",
    LANGUAGE: "en",
    // There is no graphics card to use.
    WEBKIT_DISABLE_DMABUF_RENDERER: "1",
  };
  const port = await freePort();
  const service = spawn("WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`], {
    cwd: folder,
    env,
    stdio: "ignore",
  });
  const address = `http://127.0.0.1:${port}`;
  await vi.waitFor(() => fetch(`${address}/status`), 20_000);
  // Given a server, Selenium neither looks for a driver nor downloads one.
  const tab = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(address)
    .forBrowser("MiniBrowser")
    .build();
  const evaluate = (expression: string) => tab.executeScript(`return ${expression}`);
  const toolbar = Number(await evaluate("outerHeight - innerHeight"));
  return {
    open: (address) => tab.get(address),
    reload: () => tab.navigate().refresh(),
    evaluate,
    stroke(start, ...rest) {
      const pressed = tab
        .actions()
        .move({ ...start, duration: 0 })
        .press();
      const moved = rest.reduce((hand, to) => hand.move({ ...to, duration: 50 }), pressed);
      return moved.release().perform();
    },
    type: (text) => tab.actions().sendKeys(text.replaceAll("\n", Key.RETURN)).perform(),
    async resize(width, height) {
      const size = [Math.max(width, leastWidth), height + toolbar].map(String);
      await xdotool("windowsize", await windowCalled(mainWindow), ...size);
    },
    // It is read from the display, since WebDriver's own never comes back from a game's page.
    async screenshot() {
      const area = await evaluate(
        `innerWidth + "x" + innerHeight + "+0+" + (outerHeight - innerHeight)`,
      );
      return execFileSync("maim", ["--hidecursor", "--quality=3", `--geometry=${area}`], {
        maxBuffer: 1e7,
      });
    },
    confirmPrinting: printToFile,
    close: () => tab.quit().finally(() => service.kill()),
  };
}
