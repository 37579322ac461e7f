// The drafts that this browser keeps.

import { forget, readRecord, stored, storedUnder, tryToStore } from "../app/storage";
import { isEntry } from "../protocol/entries";
import type { Entry } from "../protocol/generated";

const format = 1;
const start = "draft.";

export interface Kept {
  scenario: Entry;
  /** Of how a quick battle was made. */
  notes: string[];
  /** Milliseconds since 1970. */
  changed: number;
}

/** Null if it is damaged, or of another format. */
function keptIn(text: string): Kept | null {
  const { scenario, notes, changed } = readRecord(text, format) ?? {};
  const isSound = isEntry(scenario) && Array.isArray(notes) && typeof changed === "number";
  return isSound ? { scenario, notes: notes.map(String), changed } : null;
}

export const keyOf = (id: string) => start + id;

export const recall = (id: string) => keptIn(stored(keyOf(id)) ?? "");

/** False if storage is full or blocked. */
export const keep = (id: string, kept: Kept) =>
  tryToStore(keyOf(id), JSON.stringify({ format, ...kept }));

export const discard = (id: string) => forget(keyOf(id));

/** The latest first. */
export const shelved = () =>
  [...storedUnder(start)]
    .map(([id, text]) => ({ id, text, kept: keptIn(text) }))
    .sort((a, b) => (b.kept?.changed ?? 0) - (a.kept?.changed ?? 0));
