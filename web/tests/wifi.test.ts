import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Browser, type BrowserContext, chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import type { NetworkStatus } from "../src/protocol/generated";
import { expectAccessible, isApp, program } from "./harness";
import { canMakeMachines, Machine } from "./namespaces";
import { button } from "./panels";
import { textOf } from "./text";

describe.runIf(canMakeMachines && !isApp)("a laptop and a phone in a hall", () => {
  const browsers: Browser[] = [];
  let folder: string;
  let laptop: Machine;
  let phone: Machine;
  let server: ChildProcess;

  function script(name: string, line: string): string {
    writeFileSync(join(folder, name), `#!/bin/sh\n${line}\n`, { mode: 0o700 });
    return join(folder, name);
  }

  async function browserOn(machine: Machine, width: number): Promise<BrowserContext> {
    const real = process.env.CHROMIUM ?? "chromium-headless-shell";
    const browser = await chromium.launch({
      executablePath: script(`chromium-${width}`, `exec ${machine.enter.join(" ")} "${real}" "$@"`),
      args: ["--disable-gpu", "--disable-background-networking", "--no-proxy-server"],
    });
    browsers.push(browser);
    return browser.newContext({ viewport: { width, height: 844 } });
  }

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "astragal-hall-"));
    laptop = await Machine.start();
    phone = await Machine.start(laptop);
    script("xdg-open", `echo "$1" >"${folder}/opened"`);
    const serve = [program, "serve", "--open", "--games", join(folder, "games")];
    server = spawn("env", [`PATH=${folder}:${process.env.PATH}`, ...laptop.enter, ...serve]);
    await once(server, "spawn");
  });

  afterAll(async () => {
    await Promise.all(browsers.map((browser) => browser.close()));
    server?.kill();
    laptop?.stop();
    phone?.stop();
    rmSync(folder, { recursive: true, force: true });
  });

  test("the host opens the table to the Wi-Fi, hosts from his phone, and closes it", async () => {
    const opened = () => readFileSync(join(folder, "opened"), "utf8");
    await expect.poll(opened).toMatch(/^http:\/\/127\.0\.0\.1:8217\/#host=.+\n/);
    const page = await (await browserOn(laptop, 1360)).newPage();
    await page.goto(opened());
    await button(page, "Phones and Wi-Fi").click();
    const dialog = page.getByRole("dialog");
    await textOf(dialog).toContain("not on a Wi-Fi network");

    const open = button(page, "Open the table to this network");
    laptop.link(phone, "tun0", "10.8.0");
    await textOf(dialog).toContain("tun0, 10.8.0.1");
    expect(await open.isDisabled()).toBe(true);
    laptop.link(phone, "wlan0", "192.168.7");
    await textOf(dialog).toMatch(/wlan0, 192\.168\.7\.1.*tun0/);
    await expectAccessible(page);

    const handheld = await browserOn(phone, 390);
    const visit = async (address: string) => (await handheld.newPage()).goto(address);
    await expect(visit("http://192.168.7.1:8217")).rejects.toThrow("CONNECTION_REFUSED");
    const answer = page.waitForResponse((each) => each.request().method() === "PUT");
    await open.click();
    const { host }: NetworkStatus = await (await answer).json();
    await textOf(dialog).toContain("open to wlan0, at 192.168.7.1. No other device");
    // It must be dark on light to scan, even in dark mode.
    await page.emulateMedia({ colorScheme: "dark" });
    const shapes = dialog.getByRole("img", { name: "QR code" }).locator("*");
    await expect
      .poll(() => shapes.evaluateAll((all) => all.map((each) => getComputedStyle(each).fill)))
      .toEqual(["rgb(255, 255, 255)", "rgb(0, 0, 0)"]);
    await dialog.getByText("If a phone cannot connect").click();
    await expectAccessible(page);

    await expect(visit("http://10.8.0.1:8217")).rejects.toThrow("CONNECTION_REFUSED");
    const hosting = await handheld.newPage();
    await hosting.goto(host.url);
    await textOf(dialog).toContain("Another device has connected");

    // A slip on the phone can neither give away the host's code nor cut everyone off.
    const close = "Close the table, and cut off all phones";
    const code = hosting.getByRole("img", { name: "QR code" });
    await button(hosting, "Phones and Wi-Fi").click();
    await textOf(hosting.getByRole("dialog")).toContain("To close the table, use the computer");
    expect(await code.or(button(hosting, close)).count()).toBe(0);
    await button(hosting, "Show the host’s code").click();
    await code.waitFor();
    await button(hosting, "Close").click();

    await hosting.getByRole("link", { name: "Umpire a real table" }).click();
    await button(hosting, "Start the game").click();
    await button(hosting, "Menu").click();
    await button(hosting, "Invite…").click();
    const link = () => hosting.getByLabel("Link", { exact: true }).inputValue();
    await expect.poll(link).toMatch(/^http:\/\/192\.168\.7\.1:8217\/#\/game\//);
    await expectAccessible(hosting);
    expect(await button(hosting, close).count()).toBe(0);
    const { hash } = new URL(await link());

    await button(page, close).click();
    await textOf(dialog).toContain("The table is closed");
    await textOf(hosting.getByRole("dialog")).toContain("Astragal is not answering");

    // The invitation itself offers to open it, and follows the computer to a new address.
    await page.goto(`http://127.0.0.1:8217/${hash}`);
    await button(page, "Menu").click();
    await button(page, "Invite…").click();
    const shown = () => page.getByLabel("Link", { exact: true }).inputValue();
    await expect.poll(shown).toContain("127.0.0.1");
    await open.waitFor();
    await open.click();
    await expect.poll(shown).toContain("192.168.7.1");
    laptop.ip("link delete wlan0");
    laptop.link(phone, "wlan1", "192.168.9");
    await textOf(dialog).toMatch(/has left the network.*wlan1/);
    await open.click();
    await expect.poll(shown).toContain("192.168.9.1");

    // Left open, it would let in the next network that gave the computer the same address.
    await page.goto("http://127.0.0.1:8217/#/");
    await button(page, "Phones and Wi-Fi").click();
    laptop.ip("link delete wlan1");
    await textOf(dialog).toContain("has left the network");
    await button(page, close).click();
    await textOf(dialog).toContain("The table is closed");
  }, 120_000);
});
