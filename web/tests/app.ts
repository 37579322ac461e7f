// The offline app, standing in for the server. Each browser installs the site and then loses its
// network. Games and files that a test makes are made by the program, and are copied into each browser that
// is opened after that.

import { readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import type { BrowserContext, CDPSession, Page } from "playwright-core";
import {
  type FromEngine,
  hostKey,
  type Request,
  type Start,
  type ToEngine,
} from "../src/offline/messages";
import type { GameSummary, NewGame } from "../src/protocol/generated";
import { Server } from "./server";
import { Site } from "./site";

declare global {
  /** In a page of the app: the worker that runs its engine, and a say in what that is sent. */
  var tap: { worker?: Worker; held?: (() => void)[]; change?: (message: ToEngine) => void };
}

function tapEngine() {
  globalThis.tap = {};
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (this: Worker, ...sent: [Start | ToEngine]) {
    const [message] = sent;
    if (message.type === "engine") tap.worker = this;
    else if (message.type !== "errand") tap.change?.(message);
    const send = () => postMessage.apply(this, sent);
    if (tap.held) tap.held.push(send);
    else send();
  };
}

export function fixSeedInApp() {
  tap.change = (message) => {
    if (message.type !== "request" || message.request.path !== "/api/games") return;
    const { request } = message;
    if (request.body && typeof request.body === "string")
      request.body = JSON.stringify({ ...JSON.parse(request.body), seed: "1" });
  };
}

export function listenInApp(path: string) {
  const answer = new Promise((resolve) => {
    const ids = new Set<number>();
    const { change } = tap;
    tap.change = (message) => {
      change?.(message);
      if (message.type === "request" && message.request.path === path) ids.add(message.id);
    };
    tap.worker?.addEventListener("message", ({ data }: MessageEvent<FromEngine>) => {
      if (data.type === "answer" && ids.has(data.id))
        resolve(JSON.parse(new TextDecoder().decode(data.answer.body)));
    });
  });
  return { answer };
}

function askEngine(request: Request) {
  const id = Math.random();
  tap.worker?.postMessage({ type: "request", id, request } satisfies ToEngine);
  return new Promise<{ status: number; text: string }>((resolve) =>
    tap.worker?.addEventListener("message", ({ data }: MessageEvent<FromEngine>) => {
      if (data.type !== "answer" || data.id !== id) return;
      resolve({ status: data.answer.status, text: new TextDecoder().decode(data.answer.body) });
    }),
  );
}

interface Copied {
  name: string;
  modified: number;
  text: string;
}

/** This spells out format 1 of the browser's database, which every later version must open. */
async function install(files: Copied[]) {
  const pieceBytes = 32_768;
  const opening = indexedDB.open("astragal", 1);
  opening.onupgradeneeded = () => {
    const entries = opening.result.createObjectStore("files", { keyPath: "name" });
    const pieces = opening.result.createObjectStore("pieces");
    for (const { name, modified, text } of files) {
      entries.put({ name, modified, version: "copied" });
      const bytes = new TextEncoder().encode(text);
      for (let at = 0; at < bytes.length; at += pieceBytes)
        pieces.put(bytes.slice(at, at + pieceBytes), [name, at / pieceBytes]);
    }
  };
  await new Promise((opened) => opening.addEventListener("success", opened));
  opening.result.close();
  await navigator.serviceWorker.register("service-worker.js");
  await navigator.serviceWorker.ready;
}

/** Tries to store so many bytes, which do not compress. */
function overflow(size: number) {
  const bytes = Float64Array.from({ length: size / 8 }, Math.random);
  const opening = indexedDB.open("ballast");
  opening.onupgradeneeded = () => opening.result.createObjectStore("bytes").put(bytes, 0);
  return new Promise((refused) => opening.addEventListener("error", () => refused(null)));
}

const quota = 64_000_000;

export class App extends Server {
  readonly site = new Site();
  private readonly program = new Server(this.folder);
  private contexts: BrowserContext[] = [];
  /** Those of the latest browser. */
  private tools?: CDPSession;

  override async start(): Promise<void> {
    await Promise.all([this.site.start(), this.program.start()]);
    this.origin = this.site.address;
    this.hostKey = hostKey;
  }

  override async kill(): Promise<void> {
    this.site.stop();
    await this.program.kill();
  }

  override async welcome(context: BrowserContext): Promise<Page> {
    await context.addInitScript(tapEngine);
    const page = await context.newPage();
    this.site.isReachable = true;
    await page.goto(`${this.origin}/blank.html`);
    this.tools = await context.newCDPSession(page);
    await this.allow(quota);
    await page.evaluate(install, this.files());
    this.site.isReachable = false;
    await context.setOffline(true);
    this.contexts.push(context);
    context.once("close", () => {
      this.contexts = this.contexts.filter((each) => each !== context);
    });
    return page;
  }

  override createGame(game: NewGame): Promise<GameSummary> {
    return this.program.createGame(game);
  }

  override async whileStopped(work: () => Promise<unknown>): Promise<void> {
    const inEach = (script: () => unknown) =>
      Promise.all(this.pages().map((page) => page.evaluate(script)));
    await inEach(() => {
      tap.held = [];
    });
    await work().finally(() =>
      inEach(() => {
        for (const send of tap.held ?? []) send();
        tap.held = undefined;
      }),
    );
  }

  /** Chromium remembers how much room it had, until a write needs more than that. */
  override async whileDiskIsFull(work: () => Promise<unknown>): Promise<void> {
    await this.allow(1);
    await this.pages()[0]?.evaluate(overflow, 2 * quota);
    await work().finally(() => this.allow(quota));
  }

  /** The browsers that are opened after this start with no games. */
  forgetGames(): void {
    for (const { name } of this.files()) rmSync(join(this.folder, name));
  }

  protected override async send(method: string, path: string, key: string, body?: string) {
    const [page] = this.pages();
    if (!page) return this.program.request(method, path, body, key === hostKey ? undefined : key);
    await page.waitForFunction(() => tap.worker);
    const request = { method, path, bearer: key, browser: "", body: body ?? "" };
    const { status, text } = await page.evaluate(askEngine, request);
    return new Response(text, { status });
  }

  private async allow(quotaSize: number): Promise<void> {
    const { origin } = new URL(this.origin);
    await this.tools?.send("Storage.overrideQuotaForOrigin", { origin, quotaSize });
  }

  private pages(): Page[] {
    return this.contexts.flatMap((context) => context.pages());
  }

  private files(): Copied[] {
    return readdirSync(this.folder)
      .filter((name) => /\.(jsonl|booking|toml)$|^study\./.test(name))
      .map((name) => {
        const path = join(this.folder, name);
        return { name, modified: statSync(path).mtimeMs, text: readFileSync(path, "utf8") };
      });
  }
}
