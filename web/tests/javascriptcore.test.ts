// Safari's engine has had faults with exceptions in WebAssembly, and each refusal is an exception.

import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { build } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { isApp } from "./harness";

const wasm = JSON.stringify(resolve("../build/wasm/engine.wasm"));

test.runIf(isApp)("the engine answers in Safari's interpreter as it does in Node", async () => {
  const folder = mkdtempSync(join(tmpdir(), "astragal-shells-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  await build({
    configFile: false,
    logLevel: "error",
    resolve: { alias: { "#engine": resolve("../build/wasm/engine.js") } },
    build: {
      outDir: folder,
      lib: { entry: "tests/interrogation.ts", formats: ["es"], fileName: () => "questions.mjs" },
    },
  });
  async function run(shell: string, flags: string[], script: string): Promise<string> {
    const main = join(folder, `${shell}.mjs`);
    const start = 'import { interrogate } from "./questions.mjs"; globalThis.self = globalThis;';
    writeFileSync(main, start + script);
    return (await promisify(execFile)(shell, [...flags, main])).stdout;
  }

  const [inNode, inSafari] = await Promise.all([
    run(
      "node",
      [],
      `globalThis.crypto ??= (await import("node:crypto")).webcrypto;
       await interrogate((await import("node:fs")).readFileSync(${wasm}), console.log);`,
    ),
    run(
      "jsc",
      ["--useBBQJIT=0", "--useOMGJIT=0", "-m"],
      `globalThis.console = { log: print, error: print };
       globalThis.crypto = { getRandomValues(all) {
         for (const at in all) all[at] = Math.random() * 2 ** 32;
         return all;
       } };
       await interrogate(readFile(${wasm}, "binary"), print);`,
    ),
  ]);
  expect(inNode).toMatch(/alexander-v-darius: \d{4} refusals/);
  expect(inSafari).toBe(inNode);
});
