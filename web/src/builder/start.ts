// Beginning an army. Nothing goes into the library until the player has changed it.

import { go } from "../app/route";
import { readRecord, stored, tryToStore } from "../app/storage";
import { isEntry, partOf } from "../protocol/entries";
import type { Entry, Imported } from "../protocol/generated";

const key = "begun";
const format = 1;

/** For a browser whose storage is full or blocked. */
let unstored: Entry | null = null;

/** The army that was last begun. The browser holds it, so that a reload finds it. */
export function begunArmy(): Entry | null {
  const army = readRecord(stored(key) ?? "", format)?.army;
  return unstored ?? (isEntry(army) ? army : null);
}

/** Opens the builder on an army's file. `house` names house rules in the library. */
export function buildArmy(army: Entry, house = ""): void {
  unstored = tryToStore(key, JSON.stringify({ format, army })) ? null : army;
  go(`#/build?${new URLSearchParams(house ? { new: "", house } : { new: "" })}`);
}

/** It keeps its list, and the special rules and types that it brings. */
export function emptied({ commanders: _, ...army }: Entry): Entry {
  return { ...army, name: partOf(army.list, "name") ?? army.name, units: [] };
}

export const withItsList = ({ army, list }: Imported): Entry => ({ ...army, list });

/** Begins an empty army, with the units of an imported list on offer. */
export const buildFrom = (imported: Imported, house?: string) =>
  buildArmy(emptied(withItsList(imported)), house);
