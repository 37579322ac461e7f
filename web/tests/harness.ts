// The real server and a real browser, for every test of the pages.

import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import axe from "axe-core";
import { type Browser, type BrowserContext, chromium, type Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import type { GameSummary, Invitation, NewGame, Role } from "../src/protocol/generated";

export const program = resolve(process.env.ASTRAGAL ?? "../build/astragal");

const screens = {
  desktop: { viewport: { width: 1360, height: 860 } },
  phone: { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
};

export interface Visitor {
  screen?: keyof typeof screens;
  /** Whether the browser has been to the printed address. It has, unless this is false. */
  isHost?: boolean;
}

/** The headless shell needs a third less processor time than the whole browser. */
function findChromium(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = folders.map((each) => join(each, "chromium-headless-shell"));
  const found = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!found) throw new Error("Install chromium-headless-shell, or name a Chromium in $CHROMIUM.");
  return found;
}

declare global {
  /** In a test's page: the milliseconds between one press and the next. */
  var pauseBeforePress: number;
}

/**
 * Runs in each page. Playwright's clicks come faster than any hand's, and as unevenly as the machine
 * is busy, so events are dated by a clock that moves on as the pointer is aimed. The two halves of
 * a `dblclick` share one aim, and so are a double click still.
 */
function keepHumanTime() {
  let now = 0;
  globalThis.pauseBeforePress = 1000;
  const aim = ({ type, pointerType }: PointerEvent) => {
    if (type === (pointerType === "touch" ? "pointerdown" : "pointermove")) now += pauseBeforePress;
  };
  addEventListener("pointermove", aim, true);
  addEventListener("pointerdown", aim, true);
  for (const type of ["pointerdown", "pointerup"]) {
    addEventListener(
      type,
      (event) => Object.defineProperty(event, "timeStamp", { value: now }),
      true,
    );
  }
}

export class Server {
  /** "http://127.0.0.1:PORT" */
  origin = "";
  hostKey = "";
  readonly folder = mkdtempSync(join(tmpdir(), "astragal-games-"));
  private process?: ChildProcess;

  /** After `kill`, it starts again on the same port and with the same games. */
  async start(): Promise<void> {
    const port = this.origin ? new URL(this.origin).port : "0";
    const child = spawn(program, ["serve", "--port", port, "--games", this.folder], {
      stdio: ["ignore", "pipe", "inherit"],
    });
    this.process = child;
    const line = await new Promise<string>((heard, failed) => {
      createInterface(child.stdout).once("line", heard);
      child.once("error", failed);
      child.once("exit", (code) => failed(new Error(`${program} stopped with ${code}`)));
    });
    const [, origin, hostKey] = /(http:\/\/\S+)\/#host=(\S+)/.exec(line) ?? [];
    if (!origin || !hostKey) throw new Error(`No address in: ${line}`);
    this.origin = origin;
    this.hostKey = hostKey;
  }

  /** With no chance to tidy up. */
  async kill(): Promise<void> {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
    this.process = undefined;
  }

  async restart(): Promise<void> {
    await this.kill();
    await this.start();
  }

  /** It answers nothing until the work is done, as on a very slow network. */
  async whileStopped(work: () => Promise<unknown>): Promise<void> {
    this.process?.kill("SIGSTOP");
    await work().finally(() => this.process?.kill("SIGCONT"));
  }

  /** A limit on the size of a file stands in for that, since permissions would not stop root. */
  async whileDiskIsFull(work: () => Promise<unknown>): Promise<void> {
    const allow = (bytes: string) =>
      execFileSync("prlimit", [`--pid=${this.process?.pid}`, `--fsize=${bytes}:`]);
    allow("1");
    await work().finally(() => allow("unlimited"));
  }

  /** Asks as the host, or with the `key` of a link. A body that is not text is sent as JSON. */
  async request(method: string, path: string, body?: unknown, key = this.hostKey) {
    const response = await fetch(this.origin + path, {
      method,
      headers: { Authorization: `Bearer ${key}`, "Content-Type": "application/json" },
      body: typeof body === "string" ? body : JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${path}: ${response.status} ${await response.text()}`);
    return response;
  }

  async createGame(game: NewGame): Promise<GameSummary> {
    return (await this.request("POST", "/api/games", { seed: "1", ...game })).json();
  }

  /** A whole game, as the terminal saves it. */
  async uploadDrillGame(scenario: string): Promise<GameSummary> {
    const save = join(this.folder, "drill.save");
    execFileSync(program, ["play", scenario, "--seed", "1", "--json", "--save", save]);
    const text = readFileSync(save, "utf8");
    rmSync(save);
    return (await this.request("POST", "/api/uploads", text)).json();
  }

  async invite(game: GameSummary, role: Role): Promise<Invitation> {
    return (await this.request("POST", `/api/games/${game.id}/invitations/${role}`)).json();
  }
}

/**
 * Call it once at the top of a file. Each test's pages are closed after it, and the test fails if
 * any of them threw or broke the Content-Security-Policy.
 */
export function setUpClub() {
  const server = new Server();
  let browser: Browser;
  const contexts: BrowserContext[] = [];
  const faults: string[] = [];

  beforeAll(async () => {
    await server.start();
    browser = await chromium.launch({
      executablePath: findChromium(),
      args: [
        "--disable-gpu",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
      ],
    });
  });

  afterEach(async () => {
    await Promise.all(contexts.splice(0).map((context) => context.close()));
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
    const page = await context.newPage();
    if (isHost) await page.goto(`${server.origin}/#host=${server.hostKey}`);
    await page.goto(new URL(address, server.origin).href);
    return page;
  }

  return { server, open };
}

/** A game that the page starts draws its own seed. A test that plays on needs the same dice. */
export const fixSeed = (page: Page) =>
  page.route("**/api/games", (route) => {
    const game = route.request().postDataJSON();
    return route.continue(game ? { postData: { ...game, seed: "1" } } : {});
  });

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
