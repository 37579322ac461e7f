// Changes that the library has not yet taken. The browser holds them, so that a reload or a lost
// connection drops nothing.

import { readRecord, stored, storedUnder, tryToForget, tryToStore } from "../app/storage";
import type { Entry, LibraryFile } from "../protocol/generated";
import { ApiError } from "../server/call";
import { addFile, type FileRef, reviseFile } from "./library";

const format = 1;
const start = "unsent.";

export interface Unsent extends FileRef {
  /** The one that it was begun from. */
  version: string;
  /** Names the page's run of changes. */
  writer: string;
  entry: Entry;
  notes: string[];
}

const textOf = (change: Unsent) => JSON.stringify({ format, ...change });

export const hold = (change: Unsent) => tryToStore(start + change.writer, textOf(change));

export const release = (writer: string) => tryToForget(start + writer);

/** If the file has been changed or deleted elsewhere, this becomes a new one beside it. */
export async function send(change: Unsent): Promise<{ file: LibraryFile; isNew: boolean }> {
  const { kind, name, version, writer, entry, notes } = change;
  try {
    return { file: await reviseFile(change, { version, writer, entry, notes }), isNew: false };
  } catch (error) {
    if (!(error instanceof ApiError && [409, 412].includes(error.status))) throw error;
    return { file: await addFile(kind, { name, entry, notes, isDraft: true }), isNew: true };
  }
}

/** Sends what pages left when they were closed. Whatever fails is tried again at the next visit. */
export async function sendLeftovers(): Promise<void> {
  for (const [writer, text] of storedUnder(start)) {
    const change = readRecord(text, format) as Unsent | null;
    const isSent = change && (await send(change).catch(() => null));
    // Its page may still be open, and have gone further.
    if (isSent && stored(start + writer) === text) release(writer);
  }
}
