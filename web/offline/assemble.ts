// Makes the site and the one file from what Vite has built and the engine's bytes.

import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { transformWithEsbuild } from "vite";

const here = new URL(".", import.meta.url);

const digest = (bytes: string | Buffer) =>
  `sha256-${createHash("sha256").update(bytes).digest("base64")}`;
const shortDigest = (bytes: string | Buffer) =>
  createHash("sha256").update(bytes).digest("hex").slice(0, 12);

/** The page can reach no other host. Safari 15 runs WebAssembly only under 'unsafe-eval'. */
function policy(scripts: string[]): string {
  const rules = [
    "default-src 'none'",
    `script-src ${scripts.join(" ")} 'unsafe-eval'`,
    "worker-src 'self' blob:",
    "connect-src 'self'",
    "style-src 'self' 'unsafe-inline'",
    "font-src 'self' data:",
    "img-src 'self' data:",
    "manifest-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return `<meta http-equiv="Content-Security-Policy" content="${rules.join("; ")}" />`;
}

const withHead = (page: string, ...tags: string[]) =>
  page.replace(/<meta charset[^>]*>/, (charset) => [charset, ...tags].join("\n    "));

/** Adds to the built pages in `site` all that makes them an app that installs. */
export async function finishSite(site: string, wasm: Buffer): Promise<void> {
  const engine = `assets/engine-${shortDigest(wasm)}.wasm`;
  writeFileSync(join(site, engine), wasm);
  cpSync(new URL("public", here), site, { recursive: true });
  const page = withHead(
    readFileSync(join(site, "index.html"), "utf8"),
    policy(["'self'"]),
    `<link id="engine" rel="preload" as="fetch" crossorigin href="${engine}" />`,
    '<link rel="manifest" href="manifest.json" />',
    '<link rel="apple-touch-icon" href="icon-180.png" />',
  );
  writeFileSync(join(site, "index.html"), page);

  const paths = readdirSync(site, { recursive: true, encoding: "utf8" }).sort();
  const files = Object.fromEntries(
    paths
      .filter((path) => statSync(join(site, path)).isFile())
      .map((path) => [path === "index.html" ? "./" : path, digest(readFileSync(join(site, path)))]),
  );
  const source = new URL("../src/offline/service/service-worker.ts", here);
  const { code } = await transformWithEsbuild(readFileSync(source, "utf8"), source.pathname, {
    format: "iife",
  });
  const about = { version: shortDigest(JSON.stringify(files)), files };
  writeFileSync(
    join(site, "service-worker.js"),
    `const site = ${JSON.stringify(about, null, 2)};\n${code}`,
  );
}

/** The built pages in `folder` as one page, which needs no other file. */
export function oneFile(folder: string, wasm: Buffer, licences: string): string {
  const read = (path: string) => readFileSync(join(folder, path), "utf8");
  const scripts: string[] = [];
  const page = read("index.html").replace(
    /<script([^>]*?) src="([^"]+)"><\/script>|<link rel="stylesheet"[^>]*? href="([^"]+)">/g,
    (_, attributes: string, script: string, styles?: string) => {
      if (styles) return `<style>${read(styles)}</style>`;
      // Either would end or disturb the element. They can be only in a string or a pattern.
      const code = read(script).replace(/<(?=\/script|!--)/gi, "\\x3c");
      scripts.push(`'${digest(code)}'`);
      return `<script${attributes}>${code}</script>`;
    },
  );
  const withIcon = page.replace(
    /(<link rel="icon"[^>]*? href=")([^"]+)/,
    (_, start: string, icon: string) =>
      `${start}data:image/svg+xml,${encodeURIComponent(read(icon))}`,
  );
  const packed = gzipSync(wasm, { level: 9 }).toString("base64");
  const data = [
    `<script id="engine" type="application/gzip">${packed}</script>`,
    `<script id="licences" type="text/plain">\n${licences}</script>`,
  ];
  return withHead(withIcon, policy(scripts)).replace(/<\/body>\s*<\/html>\s*$/, (end) =>
    [...data, end].join("\n"),
  );
}
