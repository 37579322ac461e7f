// Changes that the library has not yet taken. The browser holds them, so that a reload or a lost
// connection drops nothing.

import { signal } from "@preact/signals";
import { readRecord, stored, storedUnder, tryToForget, tryToStore } from "../app/storage";
import type { Entry, LibraryFile } from "../protocol/generated";
import { ApiError } from "../server/call";
import { messageOf, sentence } from "../text/words";
import { addFile, type FileRef, reviseFile } from "./library";

const format = 1;
const start = "unsent.";

export interface Unsent extends FileRef {
  /** The one that it was begun from, or "" if the library has yet to be given the file. */
  version: string;
  /** Names the page's run of changes, in which this is at `step`. */
  writer: string;
  step: number;
  entry: Entry;
  notes: string[];
}

interface Held extends Unsent {
  /** An earlier change that was sent, and may or may not have arrived. */
  unanswered?: Unsent;
}

/** False if the browser's storage is full or blocked. */
export const hold = (change: Held) =>
  tryToStore(start + change.writer, JSON.stringify({ format, ...change }));

export const release = (writer: string) => tryToForget(start + writer);

/** Null if the library's file is not the one that the change was begun from. */
export async function sendInPlace(change: Unsent): Promise<LibraryFile | null> {
  const { kind: _kind, name: _name, ...revision } = change;
  if (!change.version) return null;
  try {
    return await reviseFile(change, revision);
  } catch (error) {
    if (error instanceof ApiError && error.status === 412) return null;
    throw error;
  }
}

export const sendAsNew = ({ kind, version: _version, ...file }: Unsent) =>
  addFile(kind, { ...file, isDraft: true });

/** Says why a change went into a new file. */
export const whyNew = (wanted: string, given: string) =>
  wanted === given
    ? `“${wanted}” was deleted elsewhere, so your change has been saved as a new file of that name.`
    : `“${wanted}” was changed elsewhere, and is left as it is. Yours has been saved as “${given}”.`;

/** What became of each change left by an earlier page that did not simply go into its file. */
export const leftoverNews = signal<{ text: string; file?: FileRef }[]>([]);

function tell(text: string, file?: FileRef): void {
  leftoverNews.value = [...leftoverNews.peek(), { text, file }];
}

/**
 * The change, as one that follows the unanswered one. Sending that again does no harm, and finds its
 * file even if the engine has started afresh, as the app's does at each reload.
 */
async function rebased({ unanswered, ...change }: Held): Promise<Unsent> {
  if (!unanswered) return change;
  const file = await (unanswered.version ? sendInPlace(unanswered) : sendAsNew(unanswered));
  return file ? { ...change, name: file.name, version: file.version } : change;
}

/** Whether it is done with. */
async function sendLeftover(held: Held): Promise<boolean> {
  try {
    const change = await rebased(held);
    const inPlace = await sendInPlace(change);
    const file = inPlace ?? (await sendAsNew(change));
    if (!held.version) tell(`Your last change has been saved as “${file.name}”.`, file);
    else if (!inPlace) tell(whyNew(change.name, file.name), file);
    return true;
  } catch (error) {
    tell(`Your last change to “${held.name}” is not saved. ${sentence(messageOf(error))}`);
    return error instanceof ApiError && error.status === 400;
  }
}

/** Sends what pages left when they were closed. What may yet succeed waits for the next visit. */
export async function sendLeftovers(): Promise<void> {
  for (const [writer, text] of storedUnder(start)) {
    const { format: isRead, ...change } = readRecord(text, format) ?? {};
    const isDone = isRead && (await sendLeftover(change as unknown as Held));
    // Its page may still be open, and have gone further.
    if (isDone && stored(start + writer) === text) release(writer);
  }
}
