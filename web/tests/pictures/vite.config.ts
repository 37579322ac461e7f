import { defineConfig } from "vitest/config";
import site from "../../vite.config";

// Vitest runs the pictures because the tests' harness, which starts a server and a browser, needs it.
export default defineConfig({
  test: { ...site.test, include: ["tests/pictures/*.pictures.ts"], testTimeout: 180_000 },
});
