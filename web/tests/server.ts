// The real program, serving a folder of its own on loopback.

import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import type { BrowserContext, Page } from "playwright-core";
import type { GameSummary, Invitation, NewGame, Role } from "../src/protocol/generated";

export const program = resolve(process.env.ASTRAGAL ?? "../build/astragal");

export class Server {
  /** "http://127.0.0.1:PORT" */
  origin = "";
  hostKey = "";
  private process?: ChildProcess;

  constructor(readonly folder = mkdtempSync(join(tmpdir(), "astragal-games-"))) {}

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

  async restartOnAnotherPort(): Promise<void> {
    const before = this.origin;
    while (this.origin === before) {
      this.origin = "";
      await this.restart();
    }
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
    const text = typeof body === "string" ? body : JSON.stringify(body);
    const response = await this.send(method, path, key, text);
    if (!response.ok) throw new Error(`${path}: ${response.status} ${await response.text()}`);
    return response;
  }

  protected send(method: string, path: string, key: string, body?: string): Promise<Response> {
    const headers = { Authorization: `Bearer ${key}`, "Content-Type": "application/json" };
    return fetch(this.origin + path, { method, headers, body });
  }

  /** The first page of a new browser. */
  async welcome(context: BrowserContext, isHost: boolean): Promise<Page> {
    const page = await context.newPage();
    if (isHost) await page.goto(`${this.origin}/#host=${this.hostKey}`);
    return page;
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
