import type { Locator } from "playwright-core";
import { expect } from "vitest";

/** The text of what is found, on one line, to be awaited until it is as expected. */
export const textOf = (found: Locator) =>
  expect.poll(async () => (await found.allInnerTexts()).join(" ").replace(/\s+/g, " ").trim());
