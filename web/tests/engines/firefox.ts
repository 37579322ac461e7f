// Firefox speaks WebDriver BiDi by itself, so it needs no geckodriver.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import puppeteer from "puppeteer-core";
import { type Driver, printedFile } from "./driver";

/** Puppeteer switches off most of Firefox's calls home. A proxy that refuses all stops the rest. */
const keptAtHome = (proxyPort: number) => ({
  "app.update.enabled": false,
  "toolkit.telemetry.enabled": false,
  "toolkit.telemetry.unified": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disablePrefetch": true,
  "network.trr.mode": 5,
  "network.proxy.type": 1,
  "network.proxy.http": "127.0.0.1",
  "network.proxy.http_port": proxyPort,
  "network.proxy.ssl": "127.0.0.1",
  "network.proxy.ssl_port": proxyPort,
  "network.proxy.failover_direct": false,
  "network.proxy.allow_bypass": false,
});

/** Puppeteer relaxes these, and a player's Firefox does not. */
const asForPlayers = {
  "dom.disable_open_during_load": true,
  "security.fileuri.strict_origin_policy": true,
};

const withoutAsking = (folder: string) => ({
  "print.always_print_silent": true,
  print_printer: "Mozilla Save to PDF",
  "print.printer_Mozilla_Save_to_PDF.print_to_file": true,
  "print.printer_Mozilla_Save_to_PDF.print_to_filename": join(folder, printedFile),
  "browser.download.folderList": 2,
  "browser.download.dir": folder,
  "browser.download.alwaysOpenPanel": false,
});

export async function startFirefox(folder: string): Promise<Driver> {
  const proxy = createServer((_, response) => response.writeHead(403).end()).unref();
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const { port } = proxy.address() as AddressInfo;
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: execFileSync("which", ["firefox-esr"], { encoding: "utf8" }).trim(),
    extraPrefsFirefox: { ...keptAtHome(port), ...asForPlayers, ...withoutAsking(folder) },
  });
  const page = await browser.newPage();
  return {
    open: async (address) => void (await page.goto(address)),
    reload: async () => void (await page.reload()),
    evaluate: (expression) => page.evaluate(expression),
    async stroke(start, ...rest) {
      await page.mouse.move(start.x, start.y);
      await page.mouse.down();
      for (const { x, y } of rest) await page.mouse.move(x, y);
      await page.mouse.up();
    },
    type: (text) => page.keyboard.type(text),
    resize: (width, height) => page.setViewport({ width, height }),
    screenshot: () => page.screenshot({ captureBeyondViewport: false }),
    async confirmPrinting() {},
    async close() {
      await browser.close();
      proxy.close();
    },
  };
}
