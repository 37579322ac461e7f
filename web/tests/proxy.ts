// A reverse proxy on loopback, which can be made to fail as real ones do.

import { once } from "node:events";
import { createServer, type IncomingMessage, request, type ServerResponse } from "node:http";
import { type AddressInfo, connect } from "node:net";
import type { Duplex } from "node:stream";
import { onTestFinished } from "vitest";
import type { Server } from "./harness";

interface OwnAnswer {
  status: number;
  type: string;
  body: string;
}

export class Relay {
  origin = "";
  /** What it does with a request for a WebSocket. */
  upgrades: "passed" | "dropped" | "ignored" = "passed";
  /** Those that were asked for, each as its subprotocols. */
  readonly sockets: string[] = [];
  /** How many requests it has answered by itself. */
  ownAnswers = 0;

  private outage?: OwnAnswer;
  private tunnels: { page: Duplex; server: Duplex }[] = [];
  private readonly ends = new Set<Duplex>();

  private constructor(private readonly port: number) {}

  /** It lasts for one test. */
  static async before(server: Server): Promise<Relay> {
    const relay = new Relay(Number(new URL(server.origin).port));
    const listener = createServer((asked, response) => relay.answer(asked, response));
    listener.on("upgrade", (asked, page) => relay.upgrade(asked, page));
    listener.on("connection", (end) => relay.own(end));
    await once(listener.listen(0, "127.0.0.1"), "listening");
    relay.origin = `http://127.0.0.1:${(listener.address() as AddressInfo).port}`;
    onTestFinished(() => {
      listener.close();
      for (const end of relay.ends) end.destroy();
    });
    return relay;
  }

  /** Closes every WebSocket, and answers for the API by itself until it is mended. */
  fail(outage: OwnAnswer): void {
    this.outage = outage;
    for (const { page, server } of this.tunnels.splice(0)) {
      page.destroy();
      server.destroy();
    }
  }

  mend(): void {
    this.outage = undefined;
  }

  /** The open WebSockets carry nothing more to the page, and it is told nothing. */
  dropSilently(lost: "both ways" | "replies"): void {
    for (const { page, server } of this.tunnels.splice(0)) {
      server.unpipe(page);
      if (lost === "both ways") page.unpipe(server);
    }
  }

  private own(end: Duplex): Duplex {
    this.ends.add(end);
    return end.on("error", () => end.destroy());
  }

  private answer(asked: IncomingMessage, response: ServerResponse): void {
    const { url: path, method, headers } = asked;
    if (this.outage && path?.startsWith("/api/")) {
      this.ownAnswers++;
      response.writeHead(this.outage.status, { "Content-Type": this.outage.type });
      response.end(this.outage.body);
      return;
    }
    const onward = request({ host: "127.0.0.1", port: this.port, path, method, headers });
    onward.on("response", (answer) => {
      answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers));
    });
    asked.pipe(onward.on("error", () => response.destroy()));
  }

  private upgrade({ url, headers }: IncomingMessage, page: Duplex): void {
    this.sockets.push(headers["sec-websocket-protocol"] ?? "");
    if (this.upgrades === "ignored") return;
    if (this.outage) {
      page.end(`HTTP/1.1 ${this.outage.status} Outage\r\nContent-Length: 0\r\n\r\n`);
      return;
    }
    const lines = Object.entries(headers)
      .filter(([name]) => this.upgrades === "passed" || !["upgrade", "connection"].includes(name))
      .map(([name, value]) => `${name}: ${value}\r\n`);
    const server = this.own(connect(this.port, "127.0.0.1"));
    server.write(`GET ${url} HTTP/1.1\r\n${lines.join("")}\r\n`);
    page.pipe(server).pipe(page);
    this.tunnels.push({ page, server });
  }
}
