// The parts of a game's screen around the map.

import type { Page } from "playwright-core";

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true });
export const clock = (page: Page) => page.locator(".game-bar-clock");
export const log = (page: Page) => page.getByRole("log", { name: "Log", exact: true });
export const guidance = (page: Page) => page.locator(".play-guidance");
export const selection = (page: Page) => page.getByRole("region", { name: "Selection" });
export const plan = (page: Page) => page.getByRole("region", { name: "This order" });

/** The body of the sheet that is shown for printing. */
export const sheet = (page: Page) =>
  page.getByRole("region", { name: "The sheet" }).locator("body");
