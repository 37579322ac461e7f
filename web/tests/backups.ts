import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { drop } from "./files";
import { button } from "./panels";

/** A released offline app made it. tests/engine/backups_test.cpp says what it holds. */
export const releasedBackup = readFileSync("../tests/engine/kept/format-1.astragal");

/** What that app had in localStorage, by key, less the "astragal." that begins each. */
export const releasedRecords: Record<string, string> = JSON.parse(
  strFromU8(unzipSync(releasedBackup)["backup.json"] ?? new Uint8Array()),
).kept;

export async function takeBackup(page: Page): Promise<Buffer> {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Back up everything").click(),
  ]);
  expect(download.suggestedFilename()).toMatch(/^backup-\d{4}-\d\d-\d\d\.astragal$/);
  return readFileSync(await download.path());
}

/** On the home page. Gives what the page says of it. */
export async function restore(page: Page, backup: Buffer | Uint8Array): Promise<string> {
  const dialog = page.getByRole("dialog");
  await page.getByRole("heading", { name: "Your games" }).waitFor();
  await drop(page, "club.astragal", Buffer.from(backup));
  await button(page, /^Restore$/).click();
  await dialog.getByRole("alert").or(button(page, "Done")).waitFor();
  const said = await dialog.innerText();
  await dialog.getByRole("button", { name: "Close" }).click();
  return said;
}
