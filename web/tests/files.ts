import { readFile } from "node:fs/promises";
import type { Locator, Page } from "playwright-core";
import type { TextFile } from "../src/protocol/generated";

/** Presses a button that asks for a file, and chooses one. */
export async function give(page: Page, button: string | Locator, { name, text }: TextFile) {
  const asker = typeof button === "string" ? page.getByRole("button", { name: button }) : button;
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), asker.click()]);
  await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
}

/** Drops files together. They are given by their names. */
export async function dropAll(page: Page, files: Record<string, string | Buffer>) {
  const dataTransfer = await page.evaluateHandle(
    (all) => {
      const dropped = new DataTransfer();
      for (const { name, bytes } of all) dropped.items.add(new File([new Uint8Array(bytes)], name));
      return dropped;
    },
    Object.entries(files).map(([name, contents]) => ({ name, bytes: [...Buffer.from(contents)] })),
  );
  await page.dispatchEvent("main", "drop", { dataTransfer });
}

export const drop = (page: Page, name: string, contents: string | Buffer) =>
  dropAll(page, { [name]: contents });

/** Pastes a clipboard, which holds a text for each of its types. */
export const paste = (target: Locator, clipboard: Record<string, string>) =>
  target.evaluate((element, texts) => {
    const clipboardData = new DataTransfer();
    for (const [type, text] of Object.entries(texts)) clipboardData.setData(type, text);
    const init = { clipboardData, bubbles: true, cancelable: true };
    element.dispatchEvent(new ClipboardEvent("paste", init));
  }, clipboard);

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
