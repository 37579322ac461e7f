// An umpire's hands and eyes, for the tests of the real table.

import type { Page } from "playwright-core";
import { expect } from "vitest";
import type { NewGame } from "../src/protocol/generated";
import type { setUpClub, Visitor } from "./harness";

export async function openTable(
  club: ReturnType<typeof setUpClub>,
  scenario: NewGame["scenario"],
  visitor?: Visitor,
) {
  const game = await club.server.createGame({ scenario, mode: "umpire" });
  const page = await club.open(`#/game/${game.token}`, { isHost: false, ...visitor });
  await page.getByRole("button", { name: /^Next (phase|turn)/ }).waitFor();
  return { game, page };
}

/** Types each line and Enter, with no pause for the page. Gives the number of keys pressed. */
export async function enter(page: Page, ...lines: string[]): Promise<number> {
  const keys = lines.map((line) => `${line}\n`).join("");
  await page.keyboard.type(keys);
  return keys.length;
}

export const card = (page: Page, handle: string) =>
  page.locator(".unit-card", { has: page.getByText(handle, { exact: true }) });

export const desk = (page: Page) => page.getByRole("region", { name: "Umpire’s desk" });
export const log = (page: Page) => page.getByRole("log", { name: "Log", exact: true });
export const clock = (page: Page) => page.locator(".game-bar-clock");
export const wanted = (page: Page) =>
  page.getByRole("region", { name: "Dice" }).getByRole("status");

/** Types `n`, and passes over anything that is still owed. */
export async function nextPhase(page: Page): Promise<void> {
  const moment = await clock(page).innerText();
  const hasMovedOn = async () => (await clock(page).innerText()) !== moment;
  const goOn = page.getByRole("button", { name: "Go on anyway" });
  await enter(page, "n");
  await expect.poll(async () => (await hasMovedOn()) || goOn.isVisible()).toBe(true);
  if (await goOn.isVisible()) await goOn.click();
  await expect.poll(hasMovedOn).toBe(true);
}
