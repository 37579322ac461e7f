import { defineConfig } from "vitest/config";
import { buildTarget } from "./src/app/oldestBrowsers";

export default defineConfig({
  esbuild: { jsx: "automatic", jsxImportSource: "preact" },
  build: {
    target: buildTarget,
    // The server's Content-Security-Policy allows no data: addresses.
    assetsInlineLimit: 0,
    // One script, so that a page that is open never asks a newer program for a part of itself.
    chunkSizeWarningLimit: 1000,
    modulePreload: { polyfill: false },
  },
  test: {
    include: ["tests/**/*.test.ts"],
    // Each file has a server and a browser of its own, and spends much of its time waiting on them.
    maxWorkers: 2,
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 15_000, interval: 25 } },
  },
});
