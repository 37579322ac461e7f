import { readFile } from "node:fs/promises";
import type { Locator, Page } from "playwright-core";
import type { TextFile } from "../src/protocol/generated";

/** Presses a button that asks for a file, and chooses one. */
export async function give(page: Page, button: string | Locator, { name, text }: TextFile) {
  const asker = typeof button === "string" ? page.getByRole("button", { name: button }) : button;
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), asker.click()]);
  await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
}

export async function drop(page: Page, name: string, contents: string | Buffer) {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const dropped = new DataTransfer();
      dropped.items.add(new File([new Uint8Array(file.bytes)], file.name));
      return dropped;
    },
    { name, bytes: [...Buffer.from(contents)] },
  );
  await page.dispatchEvent("main", "drop", { dataTransfer });
}

/** Presses a button that downloads a file, and reads it. */
export async function take(page: Page, name: string | RegExp): Promise<TextFile> {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name }).click(),
  ]);
  return {
    name: download.suggestedFilename(),
    text: await readFile(await download.path(), "utf8"),
  };
}
