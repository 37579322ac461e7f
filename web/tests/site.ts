// A plain static host for the offline app's site, which is not at its root.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, resolve } from "node:path";

const site = resolve("../build/offline");
export const oneFile = resolve("../build/packages/astragal.html");

const base = "/club/astragal";
const types: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

export class Site {
  /** With no slash at its end. */
  address = "";
  /** Otherwise every connection is dropped. */
  isReachable = true;
  /** Changes what a file says, as a new version would. */
  edit = (_path: string, bytes: Buffer): Buffer | string => bytes;

  private readonly host = createServer(async (request, response) => {
    if (!this.isReachable) return request.destroy();
    const { pathname } = new URL(request.url ?? "", this.address);
    const path = pathname.slice(base.length + 1) || "index.html";
    const bytes = await readFile(join(site, path)).catch(() => null);
    response.writeHead(bytes ? 200 : 404, {
      "Content-Type": types[extname(path)] ?? "application/octet-stream",
    });
    response.end(bytes ? this.edit(path, bytes) : "<!doctype html><title>Not found</title>");
  });

  async start(): Promise<void> {
    await readFile(oneFile).catch(() => {
      throw new Error("Run scripts/build-offline first.");
    });
    await once(this.host.listen(0, "127.0.0.1"), "listening");
    this.address = `http://127.0.0.1:${(this.host.address() as AddressInfo).port}${base}`;
  }

  stop(): void {
    this.host.close();
    this.host.closeAllConnections();
  }
}
