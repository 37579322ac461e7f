// Builds the offline app: the site, or with `--mode file` the one file. scripts/build-offline runs it.

import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { defaultClientConditions, defineConfig, mergeConfig } from "vite";
import pages from "../vite.config";
import { finishSite, oneFile } from "./assemble";

const built = (path: string) => resolve("../build", path);

export default defineConfig(({ mode }) => {
  const isOneFile = mode === "file";
  const outDir = built(isOneFile ? "packages/parts" : "offline");
  async function assemble() {
    const wasm = readFileSync(built("wasm/engine.wasm"));
    const licences = readFileSync(built("wasm/licences.txt"), "utf8");
    if (isOneFile) {
      writeFileSync(built("packages/astragal.html"), oneFile(outDir, wasm, licences));
      rmSync(outDir, { recursive: true });
    } else {
      writeFileSync(resolve(outDir, "licences.txt"), licences);
      await finishSite(outDir, wasm);
    }
  }
  return mergeConfig(pages, {
    base: "./",
    resolve: {
      conditions: ["offline", ...defaultClientConditions],
      alias: { "#engine": built("wasm/engine.js") },
    },
    build: { outDir, emptyOutDir: true, assetsInlineLimit: isOneFile ? Infinity : 0 },
    plugins: [{ name: "assemble", writeBundle: assemble }],
  });
});
