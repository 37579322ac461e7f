// The Survivors dialog, for any test that goes on from one battle to the next.

import type { Page } from "playwright-core";

export const survivorsDialog = (page: Page) => page.getByRole("dialog", { name: "Survivors" });

interface Choices {
  /** The side's name. The page's own side is the usual. */
  side?: string;
  /** As its button has it: "None", "Half" or "All". */
  recover?: string;
}

/** From a page that has one Survivors button. */
export async function openSurvivors(page: Page, { side, recover }: Choices = {}) {
  await page.getByRole("button", { name: "Survivors", exact: true }).click();
  const dialog = survivorsDialog(page);
  if (side) await dialog.getByRole("radio", { name: side }).check();
  if (recover) await dialog.getByRole("radio", { name: recover, exact: true }).check();
  await dialog.locator("[aria-busy=false]").waitFor();
  return dialog;
}

/** Keeps a side's survivors in the library under `name`, and gives the link to their page. */
export async function keepSurvivors(page: Page, name: string, choices: Choices = {}) {
  const dialog = await openSurvivors(page, choices);
  await dialog.getByLabel("Keep as").fill(name);
  await dialog.getByRole("button", { name: "Keep this army" }).click();
  const link = dialog.getByRole("link", { name: "Open the army" });
  await link.waitFor();
  return link;
}
