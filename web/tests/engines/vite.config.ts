import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/engines/*.tour.ts"],
    testTimeout: 120_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 15_000, interval: 100 } },
  },
});
