// What a player can do to a whole file. Each waits its turn, so that no unsaved change is left behind.

import { signal } from "@preact/signals";
import type { BinnedFile } from "../protocol/generated";
import { saveAs } from "../server/files";
import { copyFile, deleteFile, type FileRef, renameFile, restoreFile } from "./library";
import { closeFile, inTurn, openAt, readFile } from "./OpenFile";

/** What this page has deleted, for as long as a list offers to undo it. */
export const justDeleted = signal<BinnedFile[]>([]);

/** Gives the name that the file now has. */
export async function rename(file: FileRef, name: string): Promise<string> {
  const open = openAt(file);
  if (!open) return (await inTurn(() => renameFile(file, name))).name;
  await open.rename(name);
  return open.name.peek();
}

export const copy = (file: FileRef) => inTurn(() => copyFile(file));

export async function download(file: FileRef): Promise<void> {
  const { name, text } = await readFile(file);
  saveAs(name, text);
}

export const discard = (file: FileRef) =>
  inTurn(async () => {
    const binned = await deleteFile(file);
    closeFile(file);
    justDeleted.value = [...justDeleted.peek(), binned];
  });

export const restore = (id: string) =>
  inTurn(async () => {
    const file = await restoreFile(id);
    justDeleted.value = justDeleted.peek().filter((each) => each.id !== id);
    return file;
  });
