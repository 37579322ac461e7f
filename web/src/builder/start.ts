// Beginning an army. Nothing goes into the library until the player has changed it.

import { go } from "../app/route";
import { readRecord, stored, tryToForget, tryToStore } from "../app/storage";
import { isEntry } from "../protocol/entries";
import type { Entry, Imported } from "../protocol/generated";

const key = "begun";
const format = 1;

export interface Begun {
  army: Entry;
  isChanged: boolean;
}

/** For a browser whose storage is full or blocked. */
let unstored: Begun | null = null;

/** The army that is not yet in the library. The browser holds it, so that a reload finds it. */
export function begunArmy(): Begun | null {
  const record = readRecord(stored(key) ?? "", format);
  if (unstored || !record || !isEntry(record.army)) return unstored;
  return { army: record.army, isChanged: record.isChanged === true };
}

export function holdBegun(begun: Begun | null): void {
  tryToForget(key);
  unstored = begun && tryToStore(key, JSON.stringify({ format, ...begun })) ? null : begun;
}

/** Opens the builder on an army's file. `house` names house rules in the library. */
export function buildArmy(army: Entry, house = ""): void {
  holdBegun({ army, isChanged: false });
  go(`#/build?${new URLSearchParams(house ? { new: "", house } : { new: "" })}`);
}

/** It keeps its list, and the special rules and types that it brings. */
export function emptied({ commanders: _, ...army }: Entry): Entry {
  return { ...army, units: [] };
}

export const withItsList = ({ army, list }: Imported): Entry => ({ ...army, list });

/** Begins an empty army, with the units of an imported list on offer. */
export const buildFrom = (imported: Imported, house?: string) =>
  buildArmy(emptied(withItsList(imported)), house);
